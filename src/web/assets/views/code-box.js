import { fieldsOf, roomHash } from "../game/address.js";
import { html, onSubmit } from "../lib/dom.js";
import { worded } from "../text/elements.js";
import { field } from "./option-fields.js";

/** Takes a room's code as read off a screen, or its whole link. */
export function codeBox() {
  const input = html("input", { class: "code", autocapitalize: "characters", spellcheck: "false" });
  const form = html("form", { class: "code-box", autocomplete: "off" });
  form.append(field("haveCode", input), worded("button", "enter"));
  onSubmit(form, () => {
    const typed = input.value.normalize("NFKC");
    const inLink = fieldsOf(/room(=|%3D)\S*/i.exec(typed)?.[0] ?? "").get("room");
    const code = (inLink ?? typed).replace(/[\s\p{Cf}]/gu, "");
    if (code) location.hash = roomHash(code);
  });
  return form;
}
