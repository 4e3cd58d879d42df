//! The old program's part: starting its successor, giving it the world, and then relaying what is left.

use std::io;
use std::os::fd::OwnedFd;
use std::os::unix::net::UnixStream;
use std::path::Path;
use std::process::{Child, Command};
use std::sync::mpsc;
use std::time::{Duration, Instant};

use anyhow::{Context as _, anyhow, bail};
use socket2::Socket;
use store::Store;
use tokio::sync::oneshot;
use tokio::task::spawn_blocking;

use super::channel::{Channel, Offer, Progress, VARIABLE, VERSION};
use super::lifeline::Lifeline;
use crate::event_loop::event::Event;
use crate::process::runtime::Signals;
use crate::process::server::Server;
use crate::upgrade::handover::SessionTransfer;

/// Play goes on while the new program starts.
const STARTING_TIME: Duration = Duration::from_secs(30);
/// This is long enough to migrate a large world.
const OPENING_TIME: Duration = Duration::from_secs(600);

struct Successor {
    process: Child,
    channel: Channel,
}

impl Successor {
    /// Starts the new program by the name and with the arguments that this program was started with, so that a changed
    /// link is followed.
    fn start() -> anyhow::Result<Successor> {
        let mut arguments = std::env::args_os();
        let (program, (near, far)) = (arguments.next().unwrap_or_default(), UnixStream::pair()?);
        let mut command = Command::new(&program);
        let started = command.args(arguments).env(VARIABLE, VERSION.to_string()).stdin(OwnedFd::from(far)).spawn();
        let process = started.with_context(|| format!("cannot start {}", Path::new(&program).display()))?;
        Ok(Successor { process, channel: Channel(near) })
    }

    /// Sends the offer and waits for the answer, off this thread. On failure the process is gone.
    async fn offer(
        mut self,
        offer: Offer,
        sockets: Vec<Socket>,
        time: Duration,
    ) -> anyhow::Result<(Successor, Progress)> {
        let exchange = move || {
            self.channel.0.set_read_timeout(Some(time)).and_then(|()| self.channel.0.set_write_timeout(Some(time)))?;
            // A program that has failed may have said why before it closed.
            _ = self.channel.send(&offer, &sockets.iter().collect::<Vec<_>>());
            let reason = match self.channel.receive() {
                Ok((Progress::Failed(reason), _)) => Some(reason),
                Ok((progress, _)) => return Ok((self, progress)),
                Err(error) if error.kind() == io::ErrorKind::WouldBlock => {
                    Some(format!("it did not answer within {} seconds", time.as_secs()))
                }
                Err(_) => None,
            };
            if reason.is_none() {
                // Its channel closes a moment before it has a status.
                std::thread::sleep(Duration::from_millis(50));
            }
            let status = self.process.kill().and_then(|()| self.process.wait())?;
            bail!("the new program failed: {}", reason.unwrap_or(format!("it ended without taking over ({status})")))
        };
        spawn_blocking(exchange).await?
    }
}

pub(crate) struct HandedOver {
    /// What the host is told.
    pub report: String,
    sender: std::thread::JoinHandle<()>,
}

/// Hands the server over to a new program. After an error the server carries on, unless it has lost the world, which
/// ends its loop.
pub(crate) async fn hand_over(server: &mut Server, lifeline: &mut Lifeline) -> anyhow::Result<HandedOver> {
    let carrying_on = "the server carries on as it was";
    let listeners = &server.gateways.listeners;
    let offer = Offer::Listeners(listeners.iter().map(|listener| listener.purpose).collect());
    let sockets = listeners.iter().map(|listener| listener.socket.try_clone()).chain([lifeline.end_for_successor()]);
    let ready = async { Successor::start()?.offer(offer, sockets.collect::<io::Result<_>>()?, STARTING_TIME).await };
    let (mut successor, _) = ready.await.context(carrying_on)?;

    server.stop_accepting().await;
    let (paused_at, (reply, saved)) = (Instant::now(), oneshot::channel());
    server.handle.post(Event::Pause(reply));
    let saved = match saved.await? {
        Ok(saved) => saved,
        Err(reason) => {
            _ = successor.process.kill().and_then(|()| successor.process.wait());
            return server.start_accepting().and(Err(anyhow!(reason).context(carrying_on)));
        }
    };
    let players = saved.connections.iter().filter(|connection| connection.guest.is_none()).count();
    let (successor, release, claim_code) = match successor.offer(Offer::World(saved), Vec::new(), OPENING_TIME).await {
        Ok((successor, Progress::Serving { release, claim_code })) => (successor, release, claim_code),
        failure => {
            let error = failure.err().unwrap_or(anyhow!("the new program did not take the world"));
            return Err(match Store::open(&server.world).and_then(Store::into_live) {
                Ok(store) => {
                    server.handle.post(Event::Resume(Box::new(store)));
                    server.start_accepting()?;
                    error.context(carrying_on)
                }
                Err(cause) => {
                    server.handle.post(Event::Exit);
                    error.context(format!("the server has stopped, since {cause}"))
                }
            });
        }
    };

    let Successor { mut process, mut channel } = successor;
    let (transfer_sender, transfers) = mpsc::channel::<SessionTransfer>();
    server.handle.transfer_sender.set(Some(transfer_sender));
    server.handle.post(Event::HandOver);
    let sender = std::thread::spawn(move || {
        for SessionTransfer { session, socket } in transfers {
            _ = channel.send(&Offer::Session(session), socket.as_ref().as_slice());
        }
    });
    let (pause, pid) = (paused_at.elapsed().as_millis() as u64, process.id());
    std::thread::spawn(move || process.wait());
    tracing::info!(release, pid, players, pause_milliseconds = pause, "upgraded");
    let claim = claim_code.map(|code| format!(" The world has no manager yet, and its code is now: @claim {code}"));
    let players = text::count(players, "player");
    let report = format!("greathall {release} has taken over, with {players}, after a pause of {pause} ms.");
    Ok(HandedOver { report: report + &claim.unwrap_or_default(), sender })
}

impl HandedOver {
    /// Lets go of the world once every session has left, and returns once the last relayed connection has ended.
    pub async fn relay_until_closed(
        self,
        server: Server,
        mut lifeline: Lifeline,
        signals: Signals,
    ) -> anyhow::Result<()> {
        let Server { handle, gateways, .. } = server;
        drop(gateways);
        let until = async |holds: &dyn Fn() -> bool| {
            for pause in std::iter::successors(Some(10), |pause| Some((pause * 2).min(500))) {
                tokio::time::sleep(Duration::from_millis(pause)).await;
                if holds() {
                    break;
                }
            }
        };
        let arrivals = lifeline.arrivals.take();
        let empty = async {
            // Someone may still be at SSH's password prompt, here or in an earlier program.
            let has_all = || arrivals.as_ref().is_none_or(|arrivals| arrivals.is_finished());
            until(&|| has_all() && !handle.metrics.has_connections() && handle.permits.has_only_relays()).await;
            handle.post(Event::Exit);
            handle.transfer_sender.set(None);
            until(&|| self.sender.is_finished() && !handle.permits.has_relays()).await;
        };
        let mut empty = std::pin::pin!(empty);
        let Some(standing_in) = lifeline.supervise(signals) else {
            empty.await;
            return Ok(());
        };
        let mut standing_in = std::pin::pin!(standing_in);
        tokio::select! {
            () = &mut empty => standing_in.await,
            ended = &mut standing_in => {
                // The goodbyes are still on their way through the relays.
                _ = tokio::time::timeout(Duration::from_secs(1), empty).await;
                ended
            }
        }
    }
}
