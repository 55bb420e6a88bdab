import { signal } from "@preact/signals";
import { getLeague } from "../../api/leagues";
import { ApiError, asApiError } from "../../api/request";
import type { League, Row } from "../../api/types";
import { monthOf, today } from "../../game/calendar";
import { every, forEachValue, onReturn } from "../../lib/effects";
import { profile } from "../../player/profile";
import { hostedLeagues } from "../../storage/leagues";
import { player } from "../../storage/player";
import { isBeforeStart } from "./schedule";

/** A class watches a series' table as it fills, but a daily table changes only a few times a day. */
const POLL_MS = { series: 3000, daily: 20_000 };

/** A closed league's last month, or else the player's own current one. */
export const latestMonth = (league: League | null): string =>
  league?.last_month ?? monthOf(today());

/** One league, read again and again for as long as it is looked at. */
export class LiveLeague {
  /** This is `null` until the first reply. */
  readonly league = signal<League | null>(null);
  /** Why the latest reading failed, if it did. */
  readonly failure = signal<ApiError | null>(null);
  /** The month that the player has paged to. Without one, it is the latest. */
  private month = "";
  /** Each reading raises this, so that a reply that was overtaken can be discarded. */
  private generation = 0;
  private isReading = false;

  constructor(private readonly typedCode: string) {
    forEachValue(
      () => player.value.key,
      () => this.read(),
    );
    onReturn(() => this.read());
  }

  get code(): string {
    return this.league.value?.code ?? this.typedCode;
  }

  get ownRow(): Row | undefined {
    return this.league.value?.table.find(({ you }) => you);
  }

  /** A member may have no row in an earlier month's table, and one who has left may still have a row. */
  get isMember(): boolean {
    return this.league.value?.member !== undefined;
  }

  /** This is empty for anyone but the host. */
  get hostKey(): string {
    const { lost, handed } = player.value;
    // A new key has replaced the host keys of all that the record had.
    if (lost === "replaced" && handed.includes(this.code)) return "";
    const here = hostedLeagues.value.find(({ code }) => code === this.code);
    const anywhere = profile.value?.leagues.find(({ code }) => code === this.code);
    return anywhere?.host_key ?? here?.hostKey ?? "";
  }

  get isGone(): boolean {
    return this.failure.value?.code === "league_not_found";
  }

  get hasRoundLeft(): boolean {
    const league = this.league.value;
    if (!league?.rounds || league.closed || isBeforeStart(league)) return false;
    return this.isMember && (this.ownRow?.played ?? league.rounds) < league.rounds;
  }

  poll(): void {
    const pace = this.league.value?.kind === "series" ? POLL_MS.series : POLL_MS.daily;
    every(pace, () => document.hidden || this.isReading || this.read());
  }

  showMonth(month: string): Promise<void> {
    this.month = month === latestMonth(this.league.value) ? "" : month;
    return this.read();
  }

  async read(): Promise<void> {
    const asked = ++this.generation;
    this.isReading = true;
    const reply = await this.fetch().catch(asApiError);
    if (asked !== this.generation) return;
    this.isReading = false;
    if (!(reply instanceof ApiError)) this.league.value = reply;
    this.failure.value = reply instanceof ApiError ? reply : null;
  }

  /** Only a reply tells whether the league has months, and whether the device's clock is right. */
  private async fetch(): Promise<League> {
    const known = this.league.value ?? (await getLeague(this.typedCode));
    const month = this.month || latestMonth(known);
    const isAsWanted = !this.league.value && (!known.month || known.month === month);
    return isAsWanted ? known : getLeague(known.code, known.month ? { month } : {});
  }
}

/** What the parts of a league's page take, once it has been read. */
export interface LeagueProps {
  live: LiveLeague;
  league: League;
}
