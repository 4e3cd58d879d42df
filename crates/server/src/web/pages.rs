//! The client's files, which are part of the binary.

use std::hash::BuildHasher;

use axum::Extension;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use axum::http::header::{self, HeaderMap, HeaderValue};
use axum::response::{IntoResponse, Response};
use include_dir::{Dir, File, include_dir};

use super::Site;
use super::peer::Peer;

/// Every file under `crates/server/web`.
static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/web");

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; \
    connect-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'; require-trusted-types-for 'script'";
const UNKNOWN_NAME: &str = "This world does not answer to that name. Use its address, or ask its host to put the \
    name in the settings, as `hostname` under [network].\n";
const COOKIE: &str = "greathall=";

/// Returns the page's cookie. It logs nobody in, but a login can be resumed only with the one that it began with.
pub(super) fn cookie(headers: &HeaderMap) -> Option<&str> {
    let lists = headers.get_all(header::COOKIE).into_iter().filter_map(|list| list.to_str().ok());
    lists.flat_map(|list| list.split(';')).find_map(|cookie| cookie.trim().strip_prefix(COOKIE))
}

pub(super) async fn front_page(
    State(site): State<Site>,
    Extension(peer): Extension<Peer>,
    headers: HeaderMap,
) -> Response {
    let settings = site.handle.settings();
    // Under a foreign name the page could not connect, and could not say why.
    let is_browser = headers.get(header::ACCEPT).is_some_and(|kinds| kinds.as_bytes().starts_with(b"text/html"));
    if is_browser && !peer.uses_our_name(&settings, &headers) {
        return (StatusCode::FORBIDDEN, UNKNOWN_NAME).into_response();
    }
    let secure = if peer.is_tls { "; Secure" } else { "" };
    let fresh = engine::tokens::random_secret().filter(|_| cookie(&headers).is_none());
    let fresh = fresh.map(|token| [(header::SET_COOKIE, format!("{COOKIE}{token}; HttpOnly; SameSite=Lax{secure}"))]);
    (fresh, file(Path("index.html".into()), headers).await).into_response()
}

/// Returns None for a file that browsers have no use for, such as the type checker's declarations.
fn media_type(path: &str) -> Option<&'static str> {
    match path.rsplit('.').next()? {
        "html" => Some("text/html; charset=utf-8"),
        "css" => Some("text/css; charset=utf-8"),
        "svg" => Some("image/svg+xml"),
        "js" => Some("text/javascript; charset=utf-8"),
        _ => None,
    }
}

pub(super) async fn file(Path(name): Path<String>, headers: HeaderMap) -> Response {
    let (Some(content), Some(kind)) = (FILES.get_file(&name).map(File::contents), media_type(&name)) else {
        return (StatusCode::NOT_FOUND, "There is no such page.\n").into_response();
    };
    let tag = format!("\"{:x}\"", rustc_hash::FxBuildHasher.hash_one(content));
    // A proxy that compresses the file marks its tag as weak.
    let known = headers.get_all(header::IF_NONE_MATCH).into_iter().filter_map(|list| list.to_str().ok());
    let is_known = known.flat_map(|list| list.split(',')).any(|known| known.trim().trim_start_matches("W/") == tag);
    let about = [(header::CONTENT_TYPE, kind), (header::CACHE_CONTROL, "no-cache"), (header::ETAG, &tag)];
    if is_known { (StatusCode::NOT_MODIFIED, about).into_response() } else { (about, content).into_response() }
}

pub(super) async fn picture(State(site): State<Site>) -> Response {
    let Some(picture) = site.handle.settings().picture.clone() else {
        return (StatusCode::NOT_FOUND, "There is no such page.\n").into_response();
    };
    ([(header::CONTENT_TYPE, picture.media_type), (header::CACHE_CONTROL, "max-age=300")], picture.bytes)
        .into_response()
}

/// Adds the security headers to a response. Every response gets them.
pub(super) async fn guard(mut response: Response) -> Response {
    let guards = [
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "same-origin"),
    ];
    response.headers_mut().extend(guards.map(|(name, value)| (name, HeaderValue::from_static(value))));
    response
}
