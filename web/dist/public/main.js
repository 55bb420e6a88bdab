import"./chunk-PGHZWZPJ.js";
