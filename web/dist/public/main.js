import"./chunk-2CJN5TZ6.js";
