//! Changes go to the disk in groups, on a thread of their own. Output waits for them, so whatever a player is told has
//! been stored.

use std::sync::{Arc, mpsc};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use store::{LiveStore, Reader};
use world::{AuditEntry, Change, Key, Record, RecordReader};

use crate::event_loop::calls::HeldReply;
use crate::event_loop::event::{Event, Written};
use crate::event_loop::handle::LoopHandle;
use crate::session::update::Update;
use crate::session::update_queue::UpdateQueue;

pub(crate) const NOT_STORED: &str = "The world cannot be saved just now, so that did not happen.";
const LONGEST_TRAIL: Duration = Duration::from_secs(2);
const PROBE_INTERVAL: Duration = Duration::from_secs(1);
/// With this much waiting for a slow disk, no more input is taken.
const LARGEST_BACKLOG: usize = 200_000;

pub(crate) enum Delivery {
    Updates(Arc<UpdateQueue>, Vec<Update>),
    Reply(HeldReply),
}

enum Write {
    Commit(Vec<Change>),
    Probe,
}

/// Reads records for the engine, which has no log of its own to write a failure to.
pub(crate) struct LoggedReader(Reader);

impl LoggedReader {
    pub fn of(store: &LiveStore) -> LoggedReader {
        LoggedReader(store.reader())
    }
}

impl RecordReader for LoggedReader {
    fn read(&self, key: Key) -> Result<Record, String> {
        self.0.read(key).inspect_err(|error| tracing::error!(error, "a record cannot be read"))
    }
}

/// What the end of a write means for the rest of the server.
pub(crate) enum WriteOutcome {
    Stored(Vec<Delivery>),
    Failed { unstored: Vec<Change>, held: Vec<Delivery> },
    StillFailing,
    Recovered,
}

#[derive(Default)]
struct CommitGroup {
    changes: Vec<Change>,
    /// Whether output must wait for this group.
    is_urgent: bool,
    held: Vec<Delivery>,
}

#[derive(Default)]
pub(crate) struct Journal {
    writer: Option<(mpsc::Sender<Write>, JoinHandle<()>)>,
    /// The group whose changes are being written.
    writing: Option<CommitGroup>,
    next: CommitGroup,
    last_write: Option<Instant>,
    is_failing: bool,
}

impl Journal {
    pub fn new(store: Option<LiveStore>, handle: LoopHandle) -> Journal {
        let mut journal = Journal::default();
        journal.writer = store.map(|store| {
            let (jobs, inbox) = mpsc::channel();
            (jobs, std::thread::spawn(move || write(store, &inbox, &handle)))
        });
        journal
    }

    /// Takes the changes of one round, and out of `deliveries` whatever must wait.
    pub fn record(&mut self, changes: Vec<Change>, deliveries: &mut Vec<Delivery>) {
        if self.writer.is_none() {
            return;
        }
        self.next.is_urgent |= !self.is_failing && !changes.iter().all(Change::may_trail);
        self.next.changes.extend(changes);
        let newest_first = [Some(&mut self.next), self.writing.as_mut()];
        if let Some(group) = newest_first.into_iter().flatten().find(|group| group.is_urgent) {
            group.held.append(deliveries);
        }
        self.start_writing();
    }

    /// Makes output wait even for the changes that are usually written later.
    pub fn make_urgent(&mut self) {
        self.next.is_urgent |= self.writer.is_some() && !self.is_failing;
    }

    /// Starts writing whatever is left, and says whether all is stored.
    pub fn drain(&mut self) -> bool {
        if !self.next.changes.is_empty() {
            self.make_urgent();
        }
        self.start_writing();
        self.writing.is_none()
    }

    pub fn is_backlogged(&self) -> bool {
        self.next.is_urgent && self.next.changes.len() + self.next.held.len() > LARGEST_BACKLOG
    }

    fn start_writing(&mut self) {
        let Some((jobs, _)) = self.writer.as_ref().filter(|_| self.writing.is_none()) else { return };
        let has_rested = |time| self.last_write.is_none_or(|last| last.elapsed() >= time);
        let (job, group) = if self.is_failing && has_rested(PROBE_INTERVAL) {
            (Write::Probe, CommitGroup::default())
        } else if !self.is_failing
            && (self.next.is_urgent || !self.next.changes.is_empty() && has_rested(LONGEST_TRAIL))
        {
            let mut group = std::mem::take(&mut self.next);
            (Write::Commit(std::mem::take(&mut group.changes)), group)
        } else {
            return;
        };
        (self.writing, self.last_write) = (Some(group), Some(Instant::now()));
        _ = jobs.send(job);
    }

    pub fn finish(&mut self, written: Written) -> WriteOutcome {
        let mut held = self.writing.take().unwrap_or_default().held;
        match (std::mem::replace(&mut self.is_failing, written.is_err()), written) {
            (false, Ok(())) => WriteOutcome::Stored(held),
            (false, Err(mut unstored)) => {
                let next = std::mem::take(&mut self.next);
                unstored.extend(next.changes);
                held.extend(next.held);
                WriteOutcome::Failed { unstored, held }
            }
            (true, Ok(())) => WriteOutcome::Recovered,
            (true, Err(_)) => WriteOutcome::StillFailing,
        }
    }
}

/// The world file is closed and unlocked by the time that the journal is gone.
impl Drop for Journal {
    fn drop(&mut self) {
        if let Some((jobs, thread)) = self.writer.take() {
            drop(jobs);
            _ = thread.join();
        }
    }
}

fn write(mut store: LiveStore, jobs: &mpsc::Receiver<Write>, handle: &LoopHandle) {
    for job in jobs {
        let report = |written| handle.post(Event::Written(written));
        let changes = match job {
            Write::Commit(changes) => changes,
            Write::Probe => {
                report(store.probe().map_err(|_| Vec::new()));
                continue;
            }
        };
        let started = Instant::now();
        if let Err(error) = store.commit(&changes) {
            tracing::error!(%error, "the world cannot be saved, and is read-only until it can");
            handle.metrics.failed_commits.inc();
            report(Err(changes));
            continue;
        }
        report(Ok(()));
        handle.metrics.commits.inc();
        handle.metrics.commit_seconds.inc_by(started.elapsed().as_secs_f64());
        for change in &changes {
            if let Some((None, Some(entry))) = change.of::<AuditEntry>() {
                tracing::info!(user = ?entry.user, action = ?entry.action, "audit");
            }
        }
    }
}
