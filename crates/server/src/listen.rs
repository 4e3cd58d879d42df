//! Listening, accepting and writing, as every gateway does them.

use std::io::{self, ErrorKind};
use std::net::{IpAddr, SocketAddr};
use std::time::Duration;

use anyhow::anyhow;
use socket2::{Domain, SockRef, Socket, TcpKeepalive, Type};
use tokio::io::{AsyncWrite, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};

use crate::{Hall, Seat};

/// The system lowers this to its own limit.
const BACKLOG: i32 = 16_384;
const KEEPALIVE: Duration = Duration::from_secs(120);

/// `setting` is what the host would change to choose another port.
pub(crate) fn bind(address: SocketAddr, setting: &str) -> anyhow::Result<std::net::TcpListener> {
    let listen = || -> io::Result<Socket> {
        let socket = Socket::new(Domain::for_address(address), Type::STREAM, None)?;
        // On Windows this would let two servers share a port.
        socket.set_reuse_address(cfg!(unix))?;
        if address.is_ipv6() {
            socket.set_only_v6(false)?;
        }
        socket.bind(&address.into())?;
        socket.listen(BACKLOG)?;
        socket.set_nonblocking(true)?;
        Ok(socket)
    };
    listen().map(Into::into).map_err(|error| match error.kind() {
        ErrorKind::AddrInUse => anyhow!("port {} is in use; choose another with {setting}", address.port()),
        ErrorKind::AddrNotAvailable => anyhow!("{} is no address of this machine; change --bind", address.ip()),
        _ => anyhow!("cannot listen on {address} ({error}); choose another port with {setting}"),
    })
}

/// The next connection, whatever goes wrong with others.
pub(crate) async fn accept(listener: &TcpListener) -> (TcpStream, IpAddr) {
    loop {
        match listener.accept().await {
            Ok((stream, peer)) => {
                // A connection works without these, and one that has died already is found out at its first read.
                _ = stream.set_nodelay(true);
                _ = SockRef::from(&stream).set_tcp_keepalive(&TcpKeepalive::new().with_time(KEEPALIVE));
                return (stream, peer.ip().to_canonical());
            }
            Err(error) if error.kind() == ErrorKind::ConnectionAborted => {}
            Err(error) => {
                tracing::warn!(%error, "cannot accept a connection");
                tokio::time::sleep(Duration::from_millis(500)).await;
            }
        }
    }
}

/// Runs `session` as a task for each connection that is within the limits.
pub(crate) async fn accept_all<Session: Future<Output: Send> + Send + 'static>(
    hall: Hall,
    listener: TcpListener,
    session: impl Fn(TcpStream, IpAddr, Seat) -> Session,
) {
    loop {
        let (stream, address) = accept(&listener).await;
        match hall.admit(address) {
            Ok(seat) => drop(tokio::spawn(session(stream, address, seat))),
            Err(reason) => _ = SockRef::from(&stream).send(format!("{reason}\r\n").as_bytes()),
        }
    }
}

/// Writes everything, unless the reader takes nothing for the time that the settings allow.
pub(crate) async fn write(hall: &Hall, stream: &mut (impl AsyncWrite + Unpin), mut bytes: &[u8]) -> io::Result<()> {
    let patience = Duration::from_secs(hall.settings().limits.stalled_seconds.into());
    while !bytes.is_empty() {
        match tokio::time::timeout(patience, stream.write(bytes)).await?? {
            0 => return Err(ErrorKind::WriteZero.into()),
            written => bytes = &bytes[written..],
        }
    }
    tokio::time::timeout(patience, stream.flush()).await?
}
