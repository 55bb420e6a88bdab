import"./chunk-4MHADN36.js";import"./chunk-WOT6VMZA.js";
