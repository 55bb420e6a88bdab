// A link to a record. Nothing changes until the player has said yes.

import { batch } from "@preact/signals";
import type { JSX } from "preact";
import { restoreKey } from "../../api/key-cookie";
import { addDevice, getProfile } from "../../api/players";
import type { Profile } from "../../api/types";
import { Button } from "../../components/buttons";
import { Loading, useReading } from "../../components/reading";
import { SaveLinkButton } from "../../components/way-back";
import { goInstead, openedLink } from "../../game/address";
import { leagueHash, type RecordLink } from "../../game/links";
import { HOME, useHome } from "../../lib/focus";
import { useOwned } from "../../lib/hooks";
import { randomText } from "../../lib/random";
import { profile } from "../../player/profile";
import { playedDays, soloTallies } from "../../player/record";
import * as signing from "../../player/signing";
import { asKey, isSignedIn, player } from "../../storage/player";
import { gamesIn } from "../../storage/tallies";
import { entryFor, isolated, sentences } from "../../text/compose";
import type { Label } from "../../text/en";
import { explain, words } from "../../text/language";

const close = (): void => void (openedLink.value = null);

export function OpenedLink({ link }: { link: RecordLink }): JSX.Element {
  const { labels, say } = words();
  const [secret, requestKey] = [asKey(link.secret), useOwned(randomText)];
  function goOn(): void {
    close();
    if (link.league) goInstead(leagueHash(link.league));
  }
  // A token is used up before the question, so that Cancel leaves no working link in the history.
  const reading = useReading(async () => {
    await restoreKey();
    if (secret === player.value.key) goOn();
    const found =
      link.kind === "device"
        ? await addDevice(secret, requestKey)
        : { ...(await getProfile(secret)), key: secret };
    if (found.key === player.value.key) goOn();
    return found;
  });
  const { value: found, error } = reading;
  useHome(found ?? error);

  if (error) {
    const whyDead = entryFor(error.code, {
      bad_player_key: labels.deadLink,
      not_allowed: labels.usedLink,
    });
    return (
      <section class="card narrow">
        <h2 {...HOME}>{whyDead ?? explain(error)}</h2>
        <div class="buttons">
          {!whyDead && <Button label="tryAgain" onPress={reading.retry} />}
          <Button label="close" onPress={close} />
        </div>
      </section>
    );
  }
  if (!found) return <Loading />;

  const { notes, answers } = question(found.key, found);
  const answer = (prepare?: () => void) =>
    batch(() => {
      prepare?.();
      signing.signIn(found.key, found);
      goOn();
    });
  return (
    <section class="card narrow">
      <h2 {...HOME}>{say.continueAs(found.name)}</h2>
      {notes.map((note) => (
        <p>{note}</p>
      ))}
      <p class="fine">
        {sentences(labels.onlyOwnLink, link.kind === "player" && labels.clearHistory)}
      </p>
      <div class="fields">
        {isSignedIn() && !signing.isSamePlayer(found.key, found) && <SaveLinkButton />}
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
    const notes = [say.signedInAs(name), whatStaysBehind(), labels[signing.signOutWarning()]];
    return { notes, answers: [["switchPlayer", clearForNewPlayer]] };
  }
  return {
    notes: [lost ? say.holdsRecordOf(name) : labels.holdsGames, labels.setAsideIfNot],
    answers: [["addResults"], ["withoutResults", signing.setResultsAside]],
  };
}

function whatStaysBehind(): string {
  const leagues = (profile.value?.leagues ?? []).map(({ name }) => isolated(name));
  return words().say.staysBehind(gamesIn(soloTallies.value), playedDays.value.length, leagues);
}

/** Signing out may bring back what somebody else had set aside. */
function clearForNewPlayer(): void {
  signing.signOut();
  if (player.value.key || signing.holdsGames()) signing.setResultsAside();
}
