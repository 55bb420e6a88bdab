import { effect } from "@preact/signals";
import { render } from "preact";
import { App } from "./app/app";
import { keepTabTitle } from "./components/tab-title";
import { address } from "./game/address";
import { lookAfterBoards } from "./game/boards";
import { ignoreStraySecondPresses } from "./lib/double-press";
import { keepFocus } from "./lib/focus";
import { followProfile } from "./player/profile";
import { followSignOuts } from "./player/signing";
import { addressedBoard } from "./screens/game/session";
import { language } from "./text/language";

if (address.value.screen === "game") addressedBoard();
effect(() => void (document.documentElement.lang = language.value));
keepTabTitle();
keepFocus();
ignoreStraySecondPresses();
lookAfterBoards();
followSignOuts();
followProfile();

document.body.replaceChildren();
render(<App />, document.body);
