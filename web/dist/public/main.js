import"./chunk-TJ74IAYC.js";
