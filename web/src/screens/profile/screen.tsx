// The player's record: the offer to keep one, a link from another device, and the profile itself.

import type { JSX } from "preact";
import { offeredKey } from "../../game/address";
import { useOwned } from "../../lib/hooks";
import { refreshProfile } from "../../player/profile";
import { asKey, isSignedIn } from "../../storage/player";
import { OpenedLink } from "./opened-link";
import { Overview } from "./overview";
import { SignUp } from "./sign-up";

export default function ProfileScreen(): JSX.Element {
  useOwned(refreshProfile);
  const offered = offeredKey.value;
  if (offered !== null) return <OpenedLink key={offered} playerKey={asKey(offered)} />;
  return isSignedIn() ? <Overview /> : <SignUp />;
}
