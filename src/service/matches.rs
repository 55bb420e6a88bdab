//! Finding a stranger for a duel.
//!
//! Two signposts lead to the room. The one for a length shows everybody the same open offer. The
//! one for a request is set before a seat is asked for, and moves on only from an offer that has
//! closed without that request. So no request gets two seats. Taking an offer is then one write to
//! its room, and a crash at any earlier step leaves nothing that a repeat cannot use.

use std::sync::Arc;
use std::time::Duration;

use super::join::Joined;
use super::moves::Moved;
use super::rooms::random_code;
use super::views::seat_view;
use super::{ClientAddress, Identity, Result, Service};
use crate::clock::Moment;
use crate::ids::{GameId, HostKey, JoinKey, RoomCode};
use crate::rules::{Admission, Code, MatchSeeker, QuickMatch, RematchChain, Room, Rules};
use crate::store::records::{MatchOffer, OfferFor, Quota, StoredRoom};
use crate::store::{StoreError, Usage};

/// Requests take turns, so a slow store could otherwise keep the last of many waiting for minutes.
const TIME_TO_FIND_A_SEAT: Duration = Duration::from_secs(8);
/// A length's signpost has to outlast its offer, which can be renewed again and again.
const LIFE_OF_A_LENGTHS_SIGNPOST: Duration = Duration::from_hours(400 * 24);

pub struct MatchRequest {
    pub rules: Rules,
    pub secret: Option<Code>,
}

impl Service {
    /// # Errors
    /// As [`Room::seek`], or if the request is a new one and the client's allowance is used up.
    pub async fn find_match(
        self: &Arc<Self>,
        MatchRequest { rules, secret }: MatchRequest,
        key: JoinKey,
        player: Option<&Identity>,
        client: ClientAddress,
    ) -> Result<Joined> {
        let secret = secret.unwrap_or_else(|| self.randomness.secret(rules));
        let seeker = MatchSeeker { rules, secret, key, player: player.map(Identity::id) };
        let tried = self.follow_signpost(OfferFor::Request(seeker.key.digest())).await?;
        if let Some(code) = tried
            && let Some(joined) = self.try_offer(code, &seeker, player).await?
        {
            return Ok(joined);
        }
        let charge = self.allowances.charge(client, Quota::OtherGames)?;
        let search = self.try_open_offers(tried, &seeker, player, charge.usage);
        let too_slow = StoreError::Unavailable("too many are asking for a match".into());
        let joined = tokio::time::timeout(TIME_TO_FIND_A_SEAT, search).await;
        let joined = joined.unwrap_or(Err(too_slow.into()));
        if matches!(joined, Err(_) | Ok(Joined { admission: Admission::Replayed(_), .. })) {
            charge.refund();
        }
        joined
    }

    /// Each round that fails does so because a request on another replica has succeeded.
    async fn try_open_offers(
        self: &Arc<Self>,
        mut tried: Option<RoomCode>,
        seeker: &MatchSeeker,
        player: Option<&Identity>,
        usage: Usage,
    ) -> Result<Joined> {
        // This only saves work. Without it a crowd would all try one seat, and then all the next.
        let _turn = self.matchmaking.lock().await;
        let request = OfferFor::Request(seeker.key.digest());
        loop {
            let mut offer = self.open_offer(seeker.rules, usage).await?;
            // A request that will be refused must leave no signpost.
            offer.seek(
                seeker,
                GameId::random_in(offer.code, &mut rand::rng()),
                self.clock.now(),
            )?;
            let code = self.turn_signpost(request, tried, offer.code).await?;
            if let Some(joined) = self.try_offer(code, seeker, player).await? {
                return Ok(joined);
            }
            tried = Some(code);
        }
    }

    /// Returns `None` if the offer has closed without the seeker.
    async fn try_offer(
        self: &Arc<Self>,
        code: RoomCode,
        seeker: &MatchSeeker,
        player: Option<&Identity>,
    ) -> Result<Option<Joined>> {
        let (seeker, new_id) = (seeker.clone(), GameId::random_in(code, &mut rand::rng()));
        let Some(mut copy) = self.room_if_stored(code).await? else { return Ok(None) };
        match (copy.seek(&seeker, new_id, self.clock.now())?, player) {
            (None, _) => return Ok(None),
            (Some(Admission::New(_)), Some(player)) => {
                self.list_as_open(player, new_id, true).await?
            }
            _ => {}
        }
        let moved = self.update_room(code, move |room, now| room.seek(&seeker, new_id, now));
        let Moved { stored, outcome: Some(admission) } = moved.await? else { return Ok(None) };
        Ok(Some(Joined { game: seat_view(admission.game_id(), &stored)?, admission }))
    }

    /// The offer that everybody is shown for these rules. If that has closed, an empty one is made.
    async fn open_offer(self: &Arc<Self>, rules: Rules, usage: Usage) -> Result<Room> {
        let everybody = OfferFor::Length(rules.length);
        loop {
            let now = self.clock.now();
            let shown = self.store.get(everybody, now).await?.map(|post: MatchOffer| post.room);
            if let Some(code) = shown
                && let Some(room) = self.room_if_stored(code).await?
                && room.is_open_offer()
            {
                return Ok(room);
            }
            let (code, host_key) = (random_code(), HostKey::random(&mut rand::rng()));
            let room =
                Room::new_offer(code, host_key, rules, RematchChain::first(random_code()), now);
            let stored = StoredRoom::new(room.clone(), self.store.ttl());
            if !self.store.insert(code, stored, usage, now).await? {
                continue;
            }
            if self.turn_signpost(everybody, shown, code).await? == code {
                self.metrics.room_created(room.kind.mode());
                return Ok(room);
            }
            // Another replica has put its own offer up first.
            let is_empty = |stored: &StoredRoom| stored.room.seats.is_empty();
            self.store.delete_if(code, now, is_empty).await?;
        }
    }

    /// Reads a signpost, and renews it.
    async fn follow_signpost(&self, whose: OfferFor) -> Result<Option<RoomCode>> {
        let expires_at = self.expiry_of_signpost(whose);
        let renew = move |post: &mut MatchOffer| post.expires_at = expires_at;
        let updated = self.store.update(whose, self.clock.now(), renew).await?;
        Ok(updated.map(|updated| updated.after.room))
    }

    /// Turns a signpost `to` a room, unless somebody else has turned it away `from` the room where
    /// it led. Returns where it leads now.
    async fn turn_signpost(
        &self,
        whose: OfferFor,
        from: Option<RoomCode>,
        to: RoomCode,
    ) -> Result<RoomCode> {
        let turned = MatchOffer { room: to, expires_at: self.expiry_of_signpost(whose) };
        let turn = move |post: &mut MatchOffer| {
            if Some(post.room) == from {
                *post = turned;
            }
        };
        loop {
            let now = self.clock.now();
            if let Some(updated) = self.store.update(whose, now, turn).await? {
                return Ok(updated.after.room);
            }
            if self.store.insert(whose, turned, Usage::Light, now).await? {
                return Ok(to);
            }
        }
    }

    fn expiry_of_signpost(&self, whose: OfferFor) -> Moment {
        self.clock.now().plus(match whose {
            OfferFor::Length(_) => LIFE_OF_A_LENGTHS_SIGNPOST,
            OfferFor::Request(_) => QuickMatch::OFFER_LASTS + self.store.ttl(),
        })
    }
}
