import { useSignal } from "@preact/signals";
import { every, useOwned } from "./effects";

/** For what changes with time and tells nobody: draws the component again when a sample differs. */
export function useSampled<T>(milliseconds: number, read: () => T): T {
  const sample = useSignal(read());
  useOwned(() => every(milliseconds, () => (sample.value = read())));
  void sample.value;
  return read();
}
