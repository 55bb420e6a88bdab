import type { JSX } from "preact";
import type { Hint } from "../../api/types";
import { announce } from "../../components/announcer";
import { Button } from "../../components/buttons";
import type { Board } from "../../game/board";
import { spokenCode } from "../../game/notation";
import { onChange } from "../../lib/effects";
import { useOwned } from "../../lib/hooks";
import { goHome } from "../../lib/focus";
import { hintFor, hints } from "../../storage/hints";
import { describeAdvice } from "../../text/advice";
import { words } from "../../text/language";

export function HintBox({ board }: { board: Board }): JSX.Element | null {
  useOwned(() =>
    onChange(
      () => hints.value,
      () => announceHint(hintFor(board.game.value)),
    ),
  );
  const hint = hintFor(board.game.value);
  if (!hint) return null;
  const putInInput = () => {
    board.guesses.draft.value = hint.guess;
    goHome();
  };
  return (
    <div class="hint">
      <p>
        <b class="code">{hint.guess}</b> <span>{words().say.secretsLeft(hint.secrets_left)}</span>
      </p>
      <Button label="useHint" onPress={putInInput} />
      <p class="fine">{describeAdvice(hint)}</p>
    </div>
  );
}

function announceHint(hint: Hint | null): void {
  const { labels, say } = words();
  if (!hint) return;
  const guess = `${labels.hint}: ${spokenCode(hint.guess)}`;
  announce([guess, say.secretsLeft(hint.secrets_left), describeAdvice(hint)].join(". "));
}
