import"./chunk-MPMFWQCI.js";
