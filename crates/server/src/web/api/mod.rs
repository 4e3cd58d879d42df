//! What is too large or too slow for the WebSocket, for the page and for `greathall area --server`.
//!
//! These routes are a released interface, which docs/protocol.md describes.

mod areas;
mod class_lists;
mod downloads;
mod hosting;
mod media;
mod request;
mod walks;

use axum::extract::{Request, State};
use axum::http::{HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Extension, Router};
use serde::Serialize;

use super::Site;
use super::peer::Peer;
pub use areas::Uploaded;
#[cfg(test)]
pub(super) use areas::ZipPart;
pub(super) use request::Workers;
pub use walks::Verdict;
#[cfg(test)]
pub(super) use {
    class_lists::ListImport,
    hosting::{BackupList, GamePreview},
};

/// This header marks the refusal of a plain connection, so a client can find that out before it sends its token.
pub const PLAIN_REFUSED: &str = "greathall-plain-refused";

pub(super) fn routes(site: Site) -> Router<Site> {
    Router::new()
        .route("/areas", get(areas::list))
        .route("/area", get(areas::export).post(areas::push))
        .route("/media", post(media::upload))
        .route("/parts", post(areas::list_parts))
        .route("/zip", post(downloads::zip))
        .route("/tests", post(walks::run))
        .route("/rehearsal", post(walks::rehearse))
        .route("/games", get(hosting::games).post(hosting::install).delete(hosting::remove))
        .route("/class", post(class_lists::upload))
        .route("/backups", get(hosting::backups).post(hosting::back_up))
        .layer(axum::middleware::from_fn_with_state(site, refuse_plain_connection))
        .layer(axum::middleware::map_response(close_after_response))
}

/// Every route here takes a token, which is as good as a password.
async fn refuse_plain_connection(
    State(site): State<Site>,
    Extension(peer): Extension<Peer>,
    request: Request,
    next: Next,
) -> Response {
    let settings = site.handle.settings();
    if peer.route(&settings, request.headers()).may_carry_secrets(&settings) {
        return next.run(request).await;
    }
    ([(PLAIN_REFUSED, "true")], Refusal(StatusCode::FORBIDDEN, site.handle.plain_connection_advice())).into_response()
}

/// Closes the connection after the response. A connection's time is limited, so each request should start on a fresh
/// one.
async fn close_after_response(mut response: Response) -> Response {
    let once = [(header::CACHE_CONTROL, "no-store"), (header::CONNECTION, "close")];
    response.headers_mut().extend(once.map(|(name, value)| (name, HeaderValue::from_static(value))));
    response
}

/// An error response. Its words are for a builder or a manager to read.
struct Refusal(StatusCode, String);

type Outcome<T = Response> = Result<T, Refusal>;

impl<Cause: std::fmt::Display> From<Cause> for Refusal {
    fn from(cause: Cause) -> Refusal {
        Refusal(StatusCode::UNPROCESSABLE_ENTITY, format!("{cause:#}"))
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        (self.0, self.1 + "\n").into_response()
    }
}

fn json(value: impl Serialize) -> Outcome {
    Ok(([(header::CONTENT_TYPE, "application/json")], serde_json::to_vec(&value)?).into_response())
}
