import"./chunk-RUFJRS6J.js";
