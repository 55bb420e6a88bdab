import"./chunk-VYZA2NEB.js";
