// The profile's lists: what can be taken up, and what has ended.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { reviewResult } from "../../api/games";
import type { GameResult, OpenGame, Profile } from "../../api/types";
import { ReviewCard } from "../../board/review";
import { Entry, EntryList } from "../../components/entries";
import { dailyHash, gameHash, leagueRoundHash, roomHash } from "../../game/links";
import { entryFor, inParts, sentences } from "../../text/compose";
import { words } from "../../text/language";
import { dateText, momentText } from "../../text/time";

export function OpenGames({ open, hosting, results }: Profile): JSX.Element {
  const { labels, say } = words();
  // The page starts a game on every visit, and most of those are never played.
  const begun = open.filter(({ room, league, attempts }) => room || league || attempts > 0);
  const playedIn = [...begun, ...results.filter(({ outcome }) => outcome)];
  const hostedOnly = hosting.filter(({ room }) => playedIn.every((game) => game.room !== room));
  const games = begun.map((game) => (
    <Entry
      key={game.game}
      href={hashOf(game)}
      title={titleOf(game)}
      detail={inParts(game.room, say.attemptCount(game.attempts))}
    />
  ));
  const rooms = hostedOnly.map(({ room }) => (
    <Entry key={room} href={roomHash(room)} title={labels.hostedRoom} detail={room} />
  ));
  return <EntryList rows={[...games, ...rooms]} />;
}

export const PastGames = ({ results }: Profile): JSX.Element => (
  <EntryList
    rows={results.map((result) => (
      <PastGame key={result.game} result={result} />
    ))}
  />
);

function PastGame({ result }: { result: GameResult }): JSX.Element {
  const { labels, say } = words();
  const wasOpened = useSignal(false);
  const ending = entryFor(result.outcome, say.outcome) ?? entryFor(result.status, say.playerStatus);
  return (
    <li>
      <details onToggle={() => (wasOpened.value = true)}>
        <summary>
          <b>{titleOf(result)}</b>{" "}
          <span>{inParts(ending ?? labels.finished, say.attemptCount(result.attempts))}</span>{" "}
          <span class="fine">{inParts(say.rules(result), momentText(result.finished_at))}</span>
        </summary>
        {wasOpened.value && <PastReview result={result} />}
      </details>
    </li>
  );
}

function PastReview({ result }: { result: GameResult }): JSX.Element {
  const { labels, say } = words();
  const { secret, guesses, attempts } = result;
  if (!secret) return <p class="muted">{labels.reviewAfterRace}</p>;
  const cutShort = guesses.length < attempts && say.onlyFirstGuesses(guesses.length);
  return (
    <>
      <p>{sentences(say.secretWas(secret), cutShort)}</p>
      {attempts > 0 && <ReviewCard load={() => reviewResult(result, secret)} />}
    </>
  );
}

function titleOf({ kind, daily, round }: OpenGame): string {
  const { labels, say } = words();
  if (round) return inParts(labels.league, say.roundOf(round));
  if (daily) return inParts(labels.dailyPuzzle, dateText(daily));
  const { soloGame: solo, race, duel, computer } = labels;
  return entryFor(kind, { solo, race, duel, computer }) ?? labels.toGame;
}

function hashOf({ game, room, daily, league, round }: OpenGame): string {
  if (league) return leagueRoundHash(league, round);
  if (room) return roomHash(room);
  return daily ? dailyHash(daily) : gameHash(game);
}
