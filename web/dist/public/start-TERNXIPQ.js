import"./chunk-SELNSHRY.js";import"./chunk-SEFRFNEW.js";
