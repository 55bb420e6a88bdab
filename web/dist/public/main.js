import"./chunk-XIE2F24L.js";
