import"./chunk-O5HANXUH.js";import"./chunk-3ROHZN7P.js";
