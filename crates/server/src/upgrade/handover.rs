//! How a session leaves for the program that has taken over.
//!
//! Its state goes as JSON, with a socket. A plain connection's socket is its own. TLS, SSH and a WebSocket have state
//! that cannot be passed on, so they stay, and their plain text is relayed through a new pair of sockets. A later
//! upgrade passes on the far end of that pair, so no connection is ever relayed twice.

use std::io;
use std::sync::{Mutex, mpsc};

use serde::{Deserialize, Serialize};
use socket2::Socket;
use tokio::net::TcpStream;

use crate::lock;
use crate::session::client::{Client, ConnectionId};
use crate::session::request::Request;

/// A stream between two processes of this machine.
#[cfg(unix)]
pub(crate) type LocalStream = tokio::net::UnixStream;
#[cfg(not(unix))]
pub(crate) type LocalStream = TcpStream;

#[cfg(unix)]
pub(crate) type LocalListener = tokio::net::UnixListener;
#[cfg(not(unix))]
pub(crate) type LocalListener = tokio::net::TcpListener;

#[derive(Serialize, Deserialize)]
pub(crate) struct SavedSession {
    /// The connection's id. One that began after the pause is not among the successor's connections.
    pub id: ConnectionId,
    pub client: Client,
    /// The requests that the loop had not taken yet.
    pub requests: Vec<Request>,
    /// Whatever the client's gateway keeps.
    pub state: serde_json::Value,
}

pub(crate) struct SessionTransfer {
    pub session: SavedSession,
    /// This is None for a browser that is away.
    pub socket: Option<Socket>,
}

/// Takes transfers to the successor, while there is one that listens.
#[derive(Default)]
pub(crate) struct TransferSender(Mutex<Option<mpsc::Sender<SessionTransfer>>>);

impl TransferSender {
    pub fn set(&self, sender: Option<mpsc::Sender<SessionTransfer>>) {
        *lock(&self.0) = sender;
    }

    pub fn send(&self, transfer: SessionTransfer) {
        // Without a successor the socket closes, which is a lost connection.
        if let Some(sender) = &*lock(&self.0) {
            _ = sender.send(transfer);
        }
    }
}

/// A stream that is no more than its socket.
pub(crate) trait IntoSocket {
    fn into_socket(self) -> io::Result<Socket>;
}

impl IntoSocket for TcpStream {
    fn into_socket(self) -> io::Result<Socket> {
        Ok(self.into_std()?.into())
    }
}

#[cfg(unix)]
impl IntoSocket for LocalStream {
    fn into_socket(self) -> io::Result<Socket> {
        Ok(self.into_std()?.into())
    }
}

/// Returns the end to relay to, and the end for the successor.
#[cfg(unix)]
pub(crate) fn relay_pair() -> io::Result<(LocalStream, Socket)> {
    let (near, far) = LocalStream::pair()?;
    Ok((near, far.into_socket()?))
}

#[cfg(not(unix))]
pub(crate) fn relay_pair() -> io::Result<(LocalStream, Socket)> {
    Err(io::ErrorKind::Unsupported.into())
}
