// The profile's lists: what can be taken up, and what has ended.

import type { JSX } from "preact";
import type { GameResult, ListedGame, Profile } from "../../api/types";
import { PastGameReview } from "../../board/review";
import { Entry, EntryList, FoldedEntry } from "../../components/entries";
import { dailyHash, gameHash, leagueRoundHash, roomHash } from "../../game/links";
import { entryFor, inParts } from "../../text/compose";
import { words } from "../../text/language";
import { dateText, momentWithYearText } from "../../text/time";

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
      note={game.room && game.your_turn ? labels.yourTurn : ""}
    />
  ));
  const rooms = hostedOnly.map(({ room }) => (
    <Entry key={room} href={roomHash(room)} title={labels.hostedRoom} detail={room} />
  ));
  return <EntryList rows={[...games, ...rooms]} />;
}

export const PastGames = ({ results }: { results: GameResult[] }): JSX.Element => (
  <EntryList
    rows={results.map((result) => (
      <PastGame key={result.game} result={result} />
    ))}
  />
);

function PastGame({ result }: { result: GameResult }): JSX.Element {
  const { labels, say } = words();
  const { outcome, status, attempts, kind, rank, players } = result;
  const ending = entryFor(outcome, say.outcome) ?? entryFor(status, say.playerStatus);
  const place = kind === "race" && rank && players && say.placeOf(rank, players);
  return (
    <FoldedEntry
      title={titleOf(result)}
      detail={inParts(ending ?? labels.finished, say.attemptCount(attempts), place)}
      note={inParts(say.rules(result), momentWithYearText(result.finished_at))}
    >
      <PastReview result={result} />
    </FoldedEntry>
  );
}

export function PastReview({ result }: { result: GameResult }): JSX.Element {
  const { labels, say } = words();
  const { secret, guesses, attempts } = result;
  if (!secret) return <p class="muted">{labels.reviewAfterRace}</p>;
  const cutShort = guesses.length < attempts && say.onlyFirstGuesses(guesses.length);
  return <PastGameReview game={{ ...result, secret }} note={cutShort} />;
}

export function titleOf({ kind, daily, round }: ListedGame): string {
  const { labels, say } = words();
  if (round) return inParts(labels.league, say.roundOf(round));
  const puzzle = kind === "practice" ? labels.practice : labels.dailyPuzzle;
  if (daily) return inParts(puzzle, dateText(daily));
  const { soloGame: solo, race, duel, computer } = labels;
  return entryFor(kind, { solo, race, duel, computer }) ?? labels.toGame;
}

function hashOf({ game, kind, room, daily, league, round }: ListedGame): string {
  if (league) return leagueRoundHash(league, round);
  if (room) return roomHash(room);
  return daily && kind === "daily" ? dailyHash(daily) : gameHash(game);
}
