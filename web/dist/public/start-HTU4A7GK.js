import"./chunk-RZTLOZNR.js";import"./chunk-CLCQX3MK.js";
