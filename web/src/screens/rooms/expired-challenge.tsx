import type { JSX } from "preact";
import { Button } from "../../components/buttons";
import { HOME } from "../../lib/focus";
import type { KeptResults } from "../../storage/challenges";
import { byStanding } from "../../rooms/kinds";
import { placeIn } from "../../storage/rooms";
import { words } from "../../text/language";
import { downloadStandings } from "./csv";
import { Guesses, PlayerRow } from "./standings";

export function ExpiredChallenge({ kept }: { kept: KeptResults }): JSX.Element {
  const { labels, say } = words();
  const { secret } = placeIn(kept.code);
  return (
    <div class="stands">
      <section class="card">
        <h2 {...HOME}>{labels.challengeExpired}</h2>
        {secret && <p>{say.secretWas(secret)}</p>}
        <Button label="downloadCsv" onPress={() => downloadStandings(kept)} />
      </section>
      <section class="board players">
        <ol class="standings">
          {byStanding(kept.players).map((player) => (
            <PlayerRow player={player} room={{ length: kept.length, round: 1 }}>
              <Guesses player={player} />
            </PlayerRow>
          ))}
        </ol>
      </section>
    </div>
  );
}
