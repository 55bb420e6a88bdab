import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { Options } from "../../api/types";
import { Button, SubmitButton } from "../../components/buttons";
import { type Closable, Dialog } from "../../components/dialog";
import { Form } from "../../components/form";
import { hasBadLimit, OptionFields } from "../../components/option-fields";
import { Alert } from "../../components/task";
import { settings } from "../../storage/settings";
import { type Problem, words } from "../../text/language";

export function OptionsDialog(
  props: Closable & { initial: Options; onStart: (options: Options) => void },
): JSX.Element {
  const options = useSignal(props.initial);
  const problem = useSignal<Problem | null>(null);
  function start(): void {
    problem.value = hasBadLimit(options.value) ? "badMaxAttempts" : null;
    if (problem.value) return;
    settings.update((saved) => ({ ...saved, options: options.value }));
    props.onClose();
    props.onStart(options.value);
  }
  return (
    <Dialog title={words().labels.options} onClose={props.onClose}>
      <Form noValidate problem={problem} onSubmit={start}>
        <OptionFields options={options} />
        <Alert problem={problem.value} />
        <div class="buttons">
          <Button label="close" onPress={props.onClose} />
          <SubmitButton label="start" />
        </div>
      </Form>
    </Dialog>
  );
}
