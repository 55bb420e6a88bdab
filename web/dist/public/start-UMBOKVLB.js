import"./chunk-6YRLAWOU.js";import"./chunk-ZHVL2IV5.js";
