// What several screens say about the player's key.

import type { JSX } from "preact";
import { signOut, signOutWarning } from "../player/signing";
import { player } from "../storage/player";
import { words } from "../text/language";
import type { ButtonProps } from "./buttons";
import { AskingButton } from "./dialog";

/** Why the server refuses this browser's key. */
export function whyKeyIsLost(): string {
  const [{ lost, durable }, { labels }] = [player.value, words()];
  if (lost === "replaced") return labels.keyReplaced;
  return durable ? labels.playerGone : labels.serverRestarted;
}

export const SignOutButton = (
  props: Partial<Pick<ButtonProps, "label" | "class">>,
): JSX.Element => (
  <AskingButton
    label="signOut"
    question={words().say.signOutQuestion(player.value.name)}
    caution={signOutWarning()}
    yes="signOut"
    onYes={signOut}
    {...props}
  />
);
