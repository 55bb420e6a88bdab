/** @import { Label } from "../../text/vocabulary.js" */
import { html } from "../../lib/dom.js";
import { worded } from "../../text/elements.js";

export function howToPlay() {
  const digits = [
    html("b", { class: "strike" }, "2"),
    html("b", {}, "3"),
    html("b", { class: "ball" }, "8"),
  ];
  const scores = [rule("strike", "strikeRule"), rule("ball", "ballRule"), rule("out", "outRule")];
  return html(
    "section",
    { class: "card" },
    worded("h2", "howToPlay"),
    worded("p", "goal"),
    html("ul", { class: "legend" }, ...scores),
    html(
      "div",
      { class: "example" },
      worded("h3", "example"),
      html("p", { class: "code" }, ...digits, " → 1B1S"),
      worded("p", "exampleWhy", { class: "fine" }),
    ),
    worded("p", "notesHelp", { class: "fine" }),
  );
}

/** @type {(score: "strike" | "ball" | "out", meaning: Label) => HTMLElement} */
function rule(score, meaning) {
  const lamp = html("i", { class: `lamp ${score}` });
  return html("li", {}, lamp, worded("b", score), " ", worded("span", meaning));
}
