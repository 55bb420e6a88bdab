import"./chunk-SEFRFNEW.js";
