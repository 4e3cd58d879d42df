//! The threads that a server runs on, and the signals that it obeys.

use std::io;

/// Doors and backups share these, so that a crowd of slow games takes bounded memory.
const WORKER_THREADS: usize = 8;

pub(crate) fn runtime() -> io::Result<tokio::runtime::Runtime> {
    tokio::runtime::Builder::new_current_thread().enable_all().max_blocking_threads(WORKER_THREADS).build()
}

/// Reads a long script or BOOK on a worker thread. Each takes many times its size in memory, so they go one at a time.
/// Returns None if it panicked.
pub(crate) async fn long_work<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Option<T> {
    static TURN: tokio::sync::Semaphore = tokio::sync::Semaphore::const_new(1);
    let turn = TURN.acquire().await.ok()?;
    tokio::task::spawn_blocking(move || (work(), drop(turn)).0).await.ok()
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Signal {
    Stop,
    /// A server reloads its settings. For any other command it means that the terminal has gone.
    HangUp,
}

/// This listens from the moment that it is made, so that no signal is missed before it is first asked.
#[cfg(unix)]
pub(crate) struct Signals {
    interrupt: tokio::signal::unix::Signal,
    terminate: tokio::signal::unix::Signal,
    hang_up: tokio::signal::unix::Signal,
}

#[cfg(unix)]
impl Signals {
    pub fn listen() -> io::Result<Signals> {
        use tokio::signal::unix::{SignalKind, signal};
        /// This is SIGXFSZ. If it were not handled, a write past the limit on file size would end the process instead
        /// of failing.
        const FILE_TOO_LARGE: i32 = 25;
        drop(signal(SignalKind::from_raw(FILE_TOO_LARGE))?);
        Ok(Signals {
            interrupt: signal(SignalKind::interrupt())?,
            terminate: signal(SignalKind::terminate())?,
            hang_up: signal(SignalKind::hangup())?,
        })
    }

    pub async fn next(&mut self) -> Signal {
        tokio::select! {
            _ = self.interrupt.recv() => Signal::Stop,
            _ = self.terminate.recv() => Signal::Stop,
            _ = self.hang_up.recv() => Signal::HangUp,
        }
    }
}

#[cfg(windows)]
pub(crate) struct Signals(tokio::signal::windows::CtrlC);

#[cfg(windows)]
impl Signals {
    pub fn listen() -> io::Result<Signals> {
        tokio::signal::windows::ctrl_c().map(Signals)
    }

    pub async fn next(&mut self) -> Signal {
        self.0.recv().await;
        Signal::Stop
    }
}
