import"./chunk-XYGX2XO6.js";import"./chunk-KQRXLRBJ.js";
