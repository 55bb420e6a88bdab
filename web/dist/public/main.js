import"./chunk-ZRMZASUN.js";
