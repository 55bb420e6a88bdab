import"./chunk-5V3HOJKE.js";
