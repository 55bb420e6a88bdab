import"./chunk-YB47AM4B.js";
