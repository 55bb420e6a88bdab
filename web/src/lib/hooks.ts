import { createModel, signal, useModel, useSignal } from "@preact/signals";
import { every } from "./effects";

/** Runs `create` once for a component, and stops the effects that it starts on unmounting. */
export const useOwned = <T>(create: () => T): T =>
  useModel(createModel(() => ({ owned: signal(create()) }))).owned.peek();

/** For what changes with time and tells nobody: draws the component again when a sample differs. */
export function useSampled<T>(milliseconds: number, read: () => T): T {
  const sample = useSignal(read());
  useOwned(() => every(milliseconds, () => (sample.value = read())));
  void sample.value;
  return read();
}
