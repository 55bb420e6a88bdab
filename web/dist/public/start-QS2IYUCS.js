import"./chunk-QPHPVWJR.js";import"./chunk-MPMFWQCI.js";
