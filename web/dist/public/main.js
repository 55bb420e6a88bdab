import"./chunk-CSH5JBXQ.js";
