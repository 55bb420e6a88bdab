import"./chunk-IHH6AJTW.js";
