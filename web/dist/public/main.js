import"./chunk-P6VLTZM6.js";
