// One round of a series.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { Game } from "../../api/types";
import { describeEnd, type Ending, GiveUpButton, PlayCard } from "../../board/play-card";
import { BoardReview } from "../../board/review";
import { Scoreboard } from "../../board/scoreboard";
import { Scorebook } from "../../board/scorebook";
import { Button } from "../../components/buttons";
import { Loading, useReading } from "../../components/reading";
import { standingText } from "../../components/standing";
import { TaskStatus, useTask } from "../../components/task";
import { go, watchIfStillHere } from "../../game/address";
import { boardOf } from "../../game/boards";
import { gameOfRound } from "../../game/league-rounds";
import { leagueHash } from "../../game/links";
import { every, onChange, onReturn } from "../../lib/effects";
import { useOwned } from "../../lib/hooks";
import { refreshProfile } from "../../player/profile";
import { isSignedIn } from "../../storage/player";
import { sentences } from "../../text/compose";
import { words } from "../../text/language";
import { LiveLeague } from "./live-league";
import { goToNextRound } from "./next-game";
import { Table } from "./table";

/** The host may remove the player, grant a retake, or close or delete the league, while a round runs. */
const POLL_MS = 5000;
/** A round's skill points follow a moment after its end. */
const POLL_FOR_SKILL_MS = 1000;

/** Opening this address starts nothing. Without a game of that round, it leads to the table. */
export function RoundView({ code, round }: { code: string; round: number }): JSX.Element {
  const { value: found } = useReading(async () => {
    const isStillHere = watchIfStillHere();
    if (!gameOfRound(code, round)) await refreshProfile();
    const id = gameOfRound(code, round);
    if (!id && isStillHere()) location.replace(leagueHash(code));
    return id;
  });
  const id = found && (gameOfRound(code, round) ?? found);
  return id ? <Round key={id} code={code} round={round} id={id} /> : <Loading />;
}

function Round({ code, round, id }: { code: string; round: number; id: string }): JSX.Element {
  const { labels, say } = words();
  const [live, board] = [useOwned(() => new LiveLeague(code)), useOwned(() => boardOf(id))];
  const [league, task, isRetaken] = [live.league.value, useTask(), useSignal(false)];
  useOwned(() => {
    onReturn(() => board.refresh());
    every(POLL_MS, () => !document.hidden && board.takesGuesses && live.read());
    every(POLL_FOR_SKILL_MS, () => !document.hidden && live.ownRow?.unreviewed && live.read());
    onChange(
      () => board.takesGuesses,
      () => live.read(),
    );
    onChange(
      () => live.ownRow?.retakes,
      (retakes = 0, before = retakes) => {
        if (retakes <= before) return;
        isRetaken.value = true;
        board.refresh();
      },
    );
  });

  // Until the table has been read again, it does not know that this round has ended.
  const isLast = round === league?.rounds && !isRetaken.value;
  const goesOn = !live.isGone && (!league || (!isLast && live.hasRoundLeft));
  const news = isRetaken.value ? labels.retakeMeanwhile : newsOf(live, round);
  const playNext = () => task.run(() => goToNextRound(live.code));
  const toTable = () => go(leagueHash(live.code));
  const buttons = [
    goesOn && <Button label="nextRound" class="primary" onPress={playNext} />,
    <Button label="standings" class={goesOn ? undefined : "primary"} onPress={toTable} />,
  ];
  function ending(game: Game): Ending {
    const end = describeEnd(game);
    return { ...end, detail: sentences(end.detail, news || pointsText(live, game)), buttons };
  }
  return (
    <div class="view">
      <div class="ballpark wide">
        <Scoreboard board={board} />
        <Scorebook board={board} />
        <PlayCard board={board} ending={ending} blocked={{ buttons, detail: news }}>
          <p class="problem" role="status">
            {board.takesGuesses && news}
          </p>
          <TaskStatus task={task} />
        </PlayCard>
        <div class="buttons actions">
          <p class="room-state">
            {league?.closed ? labels.closed : say.roundOf(round, league?.rounds)}
          </p>
          <a href={leagueHash(live.code)}>{labels.standings}</a>
          <GiveUpButton board={board} />
        </div>
      </div>
      {league && !live.isGone && <Table live={live} league={league} />}
      <BoardReview board={board} />
    </div>
  );
}

/** Why this round will not be in the table, if it will not. */
function newsOf(live: LiveLeague, round: number): string {
  const [{ labels }, league] = [words(), live.league.value];
  if (live.isGone) return labels.deletedMeanwhile;
  // Without a working key the table marks no row, and the round counts all the same.
  if (!isSignedIn()) return "";
  if (league && !live.ownRow) return labels.removedMeanwhile;
  return league?.closed && (live.ownRow?.played ?? 0) < round ? labels.closedMeanwhile : "";
}

function pointsText({ league: { value: league }, ownRow }: LiveLeague, game: Game): string {
  if (!league || !ownRow || ownRow.played < (game.round ?? 0)) return "";
  const points = game.status === "solved" ? league.max_attempts + 1 - game.attempts : 0;
  return `+${words().say.points(points)}\n${standingText(league, ownRow)}`;
}
