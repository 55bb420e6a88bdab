import"./chunk-2XXGNXAV.js";import"./chunk-47OBG3DF.js";
