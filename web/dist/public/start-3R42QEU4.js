import"./chunk-4RP2ZQWQ.js";import"./chunk-W2A2HGMD.js";
