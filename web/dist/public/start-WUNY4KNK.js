import"./chunk-KVGZIDOZ.js";import"./chunk-LHPAIJNO.js";
