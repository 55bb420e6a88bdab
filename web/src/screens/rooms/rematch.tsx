// The ways from a finished room to the next, and back to those before it.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { Button, SubmitButton } from "../../components/buttons";
import { type Closable, Dialog, useDialog } from "../../components/dialog";
import { Form, SecretField } from "../../components/form";
import { Alert } from "../../components/task";
import { go } from "../../game/address";
import { codeError } from "../../game/checks";
import { roundHash } from "../../game/links";
import { codeOf } from "../../game/notation";
import { decline, rematch } from "../../rooms/actions";
import { isChallenge, nobodyHasCome } from "../../rooms/kinds";
import { roundsAround } from "../../rooms/rounds";
import { findAnother } from "../../rooms/strangers";
import type { Visit, VisitProps } from "../../rooms/visit";
import { type Problem, words } from "../../text/language";

export function RematchButtons({ visit }: VisitProps): JSX.Element | null {
  const { room } = visit;
  // The question stays if somebody else opens the rematch, and its answer then says so.
  const [askForSecret, question] = useDialog((close) => (
    <SecretDialog visit={visit} onClose={close} />
  ));
  if (room.status !== "finished") return null;
  if (nobodyHasCome(room))
    return <Button label="findStranger" class="primary" onPress={() => findAnother(visit)} />;
  return (
    <>
      {room.next_room ? waysToFollow(visit) : waysToAsk(visit, askForSecret)}
      {room.quick_match && <Button label="findAnother" onPress={() => findAnother(visit)} />}
      {question}
    </>
  );
}

function waysToAsk(visit: Visit, askForSecret: () => void): JSX.Element | null {
  const { start, called_off, quick_match } = visit.room;
  const { hostKey, gameId, invitation } = visit.place;
  const isPlayer = gameId || (called_off && invitation);
  // A rematch would lead a challenge's link to a secret that its sender never chose.
  if (isChallenge(visit.room) || !(hostKey || (isPlayer && start !== "host"))) return null;
  return (
    <>
      <Button label="rematch" class="primary" onPress={() => rematch(visit)} />
      {hostKey && visit.kind === "race" && <Button label="chooseSecret" onPress={askForSecret} />}
      {called_off && !quick_match && <Button label="newDuel" onPress={() => go("#new=duel")} />}
    </>
  );
}

function waysToFollow(visit: Visit): JSX.Element {
  const { kind, place, missedRematch: offered } = visit;
  if (visit.sequel.value === "gone")
    return <Button label="newRoom" class="primary" onPress={() => go(`#new=${kind}`)} />;
  const label = visit.sequel.value && !offered ? "toLatestRound" : "toRematch";
  const isAwaited = kind === "duel" && offered?.status === "waiting";
  return (
    <>
      <Button label={label} class="primary" onPress={() => rematch(visit)} />
      {isAwaited && (place.gameId || place.invitation) && (
        <Button label="decline" onPress={() => decline(visit)} />
      )}
    </>
  );
}

function SecretDialog({ visit, onClose }: VisitProps & Closable): JSX.Element {
  const { labels, say } = words();
  const [secret, problem] = [useSignal(""), useSignal<Problem | null>(null)];
  function send(): void {
    problem.value = codeError(codeOf(secret.value), visit.room);
    if (problem.value) return;
    onClose();
    rematch(visit, codeOf(secret.value));
  }
  return (
    <Dialog title={labels.chooseSecret} onClose={onClose}>
      <Form problem={problem} onSubmit={send}>
        {/* The host's screen may be a projector. */}
        <SecretField label="secret" text={secret} isMasked placeholder={say.prompt(visit.room)} />
        <p class="fine">{labels.chooserWatches}</p>
        <Alert problem={problem.value} rules={visit.room} />
        <div class="buttons">
          <Button label="cancel" onPress={onClose} />
          <SubmitButton label="rematch" />
        </div>
      </Form>
    </Dialog>
  );
}

export function RoundsCard({ visit }: VisitProps): JSX.Element | null {
  const { labels, say } = words();
  const chain = roundsAround(visit.room);
  if (chain.length < 2) return null;
  return (
    <section class="card">
      <h2>{labels.rounds}</h2>
      <p class="round-links">
        {chain.map((room) =>
          room.code === visit.code ? (
            <b>{say.round(room.round)}</b>
          ) : (
            <a href={roundHash(room)}>{say.round(room.round)}</a>
          ),
        )}
      </p>
    </section>
  );
}
