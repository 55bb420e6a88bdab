//! Joining a league, and going from it: by leaving, being removed or being deleted.

use futures_util::future::try_join_all;

use super::{Leagues, TableQuery};
use crate::allowance::ClientAddress;
use crate::api::{LeagueView, Problem};
use crate::clock::Moment;
use crate::http::{Caller, Obtained};
use crate::ids::{Key, LeagueCode, PlayerId};
use crate::rules::{Day, League, Name, Player, Scorecard};
use crate::store::{Quota, StoreError, if_readable};

impl Leagues {
    /// The join is judged twice. The first time is on a copy of the league, so that a refusal costs
    /// neither the client's allowance nor one of the player's leagues.
    ///
    /// Each step is safe to repeat, so joining again completes a join that failed halfway.
    pub(super) async fn join(
        &self,
        code: LeagueCode,
        caller: &Caller,
        name: Name,
        client: ClientAddress,
    ) -> Result<Obtained<LeagueView>, Problem> {
        let id = caller.id;
        let join = move |league: &mut League, now| {
            let is_new = league.roster.member_with(id).is_none();
            league.join(id, &name, now).map(|number| (number, is_new))
        };
        let mut copy = self.read(code).await?;
        let (_, seems_new) = join(&mut copy, self.store.now())?;
        let charge =
            seems_new.then(|| self.allowances.charge(client, Quota::OtherGames)).transpose()?;
        let joined = async {
            self.link(caller, &copy, None).await?;
            self.update(code, join).await
        };
        let (league, (number, is_new)) =
            joined.await.inspect_err(|_| charge.iter().for_each(|charge| charge.refund()))?;
        Ok(Obtained::new_if(is_new, self.complete_join(&league, caller, number).await?))
    }

    /// For a player whom the league has just given the row with this number.
    pub(super) async fn complete_join(
        &self,
        league: &League,
        caller: &Caller,
        number: u32,
    ) -> Result<LeagueView, Problem> {
        let (code, id) = (league.code, caller.id);
        let linked = self.link(caller, league, Some(number)).await;
        // The player was deleted just now, perhaps before this row was there to be deleted.
        if linked.is_err() && self.store.get::<Player>(id).await?.is_none() {
            self.forget_member(code, id).await?;
        }
        linked?;
        self.welcome_newcomers(league).await?;
        self.with_table(league, TableQuery::default(), Some(id)).await
    }

    pub(super) async fn remove_member(
        &self,
        code: LeagueCode,
        number: u32,
        key: Option<Key>,
        caller: Option<PlayerId>,
    ) -> Result<(), Problem> {
        let scorecard = match self.read(code).await?.roster.numbered(number) {
            Some(member) => self.scorecard_or_blank(code, member.player).await?,
            None => Scorecard::new(self.store.now()),
        };
        let remove =
            move |league: &mut League, now| league.remove(number, &scorecard, key, caller, now);
        self.update(code, remove).await.map(drop)
    }

    /// Takes a player who is being deleted out of all their leagues.
    pub async fn forget(&self, id: PlayerId, player: &Player) -> Result<(), StoreError> {
        self.part_from_maker(id, player).await?;
        let removals = player.leagues.iter().map(|link| self.forget_member(link.code, id));
        try_join_all(removals).await.map(drop)
    }

    async fn forget_member(&self, code: LeagueCode, id: PlayerId) -> Result<(), StoreError> {
        if let Some(Some(league)) = if_readable(self.store.get(code).await)? {
            self.complete_transfers(&league).await?;
        }
        let scorecard = self.scorecard_or_blank(code, id).await?;
        let forget = move |league: &mut League, now| league.forget(id, &scorecard, now);
        match self.store.update(code, forget).await {
            // Nobody can read a damaged league's rows, and it must not make a player undeletable.
            Ok(_) | Err(StoreError::Damaged) => self.delete_scorecard(code, id).await,
            Err(error) => Err(error),
        }
    }

    /// Gives new members the results of a row that was handed over to them, and then those of the
    /// daily games that they had ended before they joined.
    pub async fn welcome_newcomers(&self, league: &League) -> Result<(), StoreError> {
        self.complete_transfers(league).await?;
        let welcomes = league.newcomers.iter().map(|&id| self.welcome(league, id));
        try_join_all(welcomes).await.map(drop)
    }

    async fn welcome(&self, league: &League, id: PlayerId) -> Result<(), StoreError> {
        let code = league.code;
        let games = match if_readable(self.store.get::<Player>(id).await)? {
            Some(Some(player)) => player.calendar.games,
            Some(None) => return self.forget_member(code, id).await,
            None => Vec::new(),
        };
        // These games ended before the join, so also before any leaving or closing.
        let counts = |&day: &Day| league.counts_daily_game_of(id, day, Moment::EPOCH);
        let ended =
            games.iter().filter_map(|game| Some(Day { date: game.date, attempts: game.attempts? }));
        self.results.enter_dates(code, id, ended.filter(counts).collect()).await?;
        let note = move |league: &mut League, _| league.newcomers.retain(|&other| other != id);
        self.store.amend(code, note).await.map(drop)
    }
}
