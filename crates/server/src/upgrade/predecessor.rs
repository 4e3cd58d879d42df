//! The new program's part: taking the listeners, the world and the sessions of the one that started it.

use std::collections::HashMap;
use std::io;
use std::os::fd::AsFd;
use std::time::Duration;

use anyhow::{Context as _, bail, ensure};
use socket2::Socket;
use tokio::net::{TcpStream, UnixStream};
use tokio::sync::{mpsc, oneshot};
use tokio::time::{Instant, timeout, timeout_at};

use super::channel::{Channel, Offer, Progress, VARIABLE, VERSION};
use super::lifeline::Lifeline;
use crate::event_loop::EventLoop;
use crate::event_loop::handle::LoopHandle;
use crate::net::gateways::Listener;
use crate::net::listen;
use crate::process::server::Server;
use crate::session::client::{ConnectionId, Gateway};
use crate::session::loop_connection::LoopConnection;
use crate::upgrade::handover::{SavedSession, SessionTransfer};
use crate::upgrade::saved::SavedLoop;
use crate::{console, local, telnet, web};

/// A browser that reconnects must find its session, so newcomers wait this long at most for all sessions to arrive.
const HEAD_START: Duration = Duration::from_millis(200);

pub(crate) struct Predecessor {
    channel: Channel,
    version: Option<u32>,
    lifeline: Option<Socket>,
    saved: SavedLoop,
}

impl Predecessor {
    /// Returns None unless this program was started by an upgrade.
    pub fn find() -> anyhow::Result<Option<Predecessor>> {
        let Ok(version) = std::env::var(VARIABLE) else { return Ok(None) };
        let channel = Channel(io::stdin().as_fd().try_clone_to_owned()?.into());
        Ok(Some(Predecessor { channel, version: version.parse().ok(), lifeline: None, saved: SavedLoop::default() }))
    }

    pub fn take_listeners(&mut self) -> anyhow::Result<Vec<Listener>> {
        let is_known = self.version.is_some_and(|version| (1..=VERSION).contains(&version));
        ensure!(
            is_known,
            "it is too old to take over from the one that is running; stop the server and start it again"
        );
        let (Offer::Listeners(purposes), mut sockets) = self.channel.receive()? else { bail!("no listeners came") };
        self.lifeline = sockets.pop();
        Ok(purposes.into_iter().zip(sockets).map(|(purpose, socket)| Listener { purpose, socket }).collect())
    }

    /// Has play paused, and returns once the world file is free.
    pub fn await_world(&mut self) -> anyhow::Result<()> {
        self.channel.send(&Progress::Ready, &[])?;
        let offer = self.channel.receive().context("cannot read the running server's state")?;
        let (Offer::World(saved), _) = offer else { bail!("no world came") };
        self.saved = saved;
        Ok(())
    }

    pub fn report_failure(&mut self, error: &anyhow::Error) {
        _ = self.channel.send(&Progress::Failed(format!("{error:#}")), &[]);
    }

    pub async fn take_over(mut self, mut events: EventLoop, server: &Server) -> anyhow::Result<Lifeline> {
        server.handle.permits.fit_open_files(&server.handle.settings().limits);
        let (connections, claim_code) = (events.restore(self.saved), events.new_claim_code());
        // Nothing has been written yet, so the predecessor's world is still the one on the disk.
        self.channel.send(&Progress::Serving { release: env!("CARGO_PKG_VERSION").into(), claim_code }, &[])?;
        let handle = events.spawn();

        let (sender, transfers) = mpsc::unbounded_channel();
        std::thread::spawn(move || read_transfers(self.channel, &sender));
        let (all_in, head_start) = oneshot::channel();
        let arrivals = ArrivingSessions {
            handle,
            connections,
            sessions: server.sessions.clone(),
            ports: server.gateways.telnet_ports(),
        };
        let arrivals = tokio::spawn(arrivals.run(transfers, all_in));
        _ = timeout(HEAD_START, head_start).await;
        Ok(Lifeline::inherited(self.lifeline.context("no lifeline came")?, arrivals)?)
    }
}

fn read_transfers(mut channel: Channel, transfers: &mpsc::UnboundedSender<SessionTransfer>) {
    loop {
        match channel.receive() {
            Ok((Offer::Session(session), mut sockets)) => {
                _ = transfers.send(SessionTransfer { session, socket: sockets.pop() })
            }
            Ok(_) => {}
            Err(error) if error.kind() == io::ErrorKind::InvalidData => {
                tracing::warn!("a connection was lost in the upgrade")
            }
            Err(_) => return,
        }
    }
}

struct ArrivingSessions {
    handle: LoopHandle,
    /// The connections of the sessions that have not arrived.
    connections: HashMap<ConnectionId, LoopConnection>,
    sessions: web::Sessions,
    ports: telnet::Ports,
}

