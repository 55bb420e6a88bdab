import"./chunk-Z7NZQHJV.js";import"./chunk-5V3HOJKE.js";
