//! One browser's socket: whole messages in and out, within limits of size and time.

use super::frames::Frames;
use std::io;
use std::pin::Pin;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::ws::close_code;
use serde::{Deserialize, Serialize};
use tokio::time::{Instant, Sleep, sleep_until, timeout};

use super::transport::{self, Message, Transport};
use super::wire::{Incoming, Outgoing};
use crate::event_loop::handle::LoopHandle;
use crate::net::addresses::Route;
use crate::net::json_lines::LineBuffer;
use crate::net::listen;
use crate::net::permits::Permit;
use crate::upgrade::handover::{self, IntoSocket, LocalStream};

pub(super) const LARGEST_FRAME: usize = 64 << 10;
/// The limit on a message in parts. It has room for a file of 1 MiB, however JSON escapes it.
const LARGEST_MESSAGE: usize = 3 << 20;
/// After this much silence the client is pinged, and after as much again it is given up.
const QUIET: Duration = Duration::from_secs(40);
const QUIET_WHEN_WATCHED: Duration = Duration::from_secs(5);
const PARTING_TIME: Duration = Duration::from_secs(1);

pub(super) struct Socket {
    transport: Transport,
    pub state: SocketState,
    quiet_until: Instant,
    /// This may go off early, since setting it for each message would cost more.
    alarm: Pin<Box<Sleep>>,
    is_pinged: bool,
    patience: Duration,
    permit: Arc<Permit>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct SocketState {
    #[serde(flatten)]
    pub route: Route,
    /// Only a player may send a message in parts.
    pub takes_parts: bool,
    /// The client has asked to be given up as soon as it falls silent.
    pub is_watched: bool,
    /// The client has asked for only the facts that have changed.
    #[serde(default)]
    pub takes_changes: bool,
    parts: String,
    /// What a relay has sent and the session has not read, during a handover.
    unread: LineBuffer,
}

/// What came of waiting for a message.
pub(super) enum Received {
    Message(Incoming),
    /// The caller passes this to [`Socket::handle_problem`].
    Problem(SocketProblem),
}

pub(super) enum SocketProblem {
    Silence,
    Unreadable(String),
    Fatal(u16, &'static str),
    Gone { said_goodbye: bool },
}

impl SocketState {
    pub fn new(route: Route) -> SocketState {
        SocketState {
            route,
            takes_parts: false,
            is_watched: false,
            takes_changes: false,
            parts: String::new(),
            unread: LineBuffer::default(),
        }
    }
}

impl Socket {
    pub fn new(handle: &LoopHandle, transport: Transport, state: SocketState, permit: Arc<Permit>) -> Box<Socket> {
        let quiet_until = Instant::now() + if state.is_watched { QUIET_WHEN_WATCHED } else { QUIET };
        Box::new(Socket {
            transport,
            state,
            quiet_until,
            alarm: Box::pin(sleep_until(quiet_until)),
            is_pinged: false,
            patience: listen::write_timeout(handle),
            permit,
        })
    }

    pub fn relayed(handle: &LoopHandle, stream: LocalStream, mut state: SocketState, permit: Permit) -> Box<Socket> {
        let transport = Transport::Relayed { stream, unread: std::mem::take(&mut state.unread), unsent: Vec::new() };
        Socket::new(handle, transport, state, Arc::new(permit))
    }

    /// Returns what the successor needs, and relays to it from now on if it must.
    pub fn hand_over(self, handle: &LoopHandle) -> io::Result<(SocketState, socket2::Socket)> {
        match self.transport {
            Transport::Relayed { stream, unread, .. } => {
                Ok((SocketState { unread, ..self.state }, stream.into_socket()?))
            }
            Transport::Direct(socket) => {
                let ((near, far), handle) = (handover::relay_pair()?, handle.clone());
                let held = (self.permit, handle.permits.relay());
                tokio::spawn(async move { (transport::relay(&handle, *socket, near).await, held) });
                Ok((self.state, far))
            }
        }
    }

