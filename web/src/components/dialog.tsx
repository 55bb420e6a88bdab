import { useSignal } from "@preact/signals";
import { type ComponentChildren, createPortal, type JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { returnToInput } from "../lib/focus";
import type { Label } from "../text/en";
import { words } from "../text/language";
import { Button, type ButtonProps, RemoveButton } from "./buttons";

export interface Closable {
  onClose: () => void;
}

/** Gives the function that opens a dialog, and the dialog while it is open. */
export function useDialog(
  draw: (close: () => void) => JSX.Element,
): [open: () => void, dialog: JSX.Element | false] {
  const isOpen = useSignal(false);
  return [() => (isOpen.value = true), isOpen.value && draw(() => (isOpen.value = false))];
}

/** It is open for as long as it is drawn. So a question goes when the reason for it does. */
export function Dialog(
  props: Closable & { title: string; children: ComponentChildren },
): JSX.Element {
  const [ref, isDrawn] = [useRef<HTMLDialogElement>(null), useRef(true)];
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    return () => {
      // The event for this closing must not also close a dialog that has taken this one's place.
      isDrawn.current = false;
      dialog?.close();
      queueMicrotask(returnToInput);
    };
  }, []);
  return createPortal(
    <dialog
      ref={ref}
      aria-labelledby="dialog-title"
      onClose={() => isDrawn.current && props.onClose()}
    >
      <div class="fields">
        <h2 id="dialog-title">{props.title}</h2>
        {props.children}
      </div>
    </dialog>,
    document.body,
  );
}

export function DialogButton(
  props: Omit<ButtonProps, "onPress"> & { dialog: (close: () => void) => JSX.Element },
): JSX.Element {
  const { dialog: draw, ...button } = props;
  const [open, dialog] = useDialog(draw);
  return (
    <>
      <Button {...button} onPress={open} />
      {dialog}
    </>
  );
}

export function RemoveDialogButton(props: {
  name: string;
  dialog: (close: () => void) => JSX.Element;
}): JSX.Element {
  const [open, dialog] = useDialog(props.dialog);
  return (
    <>
      <RemoveButton name={props.name} onPress={open} />
      {dialog}
    </>
  );
}

interface QuestionProps {
  question: string;
  caution?: Label;
  no?: Label;
  yes: Label;
  onYes: () => unknown;
  children?: ComponentChildren;
}

/** Asks before an action that cannot be undone. The harmless answer has the focus. */
export function Question(props: QuestionProps & Closable): JSX.Element {
  const { question, caution = "cannotBeUndone", no = "cancel", yes, onYes, onClose } = props;
  function agree(): void {
    onClose();
    onYes();
  }
  return (
    <Dialog title={question} onClose={onClose}>
      <p class="muted">{words().labels[caution]}</p>
      {props.children}
      <div class="buttons">
        <Button label={no} onPress={onClose} class="primary" autofocus />
        <Button label={yes} onPress={agree} />
      </div>
    </Dialog>
  );
}

type AskingButtonProps = Pick<ButtonProps, "label" | "class" | "disabled"> &
  Omit<QuestionProps, "yes"> & { yes?: Label };

/** A button that asks first. Its answer has the button's own label, unless `yes` is another. */
export function AskingButton(props: AskingButtonProps): JSX.Element {
  const { label, class: look, disabled, yes = label, ...question } = props;
  return (
    <DialogButton
      label={label}
      class={look}
      disabled={disabled}
      dialog={(close) => <Question {...question} yes={yes} onClose={close} />}
    />
  );
}
