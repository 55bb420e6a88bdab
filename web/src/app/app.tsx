import type { JSX } from "preact";
import { Announcer } from "../components/announcer";
import { Button } from "../components/buttons";
import { OfferedFile } from "../components/offered-file";
import { useReading } from "../components/reading";
import { whyKeyIsLost } from "../components/signing";
import { address } from "../game/address";
import { PROFILE_HASH } from "../game/links";
import { leftRooms } from "../storage/left-rooms";
import { player } from "../storage/player";
import { words } from "../text/language";
import { Masthead } from "./masthead";
import { Screen, withItsWords } from "./screens";

export const App = (): JSX.Element => (
  <>
    <Masthead />
    <main>
      <LostKeyNotice />
      <div class="calls">{leftRooms.value.length > 0 && <LeftRooms />}</div>
      <Screen />
      <Announcer />
      <OfferedFile />
    </main>
    <footer>
      <a href="docs">{words().labels.apiDocs}</a>
    </footer>
  </>
);

function LeftRooms(): JSX.Element | null {
  const load = () => withItsWords(import("../screens/rooms/screen")).catch(() => null);
  const rooms = useReading(load).value;
  return (
    rooms && (
      <>
        {leftRooms.value.map(({ code }) => (
          <rooms.LeftRoom key={code} code={code} />
        ))}
      </>
    )
  );
}

/** This stays, whatever screen is shown, until the player has closed it or has a key again. */
function LostKeyNotice(): JSX.Element | null {
  const { lost, told } = player.value;
  if (!lost || told || address.value.screen === "profile") return null;
  const close = () => player.update((saved) => ({ ...saved, told: true }));
  return (
    <div class="banner lost-key">
      <p role="status">{whyKeyIsLost()}</p>
      <a href={PROFILE_HASH}>{words().labels.restoreRecord}</a>
      <Button label="close" class="minor" onPress={close} />
    </div>
  );
}
