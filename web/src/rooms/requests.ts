import { computed, type ReadonlySignal, signal } from "@preact/signals-core";
import { Errands } from "../api/errands";
import type { ApiError } from "../api/request";
import type { Room } from "../api/types";
import { onChange } from "../lib/effects";
import type { Label } from "../text/en";
import type { Problem } from "../text/language";

interface Request {
  /** A second request with this id is ignored while the first runs. */
  id: string;
  doing?: Label;
  /** Tells by the room that it has worked, reply or no reply. */
  isDone?: (room: Room) => boolean;
}

/** The requests that a visitor has made of a room: what is awaited, and what has failed. */
export class Requests {
  private readonly errands = new Errands<Request>();
  readonly problem = signal<Problem | null>(null);
  readonly doing = computed((): Label | null => {
    const awaited = this.errands.running.value.find(({ isDone }) => !isDone?.(this.room.value));
    return awaited ? (awaited.doing ?? "oneMoment") : null;
  });

  constructor(private readonly room: ReadonlySignal<Room>) {
    // A change in the room is newer news than a lost reply.
    onChange(
      () => room.value.revision,
      () => {
        const problem = this.problem.value;
        const isStale =
          typeof problem === "object" ? problem?.inconclusive : problem === "stillActive";
        if (isStale) this.problem.value = null;
      },
    );
  }

  isRunning(id: string): boolean {
    return this.errands.isRunning(id);
  }

  async run(request: Request, work: () => Promise<void>): Promise<ApiError | void> {
    if (!this.isRunning(request.id)) this.problem.value = null;
    const error = await this.errands.run(request, work);
    if (error && !request.isDone?.(this.room.value)) this.problem.value = error;
    return error;
  }
}
