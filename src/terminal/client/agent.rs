//! Builds the HTTP agent, with its proxy, TLS and Basic authentication.

use base64::prelude::{BASE64_STANDARD, Engine};
use percent_encoding::percent_decode_str;
use ureq::http::{HeaderValue, Request, header};
use ureq::middleware::MiddlewareNext;
use ureq::tls::{RootCerts, TlsConfig};
use ureq::{Agent, Proxy, SendBody};
use url::{Host, Url};

use super::TIMEOUT;

/// The agent keeps the URL's user and password, so that printed addresses can leave them out.
pub fn agent_for(server: &Url) -> Agent {
    crate::tls::ensure_crypto_provider();
    let login = login_in(server);
    let log_in = move |mut request: Request<SendBody>, next: MiddlewareNext| {
        request.headers_mut().extend(login.clone().map(|login| (header::AUTHORIZATION, login)));
        next.handle(request)
    };
    let config = Agent::config_builder()
        .proxy(proxy_for(server))
        .middleware(log_in)
        .tls_config(TlsConfig::builder().root_certs(RootCerts::PlatformVerifier).build())
        .timeout_global(Some(TIMEOUT))
        .http_status_as_error(false)
        .max_redirects(0);
    config.build().into()
}

pub fn has_basic_auth(server: &Url) -> bool {
    !server.username().is_empty() || server.password().is_some()
}

/// Whether the host is a loopback or unspecified address, which another machine cannot use.
pub fn is_local(server: &Url) -> bool {
    match server.host() {
        Some(Host::Domain(name)) => name.rsplit('.').next() == Some("localhost"),
        Some(Host::Ipv4(address)) => address.is_loopback() || address.is_unspecified(),
        Some(Host::Ipv6(address)) => address.is_loopback() || address.is_unspecified(),
        None => false,
    }
}

fn login_in(server: &Url) -> Option<HeaderValue> {
    let login = format!("{}:{}", server.username(), server.password().unwrap_or_default());
    let encoded = BASE64_STANDARD.encode(percent_decode_str(&login).collect::<Vec<_>>());
    format!("Basic {encoded}").parse().ok().filter(|_| has_basic_auth(server))
}

/// Picks the proxy variable by the URL's scheme, because ureq would use `HTTPS_PROXY` for `http://`
/// too. ureq is used only to check `NO_PROXY`.
fn proxy_for(server: &Url) -> Option<Proxy> {
    if is_local(server) || Proxy::try_from_env()?.is_no_proxy(&server.as_str().parse().ok()?) {
        return None;
    }
    let names = ["all", server.scheme()].map(|scheme| format!("{scheme}_proxy"));
    let mut names = names.into_iter().flat_map(|name| [name.to_uppercase(), name]);
    names.find_map(|name| Proxy::new(&std::env::var(name).ok()?).ok())
}
