//! `/healthz` and `/metrics`.

use std::time::Duration;

use axum::Extension;
use axum::extract::State;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use prometheus_client::encoding::prometheus_text;

use super::Site;
use super::peer::Peer;
use crate::event_loop::calls::GetStatus;
use crate::settings::Audience;

const PATIENCE: Duration = Duration::from_secs(3);

pub(super) async fn health(State(site): State<Site>) -> (StatusCode, &'static str) {
    match tokio::time::timeout(PATIENCE, site.handle.call(GetStatus)).await {
        Ok(Ok(status)) if status.is_read_only => (StatusCode::SERVICE_UNAVAILABLE, "the world cannot be saved\n"),
        Ok(Ok(_)) => (StatusCode::OK, "ok\n"),
        _ => (StatusCode::SERVICE_UNAVAILABLE, "the world does not answer\n"),
    }
}

pub(super) async fn metrics(
    State(site): State<Site>,
    Extension(peer): Extension<Peer>,
    headers: HeaderMap,
) -> Response {
    match site.handle.settings().web.metrics {
        Audience::Off => StatusCode::NOT_FOUND.into_response(),
        Audience::Local if !peer.is_local(&headers) => {
            (StatusCode::FORBIDDEN, "Metrics are given only to the server's own machine.\n").into_response()
        }
        _ => {
            let mut figures = String::new();
            // Writing to memory cannot fail.
            _ = prometheus_text::encode(&mut figures, &site.handle.metrics.registry);
            ([(header::CONTENT_TYPE, prometheus_text::CONTENT_TYPE)], figures).into_response()
        }
    }
}
