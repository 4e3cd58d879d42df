//! The telnet gateway, plain or inside TLS.

mod codec;
mod foreign;
mod options;
mod reports;
mod session;
mod terminal_type;

use std::io;
use std::net::IpAddr;
use std::pin::{Pin, pin};
use std::task::{Context, Poll};
use std::time::Duration;

use tokio::io::{AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt, ReadBuf};
use tokio::net::TcpListener;
use tokio::time::{Sleep, timeout};
use tokio_rustls::TlsAcceptor;

use crate::event_loop::handle::LoopHandle;
use crate::net::listen;
use crate::net::permits::Permit;
use crate::net::tls;
use crate::session::client::{Client, Gateway};
use crate::session::loop_connection::LoopConnection;
use crate::upgrade::handover::{self, IntoSocket};
pub(crate) use reports::Ports;
pub(crate) use session::Session;

/// How long a closing connection reads on. Closing with input unread would discard the last words.
const LINGER: Duration = Duration::from_secs(1);

pub(crate) async fn serve(handle: LoopHandle, listener: TcpListener, tls: Option<TlsAcceptor>, ports: Ports) {
    let start = move |handle: &LoopHandle, address: IpAddr, is_encrypted| {
        Session::new(
            LoopConnection::open(handle, Client { is_encrypted, ..Client::new(Gateway::Telnet, Some(address)) }),
            ports,
        )
    };
    // There are two loops, so that a plain connection's task is not as large as one that holds TLS.
    let Some(tls) = tls else {
        let plain = |stream, address, permit| run_plain(stream, start(&handle, address, false), permit);
        return listen::accept_all(handle.clone(), listener, plain).await;
    };
    let secure = |stream, address, permit| {
        let (handshake, handle) = (timeout(tls::HANDSHAKE_TIME, tls.accept(stream)), handle.clone());
        async move { run_secure(handshake.await??, start(&handle, address, true), permit).await }
    };
    listen::accept_all(handle.clone(), listener, secure).await;
}

pub(crate) async fn run_plain(
    mut stream: impl AsyncRead + AsyncWrite + IntoSocket + Unpin,
    session: Box<Session>,
    _permit: Permit,
) -> io::Result<()> {
    if let Some(session) = exchange(&mut stream, session).await? {
        Box::pin(session.hand_over(stream.into_socket()?)).await?;
    }
    Ok(())
}

async fn run_secure(
    mut stream: impl AsyncRead + AsyncWrite + Unpin,
    session: Box<Session>,
    _permit: Permit,
) -> io::Result<()> {
    let Some(session) = exchange(&mut stream, session).await? else { return Ok(()) };
    let (handle, (mut near, far)) = (session.connection.handle.clone(), handover::relay_pair()?);
    session.hand_over(far).await?;
    let _relayed = handle.permits.relay();
    let ((mut from_client, mut to_client), (mut from_server, mut to_server)) =
        (tokio::io::split(&mut stream), near.split());
    let inward = async {
        // However the client goes, the server sees the end of its input, and answers what came before.
        _ = tokio::io::copy(&mut from_client, &mut to_server).await;
        _ = to_server.shutdown().await;
        std::future::pending().await
    };
    tokio::select! {
        () = inward => {}
        outward = listen::copy(&handle, &mut from_server, &mut to_client) => outward?,
    }
    part(&mut stream).await
}

/// Runs the session to its end, or returns it back if it is to be handed over.
async fn exchange(
    stream: &mut (impl AsyncRead + AsyncWrite + Unpin),
    mut session: Box<Session>,
) -> io::Result<Option<Box<Session>>> {
    let mut alarm = pin!(tokio::time::sleep(Duration::ZERO));
    loop {
        let bytes = session.take_bytes();
        if !bytes.is_empty() {
            listen::write(&session.connection.handle, stream, &bytes).await?;
        }
        drop(bytes);
        if session.is_leaving {
            return Ok(Some(session));
        }
        if session.is_closed {
            drop(session);
            return Box::pin(part(stream)).await.map(|()| None);
        }
        std::future::poll_fn(|context| poll_work(context, stream, &mut session, alarm.as_mut())).await?;
    }
}

async fn part(stream: &mut (impl AsyncRead + AsyncWrite + Unpin)) -> io::Result<()> {
    let drain = async {
        stream.shutdown().await?;
        while stream.read(&mut vec![0; 4096]).await? > 0 {}
        Ok(())
    };
    timeout(LINGER, drain).await?
}

/// This is ready once the session has been given something. The read buffer is on the stack, so an idle player has
/// none.
fn poll_work(
    context: &mut Context,
    stream: &mut (impl AsyncRead + Unpin),
    session: &mut Session,
    mut alarm: Pin<&mut Sleep>,
) -> Poll<io::Result<()>> {
    let mut work = Poll::Pending;
    if let Poll::Ready(updates) = session.connection.poll_updates(context) {
        updates.into_iter().for_each(|update| session.show(update));
        work = Poll::Ready(Ok(()));
    }
    if session.wants_input() {
        let mut space = [std::mem::MaybeUninit::uninit(); 2048];
        let mut buffer = ReadBuf::uninit(&mut space);
        if Pin::new(stream).poll_read(context, &mut buffer)?.is_ready() {
            match buffer.filled() {
                [] => session.hang_up(),
                bytes => session.receive(bytes),
            }
            work = Poll::Ready(Ok(()));
        }
    }
    if let Some(due) = session.wake_at() {
        alarm.as_mut().reset(due.into());
        if alarm.poll(context).is_ready() {
            session.wake();
            work = Poll::Ready(Ok(()));
        }
    }
    work
}
