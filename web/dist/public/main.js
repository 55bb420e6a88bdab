import"./chunk-BFLTQFBK.js";
