// The host's link for a row, as its member opens it. Nothing changes until they have said yes.

import type { JSX } from "preact";
import { type Handover, takeRow } from "../../api/leagues";
import { asApiError } from "../../api/request";
import { Button } from "../../components/buttons";
import { SignOutButton } from "../../components/signing";
import { TaskStatus, useTask } from "../../components/task";
import { goInstead, watchIfStillHere } from "../../game/address";
import { refusal } from "../../game/checks";
import { leagueHash } from "../../game/links";
import { HOME, useHome } from "../../lib/focus";
import { withRecord } from "../../player/signing";
import { isSignedIn, player } from "../../storage/player";
import { entryFor, isolated } from "../../text/compose";
import { words } from "../../text/language";
import type { LeagueProps } from "./live-league";

const OWN_WORDS = { not_allowed: "dead_handover", already_played: "has_own_results" };

export function HandoverCard({
  live,
  league,
  handover,
}: LeagueProps & { handover: Handover }): JSX.Element {
  const { labels, say, errors } = words();
  const [task, row] = [useTask(), league.table.find(({ member }) => member === handover.member)];
  const toTable = () => goInstead(leagueHash(league.code));
  useHome();
  async function take(name: string): Promise<void> {
    const isStillHere = watchIfStillHere();
    await withRecord(name, (key) => takeRow(key, league.code, handover)).catch((error) => {
      const code = entryFor(asApiError(error).code, OWN_WORDS);
      throw code ? refusal(code) : error;
    });
    if (isStillHere()) toTable();
  }
  return (
    <section class="card narrow">
      <h2 {...HOME}>{row ? say.continueAs(row.name) : errors.dead_handover()}</h2>
      {row && <p>{say.rowBecomesYours(isolated(league.name))}</p>}
      {row && isSignedIn() && <p>{say.rowGoesTo(isolated(player.value.name))}</p>}
      {row && !row.you && live.ownRow && <p>{say.ownRowGoes(isolated(live.ownRow.name))}</p>}
      {row && league.kind === "series" && <p class="fine">{labels.hostSeesRounds}</p>}
      <TaskStatus task={task} />
      <div class="buttons">
        {row && (
          <Button
            label="continueAs"
            class="primary"
            onPress={() => task.run(() => take(row.name))}
          />
        )}
        {row && isSignedIn() && <SignOutButton />}
        <Button label="cancel" onPress={toTable} />
      </div>
    </section>
  );
}
