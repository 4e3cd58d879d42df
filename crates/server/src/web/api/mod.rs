//! What is too large or too slow for the WebSocket, for the page and for `greathall area --server`.
//!
//! These routes are a released interface, which docs/browser.md describes.

mod areas;
mod hosting;
mod request;
mod walks;

use axum::Router;
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use serde::Serialize;

use super::Site;
pub use areas::Uploaded;
#[cfg(test)]
pub(super) use hosting::BackupList;
pub(super) use request::Workers;
pub use walks::Verdict;

pub(super) fn routes() -> Router<Site> {
    Router::new()
        .route("/areas", get(areas::list))
        .route("/area", get(areas::export).post(areas::push))
        .route("/zip", post(areas::download))
        .route("/tests", post(walks::run))
        .route("/rehearsal", post(walks::rehearse))
        .route("/games", get(hosting::games).post(hosting::install))
        .route("/backups", get(hosting::backups).post(hosting::back_up))
        .layer(axum::middleware::map_response(once_only))
}

/// A connection's time is limited, so each request had better start on a fresh one.
async fn once_only(mut response: Response) -> Response {
    let once = [(header::CACHE_CONTROL, "no-store"), (header::CONNECTION, "close")];
    response.headers_mut().extend(once.map(|(name, value)| (name, HeaderValue::from_static(value))));
    response
}

/// Its words are for a builder or a manager to read.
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
