import"./chunk-TPJQ4CGW.js";import"./chunk-SPTWIH5W.js";
