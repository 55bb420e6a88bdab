import"./chunk-RFJUIORD.js";import"./chunk-P6VLTZM6.js";
