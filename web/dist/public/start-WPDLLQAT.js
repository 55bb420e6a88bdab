import"./chunk-34YDHXI2.js";import"./chunk-RTBD4A6S.js";
