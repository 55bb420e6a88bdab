import"./chunk-Q4BZE23U.js";import"./chunk-PNKDBUQL.js";
