import"./chunk-N2GJGJUS.js";
