// The card on which the player acts: the keypad while the game runs, and then how it ended.

import type { ComponentChildren, JSX } from "preact";
import type { Game } from "../api/types";
import { Button } from "../components/buttons";
import { AskingButton } from "../components/dialog";
import type { Board } from "../game/board";
import { PROFILE_HASH } from "../game/links";
import { HOME, useHome } from "../lib/focus";
import { player } from "../storage/player";
import { entryFor, sentences } from "../text/compose";
import type { Label } from "../text/en";
import { explain, words } from "../text/language";
import { GuessForm } from "./guess-form";
import { Notices } from "./notices";

export interface Ending {
  call: Label;
  headline: string;
  detail: string;
  buttons?: ComponentChildren;
}

interface Props {
  board: Board;
  ending: (game: Game) => Ending;
  /** What to add or change when the game has expired or cannot be opened. */
  blocked?: Partial<Ending>;
  /** The screen's own messages. */
  children?: ComponentChildren;
}

export function PlayCard(props: Props): JSX.Element {
  const { board } = props;
  useHome(board.takesGuesses);
  const ending = endingOf(props);
  return (
    <section class="card play">
      <div class="messages">
        <Notices board={board} />
        {props.children}
      </div>
      <GuessForm board={board} />
      {ending && <Outcome {...ending} offersRecord={!player.value.key && !board.obstacle.value} />}
    </section>
  );
}

function endingOf({ board, ending, blocked }: Props): Ending | null {
  const [game, error] = [board.game.value, board.obstacle.value];
  if (!error) return game && !board.takesGuesses ? ending(game) : null;
  const isFinal = error.code === "game_not_found" || error.code === "already_played";
  const retry = !isFinal && <Button label="tryAgain" onPress={() => board.open()} />;
  const headline = explain(error, board.options);
  return {
    call: "rainDelay",
    headline,
    detail: "",
    ...blocked,
    buttons: [retry, blocked?.buttons],
  };
}

/**
 * The focus goes to the panel, not to its first button: the second half of a double Enter would
 * press that and sweep the result away.
 */
function Outcome(props: Ending & { offersRecord: boolean }): JSX.Element {
  const { labels } = words();
  return (
    <div id="outcome" role="group" aria-labelledby="outcome-headline outcome-detail" {...HOME}>
      <p class="call">{labels[props.call]}</p>
      <h2 id="outcome-headline">{props.headline}</h2>{" "}
      <p id="outcome-detail" class="muted">
        {props.detail}
      </p>
      <div class="buttons">{props.buttons}</div>
      {props.offersRecord && (
        <a href={PROFILE_HASH} class="fine">
          {labels.keepRecord}
        </a>
      )}
    </div>
  );
}

/** How a game ended, for its player alone. */
export function describeEnd(game: Pick<Game, "status" | "attempts"> & Partial<Game>): Ending {
  const { labels, say } = words();
  const { status, attempts, secret, hints_used } = game;
  const headlines = { solved: say.won(attempts), lost: labels.lost, gave_up: labels.gaveUp };
  return {
    call: status === "solved" ? "homeRun" : "gameOver",
    headline: entryFor(status, headlines) ?? labels.ended,
    detail: sentences(
      secret && say.secretWas(secret),
      hints_used && `(${say.hintsUsed(hints_used)})`,
    ),
  };
}

export const GiveUpButton = ({ board }: { board: Board }): JSX.Element | false =>
  board.takesGuesses && (
    <AskingButton
      label="giveUp"
      disabled={!board.game.value}
      question={words().labels.giveUpQuestion}
      no="keepPlaying"
      yes="reallyGiveUp"
      onYes={() => board.giveUp()}
    />
  );
