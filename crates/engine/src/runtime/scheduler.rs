//! What is due when. It follows from the sessions and the world, and is brought up to date as each step commits.
//!
//! Everything that a script does without a command is a [`Job`], and waits in a [`Lane`]. The scheduler wakes a lane, not
//! a job, so a lane that has to wait for its budget is put off at once, however many jobs it has.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;
use world::{AreaId, EntryId, Millis, PersonId, PlayId, Subject, TimerId};

use super::script_memory::Reservation;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Wake {
    CrowdNews,
    /// A player is woken for a pulse, midnight, an MDL call, or the end of the wait for a lost connection.
    Player(PersonId),
    Lane(Lane),
}

/// The queue of one area's jobs that one player has set off. Those that nobody set off have a lane too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Lane {
    pub area: AreaId,
    pub started_by: Option<PersonId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Job {
    /// A call from Lua's `after`, or one from MDL's `SUBMIT` whose turn has come.
    Timer(TimerId),
    /// The next `every` of a subject's script.
    Repeat(Subject),
    /// A run that has called `wait`.
    Wait(EntryId),
    /// The next timer of a play.
    Play(PlayId),
    /// An area goes back to its start by itself.
    Reset(AreaId),
}

struct QueuedJob {
    lane: Lane,
    due: Millis,
    _memory: Option<Reservation>,
}

#[derive(Default)]
pub(super) struct Scheduler {
    queue: BTreeSet<(Millis, Wake)>,
    due: FxHashMap<Wake, Millis>,
    lanes: FxHashMap<Lane, BTreeSet<(Millis, Job)>>,
    jobs: FxHashMap<Job, QueuedJob>,
}

impl Scheduler {
    pub fn set(&mut self, wake: Wake, due: Millis) {
        self.cancel(wake);
        self.due.insert(wake, due);
        self.queue.insert((due, wake));
    }

    pub fn cancel(&mut self, wake: Wake) {
        if let Some(due) = self.due.remove(&wake) {
            self.queue.remove(&(due, wake));
        }
    }

    pub fn has(&self, wake: Wake) -> bool {
        self.due.contains_key(&wake)
    }

    pub fn next(&self) -> Option<(Millis, Wake)> {
        self.queue.first().copied()
    }

    pub fn add_job(&mut self, job: Job, lane: Lane, due: Millis, memory: Option<Reservation>) {
        self.remove_job(job);
        self.jobs.insert(job, QueuedJob { lane, due, _memory: memory });
        let jobs = self.lanes.entry(lane).or_default();
        jobs.insert((due, job));
        if jobs.first() == Some(&(due, job)) {
            let wake = Wake::Lane(lane);
            self.set(wake, self.due.get(&wake).map_or(due, |earlier| due.min(*earlier)));
        }
    }

    pub fn remove_job(&mut self, job: Job) {
        let Some(QueuedJob { lane, due, .. }) = self.jobs.remove(&job) else { return };
        let jobs = self.lanes.entry(lane).or_default();
        jobs.remove(&(due, job));
        if jobs.is_empty() {
            self.lanes.remove(&lane);
            self.cancel(Wake::Lane(lane));
        }
    }

    pub fn has_job(&self, job: Job) -> bool {
        self.jobs.contains_key(&job)
    }

    /// Takes a lane's first job if that is due. The lane then goes behind the others that are due.
    pub fn take_job(&mut self, lane: Lane, now: Millis) -> Option<Job> {
        let first = |lanes: &FxHashMap<Lane, BTreeSet<(Millis, Job)>>| lanes.get(&lane)?.first().copied();
        let job = first(&self.lanes).filter(|(due, _)| *due <= now).map(|(_, job)| job);
        job.into_iter().for_each(|job| self.remove_job(job));
        if let Some((due, _)) = first(&self.lanes) {
            self.set(Wake::Lane(lane), due.max(now));
        }
        job
    }

    pub fn shift(&mut self, by: Millis) {
        self.queue = self.queue.iter().map(|(due, wake)| (due + by, *wake)).collect();
        self.due.values_mut().chain(self.jobs.values_mut().map(|job| &mut job.due)).for_each(|due| *due += by);
        self.lanes.values_mut().for_each(|jobs| *jobs = jobs.iter().map(|(due, job)| (due + by, *job)).collect());
    }
}
