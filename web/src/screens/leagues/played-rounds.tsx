// A member's rounds of a series, for them and for the host, who can also grant a retake.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { getRounds, grantRetake } from "../../api/leagues";
import type { Round, Row } from "../../api/types";
import { PastGameReview } from "../../board/review";
import { Button } from "../../components/buttons";
import { type Closable, Dialog, Question } from "../../components/dialog";
import { EntryList, FoldedEntry } from "../../components/entries";
import { Paged } from "../../components/paged";
import { hasSkill, skillFigure } from "../../components/standing";
import type { Task } from "../../components/task";
import { entryFor, inParts, isolated } from "../../text/compose";
import { words } from "../../text/language";
import { momentText } from "../../text/time";
import type { LeagueProps } from "./live-league";
import { MemberDialog } from "./member";

const ROUNDS_AT_ONCE = 25;

/** With a `task`, a host can manage the member. */
type Props = LeagueProps & Closable & { row: Row; task?: Task };

export function RoundsDialog(props: Props): JSX.Element {
  const { say } = words();
  const { live, league, row, task, onClose } = props;
  const shown = useSignal<"rounds" | "member" | "retake">("rounds");
  const isManaged = task && live.hostKey;
  async function load(before?: string) {
    const page = await getRounds(live.code, row.member, live.hostKey, {
      limit: ROUNDS_AT_ONCE,
      before,
    });
    return { items: page.rounds, next: page.next };
  }
  const draw = (rounds: Round[]) => (
    <EntryList
      rows={rounds.map((round) => (
        <PlayedRound key={round.round} {...props} round={round} />
      ))}
    />
  );
  if (shown.value === "member") return <MemberDialog {...props} />;
  if (shown.value === "retake" && task) return <RetakeQuestion {...props} task={task} />;
  return (
    <Dialog title={say.roundsOf(isolated(row.name))} onClose={onClose}>
      <p class="muted">
        {inParts(
          say.points(row.points),
          hasSkill(row) && say.skillPoints(skillFigure(row)),
          row.retakes && say.retakes(row.retakes),
        )}
      </p>
      <div class="buttons">
        <Button label="close" autofocus onPress={onClose} />
        {isManaged && !league.closed && (
          <Button label="grantRetake" onPress={() => (shown.value = "retake")} />
        )}
        {isManaged && !row.you && (
          <Button label="renameOrHandOver" onPress={() => (shown.value = "member")} />
        )}
      </div>
      <Paged load={load} draw={draw} />
    </Dialog>
  );
}

function RetakeQuestion({ live, row, task, onClose }: Props & { task: Task }): JSX.Element {
  const grant = () => grantRetake(live.code, row.member, live.hostKey).then(() => live.read());
  return (
    <Question
      question={words().say.retakeQuestion(isolated(row.name))}
      caution="retakeCaution"
      yes="grantRetake"
      onYes={() => task.run(grant)}
      onClose={onClose}
    />
  );
}

function PlayedRound(props: Props & { round: Round }): JSX.Element {
  const { labels, say } = words();
  const { row, round } = props;
  const { status, guesses, skill_points, ended_at } = round;
  const skill = skill_points === null ? labels.skillPending : say.skillPoints(skillFigure(round));
  return (
    <FoldedEntry
      title={say.roundOf(round.round)}
      detail={inParts(say.points(round.points), hasSkill(row) && skill)}
      note={inParts(
        entryFor(status ?? "", say.playerStatus) ?? labels.notSolved,
        guesses && say.attemptCount(guesses.length),
        ended_at && momentText(ended_at),
      )}
    >
      <RoundReview {...props} />
    </FoldedEntry>
  );
}

/** The review has no limit on attempts, like the one that the skill points come from. */
function RoundReview({ league, row, round }: Props & { round: Round }): JSX.Element {
  const { labels } = words();
  const { secret, guesses } = round;
  if (!secret || !guesses) {
    const isShared = league.same_secrets && !league.closed && !row.you;
    return <p class="muted">{isShared ? labels.guessesHidden : labels.guessesNotKept}</p>;
  }
  return <PastGameReview game={{ ...league, max_attempts: null, secret, guesses }} />;
}
