/** @import { Visit } from "./visit.js" */
import { isPageLocal, pageUrl, roomHash } from "../../game/address.js";
import { html } from "../../lib/dom.js";
import { watch } from "../../lib/observable.js";
import { qrCode } from "../../qr-code.js";
import { rooms } from "../../storage/rooms.js";
import { named, worded } from "../../text/elements.js";
import { language, words } from "../../text/language.js";
import { sharingButtons } from "../../views/copy.js";
import { showsJoinForm, whyNoSeat } from "./join-form.js";

/** @param {Visit} visit */
const linkTo = ({ room, code }) => room.value.link ?? pageUrl() + roomHash(code);

/** @param {string} code */
const inHalves = (code) => `${code.slice(0, 5)}-${code.slice(5)}`;

/** @param {Visit} visit */
const isProjected = ({ kind, place }) => kind === "race" && place.hostKey !== "" && place.watching;

/** @param {Visit} visit */
function invitesOthers(visit) {
  const { status, mode, round } = visit.room.value;
  const isForAnyone = mode === "race" || (round === 1 && visit.kind === "duel");
  return status !== "finished" && isForAnyone && !showsJoinForm(visit) && !whyNoSeat(visit);
}

/**
 * For a projector: the code, large enough for the back row, and where to type it.
 * @type {(visit: Visit, signal: AbortSignal) => HTMLElement}
 */
export function codeBanner(visit, signal) {
  const whereToType = html("p");
  const code = html("b", { class: "code" }, inHalves(visit.code));
  const banner = html("section", { class: "card code-banner" }, whereToType, code);
  const { host, pathname } = new URL(linkTo(visit));
  watch(signal, [visit.room, rooms, language], () => {
    const [before = "", after = ""] = words().say.whereToType;
    whereToType.replaceChildren(before, html("b", {}, host + pathname.replace(/\/$/, "")), after);
    banner.hidden = !isProjected(visit) || !invitesOthers(visit);
  });
  return banner;
}

/**
 * The room's link, which holds its code and no key.
 * @type {(visit: Visit, signal: AbortSignal) => HTMLElement}
 */
export function inviteCard(visit, signal) {
  const url = linkTo(visit);
  const isLocal = !visit.room.value.link && isPageLocal();
  const link = html("input", { readonly: "", value: url, ...named("link") });
  link.addEventListener("focus", () => link.select());
  const [copy = "", ...sharing] = sharingButtons("copyLink", () => url);
  if (copy) copy.className = "primary";
  const code = html("b", { class: "code" }, inHalves(visit.code));

  const picture = html("div", { class: "qr" });
  const qr = html("details", {}, worded("summary", "qrCode"), picture);
  qr.addEventListener("toggle", async () => qr.open && picture.replaceChildren(await qrCode(url)));
  qr.open = isProjected(visit);

  const buttons = html("div", { class: "buttons" }, copy, ...sharing);
  const warning = isLocal ? worded("p", "linkIsLocal", { class: "fine" }) : "";
  const card = html(
    "section",
    { class: "card invite" },
    html(
      "div",
      { class: "heading" },
      worded("h2", "invite"),
      html("p", {}, worded("span", "roomCode", { class: "fine" }), " ", code),
    ),
    ...(isProjected(visit) ? [warning, qr, link, buttons] : [link, buttons, qr, warning]),
  );
  watch(signal, [visit.room, rooms], () => (card.hidden = !invitesOthers(visit)));
  return card;
}
