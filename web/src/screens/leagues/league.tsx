// A league's own page: what it is, its table, and what the visitor can do there.

import type { JSX } from "preact";
import { Button } from "../../components/buttons";
import { CodeBox } from "../../components/code-box";
import { CodeBanner, InvitationCard } from "../../components/invitation";
import { Loading } from "../../components/reading";
import { NotLive, type Task, TaskStatus, useTask } from "../../components/task";
import { WayBack } from "../../components/way-back";
import { address, showAddress, watchIfStillHere } from "../../game/address";
import { leagueHash, PROFILE_HASH } from "../../game/links";
import { askBeforeClosing } from "../../lib/effects";
import { HOME, homeIf, useHome } from "../../lib/focus";
import { useOwned } from "../../lib/hooks";
import { forgetHostedLeague, hostedLeagues } from "../../storage/leagues";
import { isSignedIn } from "../../storage/player";
import { explain, words } from "../../text/language";
import { aboutText } from "./describe";
import { HandoverCard } from "./handover";
import { comeBack, JoinForm, whyNoPlace } from "./joining";
import { type LeagueProps, LiveLeague } from "./live-league";
import { LockButton, ManageCard } from "./manage";
import { NextGame } from "./next-game";
import { Table } from "./table";

export function LeagueView({ code }: { code: string }): JSX.Element {
  const [live, isStillHere] = [useOwned(() => new LiveLeague(code)), useOwned(watchIfStillHere)];
  const [league, failure] = [live.league.value, live.failure.value];
  const { handover } = address.value;
  if (!league || live.isGone)
    return failure ? <NoLeague live={live} reason={explain(failure)} /> : <Loading />;
  if (handover) return <HandoverCard live={live} league={league} handover={handover} />;
  return <InsideLeague live={live} league={league} isStillHere={isStillHere} />;
}

function InsideLeague(props: LeagueProps & { isStillHere: () => boolean }): JSX.Element {
  const { live, league } = props;
  const task = useTask();
  const isProjected = league.kind === "series" && live.hostKey !== "" && !live.isMember;
  useOwned(() => {
    if (props.isStillHere()) showAddress(leagueHash(league.code));
    live.poll();
    askBeforeClosing(() => live.hostKey !== "" && !hostedLeagues.isSaved);
  });
  useHome(isProjected);

  const invites = Boolean(live.isMember || live.hostKey) && !whyNoPlace(league);
  const about = <AboutCard {...props} task={task} isProjected={isProjected} />;
  const table = <Table {...props} task={task} />;
  const invite = invites && <InvitationCard kind="league" to={league} isProjected={isProjected} />;
  const manage = <ManageCard {...props} offersLock={!isProjected} />;
  const wayBack = (live.isMember || live.hostKey) && isSignedIn() && (
    <WayBack league={league.code} />
  );
  if (!isProjected)
    return <div class="stands league">{[about, wayBack, table, invite, manage]}</div>;
  return (
    <div class="stands stadium projected league">
      <div class="stack">{[about, invite, manage]}</div>
      <div class="stack">
        {invites && <CodeBanner kind="league" to={league} />}
        {table}
        {wayBack}
      </div>
    </div>
  );
}

function AboutCard(props: LeagueProps & { task: Task; isProjected: boolean }): JSX.Element {
  const { labels } = words();
  const { live, league, task, isProjected } = props;
  const { isMember } = live;
  const noPlace = whyNoPlace(league);
  // A row stays for somebody who has left a locked league.
  const mayComeBack = !isMember && !league.closed && !league.final && live.ownRow !== undefined;
  const news = noPlace && (league.closed || !(isMember || mayComeBack)) && labels[noPlace];
  const form = !isMember && !noPlace && !mayComeBack && <JoinForm live={live} league={league} />;
  return (
    <section class="card about">
      <div class="heading">
        <h2 {...homeIf(isProjected || Boolean(news))}>
          <bdi>{league.name}</bdi>
        </h2>
        {isProjected && <LockButton live={live} league={league} task={task} />}
      </div>
      <p class="muted">{aboutText(league)}</p>
      {news && <p class="room-state">{news}</p>}
      {news && !league.closed && !live.hostKey && !isSignedIn() && (
        <p class="fine">
          {labels.lostYourRow} <a href={PROFILE_HASH}>{labels.haveRecord}</a>
        </p>
      )}
      <NotLive when={live.failure.value !== null} />
      <TaskStatus task={task} />
      {isMember && <NextGame live={live} league={league} task={task} />}
      {mayComeBack && (
        <Button
          label="comeBack"
          class="primary"
          isHome
          onPress={() => task.run(() => comeBack(live))}
        />
      )}
      {/* A projector has no room for a form that its host will seldom want. */}
      {form && isProjected ? (
        <details>
          <summary>{labels.playToo}</summary>
          {form}
        </details>
      ) : (
        form
      )}
    </section>
  );
}

function NoLeague({ live, reason }: { live: LiveLeague; reason: string }): JSX.Element {
  const isHostedHere = hostedLeagues.value.some(({ code }) => code === live.code);
  useHome();
  return (
    <section class="card narrow">
      <h2 {...HOME}>{reason}</h2>
      {!live.isGone && <Button label="tryAgain" onPress={() => live.read()} />}
      <CodeBox />
      {/* The server may only have lost its store for now, so the key goes when the host says so. */}
      {live.isGone && isHostedHere && (
        <Button label="forgetLeague" class="minor" onPress={() => forgetHostedLeague(live.code)} />
      )}
    </section>
  );
}
