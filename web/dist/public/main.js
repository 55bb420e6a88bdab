import"./chunk-7G232JGT.js";
