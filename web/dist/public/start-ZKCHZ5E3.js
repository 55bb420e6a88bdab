import"./chunk-X5RGMYS3.js";import"./chunk-PN2QAME6.js";
