//! Makes a player, a league or a room once, however often the request is repeated.
//!
//! A request with an `Idempotency-Key` stores a [`Receipt`] first, and draws the new thing's id and
//! key from that. So a repeat draws the same ones, and finds the thing or else makes it.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};
use std::time::Duration;

use rand::SeedableRng;
use rand::rngs::StdRng;
use sha2::{Digest, Sha256};

use crate::allowance::{Allowances, Charge, ClientAddress};
use crate::api::{ErrorCode, Problem};
use crate::http::{Caller, current_host_key};
use crate::ids::{HostKey, JoinKey};
use crate::store::records::{Hosted, Receipt};
use crate::store::{Quota, Storable, Store, StoreError, Usage};

const LIFE_OF_A_RECEIPT: Duration = Duration::from_hours(24);

/// One request to make something.
pub struct Creation<'a> {
    pub store: &'a Store,
    pub allowances: &'a Allowances,
    pub client: ClientAddress,
    pub quota: Quota,
    pub key: Option<JoinKey>,
}

pub struct Made<'a, R, Credential> {
    /// For a repeat, the record as it stands now.
    pub record: R,
    pub credential: Credential,
    /// A repeat has none.
    pub charge: Option<Charge<'a>>,
}

impl<'a> Creation<'a> {
    /// `asked` is all that a repeat must have in common with the first request.
    pub async fn make<R: Storable, Credential: Copy>(
        &self,
        asked: impl Hash,
        draw: impl Fn(&mut StdRng) -> (R::Key, Credential),
        make: impl Fn(R::Key, Credential) -> R,
    ) -> Result<Made<'a, R, Credential>, Problem> {
        let fingerprint =
            BuildHasherDefault::<DefaultHasher>::default().hash_one((&self.key, asked));
        let expires_at = self.store.now().plus(LIFE_OF_A_RECEIPT);
        // This loops again if a repeat has come in between or, very rarely, if the id is taken.
        loop {
            let earlier = self.earlier_receipt(fingerprint).await?;
            let receipt =
                earlier.unwrap_or(Receipt { salt: rand::random(), fingerprint, expires_at });
            let (id, credential) = draw(&mut self.generator(receipt));
            if earlier.is_some()
                && let Some(record) = self.store.get_kept(id).await?
            {
                return Ok(Made { record, credential, charge: None });
            }
            let charge = self.allowances.charge(self.client, self.quota)?;
            let record = make(id, credential);
            let new_receipt = self.receipt_key().zip(earlier.is_none().then_some(receipt));
            match self.insert(new_receipt, id, record.clone(), charge.usage).await {
                Ok(true) => return Ok(Made { record, credential, charge: Some(charge) }),
                not_stored => {
                    charge.refund();
                    not_stored?;
                }
            }
        }
    }

    /// Says whether both keys were free.
    async fn insert<R: Storable>(
        &self,
        new_receipt: Option<([u8; 16], Receipt)>,
        id: R::Key,
        record: R,
        usage: Usage,
    ) -> Result<bool, StoreError> {
        if let Some((key, receipt)) = new_receipt
            && !self.store.insert(key, receipt, usage).await?
        {
            return Ok(false);
        }
        let inserted = self.store.insert(id, record, usage).await;
        // A refusal costs no allowance, so nothing would limit the receipts that it left.
        if let (Some((key, _)), Err(StoreError::Full(_))) = (new_receipt, &inserted) {
            self.store.delete_if(key, |_: &Receipt| true).await?;
        }
        inserted
    }

    async fn earlier_receipt(&self, fingerprint: u64) -> Result<Option<Receipt>, Problem> {
        let Some(key) = self.receipt_key() else { return Ok(None) };
        match self.store.get::<Receipt>(key).await? {
            Some(receipt) if receipt.fingerprint != fingerprint => {
                Err(key_is_spent("was sent with another body or Player-Key"))
            }
            earlier => Ok(earlier),
        }
    }

    fn receipt_key(&self) -> Option<[u8; 16]> {
        let mut digest = self.key.as_ref()?.digest();
        // One key may be used once on each route.
        digest[0] ^= self.quota as u8;
        Some(digest)
    }

    fn generator(&self, receipt: Receipt) -> StdRng {
        let key = self.key.as_ref().map_or("", JoinKey::expose);
        StdRng::from_seed(
            Sha256::new().chain_update(receipt.salt).chain_update(key).finalize().into(),
        )
    }
}

impl<R: Hosted> Made<'_, R, HostKey> {
    /// The key to reply with. A repeat must not give away one that has taken the first one's place.
    pub async fn host_key(
        &self,
        store: &Store,
        caller: Option<&Caller>,
    ) -> Result<HostKey, Problem> {
        match caller.and_then(|caller| self.record.host_key_of(caller.id, &caller.player)) {
            Some(own) => Ok(own),
            None if current_host_key(store, &self.record).await? == self.credential => {
                Ok(self.credential)
            }
            None => Err(key_was_replaced()),
        }
    }
}

pub fn key_was_replaced() -> Problem {
    key_is_spent("has made something whose key has been replaced since")
}

fn key_is_spent(cause: &str) -> Problem {
    let detail = format!("This Idempotency-Key {cause}. Make a new one.");
    Problem::new(ErrorCode::InvalidRequest, detail).in_field("Idempotency-Key")
}
