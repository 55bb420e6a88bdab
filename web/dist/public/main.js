import"./chunk-STREFHSS.js";
