import"./chunk-PNWOORSN.js";import"./chunk-N57XSGKW.js";
