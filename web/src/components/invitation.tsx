// How a room or a league is passed on. Its link holds its code and no key.

import type { JSX } from "preact";
import { isPageLocal, leagueHash, pageUrl, roomHash } from "../game/links";
import { words } from "../text/language";
import { FoldedQrCode } from "./qr-code";
import { LinkField, LocalLinkWarning, Sharing } from "./sharing";

interface Invitation {
  kind: "room" | "league";
  /** The server gives a `link` if it knows its own address. */
  to: { code: string; link?: string };
}

export const linkOf = ({ kind, to }: Invitation): string =>
  to.link ?? pageUrl() + (kind === "room" ? roomHash : leagueHash)(to.code);

const CodeInHalves = ({ code }: { code: string }): JSX.Element => (
  <b class="code">{`${code.slice(0, 5)}-${code.slice(5)}`}</b>
);

/** For a projector: the code, large enough for the back row, and where to type it. */
export function CodeBanner(invitation: Invitation): JSX.Element {
  const { host, pathname } = new URL(linkOf(invitation));
  const [before, after] = words().say.whereToType;
  return (
    <section class="card code-banner">
      <p>
        {before}
        <b>{host + pathname.replace(/\/$/, "")}</b>
        {after}
      </p>
      <CodeInHalves code={invitation.to.code} />
    </section>
  );
}

export function InvitationCard(props: Invitation & { isProjected: boolean }): JSX.Element {
  const { kind, to, isProjected } = props;
  const { labels } = words();
  const url = linkOf(props);
  const warning = !to.link && isPageLocal() && <LocalLinkWarning />;
  const qr = <FoldedQrCode url={url} startsOpen={isProjected} />;
  return (
    <section class="card invite">
      <div class="heading">
        <h2>{labels.invite}</h2>
        <p>
          <span class="fine">{kind === "room" ? labels.roomCode : labels.leagueCode}</span>{" "}
          <CodeInHalves code={to.code} />
        </p>
      </div>
      {isProjected && [warning, qr]}
      <LinkField label={kind === "room" ? "link" : "leagueLink"} url={url} />
      <div class="buttons">
        <Sharing label="copyLink" class="primary" text={() => url} />
      </div>
      {!isProjected && [qr, warning]}
    </section>
  );
}
