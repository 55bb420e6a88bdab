// A solo game.

import type { JSX } from "preact";
import type { Game } from "../../api/types";
import { describeEnd, GiveUpButton, PlayCard } from "../../board/play-card";
import { BoardReview } from "../../board/review";
import { Scoreboard } from "../../board/scoreboard";
import { Scorebook } from "../../board/scorebook";
import { Button } from "../../components/buttons";
import { DialogButton } from "../../components/dialog";
import { EveryoneCard } from "../../components/everyone";
import { StatsCard } from "../../components/figures";
import { Sharing } from "../../components/sharing";
import { address } from "../../game/address";
import type { Board } from "../../game/board";
import { pastPuzzleHash } from "../../game/links";
import { shareText } from "../../game/share-text";
import { useOwned } from "../../lib/hooks";
import { useArrival } from "../../lib/focus";
import { hintFor } from "../../storage/hints";
import { inParts } from "../../text/compose";
import { words } from "../../text/language";
import { dateText } from "../../text/time";
import { HintBox } from "./hint";
import { HowToPlay } from "./how-to-play";
import { OptionsDialog } from "./options-dialog";
import { Session } from "./session";

export default function GameScreen(): JSX.Element {
  const session = useOwned(() => new Session());
  const [shown, played] = [session.shown.value, session.played.value];
  useArrival(played);
  const { labels } = words();
  const game = shown.game.value;
  const practised = game?.practice && game.daily;
  const challenge = address.value.challenge ? labels.challengeGame : undefined;
  const kind = practised ? inParts(labels.practice, dateText(practised)) : challenge;
  return (
    <div class="view">
      <div class="ballpark wide">
        <Scoreboard board={shown} kind={kind} />
        <Scorebook key={shown} board={shown} />
        <Controls key={played} board={played} session={session} />
      </div>
      <BoardReview board={shown} />
      {practised ? (
        <AboutPractice key={shown} game={game} date={practised} />
      ) : (
        <>
          <HowToPlay />
          <StatsCard key={shown} title="stats" usual={shown.options} />
        </>
      )}
    </div>
  );
}

function AboutPractice({ game, date }: { game: Game; date: string }): JSX.Element {
  const { labels } = words();
  return (
    <>
      <EveryoneCard
        date={date}
        attempts={game.status === "solved" ? game.attempts : 0}
        isPractice
      />
      <section class="card">
        <h2>{labels.practice}</h2>
        <p class="muted">{labels.practiceHelp}</p>
        <a href={pastPuzzleHash(date)}>{labels.pastPuzzles}</a>
      </section>
    </>
  );
}

function Controls({ board, session }: { board: Board; session: Session }): JSX.Element {
  const game = board.game.value;
  const startAnother = () => session.startGame(board.options);
  const ending = (game: Game) => ({
    ...describeEnd(game),
    buttons: [
      <Button label="playAgain" class="primary" onPress={startAnother} />,
      <Sharing label="copyResult" text={() => shareText(game)} />,
    ],
  });
  const blocked = { buttons: <Button label="newGame" class="primary" onPress={startAnother} /> };
  // An id can also lead to a game of a puzzle, a room or a league.
  const hasHints = game?.practice || !(game?.daily || game?.room || game?.league);
  const isUntouched =
    board.takesGuesses && !board.attempts && !hintFor(game) && !board.guesses.refused.value.length;
  return (
    <>
      <PlayCard board={board} ending={ending} blocked={blocked}>
        <HintBox board={board} />
        {session.left.value && isUntouched && (
          <div class="buttons quiet">
            <Button label="backToGame" onPress={() => session.goBack()} />
          </div>
        )}
      </PlayCard>
      <div class="buttons actions">
        {board.takesGuesses && hasHints && (
          <Button label="hint" disabled={!game} onPress={() => board.askForHint()} />
        )}
        <GiveUpButton board={board} />
        {board.takesGuesses && <Button label="newGame" disabled={!game} onPress={startAnother} />}
        <DialogButton
          label="options"
          dialog={(close) => (
            <OptionsDialog
              initial={board.options}
              onStart={(options) => session.startGame(options)}
              onClose={close}
            />
          )}
        />
      </div>
    </>
  );
}
