import"./chunk-F53TS5AX.js";import"./chunk-4QBQRH7D.js";
