//! The log. It is written on a thread of its own, so a slow disk or an unread pipe never stalls the world.

use std::fs::File;
use std::io::{self, Write};
use std::sync::{Arc, Mutex};

use anyhow::Context as _;
use tracing::Level;
use tracing_appender::non_blocking::{NonBlockingBuilder, WorkerGuard};
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;
use tracing_subscriber::{Registry, reload};

use crate::lock;
use crate::settings::{Log, LogFormat, LogLevel};

/// Past this many unwritten entries, new ones are dropped.
const LONGEST_QUEUE: usize = 16_384;

type Sink = Box<dyn Write + Send>;

/// A writer that changes to the `next` sink between two entries, so that reopening never waits for a write.
struct Reopenable {
    sink: Sink,
    next: Arc<Mutex<Option<Sink>>>,
}

impl Write for Reopenable {
    fn write(&mut self, entry: &[u8]) -> io::Result<usize> {
        if let Some(next) = lock(&self.next).take() {
            self.sink = next;
        }
        self.sink.write(entry)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.sink.flush()
    }
}

/// Dropping it waits a moment for the last entries to be written.
pub(crate) struct Logging {
    next: Arc<Mutex<Option<Sink>>>,
    filter: reload::Handle<Targets, Registry>,
    _worker: WorkerGuard,
}

fn open(settings: &Log) -> anyhow::Result<Sink> {
    let Some(path) = &settings.file else { return Ok(Box::new(io::stderr())) };
    let file = File::options().create(true).append(true).open(path);
    Ok(Box::new(file.with_context(|| format!("cannot write the log {}", path.display()))?))
}

/// Lets through only our own log entries, since a library's could hold what a player typed.
fn own_targets(settings: &Log) -> Targets {
    let level = match settings.level {
        LogLevel::Error => Level::ERROR,
        LogLevel::Warn => Level::WARN,
        LogLevel::Info => Level::INFO,
        LogLevel::Debug => Level::DEBUG,
    };
    Targets::new().with_target("server", level)
}

impl Logging {
    /// Starts the process's one log. Panics go to it too.
    pub fn start(settings: &Log) -> anyhow::Result<Logging> {
        let next = Arc::default();
        let sink = Reopenable { sink: open(settings)?, next: Arc::clone(&next) };
        let (writer, worker) = NonBlockingBuilder::default().buffered_lines_limit(LONGEST_QUEUE).finish(sink);
        let layer = tracing_subscriber::fmt::layer().with_target(false).with_writer(writer);
        let layer = match settings.format {
            LogFormat::Text => layer.boxed(),
            LogFormat::Json => layer.json().flatten_event(true).boxed(),
        };
        let (targets, filter) = reload::Layer::new(own_targets(settings));
        _ = tracing::subscriber::set_global_default(tracing_subscriber::registry().with(targets).with(layer));
        std::panic::set_hook(Box::new(|panic| {
            let cause = panic.to_string();
            tracing::error!(cause = text::cut(&cause, 500), "panic");
        }));
        Ok(Logging { next, filter, _worker: worker })
    }

    /// Applies the file and the level of the settings. The format stays as it is.
    pub fn reopen(&self, settings: &Log) -> anyhow::Result<()> {
        *lock(&self.next) = Some(open(settings)?);
        Ok(self.filter.reload(own_targets(settings))?)
    }
}
