//! Migrates the links between players and their rooms and leagues, which release 1.2 kept on one side only.

use crate::ids::{HostKey, LeagueCode, RoomCode};
use crate::rules::{FormerMember, League, LeagueLink, Maker, Player, Scorecard};
use crate::store::records::StoredRoom;
use crate::store::{Store, StoreError, if_readable};

impl Store {
    /// Marks the room and its rematches, so that they are kept as long as new ones are.
    pub(super) async fn mark_rooms_maker(
        &self,
        code: RoomCode,
        host_key: HostKey,
        maker: Maker,
    ) -> Result<(), StoreError> {
        let mark = move |stored: &mut StoredRoom, _| {
            let is_theirs = stored.room.host_key == host_key;
            stored.maker = stored.maker.or(is_theirs.then_some(maker));
            stored.room.next_room().filter(|_| is_theirs)
        };
        let mut next = Some(code);
        while let Some(code) = next {
            next =
                if_readable(self.update(code, mark).await)?.flatten().and_then(|done| done.outcome);
        }
        Ok(())
    }

    pub(super) async fn mark_leagues_maker(
        &self,
        code: LeagueCode,
        host_key: HostKey,
        maker: Maker,
    ) -> Result<(), StoreError> {
        let mark = move |league: &mut League, _| {
            league.maker = league.maker.or((league.host_key == host_key).then_some(maker));
        };
        if_readable(self.amend(code, mark).await).map(drop)
    }

    /// A player lost their link as they left. So one who still exists gets it back, and one who has
    /// been deleted since is forgotten now.
    pub(super) async fn link_former_members(&self, league: &League) -> Result<(), StoreError> {
        let code = league.code;
        for &FormerMember { player: id, left_at, .. } in &league.roster.former {
            let link = move |player: &mut Player, _| {
                if player.leagues.iter().all(|link| link.code != code) {
                    player.leagues.push(LeagueLink { code, member: None, linked_at: left_at });
                }
            };
            if if_readable(self.amend(id, link).await)? == Some(None) {
                if_readable(self.delete_if((code, id), |_: &Scorecard| true).await)?;
                let forget = move |league: &mut League, _| {
                    league.roster.former.retain(|former| former.player != id);
                };
                self.amend(code, forget).await?;
            }
        }
        Ok(())
    }
}
