import"./chunk-N57XSGKW.js";
