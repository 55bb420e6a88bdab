import"./chunk-JM4BNQPG.js";import"./chunk-YZ6Q2ONE.js";
