// What the visitor can do to the room just now.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { Button } from "../../components/buttons";
import { AskingButton } from "../../components/dialog";
import { Checkbox } from "../../components/form";
import { SignOutButton } from "../../components/signing";
import { useOwned } from "../../lib/hooks";
import { sleep } from "../../lib/sleep";
import * as actions from "../../rooms/actions";
import { isOffer, isPlayedTogether } from "../../rooms/kinds";
import { stopLooking, turnToComputer } from "../../rooms/offer";
import type { Visit, VisitProps } from "../../rooms/visit";
import { player } from "../../storage/player";
import { soundIsOn } from "../../storage/settings";
import { words } from "../../text/language";
import { downloadStandings } from "./csv";

const SUGGEST_COMPUTER_MS = 10_000;

export function RoomControls({ visit }: VisitProps): JSX.Element {
  const { room, place } = visit;
  const { status, players, locked } = room;
  const hostsRace = room.mode === "race" && place.hostKey !== "";
  const standsInForHost = place.gameId !== "" && room.start === "player" && room.time_limit === 0;
  const hasResults = players.length > 0 && (status === "finished" || visit.kind === "challenge");
  const leave = () => (visit.isInvited ? actions.decline(visit) : actions.leave(visit));
  return (
    <div class="buttons">
      {visit.canStart && (
        <Button label="startRace" class="primary" onPress={() => actions.start(visit)} />
      )}
      {visit.canJoin && !visit.isAtTheDoor && (
        <Button label="join" onPress={() => visit.setWatching(false)} />
      )}
      {place.gameId && status === "waiting" && !isOffer(room) && (
        <Button label="leave" class="minor" onPress={leave} />
      )}
      {hostsRace && status !== "finished" && (
        <Button
          label={locked ? "unlock" : "lock"}
          onPress={() => actions.setLocked(visit, !locked)}
        />
      )}
      {(hostsRace || standsInForHost) && status === "playing" && (
        <AskingButton
          label="finishRace"
          question={words().labels.finishQuestion}
          onYes={() => actions.finish(visit)}
        />
      )}
      {hostsRace && hasResults && (
        <Button label="downloadCsv" onPress={() => downloadStandings(room)} />
      )}
    </div>
  );
}

/** For a player who waits for a stranger. */
export function WaitingControls({ visit }: VisitProps): JSX.Element {
  const { labels } = words();
  const hasWaitedLong = useSignal(false);
  useOwned(() => sleep(SUGGEST_COMPUTER_MS).then(() => (hasWaitedLong.value = true)));
  return (
    <div class="stack">
      <p role="status">{hasWaitedLong.value ? labels.noStrangerYet : labels.keepPageOpen}</p>
      <div class="buttons">
        <Button label="cancel" onPress={() => stopLooking(visit)} />
        {hasWaitedLong.value && (
          <Button label="computerInstead" class="primary" onPress={() => turnToComputer(visit)} />
        )}
      </div>
    </div>
  );
}

/** A host's device is not passed on, since the host's key would go with it. */
export const mayPassOn = ({ room, place }: Visit): boolean =>
  room.mode === "race" && place.gameId !== "" && !place.hostKey;

export function NextPlayerButton({ visit }: VisitProps): JSX.Element {
  // With the same key the next player would get the same seat.
  if (player.value.key) return <SignOutButton label="nextPlayer" />;
  return (
    <AskingButton
      label="nextPlayer"
      question={words().labels.nextPlayerQuestion}
      onYes={() => actions.passOn(visit)}
    />
  );
}

/** What is seldom needed, and so stands last. */
export function SettingsCard({ visit }: VisitProps): JSX.Element | null {
  const { room, place, kind } = visit;
  const isCalled = place.gameId !== "" && isPlayedTogether(room);
  // While the race runs, that button stands beside the player's result.
  const passesOn = mayPassOn(visit) && room.status === "finished";
  const isRunningDuel = kind === "duel" && room.status === "playing";
  const mayDelete = place.hostKey !== "" && kind !== "computer" && !isRunningDuel;
  if (!isCalled && !passesOn && !mayDelete) return null;
  return (
    <section class="card">
      {isCalled && <AlertSettings />}
      {passesOn && <NextPlayerButton visit={visit} />}
      {mayDelete && (
        <AskingButton
          label="deleteRoom"
          class="minor"
          question={words().labels.deleteQuestion}
          onYes={() => actions.deleteRoom(visit)}
        />
      )}
    </section>
  );
}

function AlertSettings(): JSX.Element {
  const permission = useSignal(window.Notification?.permission);
  const ask = async () => (permission.value = await Notification.requestPermission());
  return (
    <div class="stack">
      <Checkbox
        label="soundAndVibration"
        checked={soundIsOn.value}
        onToggle={(isOn) => soundIsOn.set(isOn)}
      />
      {permission.value === "default" && <Button label="notifyMe" onPress={ask} />}
    </div>
  );
}
