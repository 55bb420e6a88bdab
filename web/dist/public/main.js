import"./chunk-Y4S54UXE.js";import"./chunk-WOT6VMZA.js";
