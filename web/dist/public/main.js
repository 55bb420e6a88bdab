import"./chunk-W2A2HGMD.js";
