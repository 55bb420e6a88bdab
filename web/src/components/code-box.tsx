import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { go } from "../game/address";
import { codeIn, leagueHash, roomHash } from "../game/links";
import { words } from "../text/language";
import { Form, TextField } from "./form";

/** Takes a code as read off a screen, or a whole link. A room's address also finds a league. */
export function CodeBox(): JSX.Element {
  const typed = useSignal("");
  function enter(): void {
    const { code, isLeagueLink } = codeIn(typed.value);
    if (code) go(isLeagueLink ? leagueHash(code) : roomHash(code));
  }
  return (
    <Form class="code-box" onSubmit={enter}>
      <TextField
        label="haveCode"
        text={typed}
        class="code"
        autocapitalize="characters"
        spellcheck={false}
      />
      <button>{words().labels.enter}</button>
    </Form>
  );
}
