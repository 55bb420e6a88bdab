import"./chunk-2RNLFIA6.js";import"./chunk-RUFJRS6J.js";
