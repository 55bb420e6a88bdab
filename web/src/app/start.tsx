import { effect } from "@preact/signals";
import { render } from "preact";
import { keepTabTitle } from "../components/tab-title";
import { ignoreStraySecondPresses } from "../lib/double-press";
import { keepFocus } from "../lib/focus";
import { followSignOuts } from "../player/signing";
import { language } from "../text/language";
import { App } from "./app";

effect(() => void (document.documentElement.lang = language.value));
keepTabTitle();
keepFocus();
ignoreStraySecondPresses();
followSignOuts();

document.body.replaceChildren();
render(<App />, document.body);
