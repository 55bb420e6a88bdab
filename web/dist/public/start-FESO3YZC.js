import"./chunk-53OK4QEZ.js";import"./chunk-2CJN5TZ6.js";
