import"./chunk-UTVDM3KO.js";import"./chunk-MQJGU223.js";
