//! A league: its settings, and which games it counts. Each member's results are on a [`Scorecard`]
//! of their own, so that players do not wait for each other's writes.

mod handover;
mod membership;
mod roster;
mod schedule;
mod scorecard;
mod scoresheet;
mod series;
mod skill;
mod table;

use std::num::NonZeroU16;
use std::time::Duration;

pub use handover::{Handover, Transfer};
pub use roster::{Departure, FormerMember, Member, Roster};
pub use schedule::Schedule;
pub use scorecard::{Scorecard, SeriesTotals};
pub use scoresheet::{PlayedRound, Scoresheet, ScoresheetKey};
pub use series::{LeagueRound, SeriesOptions};
pub use skill::{RankBy, SkillPoints};
pub use table::{Gap, Period, Row};

use super::{Date, Day, LeagueRefusal, Maker, Month, Name, Puzzle, Rules};
use crate::clock::Moment;
use crate::ids::{HostKey, Key, LeagueCode, PlayerId};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct League {
    pub code: LeagueCode,
    pub host_key: HostKey,
    pub maker: Option<Maker>,
    pub name: Name,
    pub kind: LeagueKind,
    /// The host lets nobody new join.
    pub locked: bool,
    /// When the host ended play for good.
    pub closed_at: Option<Moment>,
    /// That of a daily league is empty.
    pub schedule: Schedule,
    pub roster: Roster,
    pub gaps: Vec<Gap>,
    /// Somebody who plays today's puzzle first and joins afterwards does not lose that result.
    /// These players' earlier games are still to be entered.
    pub newcomers: Vec<PlayerId>,
    pub created_at: Moment,
    pub changed_at: Moment,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum LeagueKind {
    /// The members play the ordinary daily puzzle, and there is a table for each month.
    Daily,
    /// The members play the same number of rounds, each at their own pace.
    Series(SeriesOptions),
}

/// What the host asks for. Whatever is `None` stays as it is.
#[derive(Clone)]
pub struct LeagueChange {
    pub name: Option<Name>,
    pub locked: Option<bool>,
    pub closed: Option<bool>,
    pub opens_at: Option<Option<Moment>>,
    pub closes_at: Option<Option<Moment>>,
}

impl League {
    pub const LIFE: Duration = Duration::from_hours(400 * 24);
    pub const MAX_NAME_LENGTH: usize = 40;

    pub fn new(
        code: LeagueCode,
        host_key: HostKey,
        name: Name,
        kind: LeagueKind,
        now: Moment,
    ) -> Self {
        Self {
            code,
            host_key,
            maker: None,
            name,
            kind,
            locked: false,
            closed_at: None,
            schedule: Schedule::default(),
            roster: Roster::default(),
            gaps: Vec::new(),
            newcomers: Vec::new(),
            created_at: now,
            changed_at: now,
        }
    }

    pub fn change(
        &mut self,
        key: Option<Key>,
        change: &LeagueChange,
        now: Moment,
    ) -> Result<(), LeagueRefusal> {
        self.require_host(key)?;
        let schedule = Schedule {
            opens_at: change.opens_at.unwrap_or(self.schedule.opens_at),
            closes_at: change.closes_at.unwrap_or(self.schedule.closes_at),
        };
        if self.kind == LeagueKind::Daily && schedule != Schedule::default() {
            let field = if schedule.opens_at.is_some() { "opens_at" } else { "closes_at" };
            return Err(LeagueRefusal::ScheduleOfDailyLeague { field });
        }
        if self.is_closed(now) && (change.closed == Some(false) || schedule != self.schedule) {
            return Err(LeagueRefusal::LeagueClosed);
        }
        schedule.check_change(self.schedule, now)?;
        self.schedule = schedule;
        if let Some(name) = &change.name {
            self.name = name.clone();
        }
        self.locked = change.locked.unwrap_or(self.locked);
        if change.closed == Some(true) {
            self.closed_at.get_or_insert(now);
        }
        Ok(())
    }

    pub fn is_closed(&self, now: Moment) -> bool {
        self.closed_at.is_some() || !self.was_open_at(now)
    }

    pub fn require_host(&self, key: Option<Key>) -> Result<(), LeagueRefusal> {
        let is_host = key.is_some_and(|key| key.hosts(self.host_key));
        if is_host { Ok(()) } else { Err(LeagueRefusal::HostOnly) }
    }

    /// For what the host may do to any row, and a member to their own.
    pub fn row_for(
        &self,
        number: u32,
        key: Option<Key>,
        caller: Option<PlayerId>,
    ) -> Result<&Member, LeagueRefusal> {
        let member = self.roster.numbered(number);
        let is_own_row = member.is_some_and(|member| Some(member.player) == caller);
        if !is_own_row && self.require_host(key).is_err() {
            return Err(LeagueRefusal::HostOrThatMemberOnly);
        }
        member.ok_or(LeagueRefusal::NoSuchMember)
    }

    /// The player whose rounds the host wants to wipe for a retake.
    pub fn retaker(
        &self,
        number: u32,
        key: Option<Key>,
        now: Moment,
    ) -> Result<PlayerId, LeagueRefusal> {
        self.require_host(key)?;
        self.kind.series().ok_or(LeagueRefusal::NotASeries)?;
        let member = self.roster.numbered(number).ok_or(LeagueRefusal::NoSuchMember)?;
        if self.is_closed(now) { Err(LeagueRefusal::LeagueClosed) } else { Ok(member.player) }
    }

    /// Whether the host may see the guesses and the secret of a member's round. A shared secret is
    /// kept from them while others may still play it.
    pub fn shows_host(&self, scorecard: &Scorecard, round: u16, now: Moment) -> bool {
        let shares_secrets = self.kind.series().is_some_and(|series| series.seed.is_some());
        round > scorecard.totals.private_rounds && (!shares_secrets || self.is_closed(now))
    }

    /// The series in which this player may play a round.
    pub fn series_for(
        &self,
        player: PlayerId,
        now: Moment,
    ) -> Result<SeriesOptions, LeagueRefusal> {
        let series = self.kind.series().ok_or(LeagueRefusal::NotASeries)?;
        self.roster.member_with(player).ok_or(LeagueRefusal::MemberOnly)?;
        match self.schedule.opens_at {
            _ if self.is_closed(now) => Err(LeagueRefusal::LeagueClosed),
            Some(opens_at) if now < opens_at => Err(LeagueRefusal::NotOpenYet { opens_at }),
            _ => Ok(series),
        }
    }

    /// Whether a round that the player ends at this time is entered. It is also if they have left.
    pub fn counts_round_of(&self, player: PlayerId, ended_at: Moment) -> bool {
        self.was_open_at(ended_at) && self.roster.remembers(player)
    }

    /// This goes by how things stood when the game ended, however late its result comes. A final table
    /// takes no more points, but it still learns of a game that has ended without any.
    pub fn counts_daily_game_of(&self, player: PlayerId, day: Day, ended_at: Moment) -> bool {
        let Day { date, attempts } = day;
        let Some(joined_at) = self.roster.joining_of(player, ended_at) else { return false };
        self.kind == LeagueKind::Daily
            && self.was_open_at(ended_at)
            && (attempts == 0 || ended_at.max(joined_at) < Month::of(date).final_at())
            && Self::first_date_for_joining_at(joined_at).is_some_and(|first| first <= date)
    }

    fn was_open_at(&self, moment: Moment) -> bool {
        [self.closed_at, self.schedule.closes_at].into_iter().flatten().all(|end| moment < end)
    }

    /// Play renews a league, but only once an hour, so that not every game writes its record.
    pub fn is_due_to_note_play(&self, now: Moment) -> bool {
        now.since(self.changed_at) >= Duration::from_hours(1)
    }

    pub fn note_play(&mut self, now: Moment) {
        self.changed_at = self.changed_at.max(now);
    }

    /// The earliest date that counts for somebody who joins at `now`. It is the day before in UTC,
    /// which is still today in the Americas.
    pub fn first_date_for_joining_at(now: Moment) -> Option<Date> {
        Date::in_utc_at(now.minus(Duration::from_hours(24)))
    }

    /// A closed league keeps the months that it had.
    fn oldest_month_kept(&self, now: Moment) -> Option<Month> {
        Month::kept_at(self.closed_at.unwrap_or(now)).next()
    }

    /// The earliest month whose table can have a result.
    pub fn first_month(&self, now: Moment) -> Option<Month> {
        let first_date = Self::first_date_for_joining_at(self.created_at);
        first_date.map(Month::of).max(self.oldest_month_kept(now))
    }
}

impl LeagueKind {
    pub fn series(self) -> Option<SeriesOptions> {
        match self {
            Self::Daily => None,
            Self::Series(series) => Some(series),
        }
    }

    pub fn has_skill_points(self) -> bool {
        self.series().is_some_and(|series| series.has_skill_points)
    }

    pub fn ranks_by_skill(self) -> bool {
        self.series().is_some_and(|series| series.rank_by == RankBy::Skill)
    }

    pub fn rules(self) -> Rules {
        match self {
            Self::Daily => Puzzle::RULES,
            Self::Series(series) => series.rules,
        }
    }

    /// The points for a game that was solved in this many attempts, or for 0 if it was not solved.
    pub fn points_for(self, attempts: u8) -> u32 {
        let points = (self.max_attempts().get() + 1).saturating_sub(attempts.into());
        if attempts == 0 { 0 } else { points.into() }
    }

    pub fn max_attempts(self) -> NonZeroU16 {
        match self {
            Self::Daily => const { NonZeroU16::new(Puzzle::MAX_ATTEMPTS).unwrap() },
            Self::Series(series) => series.max_attempts,
        }
    }
}
