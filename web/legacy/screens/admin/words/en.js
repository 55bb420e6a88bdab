export const labels = {
  adminKey: "Admin key",
  codeOrLink: "Code or link of a room or a league",
  takeDown: "Take down",
  takeDownRoom: "Take down this room?",
  takeDownLeague: "Take down this league?",
  takenDown: "It has been taken down.",
  wrongAdminKey: "That is not this server’s admin key.",
};
