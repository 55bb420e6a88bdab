import"./chunk-N3WUPOZQ.js";
