import"./chunk-ZAMPRN7E.js";
