//! Making, reading and changing a player's profile.

use std::sync::Arc;

use super::moves::Moved;
use super::profile_views::profile_view;
use super::survey::Survey;
use super::{ClientAddress, Error, Result, Service};
use crate::api::{ProfileView, ProfileWithKey};
use crate::clock::Moment;
use crate::ids::{GameId, PlayerId, PlayerKey};
use crate::rules::{HostedRoom, Import, Name, OpenGame, Player, Refusal};
use crate::store::records::Quota;

/// A player whose key has been checked. Only [`Service::identify`] makes one.
pub struct Identity {
    pub(super) id: PlayerId,
    /// The profile as it was when the key was checked.
    pub(super) profile: Box<Player>,
}

impl Identity {
    pub fn id(&self) -> PlayerId {
        self.id
    }

    pub fn name(&self) -> &Name {
        &self.profile.name
    }
}

impl Service {
    /// # Errors
    /// If no profile has this key.
    pub async fn identify(&self, key: PlayerKey) -> Result<Identity> {
        let profile = self.store.get::<Player>(key.player, self.clock.now()).await?;
        let profile = profile.ok_or(Error::UnknownPlayerKey)?;
        if profile.key_hash != key.hash() {
            return Err(Error::ReplacedPlayerKey);
        }
        Ok(Identity { id: key.player, profile: Box::new(profile) })
    }

    /// # Errors
    /// If the client's allowance is used up.
    pub async fn create_player(&self, name: Name, client: ClientAddress) -> Result<ProfileWithKey> {
        let charge = self.allowances.charge(client, Quota::Players)?;
        let now = self.clock.now();
        // An id is short enough that, very rarely, it is taken.
        loop {
            let key = PlayerKey::random(PlayerId::random(&mut rand::rng()), &mut rand::rng());
            let profile = Player::new(key.hash(), name.clone(), now);
            let view = self.view_of_profile(&profile, &Survey::default());
            let inserted = self.store.insert(key.player, profile, charge.usage, now).await;
            if inserted.inspect_err(|_| charge.refund())? {
                self.metrics.player_created();
                return Ok(ProfileWithKey { key: key.expose(), profile: view });
            }
        }
    }

    /// Reading a profile also counts whatever has ended without being counted.
    pub async fn profile(self: &Arc<Self>, player: Identity) -> Result<ProfileView> {
        let survey = self.survey(&player).await?;
        match self.catch_up_and_change(&player, &survey, |_, _| Ok(())).await {
            // The store takes no writes. The games stay listed as open, and are counted later.
            Err(Error::Store(error)) if error.stops_play() => {
                let mut profile = player.profile;
                survey.apply_to(&mut profile);
                Ok(self.view_of_profile(&profile, &survey))
            }
            view => view,
        }
    }

    pub async fn rename(self: &Arc<Self>, player: &Identity, name: Name) -> Result<ProfileView> {
        let survey = self.survey(player).await?;
        let rename = move |profile: &mut Player, _| {
            profile.name = name.clone();
            Ok(())
        };
        self.catch_up_and_change(player, &survey, rename).await
    }

    pub async fn replace_key(self: &Arc<Self>, player: &Identity) -> Result<ProfileWithKey> {
        let survey = self.survey(player).await?;
        let key = PlayerKey::random(player.id, &mut rand::rng());
        let replace = move |profile: &mut Player, _| {
            profile.key_hash = key.hash();
            Ok(())
        };
        let profile = self.catch_up_and_change(player, &survey, replace).await?;
        Ok(ProfileWithKey { key: key.expose(), profile })
    }

    /// # Errors
    /// As [`Player::import`].
    pub async fn import(
        self: &Arc<Self>,
        player: &Identity,
        import: Import,
    ) -> Result<ProfileView> {
        let survey = self.survey(player).await?;
        let import = move |profile: &mut Player, now| profile.import(&import, now);
        self.catch_up_and_change(player, &survey, import).await
    }

    /// The player's games go on, and are counted nowhere. Their rows in leagues go first, since
    /// after a failure in between only the profile could tell where those are.
    pub async fn delete_player(&self, player: &Identity) -> Result<()> {
        self.forget_in_leagues(player.id, &player.profile).await?;
        let key_hash = player.profile.key_hash;
        let has_same_key = move |profile: &Player| profile.key_hash == key_hash;
        match self.store.delete_if(player.id, self.clock.now(), has_same_key).await? {
            // Another device may have joined a league meanwhile.
            Some(profile) if has_same_key(&profile) => {
                self.forget_in_leagues(player.id, &profile).await
            }
            Some(_) => Err(Error::ReplacedPlayerKey),
            None => Err(Error::UnknownPlayerKey),
        }
    }

    /// This comes before the game is made, so that no crash leaves a game that its profile lacks.
    pub(super) async fn list_as_open(
        &self,
        player: &Identity,
        id: GameId,
        counts: bool,
    ) -> Result<()> {
        let list = move |profile: &mut Player, opened_at| {
            profile.open_game(OpenGame { id, opened_at, counts });
            Ok(())
        };
        self.update_profile(player, list).await.map(drop)
    }

    pub(super) async fn list_as_hosted(
        self: &Arc<Self>,
        player: &Identity,
        room: HostedRoom,
    ) -> Result<()> {
        // A room that is gone has to give up its place before a live one does.
        let is_full = player.profile.hosting.len() >= Player::MAX_HOSTING;
        let survey = if is_full { self.survey(player).await? } else { Survey::default() };
        let list = move |profile: &mut Player, _| {
            survey.follow_rooms(profile);
            profile.host(room);
            Ok(())
        };
        self.update_profile(player, list).await.map(drop)
    }

    /// Makes one change that the player has asked for, which is a use of their key.
    pub(super) async fn update_profile<T: Send + 'static>(
        &self,
        player: &Identity,
        change: impl Fn(&mut Player, Moment) -> Result<T, Refusal> + Send + 'static,
    ) -> Result<Moved<Player, T>> {
        let (key_hash, now) = (player.profile.key_hash, self.clock.now());
        let checked_change = move |profile: &mut Player| {
            if profile.key_hash != key_hash {
                return Err(Error::ReplacedPlayerKey);
            }
            let outcome = change(profile, now)?;
            profile.used_at = profile.used_at.max(now);
            Ok(outcome)
        };
        // Boxing keeps this step from making the future of every anonymous request larger.
        let updated = Box::pin(self.store.update(player.id, now, checked_change)).await?;
        let updated = updated.ok_or(Error::UnknownPlayerKey)?;
        Ok(Moved { stored: updated.after, outcome: updated.outcome? })
    }

    async fn catch_up_and_change(
        &self,
        player: &Identity,
        survey: &Survey,
        change: impl Fn(&mut Player, Moment) -> Result<(), Refusal> + Send + 'static,
    ) -> Result<ProfileView> {
        let findings = survey.clone();
        let moved = self.update_profile(player, move |profile, now| {
            findings.apply_to(profile);
            change(profile, now)
        });
        Ok(self.view_of_profile(&moved.await?.stored, survey))
    }

    fn view_of_profile(&self, profile: &Player, survey: &Survey) -> ProfileView {
        profile_view(profile, survey, self.store.is_durable(), self.public_url())
    }
}
