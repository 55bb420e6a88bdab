import"./chunk-OBGWWWVF.js";import"./chunk-MURNEVSZ.js";
