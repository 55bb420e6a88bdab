import"./chunk-4NQ7JMJW.js";import"./chunk-PGHZWZPJ.js";
