//! Serving pictures and sounds, and reading them from the world file off the engine's thread.

use std::ops::Range;
use std::path::Path as FilePath;
use std::sync::{Arc, Mutex};

use axum::Extension;
use axum::extract::{Path, Query, State};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use engine::operations::uploads::{FetchMedia, StoredMedia};
use serde::Deserialize;
use tokio::sync::Semaphore;
use world::{Bytes, Key, MediaContent, MediaId, Stored};

use super::Site;
use super::cookies::Cookies;
use super::peer::Peer;
use crate::event_loop::calls::AsHost;
use crate::event_loop::handle::INTERNAL_ERROR;
use crate::lock;

/// A hash always names the same bytes, so a browser need never ask twice. A shared cache must not keep them.
const CACHING: &str = "private, max-age=31536000, immutable";
/// The files that were read last stay in memory up to this size, since a class asks for the same ones together.
const RECENT_BYTES: usize = 16 << 20;

pub(super) struct MediaReader {
    /// One file is read at a time, so that a crowd which wants the same one shares one copy.
    turn: Semaphore,
    recent: Mutex<Vec<(String, Bytes)>>,
}

impl Default for MediaReader {
    fn default() -> MediaReader {
        MediaReader { turn: Semaphore::new(1), recent: Mutex::default() }
    }
}

impl MediaReader {
    fn recall(&self, hash: &str) -> Option<Bytes> {
        let recent = lock(&self.recent);
        recent.iter().find(|(known, _)| known == hash).map(|(_, bytes)| bytes.clone())
    }

    fn remember(&self, hash: &str, bytes: &Bytes) {
        let (mut recent, mut total) = (lock(&self.recent), 0);
        recent.insert(0, (hash.into(), bytes.clone()));
        recent.retain(|(_, bytes)| {
            total += bytes.len().max(RECENT_BYTES / 1000);
            total <= RECENT_BYTES
        });
    }
}

fn read_from_disk(world: &FilePath, id: MediaId) -> Result<Bytes, String> {
    let record = store::read_record(world, Key::of::<MediaContent>(id)).map_err(|error| {
        tracing::warn!(%error, "a picture or a sound could not be read");
        "That file cannot be read just now."
    })?;
    Ok(MediaContent::from_record(&record).ok_or(INTERNAL_ERROR)?.bytes.clone())
}

pub(super) async fn bytes_of(site: &Site, stored: &StoredMedia) -> Result<Bytes, String> {
    let (reader, hash) = (&site.media, &stored.file.hash);
    if let Some(bytes) = stored.content.as_ref().map(|content| content.bytes.clone()).or_else(|| reader.recall(hash)) {
        return Ok(bytes);
    }
    let _turn = reader.turn.acquire().await;
    if let Some(bytes) = reader.recall(hash) {
        return Ok(bytes);
    }
    let (world, id) = (Arc::clone(&site.world), stored.id);
    let bytes = tokio::task::spawn_blocking(move || read_from_disk(&world, id)).await.map_err(|_| INTERNAL_ERROR)??;
    reader.remember(hash, &bytes);
    Ok(bytes)
}

#[derive(Deserialize)]
pub(super) struct MediaQuery {
    /// This is the code of a game's link.
    game: Option<String>,
}

/// Serves `/media/HASH`. A file that the browser may not have gets the same answer as one that does not exist.
pub(super) async fn serve(
    State(site): State<Site>,
    Extension(peer): Extension<Peer>,
    Path(hash): Path<String>,
    Query(MediaQuery { game }): Query<MediaQuery>,
    headers: HeaderMap,
) -> Response {
    let (cookies, address) = (Cookies::of(&headers), peer.route(&site.handle.settings(), &headers).address);
    let fetch = FetchMedia { hash, address, login_cookie: cookies.login, guest_cookie: cookies.guest, link_code: game };
    let uncached = [(header::CACHE_CONTROL, "no-store")];
    let Ok(stored) = site.handle.call(AsHost(fetch)).await else {
        return (StatusCode::NOT_FOUND, uncached, "There is no such file.\n").into_response();
    };
    let bytes = match bytes_of(&site, &stored).await {
        Ok(bytes) => axum::body::Bytes::from_owner(bytes),
        Err(reason) => return (StatusCode::SERVICE_UNAVAILABLE, uncached, reason + "\n").into_response(),
    };
    let about = [
        (header::CONTENT_TYPE, stored.file.format.content_type()),
        (header::CACHE_CONTROL, CACHING),
        (header::ACCEPT_RANGES, "bytes"),
    ];
    let range = headers.get(header::RANGE).and_then(|range| wanted_range(range.to_str().ok()?, bytes.len()));
    match range {
        None => (about, bytes).into_response(),
        Some(range) if range.is_empty() => {
            let whole = [(header::CONTENT_RANGE, format!("bytes */{}", bytes.len()))];
            (StatusCode::RANGE_NOT_SATISFIABLE, whole).into_response()
        }
        Some(range) => {
            let part = [(header::CONTENT_RANGE, format!("bytes {}-{}/{}", range.start, range.end - 1, bytes.len()))];
            (StatusCode::PARTIAL_CONTENT, about, part, bytes.slice(range)).into_response()
        }
    }
}

/// Reads a `Range` header of one range. Safari plays no sound from a server that does not answer those.
fn wanted_range(header: &str, length: usize) -> Option<Range<usize>> {
    Some(match header.strip_prefix("bytes=")?.split_once('-')? {
        ("", last_bytes) => length.saturating_sub(last_bytes.parse().ok()?)..length,
        (first, "") => first.parse().ok()?..length,
        (first, last) => first.parse().ok()?..length.min(last.parse::<usize>().ok()?.saturating_add(1)),
    })
}
