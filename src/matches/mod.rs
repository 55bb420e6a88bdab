//! Quick match: finds a stranger for a duel.
//!
//! Two [`MatchOffer`] records point to the room. The one for a length shows everybody the same open
//! offer. The one for a request is set before a seat is asked for, and changes only if its offer
//! has closed without that request. So no request gets two seats. Taking an offer is then one write
//! to its room, and after a crash at any earlier step the request can be repeated.

mod routes;

use std::sync::Arc;
use std::time::Duration;

pub use routes::{MatchRequest, routes};
use tokio::sync::Mutex;

use crate::allowance::{Allowances, ClientAddress};
use crate::api::Problem;
use crate::clock::Moment;
use crate::http::Caller;
use crate::ids::{GameId, HostKey, JoinKey, RoomCode};
use crate::randomness::Randomness;
use crate::rooms::{Joined, Rooms, random_code};
use crate::rules::{Admission, Length, MatchSeeker, QuickMatch, RematchChain, Room, Rules};
use crate::store::records::{MatchOffer, OfferFor, StoredRoom};
use crate::store::{Quota, Store, StoreError, Usage};

/// Requests take turns, so a slow store could otherwise keep the last of many waiting for minutes.
const TIME_TO_FIND_A_SEAT: Duration = Duration::from_secs(8);
/// A length's record has to outlast its offer, which can be renewed again and again.
const LIFE_OF_A_LENGTHS_RECORD: Duration = Duration::from_hours(400 * 24);

pub struct Matches {
    pub store: Arc<Store>,
    pub allowances: Arc<Allowances>,
    pub randomness: Arc<Randomness>,
    pub rooms: Arc<Rooms>,
    /// Requests take turns, so that they do not all race for one seat. This only saves work.
    pub one_at_a_time: Mutex<()>,
}

impl Matches {
    async fn find(
        &self,
        MatchRequest { rules, secret }: MatchRequest,
        key: JoinKey,
        caller: Option<&Caller>,
        client: ClientAddress,
    ) -> Result<Joined, Problem> {
        let secret = secret.unwrap_or_else(|| self.randomness.secret(rules));
        let seeker = MatchSeeker { rules, secret, key, player: caller.map(|caller| caller.id) };
        let tried = self.read_and_renew(OfferFor::Request(seeker.key.digest())).await?;
        if let Some(code) = tried
            && let Some(joined) = self.try_offer(code, &seeker).await?
        {
            return Ok(joined);
        }
        let charge = self.allowances.charge(client, Quota::OtherGames)?;
        let search = self.try_open_offers(tried, &seeker, charge.usage);
        let too_slow = StoreError::Unavailable("too many are asking for a match".into());
        let joined = tokio::time::timeout(TIME_TO_FIND_A_SEAT, search).await;
        let joined = joined.unwrap_or(Err(too_slow.into()));
        if matches!(joined, Err(_) | Ok(Joined { admission: Admission::Replayed(_), .. })) {
            charge.refund();
        }
        joined
    }

    /// Each try that fails does so because a request on another replica has succeeded.
    async fn try_open_offers(
        &self,
        mut tried: Option<RoomCode>,
        seeker: &MatchSeeker,
        usage: Usage,
    ) -> Result<Joined, Problem> {
        let _lock = self.one_at_a_time.lock().await;
        self.withdraw_other_offers(seeker).await?;
        let request = OfferFor::Request(seeker.key.digest());
        loop {
            let mut offer = self.open_offer(seeker.rules, usage).await?;
            // This tries a copy, so that a request which will be refused stores nothing.
            let any_id = GameId::random_in(offer.code, &mut rand::rng());
            offer.seek(seeker, any_id, self.store.now())?;
            let code = self.compare_and_set(request, tried, offer.code).await?;
            if let Some(joined) = self.try_offer(code, seeker).await? {
                return Ok(joined);
            }
            tried = Some(code);
        }
    }

