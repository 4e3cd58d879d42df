//! The tie between the process that the host started and whichever one serves now.
//!
//! A shell, systemd and a container all watch the first process, so it stays for as long as the server runs. It passes
//! signals on, and ends as the server ends. If it is killed, the server stops.

use std::io;

use anyhow::bail;
use socket2::Socket;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::UnixStream;
use tokio::task::JoinHandle;

use crate::process::runtime::{Signal, Signals};

const RELOAD: u8 = b'r';
const STOP: u8 = b's';
const STOPPED_CLEANLY: u8 = b'0';

#[derive(Default)]
pub(crate) struct Lifeline {
    /// This is None in the first process.
    to_first: Option<UnixStream>,
    /// This is set only in the first process, from its upgrade on.
    to_server: Option<UnixStream>,
    /// This task ends once the predecessor has sent its last session.
    pub(super) arrivals: Option<JoinHandle<()>>,
}

impl Lifeline {
    pub(super) fn inherited(socket: Socket, arrivals: JoinHandle<()>) -> io::Result<Lifeline> {
        Ok(Lifeline { to_first: Some(UnixStream::from_std(socket.into())?), to_server: None, arrivals: Some(arrivals) })
    }

    pub(super) fn end_for_successor(&mut self) -> io::Result<Socket> {
        if let Some(to_first) = &self.to_first {
            return socket2::SockRef::from(to_first).try_clone();
        }
        let (near, far) = crate::upgrade::handover::relay_pair()?;
        self.to_server = Some(near);
        Ok(far)
    }

    pub async fn next_signal(&mut self) -> Signal {
        let Some(to_first) = &mut self.to_first else { return std::future::pending().await };
        if matches!(to_first.read_u8().await, Ok(RELOAD)) { Signal::HangUp } else { Signal::Stop }
    }

    pub async fn report_stop(&mut self, is_clean: bool) {
        if let Some(to_first) = self.to_first.as_mut().filter(|_| is_clean) {
            _ = to_first.write_u8(STOPPED_CLEANLY).await;
        }
    }

    /// Returns what the first process does after a handover: it waits for the server and passes signals on. Any other
    /// process gets None.
    pub(super) fn supervise(self, signals: Signals) -> Option<impl Future<Output = anyhow::Result<()>>> {
        self.to_server.map(|to_server| Lifeline::pass_signals_on(to_server, signals))
    }

    async fn pass_signals_on(mut to_server: UnixStream, mut signals: Signals) -> anyhow::Result<()> {
        loop {
            tokio::select! {
                signal = signals.next() => {
                    _ = to_server.write_u8(if signal == Signal::HangUp { RELOAD } else { STOP }).await;
                }
                report = to_server.read_u8() => match report {
                    Ok(STOPPED_CLEANLY) => return Ok(()),
                    _ => bail!("the upgraded server has ended without a clean stop; all that players were told is stored"),
                },
            }
        }
    }
}