impl ArrivingSessions {
    async fn run(mut self, mut transfers: mpsc::UnboundedReceiver<SessionTransfer>, all_in: oneshot::Sender<()>) {
        // A session may be held up by a client that is slow to read.
        let (deadline, mut all_in) = (Instant::now() + listen::write_timeout(&self.handle), Some(all_in));
        loop {
            if self.connections.is_empty() {
                all_in.take();
            }
            let next = if self.connections.is_empty() {
                Ok(transfers.recv().await)
            } else {
                timeout_at(deadline, transfers.recv()).await
            };
            match next.map(|transfer| transfer.map(|transfer| self.resume(transfer))) {
                Ok(Some(Ok(()))) => {}
                Ok(Some(Err(error))) => tracing::warn!(kind = %error.kind(), "a connection was lost in the upgrade"),
                Ok(None) => return,
                Err(_) => self.connections.clear(),
            }
        }
    }

    fn resume(&mut self, SessionTransfer { session, socket }: SessionTransfer) -> io::Result<()> {
        let SavedSession { id, client, requests, state } = session;
        let permit = client.address.map(|address| self.handle.permits.grant(address));
        let mut connection =
            self.connections.remove(&id).unwrap_or_else(|| LoopConnection::open(&self.handle, client.clone()));
        connection.describe(client);
        requests.into_iter().for_each(|request| connection.send(request));
        let local = |socket: Socket| UnixStream::from_std(socket.into());
        match (connection.client().gateway, socket, permit) {
            (Gateway::Web, socket, Some(permit)) => {
                web::resume(connection, state, socket.map(local).transpose()?, permit, self.sessions.clone())?;
            }
            (Gateway::Telnet, Some(socket), Some(permit)) => {
                let session = telnet::Session::resume(connection, state, self.ports)?;
                if socket.local_addr()?.is_unix() {
                    tokio::spawn(telnet::run_plain(local(socket)?, session, permit));
                } else {
                    tokio::spawn(telnet::run_plain(TcpStream::from_std(socket.into())?, session, permit));
                }
            }
            (Gateway::Ssh | Gateway::Local, Some(socket), permit) => {
                let ((session, unread), stream) = (console::Session::resume(connection, state)?, local(socket)?);
                tokio::spawn(async move { (local::service::resume(session, unread, stream).await, permit) });
            }
            _ => return Err(io::ErrorKind::InvalidData.into()),
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use tokio::io::{AsyncReadExt, AsyncWriteExt};

    use super::*;
    use crate::{Settings, Setup};

    /// What a server sent with someone in the text editor on each gateway, and a guest halfway through a password.
    const SAMPLE: &str = include_str!("../../tests/samples/handover-1.jsonl");

    #[tokio::test]
    async fn each_session_that_version_1_handed_over_carries_on() {
        let (world, settings) = (world::World::rebuilt(|| world::Direction::Up), Settings::default());
        let mut events = EventLoop::new(Setup { world, store: None, settings, seed: Some(1), virtual_time: None });
        let mut offers = SAMPLE.lines().map(|line| serde_json::from_str::<Offer>(line).unwrap());
        let (Some(Offer::Listeners(_)), Some(Offer::World(mut saved))) = (offers.next(), offers.next()) else {
            panic!()
        };
        saved
            .connections
            .iter_mut()
            .flat_map(|open| &mut open.guest)
            .for_each(|guest| guest.since = crate::event_loop::clock::wall_time());
        let (connections, ports) = (events.restore(saved), telnet::Ports { plain: None, secure: None });
        let mut arrivals =
            ArrivingSessions { connections, handle: events.spawn(), sessions: web::Sessions::default(), ports };

        for offer in offers {
            let Offer::Session(session) = offer else { panic!() };
            let is_guest = session.state.to_string().contains("\"hides_input\":true");
            let (typed, expected) = match session.client.gateway {
                Gateway::Telnet if is_guest => ("sesame\r\n".into(), "Welcome, Gus."),
                Gateway::Telnet => ("More.\r\n".into(), " 3: "),
                Gateway::Ssh | Gateway::Local => ("{\"Bytes\":[120,13]}\n".into(), " 3: "),
                Gateway::Web => {
                    (format!("{}\n", serde_json::json!({ "Text": r#"{"type":"line","text":"x"}"# })), " 3: ")
                }
            };
            let (mut near, far) = crate::upgrade::handover::relay_pair().unwrap();
            arrivals.resume(SessionTransfer { session, socket: Some(far) }).unwrap();
            near.write_all(typed.as_bytes()).await.unwrap();
            let mut shown = Vec::new();
            while !String::from_utf8_lossy(&shown).contains(expected) {
                let read = timeout(Duration::from_secs(30), near.read_buf(&mut shown)).await;
                assert!(matches!(read, Ok(Ok(1..))), "{}", shown.escape_ascii());
            }
        }
        assert!(arrivals.connections.is_empty());
    }
}
