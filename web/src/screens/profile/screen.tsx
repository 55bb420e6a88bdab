// The player's record: the offer to keep one, a link from another device, and the record itself.

import type { JSX } from "preact";
import { address, openedLink } from "../../game/address";
import { useOwned } from "../../lib/hooks";
import { refreshProfile } from "../../player/profile";
import { isSignedIn, player } from "../../storage/player";
import { History } from "./history";
import { OpenedLink } from "./opened-link";
import { Overview } from "./overview";
import { Progress } from "./progress";
import { SignUp } from "./sign-up";

export default function ProfileScreen(): JSX.Element {
  useOwned(refreshProfile);
  const [link, { partOfRecord }] = [openedLink.value, address.value];
  if (link) return <OpenedLink key={link.secret} link={link} />;
  if (!isSignedIn()) return <SignUp />;
  // Another tab may sign another player in.
  if (partOfRecord === "history") return <History key={player.value.key} />;
  if (partOfRecord === "progress") return <Progress key={player.value.key} />;
  return <Overview />;
}
