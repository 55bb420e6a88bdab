import"./chunk-PN2QAME6.js";
