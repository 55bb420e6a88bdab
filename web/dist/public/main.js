import"./chunk-Y3CDB72H.js";
