//! One WebSocket: whole messages in and out, within limits of size and time.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::Extension;
use axum::extract::State;
use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::ws::{CloseFrame, Message, WebSocket, WebSocketUpgrade, close_code};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use futures_util::SinkExt;
use tokio::time::{Instant, timeout, timeout_at};

use super::peer::{self, Peer};
use super::wire::{Frame, Incoming, Outgoing};
use super::{Site, pages, visit};
use crate::Seat;

const LARGEST_FRAME: usize = 64 << 10;
/// For a message in parts: room for a file of 1 MiB, however JSON escapes it.
const LARGEST_MESSAGE: usize = 3 << 20;
/// After this much silence the client is pinged, and after as much again it is given up.
const QUIET: Duration = Duration::from_secs(40);
const PARTING_TIME: Duration = Duration::from_secs(1);

pub(super) struct Socket {
    inner: WebSocket,
    pub address: IpAddr,
    pub cookie: String,
    /// Only a player may send a message in parts.
    pub takes_parts: bool,
    parts: String,
    quiet_until: Instant,
    is_pinged: bool,
    patience: Duration,
    _seat: Arc<Seat>,
}

/// What came of waiting for a message.
pub(super) enum Heard {
    Message(Incoming),
    /// Nothing that needs an answer, or what [`Socket::tend`] answers.
    Other(Other),
}

pub(super) enum Other {
    Silence,
    Unreadable(String),
    Fatal(u16, &'static str),
    Gone,
}

pub(super) async fn upgrade(
    State(site): State<Site>,
    Extension(peer): Extension<Peer>,
    headers: HeaderMap,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Response {
    let settings = site.hall.settings();
    if !peer::is_own_page(settings, peer.address, &headers) {
        tracing::info!(origin = ?headers.get(header::ORIGIN), "refused a page that is not in `origins` under [web]");
        return (StatusCode::FORBIDDEN, "That page may not connect to this world.\n").into_response();
    }
    let address = peer::client_address(settings, peer.address, &headers);
    let (upgrade, seat) = match (upgrade, peer.seat.map_or_else(|| site.hall.admit(address).map(Arc::new), Ok)) {
        (Ok(upgrade), Ok(seat)) => (upgrade, seat),
        (Err(rejection), _) => return rejection.into_response(),
        (_, Err(reason)) => return (StatusCode::SERVICE_UNAVAILABLE, reason).into_response(),
    };
    let cookie = pages::cookie(&headers).unwrap_or_default().to_string();
    let patience = Duration::from_secs(settings.limits.stalled_seconds.into());
    let upgrade = upgrade.max_frame_size(LARGEST_FRAME).max_message_size(LARGEST_FRAME);
    upgrade.read_buffer_size(2048).write_buffer_size(16 << 10).on_upgrade(move |inner| {
        let (parts, quiet_until) = (String::new(), Instant::now() + QUIET);
        let (takes_parts, is_pinged) = (false, false);
        let socket =
            Socket { inner, address, cookie, takes_parts, parts, quiet_until, is_pinged, patience, _seat: seat };
        visit::receive(site, Box::new(socket))
    })
}

impl Socket {
    /// It is safe to cancel.
    pub async fn listen(&mut self) -> Heard {
        loop {
            let Ok(received) = timeout_at(self.quiet_until, self.inner.recv()).await else {
                return Heard::Other(Other::Silence);
            };
            (self.quiet_until, self.is_pinged) = (Instant::now() + QUIET, false);
            let heard = match received {
                Some(Ok(Message::Text(json))) => self.read(&json),
                Some(Ok(Message::Ping(_) | Message::Pong(_))) => None,
                Some(Ok(Message::Binary(_))) => Some(Heard::Other(Other::Unreadable("it is not text".into()))),
                Some(Ok(Message::Close(_))) | None => Some(Heard::Other(Other::Gone)),
                Some(Err(_)) => Some(Heard::Other(Other::Fatal(
                    close_code::POLICY,
                    "A frame must be UTF-8 text of 64 KiB at most.",
                ))),
            };
            if let Some(heard) = heard {
                return heard;
            }
        }
    }

    fn read(&mut self, json: &str) -> Option<Heard> {
        let mut message = serde_json::from_str(json);
        if let (Ok(Incoming::Part { text, last }), true) = (&message, self.takes_parts) {
            if self.parts.len() + text.len() > LARGEST_MESSAGE {
                return Some(Heard::Other(Other::Fatal(close_code::SIZE, "A message may have 3 MiB at most.")));
            }
            self.parts += text;
            if !last {
                return None;
            }
            message = serde_json::from_str(&std::mem::take(&mut self.parts));
        }
        Some(message.map_or_else(|error| Heard::Other(Other::Unreadable(error.to_string())), Heard::Message))
    }

    /// False if the socket is done for.
    pub async fn tend(&mut self, other: Other) -> bool {
        match other {
            Other::Silence if !self.is_pinged => {
                (self.quiet_until, self.is_pinged) = (Instant::now() + QUIET, true);
                matches!(timeout(self.patience, self.inner.send(Message::Ping(Default::default()))).await, Ok(Ok(())))
            }
            Other::Unreadable(cause) => {
                let message = format!("That message cannot be read: {}.", text::cut(&text::printable(&cause), 300));
                self.say(Outgoing::Error { message: &message }).await
            }
            Other::Fatal(code, reason) => {
                self.close(code, reason).await;
                false
            }
            Other::Gone => {
                // This completes the closing handshake.
                _ = timeout(PARTING_TIME, self.inner.flush()).await;
                false
            }
            Other::Silence => false,
        }
    }

    pub async fn say(&mut self, message: Outgoing<'_>) -> bool {
        self.send(vec![message.to_frame()]).await
    }

    /// False if the client has gone, or has stopped reading.
    pub async fn send(&mut self, frames: Vec<Frame>) -> bool {
        for frame in frames {
            if !matches!(timeout(self.patience, self.inner.feed(Message::Text(frame))).await, Ok(Ok(()))) {
                return false;
            }
        }
        matches!(timeout(self.patience, self.inner.flush()).await, Ok(Ok(())))
    }

    pub async fn close(&mut self, code: u16, reason: &'static str) {
        let part = async {
            self.inner.send(Message::Close(Some(CloseFrame { code, reason: reason.into() }))).await?;
            // Closing with input unread would discard the last words.
            while self.inner.recv().await.transpose()?.is_some() {}
            Ok::<(), axum::Error>(())
        };
        _ = timeout(PARTING_TIME, part).await;
    }

    /// Tells the client that its visit is over.
    pub async fn end(mut self: Box<Self>, message: &str) {
        if self.say(Outgoing::Closed { message }).await {
            self.close(close_code::NORMAL, "").await;
        }
    }
}
