import"./chunk-NUR7T6T2.js";
