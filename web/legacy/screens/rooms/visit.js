/** @import { Player, Room } from "../../api/types.js" */
/** @import { Board } from "../../game/board.js" */
/** @import { Observable, Source } from "../../lib/observable.js" */
import { deleteGame } from "../../api/endpoints.js";
import * as api from "../../api/rooms.js";
import { goToRoom } from "../../game/address.js";
import { every, mountEach, watch } from "../../lib/observable.js";
import { onReturn } from "../../lib/on-return.js";
import { profile } from "../../player/profile.js";
import { placeIn, rememberName, rooms, updatePlace } from "../../storage/rooms.js";
import { language } from "../../text/language.js";
import { adoptKeys, kindOf, latestRematch, newJoin } from "./keys.js";
import { LiveRoom } from "./live-room.js";
import { Requests } from "./requests.js";
import { followSeat, isFree } from "./seat.js";
import { followSequel, missedRematch } from "./sequel.js";

const JOIN_AGAIN_MS = 3000;

/** This browser's stay in one room, as a player, its host or an onlooker, and what it can do there. */
export class Visit {
  /**
   * @param {Room} room
   * @param {AbortSignal} signal
   */
  constructor(room, signal) {
    this.signal = signal;
    this.code = room.code;
    this.kind = kindOf(room);
    watch(signal, [profile], () => adoptKeys(room));
    this.live = new LiveRoom(room, signal);
    this.room = this.live.room;
    this.sequel = followSequel(this.room, signal);
    this.requests = new Requests(this.room, signal);
    /** @type {Observable<Board | null>} */
    this.board = followSeat(this.room, signal, () => {
      if (!this.requests.isRunning("leave")) this.requests.problem.set("seatGone");
    });
    this.sendJoin();
    onReturn(signal, () => this.sendJoin());
    every(signal, JOIN_AGAIN_MS, () => document.hidden || this.sendJoin());
  }

  get place() {
    return placeIn(this.code);
  }

  /** @returns {Player | undefined} */
  get me() {
    const seat = this.board.value?.game.value?.seat;
    return this.room.value.players.find((player) => player.seat === seat);
  }

  /** The players other than the visitor. */
  get rivals() {
    const { me } = this;
    return this.room.value.players.filter((player) => player !== me);
  }

  /** In a duel. The board knows of the player's own move before the room does. */
  get isMyMove() {
    return (this.board.value?.game.value?.attempts ?? 0) <= (this.rivals[0]?.attempts ?? 0);
  }

  /**
   * Calls `render` now, and whenever the room, the visitor's game, the language or `more` changes.
   * @type {(signal: AbortSignal, more: Source[], render: () => void) => void}
   */
  watch(signal, more, render) {
    mountEach(signal, this.board, (board, signal) => {
      watch(signal, [this.room, language, ...more, ...(board ? [board.game] : [])], render);
    });
  }

  /** @type {(name: string, secret: string) => void} */
  join(name, secret) {
    // Another tab may have sent a join, whose key then leads both tabs to one seat.
    const { joining, gameId } = placeIn(this.code, rooms.latest().places);
    if (!gameId)
      updatePlace(this.code, { kind: this.kind, joining: joining ?? newJoin(name, secret) });
    this.sendJoin();
  }

  /** Sends the stored join, if there is one. */
  async sendJoin() {
    const { joining, invitation } = this.place;
    if (!joining) return;
    const error = await this.requests.run({ id: "join", doing: "joining" }, async () => {
      // The server gives strangers their names.
      const name = this.room.value.quick_match ? undefined : joining.name;
      const game = await api.joinRoom(this.code, { ...joining, name }, invitation);
      if (name && this.kind !== "computer") rememberName(name.trim());
      updatePlace(this.code, {
        gameId: game.id,
        name: joining.name,
        joining: null,
        watching: false,
      });
    });
    // Only a clear refusal shows that no seat is waiting under this key.
    if (error && !error.inconclusive) updatePlace(this.code, { joining: null });
  }

  /** @param {boolean} watching */
  setWatching(watching) {
    this.requests.problem.set(null);
    updatePlace(this.code, { kind: this.kind, watching });
  }

  leave() {
    const [{ gameId }, seat] = [this.place, this.me?.seat];
    this.requests.run({ id: "leave", isDone: () => !this.place.gameId }, async () => {
      await deleteGame(gameId);
      updatePlace(this.code, { gameId: "", watching: true });
      const room = await api.getRoom(this.code);
      if (!isFree(room, seat) && !room.called_off) this.requests.problem.set("leftTooLate");
    });
  }

  /** @param {"start" | "finish"} action */
  async askTo(action) {
    /** @param {Room} room */
    const isDone = ({ status }) =>
      action === "start" ? status !== "waiting" : status === "finished";
    const error = await this.requests.run({ id: action, isDone }, async () => {
      this.live.take(await api.askRoomTo(action, this.code, this.#key));
    });
    if (action === "finish" && error?.code === "not_allowed")
      this.requests.problem.set("stillActive");
  }

  /**
   * Asks for a rematch unless someone has, and goes there.
   * @param {string} [secret] a race's next secret, if its host has chosen one
   */
  rematch(secret) {
    this.requests.run({ id: "rematch" }, async () => {
      const room = this.room.value;
      const ask = () => api.askRoomTo("rematch", this.code, this.#key, { secret });
      const next_room = room.next_room ?? (await ask()).code;
      // The secret counts only if the host is the first to ask.
      if (secret && !(await api.getRoom(next_room)).chosen_secret)
        return this.requests.problem.set("secretTooLate");
      const next = await latestRematch({ ...room, next_room }, this.signal);
      const { gameId, joining, hostKey } = placeIn(next.code);
      // A race asks nothing new of a player. In a duel they may choose a secret first.
      const isOpenRace = next.mode === "race" && next.status !== "finished";
      if (next.chosen_secret && hostKey) updatePlace(next.code, { watching: true });
      else if (this.me && isOpenRace && !gameId && !joining)
        updatePlace(next.code, { joining: newJoin(this.me.name, "") });
      if (!this.signal.aborted) goToRoom(next.code);
    });
  }

  /** Calls off a duel's rematch: this room before it has begun, or the one that follows it. */
  decline() {
    const { gameId, invitation } = this.place;
    const offered = missedRematch(this);
    this.requests.run({ id: "decline" }, async () => {
      const room = await api.askRoomTo("finish", offered?.code ?? this.code, gameId || invitation);
      if (offered) this.sequel.set(room);
      else this.live.take(room);
    });
  }

  get #key() {
    return this.place.hostKey || this.place.gameId || this.place.invitation;
  }
}
