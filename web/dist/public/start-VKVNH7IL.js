import"./chunk-5EIOGED6.js";import"./chunk-AQ3HYMVN.js";
