import"./chunk-5I7AFNGH.js";import"./chunk-OHNJKQLR.js";
