import"./chunk-XHV6YM44.js";import"./chunk-I3ZC3QVU.js";
