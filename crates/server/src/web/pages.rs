//! The routes of the page and of its files.

use axum::Extension;
use axum::extract::{Path, RawQuery, State};
use axum::http::StatusCode;
use axum::http::header::{self, HeaderMap, HeaderValue};
use axum::response::{Html, IntoResponse, Response};
use engine::operations::shelf::{DescribeLink, LinkedGame};
use html_escape::encode_quoted_attribute;
use language::Language;

use super::Site;
use super::assets::{PAGE, language_element};
use super::cookies::Cookies;
use super::peer::Peer;
use crate::event_loop::calls::AsHost;

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; media-src 'self'; \
    connect-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'; require-trusted-types-for 'script'";
const UNKNOWN_NAME: &str = "This world does not answer to that name. Use its address, or ask its host to put the \
    name in the settings, as `hostname` under [network].\n";

/// Under a foreign name the page could not connect, and could not say why.
fn refusal_of_name(site: &Site, peer: &Peer, headers: &HeaderMap) -> Option<Response> {
    let is_browser = headers.get(header::ACCEPT).is_some_and(|kinds| kinds.as_bytes().starts_with(b"text/html"));
    let is_foreign = is_browser && !peer.uses_our_name(&site.handle.settings(), headers);
    is_foreign.then(|| (StatusCode::FORBIDDEN, UNKNOWN_NAME).into_response())
}

pub(super) async fn front_page(
    State(site): State<Site>,
    Extension(peer): Extension<Peer>,
    headers: HeaderMap,
) -> Response {
    if let Some(refusal) = refusal_of_name(&site, &peer, &headers) {
        return refusal;
    }
    (Cookies::of(&headers).start_login(peer.is_tls), PAGE.front.response(None, &headers)).into_response()
}

/// Serves `/play/CODE`. The page bears the game's title, so that a preview of the link in a chat shows it too.
pub(super) async fn guest_page(
    State(site): State<Site>,
    Extension(peer): Extension<Peer>,
    Path(name): Path<String>,
    headers: HeaderMap,
) -> Response {
    if let Some(refusal) = refusal_of_name(&site, &peer, &headers) {
        return refusal;
    }
    // A link that is copied out of a sentence often brings the full stop with it.
    let code: String = name.to_lowercase().chars().take_while(char::is_ascii_alphanumeric).take(100).collect();
    let (status, LinkedGame { title, blurb, picture, caption, web_address, language }) =
        match site.handle.call(AsHost(DescribeLink { code: code.clone() })).await {
            Ok(game) => (StatusCode::OK, game),
            Err(_) => (
                StatusCode::NOT_FOUND,
                LinkedGame::missing(Language::new(&site.handle.settings().rules.language, None)),
            ),
        };
    let (title, blurb) = (encode_quoted_attribute(&title), encode_quoted_attribute(&blurb));
    let cover = picture.map(|picture| {
        let (site, caption) = (encode_quoted_attribute(&web_address), encode_quoted_attribute(&caption));
        let path = format!("media/{}?game={code}", picture.hash());
        format!(
            r#"<meta name="game-picture" content="{path}" />
    <meta property="og:image" content="{site}/{path}" />
    <meta property="og:image:alt" content="{caption}" />"#
        )
    });
    let cover = cover.unwrap_or_default();
    let language = language.for_the_page();
    let (root, words) = (
        format!(r#"<html lang="{}" dir="{}">"#, encode_quoted_attribute(&language.code), language.direction),
        language_element("language", &language),
    );
    let heading = format!(
        r#"<title>{title}</title>
    <meta name="game-code" content="{code}" />
    <meta name="robots" content="noindex" />
    <meta property="og:title" content="{title}" />
    <meta property="og:description" content="{blurb}" />
    {cover}
    {words}"#
    );
    let page = PAGE.html.replace(r#" href=""#, r#" href="../"#).replace(r#" src=""#, r#" src="../"#);
    let page = Html(page.replacen(r#"<html lang="en" dir="ltr">"#, &root, 1).replacen(
        "<title>greathall</title>",
        &heading,
        1,
    ));
    let cookie = Cookies::of(&headers).renew_guest(peer.is_tls);
    (status, cookie, [(header::CACHE_CONTROL, "no-store")], page).into_response()
}

pub(super) async fn file(Path(name): Path<String>, RawQuery(query): RawQuery, headers: HeaderMap) -> Response {
    match PAGE.asset(&name) {
        Some(asset) => asset.response(query.as_deref(), &headers),
        None => (StatusCode::NOT_FOUND, "There is no such page.\n").into_response(),
    }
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
