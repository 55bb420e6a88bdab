import"./chunk-IVDSE4BY.js";
