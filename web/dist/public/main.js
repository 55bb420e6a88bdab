import"./chunk-IG7Y5QO6.js";
