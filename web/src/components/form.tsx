import { type Signal, useSignal } from "@preact/signals";
import type { ComponentChildren, InputHTMLAttributes, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { player } from "../storage/player";
import { rooms } from "../storage/rooms";
import type { Label } from "../text/en";
import { type Problem, words } from "../text/language";

type FormProps = Omit<JSX.IntrinsicElements["form"], "onSubmit"> & {
  onSubmit: () => unknown;
  /** Any edit clears this. */
  problem?: Signal<Problem | null>;
};

export function Form({ onSubmit, problem, ...attributes }: FormProps): JSX.Element {
  function submit(event: Event): void {
    event.preventDefault();
    onSubmit();
  }
  return (
    <form
      class="fields"
      autocomplete="off"
      onSubmit={submit}
      onInput={() => problem && (problem.value = null)}
      {...attributes}
    />
  );
}

export const Field = (props: { label: Label; inARow?: boolean; children: ComponentChildren }) => (
  <label class={props.inARow ? "field in-a-row" : "field"}>
    <span data-text={props.label}>{words().labels[props.label]}</span>
    {props.children}
  </label>
);

type TextFieldProps = Omit<InputHTMLAttributes, "type" | "role" | "list"> & {
  label: Label;
  text: Signal<string>;
  isHome?: boolean;
  isMasked?: boolean;
};

export const TextField = ({
  label,
  text,
  isHome,
  isMasked,
  ...attributes
}: TextFieldProps): JSX.Element => (
  <Field label={label}>
    <input
      {...(isMasked ? { type: "password" } : { type: "text" })}
      value={text.value}
      onInput={({ currentTarget }) => (text.value = currentTarget.value)}
      data-home={isHome || undefined}
      {...attributes}
    />
  </Field>
);

export const NameField = (props: Omit<TextFieldProps, "label"> & { label?: Label }) => (
  <TextField label="yourName" autocomplete="nickname" enterkeyhint="go" {...props} />
);

/** The text of a name field for the player's record, which starts with the name that is known. */
export const usePlayerName = (): Signal<string> => useSignal(player.value.name || rooms.value.name);

export const SecretField = (props: TextFieldProps): JSX.Element => (
  <TextField class="code" inputMode="numeric" {...props} />
);

/** Its value is a whole number from 1 to `most`, `null` if it is empty, and otherwise `NaN`. */
export function NumberField(props: {
  label: Label;
  value: number | null;
  onValue: (value: number | null) => void;
  most: number;
  required: boolean;
}): JSX.Element {
  const { value } = props;
  const ref = useRef<HTMLInputElement>(null);
  const read = ({ validity, valueAsNumber }: HTMLInputElement) =>
    validity.valid ? valueAsNumber || null : NaN;
  // What is half typed has no value, so the text is rewritten only for a change from elsewhere.
  useLayoutEffect(() => {
    if (ref.current && !Object.is(read(ref.current), value)) ref.current.value = `${value || ""}`;
  }, [value]);
  return (
    <Field label={props.label}>
      <input
        ref={ref}
        type="number"
        inputMode="numeric"
        min={1}
        max={props.most}
        required={props.required}
        onInput={({ currentTarget }) => props.onValue(read(currentTarget))}
      />
    </Field>
  );
}

export const Checkbox = (props: {
  label: Label;
  checked: boolean;
  onToggle: (checked: boolean) => void;
}): JSX.Element => (
  <label class="check">
    <input
      type="checkbox"
      checked={props.checked}
      onInput={({ currentTarget }) => props.onToggle(currentTarget.checked)}
    />
    <span data-text={props.label}>{words().labels[props.label]}</span>
  </label>
);

/** A checkbox for a signal. */
export const Toggle = ({ label, isOn }: { label: Label; isOn: Signal<boolean> }): JSX.Element => (
  <Checkbox label={label} checked={isOn.value} onToggle={(checked) => (isOn.value = checked)} />
);

export const Choices = <T extends string | number>(props: {
  label: Label;
  choices: [value: T, face: string][];
  chosen: T;
  onChoose: (value: T) => void;
}): JSX.Element => (
  <fieldset>
    <legend>{words().labels[props.label]}</legend>
    {props.choices.map(([value, face]) => (
      <label>
        <input
          type="radio"
          name={props.label}
          value={value}
          checked={value === props.chosen}
          onInput={() => props.onChoose(value)}
        />
        <span>{face}</span>
      </label>
    ))}
  </fieldset>
);
