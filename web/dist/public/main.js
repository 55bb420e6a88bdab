import"./chunk-WD5MVZT4.js";
