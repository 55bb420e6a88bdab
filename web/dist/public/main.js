import"./chunk-AMZ3MHZH.js";
