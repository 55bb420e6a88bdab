import"./chunk-A7FQVYMZ.js";
