import"./chunk-KDLZU7NY.js";
