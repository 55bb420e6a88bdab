import"./chunk-IW2GQYM7.js";
