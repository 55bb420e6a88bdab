import"./chunk-RTBD4A6S.js";
