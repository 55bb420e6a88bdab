import"./chunk-ZIT7RD2F.js";
