import type { JSX } from "preact";
import type { Row } from "../../api/types";
import { RemoveDialogButton, useDialog } from "../../components/dialog";
import { MonthBar } from "../../components/month-bar";
import { Sharing } from "../../components/sharing";
import { hasPoints } from "../../components/standing";
import type { Task } from "../../components/task";
import { inParts, isolated, sentences } from "../../text/compose";
import { words } from "../../text/language";
import { indexOfToday, tableText, winnerText } from "./describe";
import { latestMonth, type LeagueProps } from "./live-league";
import { RemovalQuestion } from "./manage";
import { MemberDialog } from "./member";

/** With a `task`, a host can manage members. */
export function Table(props: LeagueProps & { task?: Task }): JSX.Element {
  const { labels, say } = words();
  const { live, league } = props;
  const { table, month, first_month = "" } = league;
  const legend = indexOfToday(league) >= 0 && labels.todayLegend;
  return (
    <div class="stack">
      <section class="board players">
        <div class="heading">
          <h2>{labels.standings}</h2>
          <span class="caption">{say.players(table.length)}</span>
        </div>
        {month && (
          <MonthBar
            month={month}
            first={first_month}
            last={latestMonth(league)}
            onTurn={(month) => live.showMonth(month)}
          />
        )}
        <p class="champion">{winnerText(league)}</p>
        <ol class="standings league-rows">
          {table.map((row) => (
            <TableRow key={row.member} {...props} row={row} />
          ))}
        </ol>
        <p class="caption">
          {table.length === 0
            ? labels.nobodyYet
            : sentences(legend, props.task && live.hostKey && labels.tapARow)}
        </p>
      </section>
      <div class="buttons quiet">
        <Sharing label="copyTable" text={() => tableText(league)} />
      </div>
    </div>
  );
}

function TableRow(props: LeagueProps & { row: Row; task?: Task }): JSX.Element {
  const { labels, say } = words();
  const { live, league, row, task } = props;
  const isManaged = task && live.hostKey && !row.you;
  const [open, dialog] = useDialog((close) => <MemberDialog {...props} onClose={close} />);
  const name = <bdi>{row.name}</bdi>;
  return (
    <li class={row.you ? "mine" : ""}>
      <b class="rank">{hasPoints(league) ? row.rank : "–"}</b>
      <span class="name">
        {isManaged ? (
          <button type="button" aria-label={say.manageMember(isolated(row.name))} onClick={open}>
            {name}
          </button>
        ) : (
          name
        )}
      </span>
      {dialog}
      <span class="note">{inParts(row.you && labels.you, row.left && labels.hasLeft)}</span>
      <span class="state">
        {league.rounds ? `${row.played}/${league.rounds}` : say.days(row.played)}
        <span class="average">
          {row.average !== null && ` · ${say.averageOf(row.average.toFixed(1))}`}
        </span>
      </span>
      <TodayMark {...props} />
      <b class="count" role="img" aria-label={say.points(row.points)}>
        {row.points}
      </b>
      {isManaged && (
        <RemoveDialogButton
          name={say.removePlayer(isolated(row.name))}
          dialog={(close) => <RemovalQuestion {...props} task={task} onClose={close} />}
        />
      )}
    </li>
  );
}

/** How hard today's puzzle was for others is told only to somebody who has played it. */
function TodayMark({ live, league, row }: LeagueProps & { row: Row }): JSX.Element {
  const { labels, say } = words();
  const resultOf = (member?: Row) => member?.results?.[indexOfToday(league)] ?? null;
  const mark = (face: string, name: string) => (
    <b class="today" role="img" aria-label={name}>
      {face}
    </b>
  );
  const result = resultOf(row);
  if (result === null) return <span class={league.month ? "today" : ""} />;
  if (resultOf(live.ownRow) === null) return mark("●", labels.hasPlayedToday);
  return result > 0 ? mark(`✓${result}`, say.sharedWin(result)) : mark("✕", labels.notSolved);
}
