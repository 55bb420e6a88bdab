import"./chunk-PNKDBUQL.js";
