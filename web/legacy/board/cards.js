// The two cards that every kind of game is played on.

/** @import { Board } from "../game/board.js" */
/** @import { Endings } from "./outcome.js" */
import { html } from "../lib/dom.js";
import { worded } from "../text/elements.js";
import { guessForm } from "./guess-form.js";
import { log } from "./log.js";
import { digitNotes } from "./notes.js";
import { notices } from "./notices.js";
import { outcome } from "./outcome.js";

/** @type {(board: Board, signal: AbortSignal, ...besideHeading: Node[]) => HTMLElement} */
export const scorebookCard = (board, signal, ...besideHeading) =>
  html(
    "section",
    { class: "card scorebook" },
    html("div", { class: "heading" }, worded("h2", "log"), ...besideHeading),
    log(board, signal),
    digitNotes(board, signal),
  );

/** @type {(board: Board, signal: AbortSignal, endings: Endings, ...messages: Node[]) => HTMLElement} */
export const playCard = (board, signal, endings, ...messages) =>
  html(
    "section",
    { class: "card play" },
    html("div", { class: "messages" }, ...notices(board, signal), ...messages),
    guessForm(board, signal),
    outcome(board, signal, endings),
  );
