import"./chunk-3ROHZN7P.js";
