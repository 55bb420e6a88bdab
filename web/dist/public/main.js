import"./chunk-47OBG3DF.js";
