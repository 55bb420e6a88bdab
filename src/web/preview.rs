//! The picture that a chat shows for a link to the page.

use axum::http::HeaderMap;

use crate::path_prefix;

pub const PATH: &str = "/assets/preview.png";

/// The picture's whole URL, which Open Graph demands. A value that could break out of the HTML
/// attribute gives a relative URL instead.
pub fn url(request: &HeaderMap, public_url: Option<&str>) -> String {
    let site = public_url.map(|url| url.trim_end_matches('/').to_owned());
    let is_plain = |c: char| c.is_ascii_alphanumeric() || "-._~:/%@+[]".contains(c);
    let site = site.or_else(|| site_of(request)).filter(|site| site.chars().all(is_plain));
    format!("{}{PATH}", site.as_deref().unwrap_or("."))
}

/// The page's address, as a proxy in front describes it. A client can send any of these headers,
/// but fools only itself, since no reply is reused without asking.
fn site_of(request: &HeaderMap) -> Option<String> {
    let header = |name: &str| Some(request.get(name)?.to_str().ok()?.split(',').next()?.trim());
    let scheme = if header("x-forwarded-proto") == Some("https") { "https" } else { "http" };
    let host = header("x-forwarded-host").or_else(|| header("host"))?;
    (!host.is_empty()).then(|| format!("{scheme}://{host}{}", path_prefix::of(request)))
}
