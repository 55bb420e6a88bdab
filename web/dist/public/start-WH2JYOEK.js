import"./chunk-3IVY4MDK.js";import"./chunk-Y3CDB72H.js";
