import { MAX_LEAGUE_NAME_LENGTH } from "../../../api/limits.js";
import { counted } from "../../../text/en/phrases.js";

export const labels = {
  newLeague: "Make a league",
  leagueKind: "Kind",
  dailyLeagueIntro: "Everyone plays the daily puzzle, and each month has a table and a winner.",
  seriesIntro: "Everyone plays the same rounds at their own pace, for one overall table.",
  leagueName: "The league’s name",
  ownName: "Your name",
  badLeagueName: `Give the league a name of 1 to ${MAX_LEAGUE_NAME_LENGTH} characters.`,
  numberOfRounds: "Rounds",
  badRounds: "The rounds must be a whole number from 1 to 1,000.",
  makeLeague: "Make the league",
  leagueLink: "Link to the league",
  leagueCode: "Code",
  leagueNotDurable: "This server forgets its leagues when it restarts.",
  leagueIsClosed: "This league has closed. Its table is final.",
  leagueIsFull: "This league is full.",
  joiningMakesRecord: "Joining starts a record under this name. There is no password.",
  haveRecord: "I have one on another device",
  playToo: "Play too",
  nextRound: "Next round",
  allRoundsPlayed: "You have played every round.",
  closedMeanwhile: "The league closed first, so this round does not count.",
  playedWithoutRecord:
    "You began today’s puzzle without a record, so it does not count here. Tomorrow’s will.",
  hasPlayedToday: "Has played today",
  todayLegend: "A mark is for today’s puzzle. It shows the attempts once you have played too.",
  copyTable: "Copy the table",
  renameLeague: "Rename",
  closeLeague: "Close the league",
  closeLeagueQuestion: "End play in this league for good?",
  closeLeagueCaution: "The table stays as it is now. A game that is still running will not count.",
  deleteLeague: "Delete",
  deleteLeagueQuestion: "Delete this league, with everyone’s results?",
  leaveLeague: "Leave the league",
  leaveLeagueQuestion: "Leave this league?",
  leaveLeagueCaution: "If you join again, your results come back.",
  removalKeepsResults: "If they join again, their results come back.",
  lockLeagueToo: "Lock the league too, so that they cannot join again",
  forgetLeague: "Remove it from my list",
};

export const say = {
  /** @param {number} count */
  rounds: (count) => counted(count, "round"),
  /** @param {number} count */
  days: (count) => counted(count, "day"),
  /** @param {string} attempts */
  averageOf: (attempts) => `avg ${attempts}`,
  /** @param {number} most */
  pointsRule: (most) => `A win earns ${most} points, less its attempts.`,
  /** @param {number} round */
  playRound: (round) => `Play round ${round}`,
  /** @param {string} names */
  champion: (names) => `Won by ${names}`,
  /** @param {string} name */
  removeMemberQuestion: (name) => `Remove ${name} from the league?`,
};
