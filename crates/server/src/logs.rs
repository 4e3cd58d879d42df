//! The log. It is written on a thread of its own, so a slow disk or an unread pipe never stalls the world.

use std::fs::File;
use std::io::{self, Write};
use std::sync::LazyLock;
use std::sync::mpsc::{self, SyncSender};
use std::time::Duration;

use anyhow::Context as _;
use tracing::Level;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

use crate::Counter;
use crate::settings::{Log, LogFormat, LogLevel};

/// Past this many unwritten entries, new ones are dropped.
const LONGEST_QUEUE: usize = 16_384;

enum Message {
    Entry(Vec<u8>),
    Flush(mpsc::Sender<()>),
}

#[derive(Clone)]
struct Queue(SyncSender<Message>);

impl Write for Queue {
    fn write(&mut self, entry: &[u8]) -> io::Result<usize> {
        _ = self.0.try_send(Message::Entry(entry.to_vec()));
        Ok(entry.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Dropping it waits a moment for the last entries to be written.
pub struct Logging(Queue);

impl Drop for Logging {
    fn drop(&mut self) {
        let (done, written) = mpsc::channel();
        _ = self.0.0.try_send(Message::Flush(done));
        _ = written.recv_timeout(Duration::from_secs(1));
    }
}

/// How many times the process has panicked since the log started. Each cost one command or one door.
pub static PANICS: LazyLock<Counter> = LazyLock::new(Counter::default);

/// Starts the process's one log. Panics go to it too.
pub fn start(settings: &Log) -> anyhow::Result<Logging> {
    let mut out: Box<dyn Write + Send> = match &settings.file {
        Some(path) => {
            let file = File::options().create(true).append(true).open(path);
            Box::new(file.with_context(|| format!("cannot write the log {}", path.display()))?)
        }
        None => Box::new(io::stderr()),
    };
    let (sender, messages) = mpsc::sync_channel(LONGEST_QUEUE);
    std::thread::spawn(move || {
        for message in messages {
            match message {
                Message::Entry(entry) => _ = out.write_all(&entry),
                Message::Flush(done) => _ = done.send(()),
            }
        }
    });

    let level = match settings.level {
        LogLevel::Error => Level::ERROR,
        LogLevel::Warn => Level::WARN,
        LogLevel::Info => Level::INFO,
        LogLevel::Debug => Level::DEBUG,
    };
    let queue = Queue(sender);
    let writer = queue.clone();
    let layer = tracing_subscriber::fmt::layer().with_target(false).with_writer(move || writer.clone());
    let layer = match settings.format {
        LogFormat::Text => layer.boxed(),
        LogFormat::Json => layer.json().flatten_event(true).boxed(),
    };
    // A library's own messages could hold what a player typed.
    let only_ours = Targets::new().with_target("server", level);
    _ = tracing::subscriber::set_global_default(tracing_subscriber::registry().with(layer).with(only_ours));
    std::panic::set_hook(Box::new(|panic| {
        PANICS.add(1);
        let cause = panic.to_string();
        tracing::error!(cause = text::cut(&cause, 500), "panic");
    }));
    Ok(Logging(queue))
}
