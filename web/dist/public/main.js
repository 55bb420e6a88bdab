import"./chunk-ZHVL2IV5.js";
