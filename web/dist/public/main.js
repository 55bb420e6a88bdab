import"./chunk-NWEKWAPZ.js";
