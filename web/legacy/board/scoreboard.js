/** @import { Score } from "../api/types.js" */
/** @import { Board } from "../game/board.js" */
/** @import { Label } from "../text/vocabulary.js" */
import { isOut } from "../game/notation.js";
import { html, times } from "../lib/dom.js";
import { watch } from "../lib/observable.js";
import { player } from "../storage/player.js";
import { named, worded } from "../text/elements.js";
import { language, words } from "../text/language.js";
import { showInBulbs } from "../views/bulbs.js";
import { lamps } from "./lamps.js";

const INNINGS = 9;

/**
 * @param {Board} board
 * @param {AbortSignal} signal
 * @param {Label | null} kind what sets this game apart from an ordinary one
 * @param {() => { status: string, attempts: number, scores: Score[] } | undefined} [recall] how it ended, if the server has forgotten
 */
export function scoreboard(board, signal, kind, recall) {
  const rules = html("span", { class: "rule-set" });
  const attempts = html("b", { class: "attempts" });
  const limit = html("span", { class: "attempt-limit" });
  const caption = html("p", { class: "caption" });
  const code = html("div", { class: "bulbs", role: "img" });
  const lampRows = html("div", { class: "board-lamps", "aria-hidden": "true" });
  const innings = html("div", { class: "recent-innings", "aria-hidden": "true" });
  const element = html(
    "section",
    { class: "board scoreboard", ...named("scoreboard") },
    html("p", { class: "board-rules" }, kind ? worded("b", kind) : "", rules),
    html(
      "p",
      { class: "board-attempts" },
      worded("span", "attempts", { class: "caption" }),
      " ",
      html("span", { class: "readout" }, attempts, limit),
    ),
    html("div", { class: "board-code" }, caption, code),
    lampRows,
    innings,
  );

  watch(signal, [board.game, board.obstacle, player, language], () => {
    const { labels, say } = words();
    const { options } = board;
    const game = board.game.value;
    const recalled = !game && board.obstacle.value ? recall?.() : undefined;
    const history = game?.history ?? recalled?.scores ?? [];
    const [status, secret, last] = [
      game?.status ?? recalled?.status ?? "",
      game?.secret,
      history.at(-1),
    ];

    element.dataset.status = status;
    rules.textContent = say.rules(options);
    attempts.textContent = String(recalled?.attempts ?? history.length);
    limit.textContent = options.max_attempts ? `/${options.max_attempts}` : "";
    caption.textContent = labels[recalled ? "gameOver" : captionOf(board)];
    showInBulbs(code, secret ?? game?.history.at(-1)?.guess ?? "?".repeat(options.length));

    // Lamps beside a revealed secret would seem to score it.
    const score = secret && status !== "solved" ? undefined : last;
    lampRows.replaceChildren(
      lampRow("B", lamps("ball", score?.ball ?? 0, options.length)),
      lampRow("S", lamps("strike", score?.strike ?? 0, options.length)),
      lampRow("O", lamps("out", score && isOut(score) ? 1 : 0, 1)),
    );
    innings.replaceChildren(inning(["", "B", "S"]), ...recentInnings(history));
  });
  return element;
}

/** @type {(board: Board) => Label} */
function captionOf({ game, obstacle, takesGuesses }) {
  if (obstacle.value) return "rainDelay";
  if (!game.value) return "warmingUp";
  if (game.value.secret) return "secret";
  if (game.value.attempts > 0) return "lastGuess";
  return takesGuesses ? "playBall" : "gameOver";
}

/** @type {(letter: string, row: HTMLElement[]) => HTMLElement} */
const lampRow = (letter, row) => html("div", {}, html("b", {}, letter), ...row);

/** @param {(string | number)[]} cells */
const inning = (cells) => html("div", {}, ...cells.map((cell) => html("span", {}, String(cell))));

/**
 * The latest guesses, laid out like a ballpark's innings.
 * @param {Score[]} history
 */
function recentInnings(history) {
  const first = Math.max(0, history.length - INNINGS);
  return times(INNINGS, (index) => {
    const turn = history[first + index];
    return inning([first + index + 1, turn?.ball ?? "", turn?.strike ?? ""]);
  });
}
