import type { JSX } from "preact";
import type { Row } from "../../api/types";
import { RemoveDialogButton, useDialog } from "../../components/dialog";
import { MonthBar } from "../../components/month-bar";
import { Sharing } from "../../components/sharing";
import { hasPoints, isRankedBySkill, hasSkill, skillFigure } from "../../components/standing";
import type { Task } from "../../components/task";
import { inParts, isolated, sentences } from "../../text/compose";
import { words } from "../../text/language";
import { indexOfToday, tableText, winnerText } from "./describe";
import { latestMonth, type LeagueProps } from "./live-league";
import { RemovalQuestion } from "./manage";
import { MemberDialog } from "./member";
import { RoundsDialog } from "./played-rounds";

/** With a `task`, a host can manage members. */
export function Table(props: LeagueProps & { task?: Task }): JSX.Element {
  const { labels, say } = words();
  const { live, league } = props;
  const { table, month, first_month = "" } = league;
  const showsSkill = table.some(hasSkill);
  const legend = indexOfToday(league) >= 0 ? labels.todayLegend : showsSkill && labels.whatSkillIs;
  const isPartial = table.some(({ unreviewed }) => unreviewed);
  const isHost = props.task && live.hostKey;
  const howToOpen = month
    ? isHost && labels.tapARow
    : isHost
      ? labels.tapForRounds
      : live.ownRow && labels.tapOwnRow;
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
        <ol class={`standings league-rows ${isRankedBySkill(league) ? "by-skill" : ""}`}>
          {table.map((row) => (
            <TableRow key={row.member} {...props} row={row} />
          ))}
        </ol>
        <p class="caption">
          {table.length === 0
            ? labels.nobodyYet
            : sentences(legend, isPartial && labels.skillToCome, howToOpen)}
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
  const isSeries = league.kind === "series";
  const RowDialog = isSeries ? RoundsDialog : MemberDialog;
  const nameOfButton = isSeries ? say.roundsOf : say.manageMember;
  const [open, dialog] = useDialog((close) => <RowDialog {...props} onClose={close} />);
  const name = <bdi>{row.name}</bdi>;
  return (
    <li class={row.you ? "mine" : ""}>
      <b class="rank">{hasPoints(league) ? row.rank : "–"}</b>
      <span class="name">
        {isManaged || (isSeries && row.you) ? (
          <button type="button" aria-label={nameOfButton(isolated(row.name))} onClick={open}>
            {name}
          </button>
        ) : (
          name
        )}
      </span>
      {dialog}
      <span class="note">
        {inParts(row.you && labels.you, row.left && labels.hasLeft)}
        {row.retakes ? (
          <span role="img" aria-label={say.retakes(row.retakes)}>
            {" "}
            ↻{row.retakes}
          </span>
        ) : null}
      </span>
      <span class="state">
        {hasSkill(row) && <Skill row={row} />}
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

const Skill = ({ row }: { row: Row }): JSX.Element => (
  <b class="skill" role="img" aria-label={words().say.skillPoints(skillFigure(row))}>
    {skillFigure(row)}{" "}
  </b>
);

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
