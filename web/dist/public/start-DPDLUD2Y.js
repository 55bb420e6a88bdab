import"./chunk-5ZRSCON2.js";import"./chunk-7G232JGT.js";
