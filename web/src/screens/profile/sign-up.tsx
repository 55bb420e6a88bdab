// For a browser with no key, or with one that the server has forgotten.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { Form, TextField } from "../../components/form";
import { NameForm } from "../../components/name-form";
import { SignOutButton, whyKeyIsLost } from "../../components/signing";
import { openedLink } from "../../game/address";
import { recordLinkIn } from "../../game/links";
import { useArrival } from "../../lib/focus";
import { signUp } from "../../player/signing";
import { player } from "../../storage/player";
import { words } from "../../text/language";

export function SignUp(): JSX.Element {
  const { labels } = words();
  const { lost, name } = player.value;
  // A record whose key was replaced still exists, and a new one would split it in two.
  const linkComesFirst = lost === "replaced";
  useArrival();
  const link = <LinkBox isHome={linkComesFirst} />;
  const start = (
    <>
      <NameForm
        key={name}
        submit="startRecord"
        send={signUp}
        focusName={linkComesFirst ? undefined : "always"}
      />
      {lost && <SignOutButton class="minor" />}
    </>
  );
  return (
    <div class="stack narrow">
      <section class="card">
        <h2>{labels.keepRecord}</h2>
        {lost && <p class="problem">{whyKeyIsLost()}</p>}
        <p class="muted">{lost ? labels.newKeyIntro : labels.recordIntro}</p>
        {linkComesFirst ? link : start}
      </section>
      <section class="card">{linkComesFirst ? start : link}</section>
    </div>
  );
}

/** A link that is tapped in a chat app opens in that app's own browser, so it can be pasted here. */
function LinkBox({ isHome }: { isHome: boolean }): JSX.Element {
  const typed = useSignal("");
  function open(): void {
    const link = recordLinkIn(/(player|device)(=|%3D)\S*/i.exec(typed.value)?.[0] ?? "");
    openedLink.value = link ?? { kind: "player", secret: typed.value };
  }
  return (
    <Form class="code-box link-box" onSubmit={open}>
      <TextField
        label="haveLink"
        text={typed}
        isHome={isHome}
        spellcheck={false}
        autocapitalize="none"
        required
      />
      <button>{words().labels.openLink}</button>
    </Form>
  );
}
