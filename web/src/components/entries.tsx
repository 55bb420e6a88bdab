// Lists whose lines lead somewhere: leagues, rooms and games.

import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { leagueHash } from "../game/links";
import { profile } from "../player/profile";
import { hostedLeagues } from "../storage/leagues";
import { words } from "../text/language";
import { skillFigure } from "./standing";

export const EntryList = ({ rows }: { rows: JSX.Element[] }): JSX.Element =>
  rows.length > 0 ? (
    <ul class="entries-list">{rows}</ul>
  ) : (
    <p class="muted">{words().labels.nothingYet}</p>
  );

export const Entry = (props: {
  href: string;
  title: string;
  detail?: string;
  note?: string;
  /** What stands beside the link. */
  children?: ComponentChildren;
}): JSX.Element => (
  <li>
    <a href={props.href}>
      <b>
        <bdi>{props.title}</bdi>
      </b>{" "}
      <span>{props.detail}</span> <span class="fine">{props.note}</span>
    </a>
    {props.children}
  </li>
);

/** A line of a list that unfolds. Its children are drawn, and ask the server, only then. */
export function FoldedEntry(props: {
  title: string;
  detail: string;
  note: string;
  children: ComponentChildren;
}): JSX.Element {
  const isOpen = useSignal(false);
  return (
    <li>
      <details onToggle={({ currentTarget }) => (isOpen.value = currentTarget.open)}>
        <summary>
          <b>{props.title}</b> <span>{props.detail}</span> <span class="fine">{props.note}</span>
        </summary>
        {isOpen.value && props.children}
      </details>
    </li>
  );
}

/** The player's leagues, and those that were made in this browser, if there are any. */
export function LeagueList(): JSX.Element | null {
  const { labels, say } = words();
  const own = (profile.value?.leagues ?? []).map(
    ({ code, name, kind, closed, rank, points, skill_points }) => {
      const kindName = kind === "daily" ? labels.dailyLeague : labels.series;
      const score = skill_points
        ? say.skillPoints(skillFigure({ skill_points }))
        : points && say.points(points);
      const detail = rank && score ? say.rankAndScore(rank, score) : "";
      return { code, name, detail, note: closed ? labels.closed : kindName };
    },
  );
  const onlyHere = hostedLeagues.value
    .filter(({ code }) => own.every((league) => league.code !== code))
    .map((league) => ({ ...league, detail: "", note: labels.youHostIt }));
  const rows = [...own, ...onlyHere].map(({ code, name, detail, note }) => (
    <Entry key={code} href={leagueHash(code)} title={name} detail={detail} note={note} />
  ));
  if (rows.length === 0) return null;
  return (
    <section class="card">
      <h2>{labels.myLeagues}</h2>
      <EntryList rows={rows.reverse()} />
    </section>
  );
}
