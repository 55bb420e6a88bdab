import"./chunk-3NYZLY3Y.js";
