//! Sets up TLS for the terminal client and for Redis.

/// rustls takes its cryptography from a process-wide default. One already set is kept.
#[allow(deprecated, reason = "ring has no post-quantum key exchange, but is small and builds fast")]
pub fn ensure_crypto_provider() {
    let _ = rustls::crypto::ring::default_provider().install_default();
}
