import"./chunk-BL3V3PM4.js";
