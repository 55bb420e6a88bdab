import"./chunk-JMLLX6VD.js";import"./chunk-UWJTPN74.js";
