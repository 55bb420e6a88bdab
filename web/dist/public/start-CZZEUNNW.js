import"./chunk-VXZLLXGN.js";import"./chunk-4NIBPACR.js";