    fn wait_again(&mut self) {
        self.quiet_until = Instant::now() + if self.state.is_watched { QUIET_WHEN_WATCHED } else { QUIET };
        if self.quiet_until < self.alarm.deadline() {
            self.alarm.as_mut().reset(self.quiet_until);
        }
    }

    /// Waits for the next message. It is safe to cancel.
    pub async fn listen(&mut self) -> Received {
        loop {
            let received = tokio::select! {
                biased;
                received = self.transport.receive() => received,
                () = &mut self.alarm => {
                    if self.quiet_until <= Instant::now() {
                        return Received::Problem(SocketProblem::Silence);
                    }
                    self.alarm.as_mut().reset(self.quiet_until);
                    continue;
                }
            };
            self.is_pinged = false;
            self.wait_again();
            return Received::Problem(match received {
                Some(Message::Text(json)) => match self.read(&json) {
                    Some(received) => return received,
                    None => continue,
                },
                Some(Message::Ping | Message::Pong) => continue,
                Some(Message::Binary) => SocketProblem::Unreadable("it is not text".into()),
                Some(Message::Broken) => {
                    SocketProblem::Fatal(close_code::POLICY, "A frame must be UTF-8 text of 64 KiB at most.")
                }
                Some(Message::Close { .. }) => SocketProblem::Gone { said_goodbye: true },
                None => SocketProblem::Gone { said_goodbye: false },
            });
        }
    }

    fn read(&mut self, json: &str) -> Option<Received> {
        let (mut message, parts) = (serde_json::from_str(json), &mut self.state.parts);
        if let (Ok(Incoming::Part { text, last }), true) = (&message, self.state.takes_parts) {
            if parts.len() + text.len() > LARGEST_MESSAGE {
                return Some(Received::Problem(SocketProblem::Fatal(
                    close_code::SIZE,
                    "A message may have 3 MiB at most.",
                )));
            }
            *parts += text;
            if !last {
                return None;
            }
            message = serde_json::from_str(&std::mem::take(parts));
        }
        Some(
            message.map_or_else(
                |error| Received::Problem(SocketProblem::Unreadable(error.to_string())),
                Received::Message,
            ),
        )
    }

    /// Returns false if the socket can no longer be used.
    pub async fn handle_problem(&mut self, problem: SocketProblem) -> bool {
        match problem {
            SocketProblem::Silence if !self.is_pinged => {
                self.is_pinged = true;
                self.wait_again();
                self.write([Message::Ping]).await
            }
            SocketProblem::Unreadable(cause) => {
                let message = format!("That message cannot be read: {}.", text::cut(&text::printable(&cause), 300));
                self.send(Frames::of(&Outgoing::Error { message: &message })).await
            }
            SocketProblem::Fatal(code, reason) => {
                self.close(code, reason).await;
                false
            }
            SocketProblem::Gone { .. } => {
                // This completes the closing handshake.
                _ = timeout(PARTING_TIME, self.transport.flush()).await;
                false
            }
            SocketProblem::Silence => false,
        }
    }

    /// Returns false if the client has gone, or has stopped reading.
    pub async fn send(&mut self, frames: Frames) -> bool {
        self.write(frames.into_texts().map(Message::Text)).await
    }

    async fn write(&mut self, messages: impl IntoIterator<Item = Message>) -> bool {
        for message in messages {
            let Ok(Ok(())) = listen::within(self.patience, self.transport.feed(message)).await else { return false };
        }
        matches!(listen::within(self.patience, self.transport.flush()).await, Ok(Ok(())))
    }

    pub async fn close(&mut self, code: u16, reason: &str) {
        let part = async {
            self.write([Message::Close { code, reason: text::cut(reason, 100).into() }]).await;
            // Closing with input unread would discard the last words.
            while !matches!(self.transport.receive().await, None | Some(Message::Broken)) {}
        };
        _ = timeout(PARTING_TIME, part).await;
    }

    /// Tells the client that its session is over.
    pub async fn end(mut self: Box<Self>, message: &str, resumable: bool) {
        if self.send(Frames::of(&Outgoing::Closed { message, resumable })).await {
            self.close(close_code::NORMAL, "").await;
        }
    }
}
