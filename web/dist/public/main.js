import"./chunk-CLCQX3MK.js";
