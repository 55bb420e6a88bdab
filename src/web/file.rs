//! The files that the build script has embedded, and how one is sent.

use std::borrow::Cow;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::io::Read;
use std::sync::{LazyLock, OnceLock};

use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use flate2::read::GzDecoder;

use crate::api::Problem;

const CONTENT_SECURITY_POLICY: &str = concat!(
    "default-src 'none'; script-src 'self' 'sha256-",
    include_str!("../../web/dist/reload-digest.txt"),
    "'; style-src 'self'; img-src 'self' data:; connect-src 'self'; base-uri 'none'; ",
    "form-action 'none'; frame-ancestors 'none'"
);

static FILES: LazyLock<Vec<File>> =
    LazyLock::new(|| include!(concat!(env!("OUT_DIR"), "/files.rs")));

/// Only its compressed forms are embedded, which keeps the binary small. The plain form is made when
/// it is first needed.
pub struct File {
    name: &'static str,
    hash: &'static str,
    plain: OnceLock<Vec<u8>>,
    gzipped: &'static [u8],
    brotli: &'static [u8],
}

/// How long a browser may use its copy of a file.
#[derive(Clone, Copy)]
pub enum Caching {
    AskEachTime,
    /// Only for an address that holds the hash, and so never gets other content.
    ForGood,
}

/// A file, or a 304 for a client that holds it already.
pub struct FileReply {
    content_type: &'static str,
    content: Cow<'static, [u8]>,
    encoding: Option<&'static str>,
    hash: String,
    is_held: bool,
    caching: Caching,
}

impl File {
    pub fn named(name: &str) -> Result<&'static Self, Problem> {
        FILES.iter().find(|file| file.name == name).ok_or_else(Problem::no_such_route)
    }

    pub fn reply(&'static self, request: &HeaderMap, caching: Caching) -> FileReply {
        let encoded = [("br", self.brotli), ("gzip", self.gzipped)];
        let taken = encoded.into_iter().find(|(encoding, _)| takes(request, encoding));
        FileReply {
            content_type: self.content_type(),
            content: Cow::Borrowed(taken.map_or_else(|| self.plain(), |(_, bytes)| bytes)),
            encoding: taken.map(|(encoding, _)| encoding),
            hash: self.hash.to_owned(),
            is_held: holds(request, self.hash),
            caching,
        }
    }

    /// A text with `value` in place of `placeholder`.
    pub fn reply_filled_in(
        &self,
        request: &HeaderMap,
        placeholder: &str,
        value: &str,
    ) -> FileReply {
        let text = String::from_utf8_lossy(self.plain()).replace(placeholder, value);
        let value_hash = BuildHasherDefault::<DefaultHasher>::default().hash_one(value);
        let hash = format!("{}{value_hash:016x}", self.hash);
        FileReply {
            content_type: self.content_type(),
            content: Cow::Owned(text.into_bytes()),
            encoding: None,
            is_held: holds(request, &hash),
            hash,
            caching: Caching::AskEachTime,
        }
    }

    #[expect(clippy::expect_used, reason = "the build script has compressed these bytes")]
    fn plain(&self) -> &[u8] {
        self.plain.get_or_init(|| {
            let mut bytes = Vec::new();
            GzDecoder::new(self.gzipped).read_to_end(&mut bytes).expect("a file is valid gzip");
            bytes
        })
    }

    fn content_type(&self) -> &'static str {
        match self.name.rsplit('.').next() {
            Some("html") => "text/html; charset=utf-8",
            Some("js") => "text/javascript; charset=utf-8",
            Some("css") => "text/css; charset=utf-8",
            Some("svg") => "image/svg+xml",
            Some("png") => "image/png",
            Some("txt") => "text/plain; charset=utf-8",
            Some("yaml") => "application/yaml",
            _ => "application/octet-stream",
        }
    }
}

impl IntoResponse for FileReply {
    fn into_response(self) -> Response {
        // The tag is weak because all encodings share it.
        let tag = format!("W/\"{}\"", self.hash);
        let cache_control = match self.caching {
            Caching::AskEachTime => "no-cache",
            Caching::ForGood => "public, max-age=31536000, immutable",
        };
        let caching_headers = [
            (header::ETAG, tag.as_str()),
            (header::CACHE_CONTROL, cache_control),
            (header::VARY, "accept-encoding"),
        ];
        if self.is_held {
            return (StatusCode::NOT_MODIFIED, caching_headers).into_response();
        }
        let content_headers = [
            (header::CONTENT_TYPE, self.content_type),
            (header::CONTENT_SECURITY_POLICY, CONTENT_SECURITY_POLICY),
            (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
            // A link to a game holds its id, which no other site may be told.
            (header::REFERRER_POLICY, "no-referrer"),
        ];
        let encoding = self.encoding.map(|name| [(header::CONTENT_ENCODING, name)]);
        (caching_headers, content_headers, encoding, self.content).into_response()
    }
}

fn holds(request: &HeaderMap, hash: &str) -> bool {
    listed(request, header::IF_NONE_MATCH).any(|held| held.contains(hash))
}

/// `gzip;q=0` is how a client refuses an encoding.
fn takes(request: &HeaderMap, encoding: &str) -> bool {
    listed(request, header::ACCEPT_ENCODING).any(|offer| {
        let (coding, weight) = offer.split_once(';').unwrap_or((offer, ""));
        let refused = weight.split_once('=').is_some_and(|(_, q)| q.parse() == Ok(0.0));
        coding.trim().eq_ignore_ascii_case(encoding) && !refused
    })
}

/// The items of a header that is a list.
fn listed(request: &HeaderMap, name: header::HeaderName) -> impl Iterator<Item = &str> {
    let lines = request.get_all(name).into_iter().filter_map(|line| line.to_str().ok());
    lines.flat_map(|line| line.split(',')).map(str::trim)
}
