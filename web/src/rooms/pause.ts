import { sleep } from "../lib/sleep";

const LONGEST_MS = 60_000;
const GROWTH = 1.1;

/** The wait between two polls. It grows while nobody is waiting for the answer. */
export class Pause {
  private milliseconds: number;

  constructor(private readonly shortest: number) {
    this.milliseconds = shortest;
  }

  wait({ isUrgent }: { isUrgent: boolean }): Promise<void> {
    this.milliseconds = isUrgent ? this.shortest : Math.min(LONGEST_MS, this.milliseconds * GROWTH);
    return sleep(this.milliseconds);
  }
}
