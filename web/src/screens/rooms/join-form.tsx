import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { Button, SubmitButton } from "../../components/buttons";
import { Form, NameField, SecretField } from "../../components/form";
import { useOwned } from "../../lib/hooks";
import { decline } from "../../rooms/actions";
import type { VisitProps } from "../../rooms/visit";
import { rooms } from "../../storage/rooms";
import { words } from "../../text/language";

export function JoinForm({ visit }: VisitProps): JSX.Element | null {
  const { labels, say } = words();
  const { room, place, kind, requests } = visit;
  const isSent = place.joining !== null;
  const ownName = room.mode === "duel" && place.invitation ? place.name : "";
  const usualName = kind === "computer" ? labels.me : rooms.value.name;
  const name = useSignal(place.joining?.name ?? (ownName || usualName));
  const secret = useSignal(place.joining?.secret ?? "");

  // A name is kept for the key that it was played with, which this browser may have lost.
  const wasRefused = useSignal(false);
  useOwned(() =>
    requests.problem.subscribe((problem) => {
      if (typeof problem === "object" && problem?.code === "name_taken") wasRefused.value = true;
    }),
  );
  const asksName = kind !== "computer" && !room.quick_match && (!ownName || wasRefused.value);
  const startsAtName = useOwned(() => asksName && name.value === "");

  // What was typed is kept while the visitor only watches.
  if (!visit.isAtTheDoor) return null;
  const stayOut = visit.isInvited ? (
    <Button label="decline" onPress={() => decline(visit)} />
  ) : (
    <Button label="justWatch" onPress={() => visit.setWatching(true)} />
  );
  return (
    <Form problem={requests.problem} onSubmit={() => visit.join(name.value, secret.value)}>
      {asksName && <NameField text={name} readOnly={isSent} isHome={startsAtName} />}
      {room.mode === "duel" && (
        <SecretField
          label="secretOrDrawn"
          text={secret}
          placeholder={say.prompt(room)}
          readOnly={isSent}
        />
      )}
      <div class="buttons">
        <SubmitButton label={kind === "computer" ? "play" : "join"} isHome={!startsAtName} />
        {!isSent && kind !== "computer" && stayOut}
      </div>
    </Form>
  );
}
