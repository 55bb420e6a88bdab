import"./chunk-UWJTPN74.js";
