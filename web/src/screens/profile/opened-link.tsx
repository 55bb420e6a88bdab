// A link from "Add a device". Nothing changes until the player has said yes.

import { batch } from "@preact/signals";
import type { JSX } from "preact";
import { getProfile } from "../../api/players";
import type { Profile } from "../../api/types";
import { Button } from "../../components/buttons";
import { Loading, useReading } from "../../components/reading";
import { offeredKey } from "../../game/address";
import { HOME, useHome } from "../../lib/focus";
import * as signing from "../../player/signing";
import { player } from "../../storage/player";
import type { Label } from "../../text/en";
import { explain, words } from "../../text/language";

const close = (): void => void (offeredKey.value = null);

export function OpenedLink({ playerKey }: { playerKey: string }): JSX.Element {
  const { labels, say } = words();
  const reading = useReading(() =>
    getProfile(playerKey).finally(() => playerKey === player.value.key && close()),
  );
  const { value: found, error } = reading;
  useHome(found ?? error);

  if (error) {
    const isDead = error.code === "bad_player_key";
    return (
      <section class="card narrow">
        <h2 {...HOME}>{isDead ? labels.deadLink : explain(error)}</h2>
        <div class="buttons">
          {!isDead && <Button label="tryAgain" onPress={reading.retry} />}
          <Button label="close" onPress={close} />
        </div>
      </section>
    );
  }
  if (!found) return <Loading />;

  const { notes, answers } = question(playerKey, found);
  const answer = (prepare?: () => void) =>
    batch(() => {
      prepare?.();
      signing.signIn(playerKey, found);
      close();
    });
  return (
    <section class="card narrow">
      <h2 {...HOME}>{say.continueAs(found.name)}</h2>
      {notes.map((note) => (
        <p>{note}</p>
      ))}
      <p class="fine">{labels.onlyOwnLink}</p>
      <div class="fields">
        {answers.map(([label, prepare]) => (
          <Button label={label} onPress={() => answer(prepare)} />
        ))}
        <Button label="cancel" onPress={close} />
      </div>
    </section>
  );
}

/** Each answer signs in, after doing what it has to with all that this browser holds. */
function question(
  key: string,
  found: Profile,
): { notes: string[]; answers: [Label, prepare?: () => void][] } {
  const { labels, say } = words();
  const { key: ownKey, lost, name } = player.value;
  if (signing.isSamePlayer(key, found) || !(ownKey || signing.holdsGames()))
    return { notes: [], answers: [["continueAs"]] };
  if (ownKey && !lost) {
    const notes = [say.signedInAs(name), labels[signing.signOutWarning()]];
    return { notes, answers: [["switchPlayer", makeRoom]] };
  }
  return {
    notes: [lost ? say.holdsRecordOf(name) : labels.holdsGames],
    answers: [["addResults"], ["withoutResults", signing.setResultsAside]],
  };
}

/** Signing out may bring back what somebody else had set aside. */
function makeRoom(): void {
  signing.signOut();
  if (player.value.key || signing.holdsGames()) signing.setResultsAside();
}
