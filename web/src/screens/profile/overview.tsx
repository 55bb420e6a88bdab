import type { JSX } from "preact";
import { COMPUTER_LEVELS } from "../../api/limits";
import type { Profile, Rules } from "../../api/types";
import { Button } from "../../components/buttons";
import { DialogButton } from "../../components/dialog";
import { LeagueList } from "../../components/entries";
import { StatsCard, StreakFigures } from "../../components/figures";
import { DeviceLink } from "../../components/record-links";
import { Alert } from "../../components/task";
import { SaveLinkButton } from "../../components/way-back";
import { HOME, useArrival } from "../../lib/focus";
import { profile, profileFailure, refreshProfile } from "../../player/profile";
import { soloTallies } from "../../player/record";
import { player } from "../../storage/player";
import { settings } from "../../storage/settings";
import { keyOf, rulesOfKey } from "../../storage/tallies";
import { inParts, sentences } from "../../text/compose";
import type { Label } from "../../text/en";
import { words } from "../../text/language";
import { AccountCard } from "./account";
import { OpenGames, PastGames } from "./games";
import { Month } from "./month";
import { RecordTabs } from "./tabs";

/** The solo figures and the streak are shown from what the browser holds. The rest needs a reading. */
export function Overview(): JSX.Element {
  const { labels, say } = words();
  const [{ name, durable, refused }, failure] = [player.value, profileFailure.value];
  useArrival();
  return (
    <div class="view profile">
      <RecordTabs />
      <section class="card">
        <h2 {...HOME}>{say.recordOf(name)}</h2>
        <p class="muted">{sentences(labels.keepTheLink, !durable && labels.notDurable)}</p>
        <Alert problem={failure ?? (refused ? "importRefused" : null)} />
        <div class="buttons">
          <DialogButton
            label="addDevice"
            class="primary"
            dialog={(close) => <DeviceLink onClose={close} />}
          />
          <SaveLinkButton />
          {failure && <Button label="tryAgain" onPress={refreshProfile} />}
        </div>
      </section>
      <div class="stack">
        <ProfileCard title="openGames" Content={OpenGames} />
        <LeagueList />
      </div>
      <section class="card">
        <h2>{labels.daily}</h2>
        <StreakFigures />
        <Month />
      </section>
      <div class="stack">
        <StatsCard title="soloGames" usual={usualRules()} />
        <ProfileCard title="againstOthers" Content={Versus} />
      </div>
      <AccountCard />
      <div class="wide">
        <ProfileCard title="latestResults" Content={PastGames} />
      </div>
    </div>
  );
}

function ProfileCard(props: { title: Label; Content: (known: Profile) => JSX.Element }) {
  const { labels } = words();
  const unknown = profileFailure.value ? labels.unreachable : labels.loading;
  return (
    <section class="card">
      <h2>{labels[props.title]}</h2>
      {profile.value ? <props.Content {...profile.value} /> : <p class="muted">{unknown}</p>}
    </section>
  );
}

/** The rules that the player chose last, unless they have only ever finished others. */
function usualRules(): Rules {
  const [played, { options }] = [Object.keys(soloTallies.value), settings.value];
  return played[0] && !played.includes(keyOf(options)) ? rulesOfKey(played[0]) : options;
}

function Versus({ duels, computer, races }: Profile): JSX.Element {
  const { labels, say } = words();
  const row = (name: string, figures: string) => (
    <div>
      <dt>{name}</dt>
      <dd>{figures}</dd>
    </div>
  );
  return (
    <dl class="versus">
      {row(labels.duel, say.outcomes(duels))}
      {COMPUTER_LEVELS.map((level) => {
        const outcomes = computer[level];
        return outcomes && row(inParts(labels.computer, labels[level]), say.outcomes(outcomes));
      })}
      {row(labels.race, say.races(races.played, races.won))}
    </dl>
  );
}
