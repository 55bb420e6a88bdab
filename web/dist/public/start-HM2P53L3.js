import"./chunk-PA23ZVEU.js";import"./chunk-TJ74IAYC.js";
