import"./chunk-WIYM6QLZ.js";import"./chunk-IVDSE4BY.js";
