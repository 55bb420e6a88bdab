import"./chunk-P4WOF6EX.js";import"./chunk-VYZA2NEB.js";
