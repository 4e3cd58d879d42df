//! The threads that a server runs on, and the signals that it obeys.

use std::io;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{LazyLock, mpsc};

/// Doors and backups share these, so that a crowd of slow games takes bounded memory.
const WORKER_THREADS: usize = 8;

pub(crate) fn runtime() -> io::Result<tokio::runtime::Runtime> {
    tokio::runtime::Builder::new_current_thread().enable_all().max_blocking_threads(WORKER_THREADS).build()
}

/// Reads a long script or BOOK on another thread. Each takes many times its size in memory, so they go one at a time, and
/// all on one thread, since the allocator keeps what each thread has freed. Returns None if it panicked.
pub(crate) async fn long_work<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Option<T> {
    static JOBS: LazyLock<mpsc::Sender<Box<dyn FnOnce() + Send>>> = LazyLock::new(|| {
        let (jobs, inbox) = mpsc::channel::<Box<dyn FnOnce() + Send>>();
        std::thread::spawn(|| inbox.into_iter().for_each(|job| _ = catch_unwind(AssertUnwindSafe(job))));
        jobs
    });
    let (reply, result) = tokio::sync::oneshot::channel();
    let job = move || {
        if !reply.is_closed() {
            _ = reply.send(work());
        }
    };
    JOBS.send(Box::new(job)).ok()?;
    result.await.ok()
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
