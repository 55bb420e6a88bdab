import { fieldsOf, leagueHash, roomHash } from "../game/address.js";
import { html, onSubmit } from "../lib/dom.js";
import { worded } from "../text/elements.js";
import { field } from "./option-fields.js";

/** Takes a code as read off a screen, or a whole link. A room's address also finds a league. */
export function codeBox() {
  const input = html("input", { class: "code", autocapitalize: "characters", spellcheck: "false" });
  const form = html("form", { class: "code-box", autocomplete: "off" });
  form.append(field("haveCode", input), worded("button", "enter"));
  onSubmit(form, () => {
    const { code, isLeagueLink } = codeIn(input.value);
    if (code) location.hash = isLeagueLink ? leagueHash(code) : roomHash(code);
  });
  return form;
}

/** @param {string} text a code or a link */
export function codeIn(text) {
  const typed = text.normalize("NFKC");
  const inLink = fieldsOf(/(room|league)(=|%3D)\S*/i.exec(typed)?.[0] ?? "");
  const code = (inLink.get("room") ?? inLink.get("league") ?? typed).replace(/[\s\p{Cf}]/gu, "");
  return { code, isLeagueLink: inLink.has("league") };
}
