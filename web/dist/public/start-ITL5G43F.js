import"./chunk-2EZ6VAK3.js";import"./chunk-IW2GQYM7.js";
