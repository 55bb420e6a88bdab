// What a member plays next: a series' next round, or today's puzzle.

import type { JSX } from "preact";
import { startRound } from "../../api/leagues";
import type { League, Row } from "../../api/types";
import { Button } from "../../components/buttons";
import { standingText } from "../../components/standing";
import type { Task } from "../../components/task";
import { address, go, watchIfStillHere } from "../../game/address";
import { today } from "../../game/calendar";
import { noteLeagueRound } from "../../game/league-rounds";
import { leagueRoundHash } from "../../game/links";
import { homeIf } from "../../lib/focus";
import { playedDay } from "../../player/record";
import { words } from "../../text/language";
import { indexOfToday } from "./describe";
import type { LeagueProps } from "./live-league";
import { isBeforeStart } from "./schedule";

/** From a round, the next takes its place in the history, so that Back leads to the table. */
export async function goToNextRound(code: string): Promise<void> {
  const isStillHere = watchIfStillHere();
  const game = await startRound(code);
  noteLeagueRound(game);
  if (!isStillHere()) return;
  const hash = leagueRoundHash(code, game.round);
  if (address.value.round) location.replace(hash);
  else go(hash);
}

export function NextGame(props: LeagueProps & { task: Task }): JSX.Element {
  const { say } = words();
  const { live, league, task } = props;
  const row = live.ownRow;
  const hasPuzzleLeft =
    league.kind === "daily" && !league.closed && !playedDay(today()) && !hasToday(league, row);
  const playRound = () => task.run(() => goToNextRound(live.code));
  return (
    <div class="fields">
      <p class="room-state" {...homeIf(!live.hasRoundLeft && !hasPuzzleLeft)}>
        {row && standingText(league, row)}
      </p>
      <p class="fine">{row && noteFor(league, row)}</p>
      {row && live.hasRoundLeft && (
        <button type="button" class="primary" data-home onClick={playRound}>
          {say.playRound(row.played + 1)}
        </button>
      )}
      {hasPuzzleLeft && (
        <Button label="playToday" class="primary" isHome onPress={() => go("#daily")} />
      )}
    </div>
  );
}

/** A row that was handed over may have a result that its new player has not. */
const hasToday = (league: League, row?: Row): boolean =>
  typeof row?.results?.[indexOfToday(league)] === "number";

function noteFor(league: League, row: Row): string {
  const [{ labels }, { played, results }] = [words(), row];
  if (league.closed) return "";
  if (played === league.rounds) return labels.allRoundsPlayed;
  if (isBeforeStart(league)) return labels.notOpenYet;
  if (hasToday(league, row) && !playedDay(today())) return labels.rowHasToday;
  const isMissingToday = playedDay(today()) && results?.[indexOfToday(league)] === null;
  return isMissingToday ? labels.playedWithoutRecord : "";
}
