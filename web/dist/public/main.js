import"./chunk-MYKY2QIA.js";
