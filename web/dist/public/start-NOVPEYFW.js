import"./chunk-PD5AL6QH.js";import"./chunk-IHH6AJTW.js";
