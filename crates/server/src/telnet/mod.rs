//! The telnet gateway, plain or inside TLS.

mod codec;
mod options;
mod reports;
mod session;

use std::io;
use std::net::IpAddr;
use std::pin::{Pin, pin};
use std::task::{Context, Poll};
use std::time::Duration;

use tokio::io::{AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt, ReadBuf};
use tokio::net::TcpListener;
use tokio::time::{Sleep, timeout};
use tokio_rustls::TlsAcceptor;

use crate::{Client, Gateway, Hall, Opened, Seat, listen, tls};
use session::Session;

/// How long a closing connection reads on. Closing with input unread would discard the last words.
const LINGER: Duration = Duration::from_secs(1);

#[derive(Clone, Copy)]
pub(crate) struct Ports {
    plain: Option<u16>,
    secure: Option<u16>,
}

impl Ports {
    pub fn of(opened: &Opened) -> Ports {
        Ports {
            plain: opened.telnet.map(|address| address.port()),
            secure: opened.secure_telnet.map(|address| address.port()),
        }
    }
}

pub(crate) async fn serve(hall: Hall, listener: TcpListener, tls: Option<TlsAcceptor>, ports: Ports) {
    let start = |address: IpAddr, private| {
        let client = Client { private, ..Client::new(Gateway::Telnet, Some(address)) };
        Box::new(Session::new(hall.connect(client.clone()), client, ports))
    };
    // Two loops, so that a plain connection's task is not as large as one that holds TLS.
    let Some(tls) = tls else {
        let plain = |stream, address, seat| converse(stream, start(address, false), seat);
        return listen::accept_all(hall.clone(), listener, plain).await;
    };
    let secure = |stream, address, seat| {
        let (handshake, session) = (timeout(tls::HANDSHAKE_TIME, tls.accept(stream)), start(address, true));
        async move { converse(handshake.await??, session, seat).await }
    };
    listen::accept_all(hall.clone(), listener, secure).await;
}

async fn converse(
    mut stream: impl AsyncRead + AsyncWrite + Unpin,
    mut session: Box<Session>,
    _seat: Seat,
) -> io::Result<()> {
    let mut alarm = pin!(tokio::time::sleep(Duration::ZERO));
    let mut is_reading = true;
    loop {
        let bytes = session.take_bytes();
        if !bytes.is_empty() {
            listen::write(session.link.hall(), &mut stream, &bytes).await?;
        }
        drop(bytes);
        if session.is_closed {
            break;
        }
        std::future::poll_fn(|context| poll_work(context, &mut stream, &mut session, alarm.as_mut(), &mut is_reading))
            .await?;
    }
    drop(session);
    let part = async {
        stream.shutdown().await?;
        while stream.read(&mut vec![0; 4096]).await? > 0 {}
        Ok(())
    };
    timeout(LINGER, Box::pin(part)).await?
}

/// Is ready once the session has been given something. The read buffer is on the stack, so an idle player has none.
fn poll_work(
    context: &mut Context,
    stream: &mut (impl AsyncRead + Unpin),
    session: &mut Session,
    mut alarm: Pin<&mut Sleep>,
    is_reading: &mut bool,
) -> Poll<io::Result<()>> {
    let mut work = Poll::Pending;
    if let Poll::Ready(updates) = session.link.poll_updates(context) {
        updates.into_iter().for_each(|update| session.show(update));
        work = Poll::Ready(Ok(()));
    }
    if *is_reading && session.link.has_room() && !session.is_closed {
        let mut space = [std::mem::MaybeUninit::uninit(); 2048];
        let mut buffer = ReadBuf::uninit(&mut space);
        if Pin::new(stream).poll_read(context, &mut buffer)?.is_ready() {
            *is_reading = !buffer.filled().is_empty();
            if *is_reading {
                session.receive(buffer.filled())
            } else {
                session.hang_up()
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
