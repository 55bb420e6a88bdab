import type { ComponentChildren, JSX } from "preact";
import { Button, SubmitButton } from "../../components/buttons";
import { type Closable, Dialog } from "../../components/dialog";
import { Form } from "../../components/form";
import { TaskStatus, useTask } from "../../components/task";
import type { Label } from "../../text/en";
import { type Problem, words } from "../../text/language";

interface Props extends Closable {
  title: Label;
  /** What is wrong with the fields, if anything. */
  objection: () => Problem | null;
  save: () => Promise<void>;
  children: ComponentChildren;
}

/** Fields of a league's settings. It closes once they are saved. */
export function EditDialog({ title, objection, save, onClose, children }: Props): JSX.Element {
  const task = useTask();
  const submit = () => task.runUnless(objection(), () => save().then(onClose));
  return (
    <Dialog title={words().labels[title]} onClose={onClose}>
      <Form noValidate problem={task.problem} onSubmit={submit}>
        {children}
        <TaskStatus task={task} />
        <div class="buttons">
          <Button label="cancel" onPress={onClose} />
          <SubmitButton label="saveName" />
        </div>
      </Form>
    </Dialog>
  );
}
