import"./chunk-BA3J4RX5.js";import"./chunk-YB47AM4B.js";