    /// A player who waited at two lengths could be drawn into two duels at once.
    async fn withdraw_other_offers(&self, seeker: &MatchSeeker) -> Result<(), Problem> {
        let Some(player) = seeker.player else { return Ok(()) };
        for length in Length::ALL.into_iter().filter(|&length| length != seeker.rules.length) {
            let offer = self.shown_offer(length).await?;
            if let Some(room) = offer.filter(|room| room.waiting_game_of(player).is_some()) {
                let withdraw = move |room: &mut Room, now| room.withdraw_offer_of(player, now);
                self.rooms.make_move(room.code, withdraw).await?;
            }
        }
        Ok(())
    }

    async fn shown_offer(&self, length: Length) -> Result<Option<Room>, StoreError> {
        let Some(offer) = self.store.get::<MatchOffer>(OfferFor::Length(length)).await? else {
            return Ok(None);
        };
        Ok(self.rooms.find(offer.room).await?.map(|stored| stored.room))
    }

    /// Returns `None` if the offer has closed without the seeker.
    async fn try_offer(
        &self,
        code: RoomCode,
        seeker: &MatchSeeker,
    ) -> Result<Option<Joined>, Problem> {
        let (seeker, new_id) = (seeker.clone(), GameId::random_in(code, &mut rand::rng()));
        let Some(mut copy) = self.rooms.find(code).await? else { return Ok(None) };
        if copy.room.seek(&seeker, new_id, self.store.now())?.is_none() {
            return Ok(None);
        }
        let seek = move |room: &mut Room, now| room.seek(&seeker, new_id, now);
        let (stored, admission) = self.rooms.make_move(code, seek).await?;
        let Some(admission) = admission else { return Ok(None) };
        self.rooms.seated(&stored, admission).await.map(Some)
    }

    /// The offer that everybody is shown for these rules. If that has closed, an empty one is made.
    async fn open_offer(&self, rules: Rules, usage: Usage) -> Result<Room, StoreError> {
        let everybody = OfferFor::Length(rules.length);
        loop {
            let shown = self.store.get(everybody).await?.map(|offer: MatchOffer| offer.room);
            if let Some(code) = shown
                && let Some(stored) = self.rooms.find(code).await?
                && stored.room.is_open_offer()
            {
                return Ok(stored.room);
            }
            let (code, host_key) = (random_code(), HostKey::random(&mut rand::rng()));
            let chain = RematchChain::first(random_code());
            let room = Room::new_offer(code, host_key, rules, chain, self.store.now());
            let stored = StoredRoom::new(room.clone(), None, self.store.ttl());
            if !self.store.insert(code, stored, usage).await? {
                continue;
            }
            if self.compare_and_set(everybody, shown, code).await? == code {
                self.rooms.metrics.count_new_room(room.kind.mode());
                return Ok(room);
            }
            // Another replica has put its own offer up first.
            self.store.delete_if(code, |stored: &StoredRoom| stored.room.seats.is_empty()).await?;
        }
    }

    async fn read_and_renew(&self, whose: OfferFor) -> Result<Option<RoomCode>, StoreError> {
        let expires_at = self.expiry_of(whose);
        let renew = move |offer: &mut MatchOffer, _| offer.expires_at = expires_at;
        Ok(self.store.update(whose, renew).await?.map(|updated| updated.after.room))
    }

    /// Points the record `to` a room, unless it no longer points to `from`. Returns where it
    /// points now.
    async fn compare_and_set(
        &self,
        whose: OfferFor,
        from: Option<RoomCode>,
        to: RoomCode,
    ) -> Result<RoomCode, StoreError> {
        let new = MatchOffer { room: to, expires_at: self.expiry_of(whose) };
        let set = move |offer: &mut MatchOffer, _| {
            if Some(offer.room) == from {
                *offer = new;
            }
        };
        loop {
            if let Some(updated) = self.store.update(whose, set).await? {
                return Ok(updated.after.room);
            }
            if self.store.insert(whose, new, Usage::Light).await? {
                return Ok(to);
            }
        }
    }

    fn expiry_of(&self, whose: OfferFor) -> Moment {
        self.store.now().plus(match whose {
            OfferFor::Length(_) => LIFE_OF_A_LENGTHS_RECORD,
            OfferFor::Request(_) => QuickMatch::OFFER_LASTS + self.store.ttl(),
        })
    }
}
