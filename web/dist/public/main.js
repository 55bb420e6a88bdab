import"./chunk-4NIBPACR.js";
