import"./chunk-3XZTM2CZ.js";
