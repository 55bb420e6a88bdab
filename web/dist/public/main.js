import"./chunk-OHNJKQLR.js";
