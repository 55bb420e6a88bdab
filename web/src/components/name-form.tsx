import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import { nameError } from "../game/checks";
import type { Label } from "../text/en";
import { SubmitButton } from "./buttons";
import { Form, NameField, usePlayerName } from "./form";
import { TaskStatus, useTask } from "./task";

/** Asks for the player's name, and sends it. */
export function NameForm(props: {
  submit: Label;
  send: (name: string) => Promise<void>;
  /** Where the focus starts. With `unless-known`, a name that is there needs only Enter. */
  focusName?: "always" | "unless-known";
  children?: ComponentChildren;
}): JSX.Element {
  const [task, name] = [useTask(), usePlayerName()];
  const wasKnown = useRef(name.value !== "").current;
  const startsAtButton = props.focusName === "unless-known" && wasKnown;
  const send = () => task.runUnless(nameError(name.value), () => props.send(name.value));
  return (
    <Form problem={task.problem} onSubmit={send}>
      <NameField text={name} isHome={props.focusName && !startsAtButton} />
      <TaskStatus task={task} />
      <SubmitButton label={props.submit} isHome={startsAtButton} />
      {props.children}
    </Form>
  );
}
