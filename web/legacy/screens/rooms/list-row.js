import { ApiError, asApiError } from "../../api/request.js";
import { html } from "../../lib/dom.js";
import { Observable, watch } from "../../lib/observable.js";
import { language, words } from "../../text/language.js";
import { momentText } from "../../text/time.js";
import { askFirst } from "../../views/dialog.js";
import { rescueFocus } from "../../views/focus.js";

/**
 * How to show a room or a game. Each is given `null` while it is unread, or once it is gone.
 * @template T
 * @typedef {object} Entry
 * @property {(known: T | null) => string} href
 * @property {(known: T | null) => string} title
 * @property {(known: T | null) => string} detail
 * @property {() => void} forget
 * @property {() => string} [question] what to ask first, if removing it loses something
 */

/**
 * A line of My games. One whose room or game has expired can be removed.
 * @template {{ expires_at: string }} T
 * @param {AbortSignal} signal
 * @param {Promise<T>} reading
 * @param {Entry<T>} entry
 */
export function listRow(signal, reading, { href, title, detail, forget, question }) {
  const answer = new Observable(/** @type {T | ApiError | null} */ (null));
  reading.catch(asApiError).then((reply) => answer.set(reply));
  const link = html("a");
  const remove = html("button", { type: "button" }, "✕");
  const row = html("li", {}, link, remove);
  function removeRow() {
    forget();
    row.remove();
    rescueFocus();
  }
  remove.addEventListener("click", () => {
    if (question?.())
      askFirst(signal, { question: question(), no: "cancel", yes: "removeRow" }, removeRow);
    else removeRow();
  });

  watch(signal, [answer, language], () => {
    const { labels, say } = words();
    const reply = answer.value;
    const known = reply instanceof ApiError ? null : reply;
    const isGone = reply instanceof ApiError && reply.status === 404;
    const unknown = isGone ? labels.expired : reply ? labels.unreachable : labels.loading;
    link.href = href(known);
    link.replaceChildren(
      html("b", {}, title(known)),
      " ",
      html("span", {}, detail(known)),
      " ",
      html("span", { class: "fine" }, known ? say.expires(momentText(known.expires_at)) : unknown),
    );
    remove.hidden = !isGone;
    remove.setAttribute("aria-label", say.removeFromList(title(known)));
  });
  return row;
}
