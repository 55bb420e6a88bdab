// A hint comes in two taps: what the scores prove, and then the best guess.

import type { JSX } from "preact";
import type { Game, Hint } from "../../api/types";
import { Steps } from "../../board/steps";
import { announce } from "../../components/announcer";
import { Button } from "../../components/buttons";
import { Dialog, DialogButton } from "../../components/dialog";
import type { Board } from "../../game/board";
import { spokenCode } from "../../game/notation";
import { onChange } from "../../lib/effects";
import { useOwned } from "../../lib/hooks";
import { goHome } from "../../lib/focus";
import { hintFor, hints } from "../../storage/hints";
import { describeAdvice } from "../../text/advice";
import { sentences } from "../../text/compose";
import { words } from "../../text/language";
import { highlightsOf } from "../../text/reasoning/highlights";
import { knownIn } from "../../text/reasoning/sentences";

export function HintBox({ board }: { board: Board }): JSX.Element | null {
  useOwned(() =>
    onChange(
      () => hints.value,
      () => announceHint(board.game.value),
    ),
  );
  const game = board.game.value;
  const kept = hintFor(game);
  if (!game || !kept) return null;
  const { hint, showsGuess } = kept;
  const putInInput = () => {
    board.guesses.draft.value = hint.guess;
    goHome();
  };
  return (
    <div class="hint">
      {hint.steps && <Proof hint={hint} game={game} />}
      {showsGuess ? (
        <>
          <p>
            <b class="code">{hint.guess}</b>{" "}
            <span>{words().say.secretsLeft(hint.secrets_left)}</span>
          </p>
          <Button label="useHint" onPress={putInInput} />
          <p class="fine">{describeAdvice(hint)}</p>
        </>
      ) : (
        <p class="fine">{words().labels.pressAgain}</p>
      )}
    </div>
  );
}

function Proof({ hint, game }: { hint: Hint; game: Game }): JSX.Element {
  const { labels, reason } = words();
  const { steps = [], digits = [] } = hint;
  const dialog = (close: () => void) => (
    <Dialog title={labels.whatIsProven} onClose={close}>
      {/* With the focus on Close, a long list would open at its end. */}
      <div class="reading-start" tabIndex={-1} autofocus>
        <Steps steps={steps} history={game.history} name="guess" />
      </div>
      <p>
        <b>{reason.known(knownIn(digits, game.length))}</b>
      </p>
      <Button label="close" onPress={close} />
    </Dialog>
  );
  return (
    <div class="proof">
      <p>{highlightsOf(steps, game).text}</p>
      {steps.length > 0 && <DialogButton label="why" dialog={dialog} />}
    </div>
  );
}

function announceHint(game: Game | null): void {
  const { labels, say } = words();
  const kept = hintFor(game);
  if (!game || !kept) return;
  const { hint, showsGuess } = kept;
  const guess = `${labels.hint}: ${spokenCode(hint.guess)}`;
  if (showsGuess)
    announce([guess, say.secretsLeft(hint.secrets_left), describeAdvice(hint)].join(". "));
  else announce(sentences(highlightsOf(hint.steps ?? [], game).text, labels.pressAgain));
}
