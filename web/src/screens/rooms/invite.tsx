import type { JSX } from "preact";
import { CodeBanner, InvitationCard } from "../../components/invitation";
import type { Visit, VisitProps } from "../../rooms/visit";

export const isProjected = ({ kind, place }: Visit): boolean =>
  kind === "race" && place.hostKey !== "" && place.watching;

function invitesOthers({ room, kind, isAtTheDoor, whyNoSeat }: Visit): boolean {
  const isForAnyone = room.mode === "race" || (room.round === 1 && kind === "duel");
  return room.status !== "finished" && isForAnyone && !isAtTheDoor && !whyNoSeat;
}

export const RoomCodeBanner = ({ visit }: VisitProps): JSX.Element | false =>
  isProjected(visit) && invitesOthers(visit) && <CodeBanner kind="room" to={visit.room} />;

export const InviteCard = ({ visit }: VisitProps): JSX.Element | false =>
  invitesOthers(visit) && (
    <InvitationCard kind="room" to={visit.room} isProjected={isProjected(visit)} />
  );
