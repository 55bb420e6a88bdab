use axum::http::{HeaderMap, header};

use crate::api::{ErrorCode, Problem};
use crate::ids::{JoinKey, Key};

/// A malformed key is the same as none, since neither is allowed to do anything.
pub fn bearer_key(headers: &HeaderMap) -> Option<Key> {
    let (scheme, key) = headers.get(header::AUTHORIZATION)?.to_str().ok()?.split_once(' ')?;
    Key::parse(key.trim()).filter(|_| scheme.eq_ignore_ascii_case("bearer"))
}

pub fn idempotency_key(headers: &HeaderMap) -> Result<Option<JoinKey>, Problem> {
    let Some(value) = headers.get("idempotency-key") else { return Ok(None) };
    let key = value.to_str().ok().and_then(JoinKey::parse).ok_or_else(|| {
        let detail = "An Idempotency-Key has 16 to 128 visible ASCII characters. \
                      Make it random, such as a UUID, since it leads to the seat.";
        Problem::new(ErrorCode::InvalidRequest, detail).in_field("Idempotency-Key")
    })?;
    Ok(Some(key))
}
