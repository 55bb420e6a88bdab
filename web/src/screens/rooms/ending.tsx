// What a player is told when their game in a room is over. The room may go on.

import type { Game, Player } from "../../api/types";
import { describeEnd, type Ending } from "../../board/play-card";
import type { Visit } from "../../rooms/visit";
import { entryFor, sentences } from "../../text/compose";
import { words } from "../../text/language";
import { mayPassOn, NextPlayerButton } from "./controls";
import { isUnnamed, mention, sequelNews, verdictOf, whyCalledOff, winsSoFar } from "./describe";
import { RematchButtons } from "./rematch";

export function endingOf(visit: Visit, game: Game): Ending {
  const passesOn = visit.room.status !== "finished" && mayPassOn(visit);
  return {
    ...(visit.room.mode === "race" ? raceEnding : duelEnding)(visit, game),
    buttons: passesOn ? <NextPlayerButton visit={visit} /> : <RematchButtons visit={visit} />,
  };
}

function raceEnding(visit: Visit, game: Game): Ending {
  const { labels, say } = words();
  const { room, me, rivals } = visit;
  const own = describeEnd(game);
  const cutShort = entryFor(game.status, { timed_out: labels.timedOut, stopped: labels.stopped });
  return {
    call: own.call,
    headline: cutShort ?? own.headline,
    detail: sentences(
      own.detail,
      me?.rank && say.place(me.rank, room.players.length),
      rivals.some(({ status }) => status === "playing") && labels.othersStillPlay,
      sequelNews(visit),
    ),
  };
}

function duelEnding(visit: Visit, game: Game): Ending {
  const { labels, say } = words();
  const { room, me, rivals } = visit;
  const own = describeEnd(game);
  if (room.status !== "finished")
    return { ...own, detail: rivals[0] ? say.waitingFor(mention(rivals[0])) : "" };
  if (room.called_off) {
    const detail = sentences(whyCalledOff(room), sequelNews(visit));
    return { call: "gameOver", headline: labels.calledOff, detail };
  }
  const how = sentences(...room.players.map(forfeitOf), own.detail, sequelNews(visit));
  return { call: own.call, headline: verdictOf(room, me), detail: `${how}\n${winsSoFar(room)}` };
}

function forfeitOf(player: Player): string {
  const { labels, say } = words();
  if (player.status === "gave_up")
    return isUnnamed(player) ? `${labels.gaveUp}.` : say.playerGaveUp(mention(player));
  if (player.status !== "timed_out") return "";
  return isUnnamed(player) ? `${labels.timedOut}.` : say.playerTimedOut(mention(player));
}
