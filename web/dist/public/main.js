import"./chunk-MDLBMHDO.js";
