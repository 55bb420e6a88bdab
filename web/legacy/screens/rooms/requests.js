/** @import { ApiError } from "../../api/request.js" */
/** @import { Room } from "../../api/types.js" */
/** @import { Label } from "../../text/vocabulary.js" */
import { Errands } from "../../api/errands.js";
import { Observable, watch } from "../../lib/observable.js";

/**
 * @typedef {object} Request
 * @property {string} id a second request with this id is ignored while the first runs
 * @property {Label} [doing]
 * @property {(room: Room) => boolean} [isDone] tells by the room that it worked, reply or no reply
 */

/** The requests that a visitor has made of a room: what is awaited, and what has failed. */
export class Requests {
  doing = new Observable(/** @type {Label | null} */ (null));
  problem = new Observable(/** @type {ApiError | Label | null} */ (null));
  /** @type {Errands<Request>} */
  #errands = new Errands(this.problem);
  #room;

  /**
   * @param {Observable<Room>} room
   * @param {AbortSignal} signal
   */
  constructor(room, signal) {
    this.#room = room;
    let { revision } = room.value;
    room.subscribe(signal, () => {
      // A change in the room is newer news than a lost reply.
      const problem = this.problem.value;
      const isStale =
        typeof problem === "object" ? problem?.inconclusive : problem === "stillActive";
      if (isStale && room.value.revision !== revision) this.problem.set(null);
      revision = room.value.revision;
    });
    watch(signal, [room, this.#errands.running], () => {
      const awaited = this.#errands.running.value.find(({ isDone }) => !isDone?.(room.value));
      this.doing.set(awaited ? (awaited.doing ?? "oneMoment") : null);
    });
  }

  /** @param {string} id */
  isRunning(id) {
    return this.#errands.isRunning(id);
  }

  /** @type {(request: Request, work: () => Promise<void>) => Promise<ApiError | void>} */
  async run(request, work) {
    const error = await this.#errands.run(request, work);
    if (error && !request.isDone?.(this.#room.value)) this.problem.set(error);
    return error;
  }
}
