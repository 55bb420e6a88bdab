import"./chunk-56O7J5RL.js";
