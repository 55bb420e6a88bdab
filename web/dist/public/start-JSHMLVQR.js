import"./chunk-X4AG2FLJ.js";import"./chunk-VAJMPCIZ.js";
