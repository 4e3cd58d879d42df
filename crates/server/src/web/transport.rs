//! What carries a browser's messages: its WebSocket, or after an upgrade a relay from the program that has that.

use std::io;

use axum::extract::ws::{self, CloseFrame, Utf8Bytes, WebSocket};
use futures_util::{SinkExt, StreamExt};
use serde::{Deserialize, Serialize};
use tokio::io::AsyncWriteExt;

use crate::event_loop::handle::LoopHandle;
use crate::net::json_lines::{self, LineBuffer};
use crate::net::listen;
use crate::upgrade::handover::LocalStream;

/// A relay carries these as lines of JSON.
#[derive(Serialize, Deserialize)]
pub(super) enum Message {
    Text(#[serde(with = "as_text")] Utf8Bytes),
    Binary,
    Ping,
    Pong,
    Close {
        code: u16,
        reason: String,
    },
    /// What came broke the rules of WebSocket, or a limit.
    Broken,
}

pub(super) mod as_text {
    use super::*;

    pub fn serialize<S: serde::Serializer>(text: &Utf8Bytes, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(text)
    }

    pub fn deserialize<'de, D: serde::Deserializer<'de>>(from: D) -> Result<Utf8Bytes, D::Error> {
        String::deserialize(from).map(Utf8Bytes::from)
    }
}

impl Message {
    fn received(received: Result<ws::Message, axum::Error>) -> Message {
        match received {
            Ok(ws::Message::Text(text)) => Message::Text(text),
            Ok(ws::Message::Binary(_)) => Message::Binary,
            // The library has answered a ping already.
            Ok(ws::Message::Ping(_) | ws::Message::Pong(_)) => Message::Pong,
            Ok(ws::Message::Close(_)) => Message::Close { code: ws::close_code::NORMAL, reason: String::new() },
            Err(_) => Message::Broken,
        }
    }

    fn into_frame(self) -> ws::Message {
        match self {
            Message::Text(text) => ws::Message::Text(text),
            Message::Close { code, reason } => ws::Message::Close(Some(CloseFrame { code, reason: reason.into() })),
            _ => ws::Message::Ping(Default::default()),
        }
    }
}

pub(super) enum Transport {
    Direct(Box<WebSocket>),
    Relayed { stream: LocalStream, unread: LineBuffer, unsent: Vec<u8> },
}

impl Transport {
    /// Returns None once it has ended. It is safe to cancel.
    pub async fn receive(&mut self) -> Option<Message> {
        match self {
            Transport::Direct(socket) => socket.recv().await.map(Message::received),
            Transport::Relayed { stream, unread, .. } => unread.read(stream).await.ok().flatten(),
        }
    }

    /// Queues a message, which may wait for [`Transport::flush`].
    pub async fn feed(&mut self, message: Message) -> io::Result<()> {
        match self {
            Transport::Direct(socket) => socket.feed(message.into_frame()).await.map_err(io::Error::other),
            Transport::Relayed { unsent, .. } => json_lines::encode(&message).map(|line| unsent.extend(line)),
        }
    }

    pub async fn flush(&mut self) -> io::Result<()> {
        match self {
            Transport::Direct(socket) => socket.flush().await.map_err(io::Error::other),
            Transport::Relayed { stream, unsent, .. } => stream.write_all(&std::mem::take(unsent)).await,
        }
    }
}

/// Relays a browser's socket to the successor until that closes its end.
pub(super) async fn relay(handle: &LoopHandle, socket: WebSocket, mut server: LocalStream) {
    let ((mut to_client, mut from_client), (mut from_server, mut to_server)) = (socket.split(), server.split());
    let inward = async {
        while let Some(received) = from_client.next().await {
            _ = json_lines::write(&mut to_server, &Message::received(received)).await;
        }
        _ = to_server.shutdown().await;
        std::future::pending().await
    };
    let outward = async {
        let (mut unread, patience) = (LineBuffer::default(), listen::write_timeout(handle));
        while let Ok(Some(message)) = unread.read::<Message>(&mut from_server).await {
            let Ok(Ok(())) = tokio::time::timeout(patience, to_client.send(message.into_frame())).await else { break };
        }
    };
    tokio::select! {
        () = inward => {}
        () = outward => {}
    }
}
