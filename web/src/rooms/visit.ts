import type { ReadonlySignal, Signal } from "@preact/signals-core";
import { ROOM_SEATS } from "../api/limits";
import * as api from "../api/rooms";
import type { Game, Player, Room } from "../api/types";
import type { Board } from "../game/board";
import { every, lifetime, onReturn } from "../lib/effects";
import { profile } from "../player/profile";
import * as stored from "../storage/rooms";
import type { Label } from "../text/en";
import { adoptKeys, newJoin } from "./keys";
import { isOffer, kindOf } from "./kinds";
import { LiveRoom } from "./live-room";
import { Requests } from "./requests";
import { followSeat } from "./seat";
import { followSequel, type Sequel } from "./sequel";

const JOIN_AGAIN_MS = 3000;

/** This browser's stay in one room, as a player, its host or an onlooker. */
export class Visit {
  readonly code: string;
  readonly kind: stored.RoomKind;
  readonly live: LiveRoom;
  readonly sequel: Signal<Sequel>;
  readonly requests: Requests;
  readonly board: ReadonlySignal<Board | null>;
  /** This is aborted once the visitor has gone on to another screen. */
  readonly stay = lifetime();

  constructor(justRead: Room, { usesStream = true } = {}) {
    this.code = justRead.code;
    this.kind = kindOf(justRead);
    profile.subscribe(() => adoptKeys(justRead));
    this.live = new LiveRoom(justRead, usesStream);
    this.sequel = followSequel(this.live.room);
    this.requests = new Requests(this.live.room);
    this.board = followSeat(this.live, () => {
      if (!this.requests.isRunning("leave")) this.requests.problem.value = "seatGone";
    });
    this.sendJoin();
    onReturn(() => this.sendJoin());
    every(JOIN_AGAIN_MS, () => document.hidden || this.sendJoin());
  }

  get room(): Room {
    return this.live.room.value;
  }

  get place(): stored.Place {
    return stored.placeIn(this.code);
  }

  get game(): Game | null {
    return this.board.value?.game.value ?? null;
  }

  get me(): Player | undefined {
    return this.room.players.find(({ seat }) => seat === this.game?.seat);
  }

  /** The players other than the visitor. */
  get rivals(): Player[] {
    const { me } = this;
    return this.room.players.filter((player) => player !== me);
  }

  /** In a duel. The board knows of the player's own move before the room does. */
  get isMyMove(): boolean {
    return (this.game?.attempts ?? 0) <= (this.rivals[0]?.attempts ?? 0);
  }

  /** Why an unfinished room has no seat for a visitor, if it has none. */
  get whyNoSeat(): Label | null {
    const { players, mode, locked, round } = this.room;
    if (players.length >= ROOM_SEATS[mode]) return "roomIsFull";
    if (isOffer(this.room)) return "forStrangers";
    if (locked) return "roomIsLocked";
    return mode === "duel" && round > 1 && !this.place.invitation ? "rematchIsTheirs" : null;
  }

  get canJoin(): boolean {
    const { gameId, hostKey } = this.place;
    const knowsSecret = this.room.chosen_secret && hostKey !== "";
    return this.room.status !== "finished" && !gameId && !knowsSecret && !this.whyNoSeat;
  }

  /** This holds while a join is unanswered, even in a full room: it may have taken the last seat. */
  get isAtTheDoor(): boolean {
    return this.place.joining !== null || (this.canJoin && !this.place.watching);
  }

  get canStart(): boolean {
    const { mode, status, start, players } = this.room;
    if (mode !== "race" || status !== "waiting") return false;
    if (this.place.hostKey) return players.length >= 1;
    return start === "player" && this.place.gameId !== "" && players.length >= 2;
  }

  /** Whether this is a rematch with another person, who is waiting for the visitor. */
  get isInvited(): boolean {
    return this.kind === "duel" && this.place.invitation !== "";
  }

  get isLookingForStranger(): boolean {
    return isOffer(this.room) && this.room.status === "waiting" && this.place.gameId !== "";
  }

  /** The rematch, if it waits or runs and this browser has not gone on to it. */
  get missedRematch(): Room | null {
    const sequel = this.sequel.value;
    const isOpen = sequel && sequel !== "gone" && sequel.status !== "finished";
    return isOpen && !stored.hasEntered(this.room.next_room) ? sequel : null;
  }

  join(name: string, secret: string): void {
    // Another tab may have sent a join, whose key then leads both tabs to one seat.
    const { joining, gameId } = stored.placeIn(this.code, stored.rooms.latest().places);
    if (!gameId) this.updatePlace({ joining: joining ?? newJoin(name, secret) });
    this.sendJoin();
  }

  setWatching(watching: boolean): void {
    this.requests.problem.value = null;
    this.updatePlace({ watching });
  }

  updatePlace(change: Partial<stored.Place>): void {
    stored.updatePlace(this.code, { kind: this.kind, ...change });
  }

  /** Sends the stored join, if there is one. */
  private async sendJoin(): Promise<void> {
    const { joining, invitation } = this.place;
    if (!joining) return;
    const error = await this.requests.run({ id: "join", doing: "joining" }, async () => {
      // The server gives strangers their names.
      const name = this.room.quick_match ? undefined : joining.name;
      const game = await api.joinRoom(this.code, { ...joining, name }, invitation);
      if (name && this.kind !== "computer") stored.rememberName(name.trim());
      this.updatePlace({ gameId: game.id, name: joining.name, joining: null, watching: false });
    });
    // Only a clear refusal shows that no seat is waiting under this key.
    if (error && !error.inconclusive) this.updatePlace({ joining: null });
  }
}

export interface VisitProps {
  visit: Visit;
}
