import"./chunk-AQ3HYMVN.js";
