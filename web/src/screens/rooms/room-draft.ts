// What is typed into the form that makes a room, and the request that it adds up to.

import { signal } from "@preact/signals";
import { ROOM_ATTEMPTS } from "../../api/limits";
import { createRoom } from "../../api/rooms";
import type { Options, Schemas } from "../../api/types";
import { hasBadLimit } from "../../components/option-fields";
import { goInstead } from "../../game/address";
import { codeError, nameError } from "../../game/checks";
import { roomHash } from "../../game/links";
import { codeOf } from "../../game/notation";
import { lifetime } from "../../lib/effects";
import { newJoin } from "../../rooms/keys";
import { lookForStranger } from "../../rooms/offer";
import { type RoomKind, rooms, updatePlace } from "../../storage/rooms";
import { lastLevel, settings } from "../../storage/settings";
import { type Problem, words } from "../../text/language";

/** Whoever sends a duel's link is seldom looking when it is opened. */
const GRACE_SECONDS = 1800;

/** In seconds; 0 is no limit. */
export const TIME_LIMITS = {
  duel: { usual: 120, offered: [30, 60, 120, 300, 3600, 28_800, 86_400] },
  race: { usual: 600, offered: [180, 300, 600, 1800, 0] },
};

export class RoomDraft {
  readonly name = signal(rooms.value.name);
  readonly secret = signal("");
  readonly hostsOnly = signal(false);
  readonly timeLimit = signal(0);
  readonly options = signal<Options>({
    ...settings.value.options,
    max_attempts: ROOM_ATTEMPTS.usual,
  });
  private readonly stay = lifetime();

  constructor(readonly kind: RoomKind) {
    if (kind === "duel" || kind === "race") this.timeLimit.value = TIME_LIMITS[kind].usual;
  }

  /** The server sees a name and a duel's secret only at the join, when the room has been made. */
  get objection(): Problem | null {
    const hasSecret = this.digits !== "" || this.kind === "challenge";
    return (
      (this.takesSeat ? nameError(this.playerName) : null) ??
      (hasSecret ? codeError(this.digits, this.options.value) : null) ??
      (hasBadLimit(this.options.value) ? "badRoomAttempts" : null)
    );
  }

  async makeRoom(): Promise<void> {
    const { kind, takesSeat, playerName, digits } = this;
    const { code, host_key } = await createRoom(this.request);
    updatePlace(code, {
      kind,
      hostKey: host_key,
      secret: takesSeat ? "" : digits,
      joining: takesSeat ? newJoin(playerName, digits) : null,
      watching: !takesSeat,
    });
    if (!this.stay.aborted) goInstead(roomHash(code));
  }

  /** Of the form, a quick match takes the length and the secret. */
  findStranger(): Promise<void> {
    return lookForStranger(this.options.value.length, this.digits, this.stay);
  }

  private get request(): Schemas["NewRoom"] {
    const time_limit = this.timeLimit.value;
    const ofKind: Record<RoomKind, Schemas["NewRoom"]> = {
      computer: { mode: "duel", computer: lastLevel.value },
      duel: { mode: "duel", time_limit, grace: GRACE_SECONDS },
      race: { mode: "race", time_limit, start: this.hostsOnly.value ? "host" : "player" },
      challenge: { mode: "race", start: "now", secret: this.digits },
    };
    return { ...this.options.value, ...ofKind[this.kind] };
  }

  private get digits(): string {
    return codeOf(this.secret.value);
  }

  private get takesSeat(): boolean {
    return this.kind !== "challenge" && !this.hostsOnly.value;
  }

  private get playerName(): string {
    return this.kind === "computer" ? words().labels.me : this.name.value;
  }
}
