import"./chunk-BD6ZDT7H.js";import"./chunk-KDLZU7NY.js";
