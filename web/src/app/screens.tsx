// Shows the screen that the address names. Each but the game is a file that is loaded when needed.

import type { ComponentType, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Button } from "../components/buttons";
import { Loading, useReading } from "../components/reading";
import { address, type ScreenName } from "../game/address";
import GameScreen from "../screens/game/game";
import { words } from "../text/language";

type LazyName = Exclude<ScreenName, "game">;

const LAZY_SCREENS: Record<LazyName, () => Promise<{ default: ComponentType }>> = {
  admin: () => import("../screens/admin/screen"),
  daily: () => import("../screens/daily/screen"),
  helper: () => import("../screens/helper/screen"),
  leagues: () => import("../screens/leagues/screen"),
  profile: () => import("../screens/profile/screen"),
  puzzles: () => import("../screens/puzzles/screen"),
  riddles: () => import("../screens/riddles/screen"),
  rooms: () => import("../screens/rooms/screen"),
};

/** Waits for a screen and its words, which download side by side. */
export const withItsWords = async <T,>(screen: Promise<T>): Promise<T> =>
  (await Promise.all([screen, import("../text/other/add")]))[0];

const firstAddress = address.value;

export function Screen(): JSX.Element {
  const { screen } = address.value;
  // The game screen sees to this itself, since its address changes when a new game gets its id.
  useLayoutEffect(() => scrollTo(0, 0), [screen === "game" || address.value]);
  return screen === "game" ? <GameScreen /> : <LazyScreen key={screen} name={screen} />;
}

function LazyScreen({ name }: { name: LazyName }): JSX.Element {
  const module = useReading(() => withItsWords(LAZY_SCREENS[name]()).catch(noteMissing)).value;
  if (!module) return <Loading />;
  // The key makes the screen start afresh at each new address.
  if (module !== "missing") return <module.default key={address.value} />;
  // Either the connection is gone, or the server runs a new release, whose files a reload fetches.
  return (
    <div class="interlude">
      <p role="alert">{words().labels.screenMissing}</p>
      <Button label="reload" onPress={() => location.reload()} />
    </div>
  );
}

/** `reload.ts` may reload a page that has shown nothing yet. Later, that is the player's choice. */
function noteMissing(): "missing" {
  if (address.value === firstAddress) window.dispatchEvent(new Event("first-screen-missing"));
  return "missing";
}
