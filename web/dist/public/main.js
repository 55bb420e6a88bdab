import"./chunk-VAJMPCIZ.js";
