import"./chunk-LHPAIJNO.js";
