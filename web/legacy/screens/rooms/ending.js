// What a player is told when their game in a room is over. The room may go on.

/** @import { Player } from "../../api/types.js" */
/** @import { Ending } from "../../board/outcome.js" */
/** @import { Board } from "../../game/board.js" */
/** @import { Visit } from "./visit.js" */
import { describeEnd } from "../../board/outcome.js";
import { words } from "../../text/language.js";
import { isUnnamed, mention, seriesOf, verdictOf, whyCalledOff } from "./describe.js";
import { mayPassOn, nextPlayerButton } from "./next-player.js";
import { rematchButtons } from "./rematch.js";
import { sequelNews } from "./sequel.js";

/** @type {(visit: Visit, board: Board) => Ending} */
export function endingOf(visit, board) {
  const { labels, say } = words();
  const [room, me] = [visit.room.value, visit.me];
  const game = board.game.value ?? { status: "", attempts: 0, hints_used: 0 };
  const own = describeEnd(game);
  const isFinished = room.status === "finished";
  const buttons = rematchButtons(visit);
  const rematch = sequelNews(visit);

  if (room.mode === "race") {
    const cutShort = new Map([
      ["timed_out", labels.timedOut],
      ["stopped", labels.stopped],
    ]);
    const othersPlay = visit.rivals.some(({ status }) => status === "playing");
    const detail = [
      own.detail,
      me?.rank && say.place(me.rank, room.players.length),
      othersPlay && labels.othersStillPlay,
      rematch,
    ];
    return {
      call: own.call,
      headline: cutShort.get(game.status) ?? own.headline,
      detail: sentences(detail),
      buttons: !isFinished && mayPassOn(visit) ? [nextPlayerButton(visit)] : buttons,
    };
  }
  if (!isFinished) {
    const [rival] = visit.rivals;
    return { ...own, detail: rival ? say.waitingFor(mention(rival)) : "", buttons };
  }
  if (room.called_off) {
    const detail = sentences([whyCalledOff(room), rematch]);
    return { call: "gameOver", headline: labels.calledOff, detail, buttons };
  }
  const detail = `${sentences([...room.players.map(forfeitOf), own.detail, rematch])}\n${seriesOf(room)}`;
  return { call: own.call, headline: verdictOf(room, me), detail, buttons };
}

/** @param {Player} player */
function forfeitOf(player) {
  const { labels, say } = words();
  if (player.status === "gave_up")
    return isUnnamed(player) ? `${labels.gaveUp}.` : say.playerGaveUp(mention(player));
  if (player.status !== "timed_out") return "";
  return isUnnamed(player) ? `${labels.timedOut}.` : say.playerTimedOut(mention(player));
}

/** @param {unknown[]} parts */
const sentences = (parts) => parts.filter(Boolean).join(" ");
