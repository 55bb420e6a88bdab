// How a room or a league is passed on. Its link holds its code and no key.

/** @import { Label } from "../text/vocabulary.js" */
import { isPageLocal, pageUrl } from "../game/address.js";
import { html } from "../lib/dom.js";
import { watch } from "../lib/observable.js";
import { qrCode } from "../qr-code.js";
import { named, worded } from "../text/elements.js";
import { language, words } from "../text/language.js";
import { sharingButtons } from "./copy.js";

/** @typedef {{ code: string, hash: string, link: string | undefined }} Invitation `link` is the server's, if it knows its address */

/** @param {Invitation} invitation */
export const linkTo = ({ link, hash }) => link ?? pageUrl() + hash;

/** @param {string} code */
const inHalves = (code) => html("b", { class: "code" }, `${code.slice(0, 5)}-${code.slice(5)}`);

/**
 * For a projector: the code, large enough for the back row, and where to type it.
 * @type {(invitation: Invitation, signal: AbortSignal) => HTMLElement}
 */
export function projectedCode(invitation, signal) {
  const whereToType = html("p");
  const { host, pathname } = new URL(linkTo(invitation));
  watch(signal, [language], () => {
    const [before = "", after = ""] = words().say.whereToType;
    whereToType.replaceChildren(before, html("b", {}, host + pathname.replace(/\/$/, "")), after);
  });
  return html("section", { class: "card code-banner" }, whereToType, inHalves(invitation.code));
}

/** @type {(invitation: Invitation, looks: { linkName: Label, codeName: Label, isProjected: boolean }) => HTMLElement} */
export function invitationCard(invitation, { linkName, codeName, isProjected }) {
  const url = linkTo(invitation);
  const isLocal = !invitation.link && isPageLocal();
  const link = html("input", { readonly: "", value: url, ...named(linkName) });
  link.addEventListener("focus", () => link.select());
  const [copy = "", ...sharing] = sharingButtons("copyLink", () => url);
  if (copy) copy.className = "primary";

  const picture = html("div", { class: "qr" });
  const qr = html("details", {}, worded("summary", "qrCode"), picture);
  qr.addEventListener("toggle", async () => qr.open && picture.replaceChildren(await qrCode(url)));
  qr.open = isProjected;

  const buttons = html("div", { class: "buttons" }, copy, ...sharing);
  const warning = isLocal ? worded("p", "linkIsLocal", { class: "fine" }) : "";
  return html(
    "section",
    { class: "card invite" },
    html(
      "div",
      { class: "heading" },
      worded("h2", "invite"),
      html("p", {}, worded("span", codeName, { class: "fine" }), " ", inHalves(invitation.code)),
    ),
    ...(isProjected ? [warning, qr, link, buttons] : [link, buttons, qr, warning]),
  );
}
