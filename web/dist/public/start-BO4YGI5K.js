import"./chunk-GHYO2Y3V.js";import"./chunk-IG7Y5QO6.js";
