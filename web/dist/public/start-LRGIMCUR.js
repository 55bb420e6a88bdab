import"./chunk-RKJRKZ63.js";import"./chunk-ZRMZASUN.js";
