// The player's record: the offer to keep one, a link from another device, and the profile itself.

import type { JSX } from "preact";
import { openedLink } from "../../game/address";
import { useOwned } from "../../lib/hooks";
import { refreshProfile } from "../../player/profile";
import { isSignedIn } from "../../storage/player";
import { OpenedLink } from "./opened-link";
import { Overview } from "./overview";
import { SignUp } from "./sign-up";

export default function ProfileScreen(): JSX.Element {
  useOwned(refreshProfile);
  const link = openedLink.value;
  if (link) return <OpenedLink key={link.secret} link={link} />;
  return isSignedIn() ? <Overview /> : <SignUp />;
}
