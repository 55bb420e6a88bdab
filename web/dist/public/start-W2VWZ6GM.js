import"./chunk-ZQEYEAAI.js";import"./chunk-ZAMPRN7E.js";
