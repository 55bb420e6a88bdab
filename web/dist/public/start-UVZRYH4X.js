import"./chunk-GJQELM4I.js";import"./chunk-WD5MVZT4.js";
