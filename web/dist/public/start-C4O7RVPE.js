import"./chunk-DERPEG3I.js";import"./chunk-ZOB4NNJR.js";
