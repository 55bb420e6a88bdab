import"./chunk-KQRXLRBJ.js";
