import"./chunk-ZOB4NNJR.js";
