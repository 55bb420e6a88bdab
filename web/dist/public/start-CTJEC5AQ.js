import"./chunk-QCWIYL3O.js";import"./chunk-3NYZLY3Y.js";
