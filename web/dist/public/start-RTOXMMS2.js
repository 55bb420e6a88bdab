import"./chunk-KNJHNJE6.js";import"./chunk-MYKY2QIA.js";
