//! Listening, accepting and writing, as every gateway does them.

use std::future::poll_fn;
use std::io::{self, ErrorKind};
use std::net::{IpAddr, SocketAddr};
use std::pin::pin;
use std::task::Poll;
use std::time::Duration;
use tokio::time::error::Elapsed;

use anyhow::anyhow;
use socket2::{Domain, SockRef, Socket, TcpKeepalive, Type};
use tokio::io::{AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};

use crate::event_loop::handle::LoopHandle;
use crate::net::permits::Permit;

/// The system lowers this to its own limit.
const BACKLOG: i32 = 16_384;
/// These probes keep an idle player's connection open through routers, and find a dead one within two minutes.
const KEEPALIVE: TcpKeepalive = TcpKeepalive::new().with_time(Duration::from_secs(60));

/// `setting` is what the host would change to choose another port.
pub(crate) fn bind(address: SocketAddr, setting: &str) -> anyhow::Result<Socket> {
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
    listen().map_err(|error| match error.kind() {
        ErrorKind::AddrInUse => anyhow!("port {} is in use; choose another with {setting}", address.port()),
        ErrorKind::AddrNotAvailable => anyhow!("{} is no address of this machine; change --bind", address.ip()),
        ErrorKind::PermissionDenied if address.port() < 1024 => anyhow!(
            "this user may not listen on port {}; allow it with `sudo setcap cap_net_bind_service=+ep PROGRAM`, or \
             forward that port to another and name it with {setting}",
            address.port()
        ),
        _ => anyhow!("cannot listen on {address} ({error}); choose another port with {setting}"),
    })
}

/// Returns the next connection. An error in accepting another does not end the wait.
pub(crate) async fn accept(handle: &LoopHandle, listener: &TcpListener) -> (TcpStream, IpAddr) {
    loop {
        match listener.accept().await {
            Ok((stream, peer)) => {
                // A connection works without these, and one that has died already is found out at its first read.
                _ = stream.set_nodelay(true);
                _ = SockRef::from(&stream).set_tcp_keepalive(&KEEPALIVE.with_interval(Duration::from_secs(6)));
                // Without this, what is sent to a dead connection is tried again for a quarter of an hour.
                #[cfg(target_os = "linux")]
                let _ = SockRef::from(&stream).set_tcp_user_timeout(Some(2 * write_timeout(handle)));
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
    handle: LoopHandle,
    listener: TcpListener,
    session: impl Fn(TcpStream, IpAddr, Permit) -> Session,
) {
    loop {
        let (stream, address) = accept(&handle, &listener).await;
        match handle.admit(address) {
            Ok(permit) => drop(tokio::spawn(session(stream, address, permit))),
            Err(reason) => _ = SockRef::from(&stream).send(format!("{reason}\r\n").as_bytes()),
        }
    }
}

/// Returns how long a client may take nothing of what is sent.
pub(crate) fn write_timeout(handle: &LoopHandle) -> Duration {
    Duration::from_secs(handle.settings().limits.stalled_seconds.into())
}

/// Waits for a write for a limited time. Nearly every write is done at once, and then no timer is made.
pub(crate) async fn within<T>(patience: Duration, write: impl Future<Output = T>) -> Result<T, Elapsed> {
    let mut write = pin!(write);
    match poll_fn(|context| Poll::Ready(write.as_mut().poll(context))).await {
        Poll::Ready(done) => Ok(done),
        Poll::Pending => Box::pin(tokio::time::timeout(patience, write)).await,
    }
}

/// Writes everything, unless the reader takes nothing for the time that the settings allow.
pub(crate) async fn write(
    handle: &LoopHandle,
    stream: &mut (impl AsyncWrite + Unpin),
    mut bytes: &[u8],
) -> io::Result<()> {
    let patience = write_timeout(handle);
    while !bytes.is_empty() {
        match within(patience, stream.write(bytes)).await?? {
            0 => return Err(ErrorKind::WriteZero.into()),
            written => bytes = &bytes[written..],
        }
    }
    within(patience, stream.flush()).await?
}

/// Relays to a client until the source ends.
pub(crate) async fn copy(
    handle: &LoopHandle,
    from: &mut (impl AsyncRead + Unpin),
    client: &mut (impl AsyncWrite + Unpin),
) -> io::Result<()> {
    let mut bytes = Vec::with_capacity(4096);
    while from.read_buf(&mut bytes).await? > 0 {
        write(handle, client, &bytes).await?;
        bytes.clear();
    }
    Ok(())
}
