import"./chunk-MNZDUTBF.js";import"./chunk-XIE2F24L.js";
