import"./chunk-MQJGU223.js";
