import { signal } from "@preact/signals-core";
import { type ApiError, asApiError } from "./request";

/** The requests that a player is waiting for. */
export class Errands<Errand extends { id: string }> {
  readonly running = signal<Errand[]>([]);

  isRunning(id: string): boolean {
    return this.running.value.some((errand) => errand.id === id);
  }

  /** Lists the errand while it runs, and returns its error. Asking again meanwhile does nothing. */
  async run(errand: Errand, work: () => Promise<void>): Promise<ApiError | void> {
    if (this.isRunning(errand.id)) return;
    this.running.value = [...this.running.value, errand];
    const error = await work().catch(asApiError);
    this.running.value = this.running.value.filter((other) => other !== errand);
    return error;
  }
}
