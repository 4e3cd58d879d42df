//! `/healthz` and `/metrics`.

use std::time::Duration;

use axum::Extension;
use axum::extract::State;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};

use super::Site;
use super::peer::{self, Peer};
use crate::settings::Audience;
use crate::{Gateway, Metrics};

const PATIENCE: Duration = Duration::from_secs(3);

pub(super) async fn health(State(site): State<Site>) -> (StatusCode, &'static str) {
    match tokio::time::timeout(PATIENCE, site.hall.peek(engine::Engine::is_read_only)).await {
        Ok(Ok(false)) => (StatusCode::OK, "ok\n"),
        Ok(Ok(true)) => (StatusCode::SERVICE_UNAVAILABLE, "the world cannot be saved\n"),
        _ => (StatusCode::SERVICE_UNAVAILABLE, "the world does not answer\n"),
    }
}

pub(super) async fn metrics(
    State(site): State<Site>,
    Extension(peer): Extension<Peer>,
    headers: HeaderMap,
) -> Response {
    match site.hall.settings().web.metrics {
        Audience::Off => StatusCode::NOT_FOUND.into_response(),
        Audience::Local if !peer::is_local(peer.address, &headers) => {
            (StatusCode::FORBIDDEN, "Metrics are given only to the server's own machine.\n").into_response()
        }
        _ => {
            let panics = site.hall.peek(engine::Engine::panics).await.unwrap_or(0);
            let kind = [(header::CONTENT_TYPE, "text/plain; version=0.0.4; charset=utf-8")];
            (kind, exposition(site.hall.metrics(), panics)).into_response()
        }
    }
}

/// In Prometheus's text format, where a name that ends in `_total` is a counter.
fn exposition(metrics: &Metrics, panics: u64) -> String {
    let heading = |name: &str, help: &str| {
        let kind = if name.ends_with("_total") { "counter" } else { "gauge" };
        format!("# HELP greathall_{name} {help}\n# TYPE greathall_{name} {kind}\n")
    };
    let counted = [
        ("players", "Players who are connected.", &metrics.players),
        ("open_doors", "Games being played through doors.", &metrics.open_doors),
        ("read_only", "1 while the world cannot be saved.", &metrics.read_only),
        ("start_time_seconds", "When the server started.", &metrics.started_at),
        ("last_backup_time_seconds", "When the last scheduled backup was made, or 0.", &metrics.backed_up_at),
        ("commands_total", "Lines from players.", &metrics.commands),
        ("logins_total", "Logins.", &metrics.logins),
        ("failed_logins_total", "Wrong passwords and invitations.", &metrics.failed_logins),
        ("refused_connections_total", "Connections past a limit.", &metrics.refused_connections),
        ("dropped_messages_total", "Messages that a slow reader missed.", &metrics.dropped_messages),
        ("commits_total", "Writes to the world file.", &metrics.commits),
        ("failed_commits_total", "Writes to the world file that failed.", &metrics.failed_commits),
        ("failed_backups_total", "Scheduled backups that failed.", &metrics.failed_backups),
    ];
    let derived = [
        ("commit_seconds_total", "Time spent writing the world file.", metrics.commit_microseconds.get() as f64 / 1e6),
        ("panics_total", "Commands that broke down and were rolled back.", panics as f64),
    ];
    let figures = counted.into_iter().map(|(name, help, counter)| (name, help, counter.get() as f64)).chain(derived);
    let open = Gateway::ALL.map(|gateway| {
        format!("greathall_connections{{gateway=\"{}\"}} {}\n", gateway.name(), metrics.connections(gateway).get())
    });
    figures
        .map(|(name, help, value)| format!("{}greathall_{name} {value}\n", heading(name, help)))
        .chain([heading("connections", "Open connections.")])
        .chain(open)
        .collect()
}
