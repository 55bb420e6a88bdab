import"./chunk-R3GDFROG.js";import"./chunk-AMZ3MHZH.js";
