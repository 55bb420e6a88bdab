import"./chunk-SPTWIH5W.js";
