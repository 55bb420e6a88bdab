import"./chunk-JFUT6IJR.js";import"./chunk-BFLTQFBK.js";
