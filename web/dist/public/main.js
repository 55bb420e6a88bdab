import"./chunk-I3ZC3QVU.js";
