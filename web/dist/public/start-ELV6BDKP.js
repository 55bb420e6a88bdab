import"./chunk-D7FSQWEA.js";import"./chunk-NWEKWAPZ.js";
