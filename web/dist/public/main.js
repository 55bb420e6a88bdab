import"./chunk-YZ6Q2ONE.js";
