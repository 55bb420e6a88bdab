import"./chunk-EVPPFX2R.js";
