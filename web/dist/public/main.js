import"./chunk-MURNEVSZ.js";
