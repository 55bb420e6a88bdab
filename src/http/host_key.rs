//! The key that a request carries for a league or a room whose host key may have been replaced.

use std::marker::PhantomData;

use axum::extract::FromRequestParts;
use axum::http::request::Parts;

use super::HttpState;
use crate::api::Problem;
use crate::ids::{HostKey, Key};
use crate::rules::Player;
use crate::store::records::Hosted;
use crate::store::{Storable, Store, StoreError};

/// The rules compare a key with the stored one. So the key that hosts the record `R` now is given
/// to them as the stored one, and any other host key as none.
pub struct KeyFor<R>(pub Option<Key>, pub PhantomData<R>);

pub async fn current_host_key(store: &Store, record: &impl Hosted) -> Result<HostKey, StoreError> {
    let Some(maker) = record.maker() else { return Ok(record.stored_host_key()) };
    let player = store.get_kept::<Player>(maker.player).await?;
    let current = player.and_then(|player| record.host_key_of(maker.player, &player));
    Ok(current.unwrap_or_else(|| record.host_key_of_orphan()))
}

impl<S: HttpState, R> FromRequestParts<S> for KeyFor<R>
where
    R: Hosted + Storable<Key: FromRequestParts<S>>,
{
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, Problem> {
        let (key, store) =
            (Option::<Key>::from_request_parts(parts, state).await?, &state.access().store);
        // The handler's own extractor reports a bad code.
        let code = R::Key::from_request_parts(parts, state).await.ok();
        let (Some(Key::Host(sent)), Some(code)) = (key, code) else {
            return Ok(Self(key, PhantomData));
        };
        let Some(record) = store.get_kept::<R>(code).await? else {
            return Ok(Self(None, PhantomData));
        };
        let hosts = sent == current_host_key(store, &record).await?;
        Ok(Self(hosts.then_some(Key::Host(record.stored_host_key())), PhantomData))
    }
}
