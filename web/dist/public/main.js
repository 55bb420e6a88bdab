import"./chunk-4QBQRH7D.js";
