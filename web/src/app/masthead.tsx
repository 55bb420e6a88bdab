import type { JSX } from "preact";
import { type Address, address } from "../game/address";
import { HELPER_HASH } from "../game/links";
import { assetUrl } from "../lib/assets";
import { lastGame } from "../storage/last-game";
import { settings } from "../storage/settings";
import { language, words } from "../text/language";

const MODES = ["daily", "riddle", "computer", "duel", "race", "challenge", "league"] as const;

export function Masthead(): JSX.Element {
  const { labels } = words();
  const isInGame = address.value.screen === "game";
  const currentMode = modeOf(address.value);
  const otherLanguage = language.value === "ko" ? "en" : "ko";
  const switchLanguage = () => settings.update((saved) => ({ ...saved, language: otherLanguage }));
  return (
    <header class="masthead">
      <img src={assetUrl("icon.svg")} alt="" width="28" height="28" />
      <h1>{labels.title}</h1>
      <nav aria-label={labels.modes}>
        {MODES.map((mode) => {
          const href = mode === "daily" || mode === "riddle" ? `#${mode}` : `#new=${mode}`;
          return (
            <a href={href} aria-current={mode === currentMode ? "page" : undefined}>
              {labels[mode]}
            </a>
          );
        })}
      </nav>
      <a href="#mine" aria-label={labels.myGames}>
        ☰
      </a>
      <a id="other-view" href={isInGame ? HELPER_HASH : lastGame.value.hash || "#"}>
        {isInGame ? labels.toHelper : labels.toGame}
      </a>
      <button id="language" type="button" lang={otherLanguage} onClick={switchLanguage}>
        {labels.otherLanguage}
      </button>
    </header>
  );
}

function modeOf({ screen, newRoom, league }: Address): (typeof MODES)[number] | undefined {
  if (screen === "daily") return "daily";
  if (screen === "riddles") return "riddle";
  return screen === "leagues" && !league ? "league" : newRoom;
}
