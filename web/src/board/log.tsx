import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { PublicTurn } from "../api/types";
import { Button } from "../components/buttons";
import type { Board } from "../game/board";
import { isOut, listGuesses, scoreText } from "../game/notation";
import { hintFor } from "../storage/hints";
import { words } from "../text/language";
import { highlightsOf } from "../text/reasoning/highlights";
import { ScoreLamps } from "./lights";

/** A game can hold 10,000 guesses, so the log shows the latest and the rest on request. */
const PAGE_SIZE = 100;

export function Log({ board }: { board: Board }): JSX.Element {
  const { labels } = words();
  const history = board.game.value?.history ?? [];
  const { waiting, state, refused } = board.guesses;
  const scroller = useRef<HTMLDivElement>(null);
  const shown = useSignal(PAGE_SIZE);
  const rulings = refused.value.map(({ reason }) => typeof reason === "object" && reason.ruling);
  const game = board.game.value;
  const steps = hintFor(game)?.hint.steps;
  const proving = new Set(game && steps ? highlightsOf(steps, game).turns : []);

  useLayoutEffect(() => {
    shown.value = PAGE_SIZE;
    // The style sheet makes it scroll from the bottom, so this shows the latest guess.
    scroller.current?.scrollTo(0, 0);
  }, [board.game.value]);
  useLayoutEffect(() => {
    // The refusal's message has been laid out by then, and has taken some of the log's room.
    requestAnimationFrame(() => scroller.current && revealRuling(scroller.current));
  }, [refused.value]);

  return (
    <div ref={scroller} class="log-scroller" role="region" tabIndex={0} aria-label={labels.log}>
      <div>
        {history.length > shown.value && (
          <Button label="showEarlier" onPress={() => (shown.value += PAGE_SIZE)} />
        )}
        <ol class="log">
          {history.slice(-shown.value).map((turn) => (
            <LogEntry
              key={turn.attempt}
              turn={turn}
              rulesOut={rulings.some((ruling) => ruling && ruling.attempt === turn.attempt)}
              provesHint={proving.has(turn.attempt)}
            />
          ))}
        </ol>
        {waiting.value.length > 0 && (
          <p class="pending">
            <b class="code">{listGuesses(waiting.value.map(({ text }) => text))}</b>{" "}
            <span>{state.value.pitch?.error ? labels.retrying : labels.sending}</span>
          </p>
        )}
        {waiting.value.length + history.length === 0 && board.takesGuesses && (
          <p class="log-empty muted">{labels.logEmpty}</p>
        )}
      </div>
    </div>
  );
}

/** `scrollIntoView` would move the whole page too, and with it the keypad under the player's thumb. */
function revealRuling(scroller: HTMLElement): void {
  const row = scroller.querySelector(".rules-out");
  if (!row) return;
  const hiddenAbove = scroller.getBoundingClientRect().top - row.getBoundingClientRect().top;
  scroller.scrollTop -= Math.max(0, hiddenAbove);
}

/** `rulesOut` marks the turn for which hard mode has refused a guess. */
export function LogEntry(props: {
  turn: PublicTurn;
  rulesOut?: boolean;
  provesHint?: boolean;
}): JSX.Element {
  const { labels, say } = words();
  const { turn } = props;
  return (
    <li class={props.rulesOut ? "rules-out" : props.provesHint ? "proves" : ""}>
      <span>
        <span class="muted">{say.attempt(turn.attempt)}</span> <b class="code">{turn.guess}</b>
        {" - "}
        <b class="score">{scoreText(turn)}</b>{" "}
        {isOut(turn) && <span class="badge bad">{labels.out}</span>}
        {props.provesHint && <span class="unseen"> ({labels.marked})</span>}
      </span>
      <ScoreLamps score={turn} length={turn.guess?.length ?? 0} />
    </li>
  );
}
