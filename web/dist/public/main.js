import"./chunk-6GAYQUSQ.js";
