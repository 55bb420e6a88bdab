import { isPageLocal, pageUrl } from "../../game/address.js";
import { html } from "../../lib/dom.js";
import { profile } from "../../player/profile.js";
import { qrCode } from "../../qr-code.js";
import { player } from "../../storage/player.js";
import { button, named, worded } from "../../text/elements.js";
import { sharingButtons } from "../../views/copy.js";
import { showOnce, titledDialog } from "../../views/dialog.js";

/**
 * The key goes in the fragment, which a browser sends to no server.
 * @param {AbortSignal} signal
 */
export function showDeviceLink(signal) {
  const publicUrl = profile.value?.public_url;
  const url = `${publicUrl ?? pageUrl()}#player=${player.value.key}`;
  const link = html("input", { readonly: "", value: url, ...named("deviceLink") });
  link.addEventListener("focus", () => link.select());
  const picture = html("div", { class: "qr" });
  qrCode(url).then((code) => picture.append(code));
  const [copy = "", share = "", ...copying] = sharingButtons("copyLink", () => url);
  const close = button("close", () => dialog.close(), { autofocus: "" });
  const dialog = titledDialog(
    worded("h2", "addDevice", { id: "question" }),
    worded("p", "linkIsYou"),
    picture,
    link,
    !publicUrl && isPageLocal() ? worded("p", "linkIsLocal", { class: "fine" }) : html("p"),
    html("div", { class: "buttons" }, copy, share, close, ...copying),
  );
  showOnce(dialog, signal);
}
