import"./chunk-LVUPTF2N.js";import"./chunk-MDLBMHDO.js";
