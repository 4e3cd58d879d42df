//! Keeps the scheduler's jobs in step with the records of timers and waits, and sessions with who is in a play.
//!
//! Nothing is scheduled before its step has committed, so a timer or a wait is taken back with the rest of its step.

use world::{AreaId, Call, Change, EntryId, Kind, Millis, PendingReset, PersonId, Subject, Timer, TimerId, Wait};

use super::scheduler::{Job, Lane};
use super::script_memory::bytes_of_timer;
use super::{Runtime, Turn};

pub(super) fn is_followed(change: &Change) -> bool {
    matches!(change.key.kind, Kind::Timer | Kind::Wait | Kind::Playing | Kind::PendingReset)
}

impl Runtime {
    pub fn lane_of(&self, subject: Subject, started_by: Option<PersonId>) -> Lane {
        let thing = self.world.design_of(subject).filter(|_| self.world.subject_exists(subject));
        Lane { area: thing.map_or(AreaId::SYSTEM, |thing| self.world.area_of(thing)), started_by }
    }

    pub fn add_job(&mut self, job: Job, lane: Lane, due: Millis) {
        self.scheduler.add_job(job, lane, due, None);
    }

    pub fn remove_job(&mut self, job: Job) {
        self.scheduler.remove_job(job);
    }

    pub fn take_job(&mut self, lane: Lane) -> Option<Job> {
        self.scheduler.take_job(lane, self.now)
    }

    pub(super) fn follow_change(&mut self, change: &Change) {
        if let Some(timer) = change.of::<Timer>().and_then(|(before, after)| after.or(before)) {
            self.schedule_timer(TimerId(change.key.id), &timer.call);
        } else if change.key.kind == Kind::Wait {
            self.schedule_wait(EntryId(change.key.id));
        } else if change.key.kind == Kind::Playing {
            self.match_session_to_play(PersonId(change.key.id));
        } else if change.key.kind == Kind::PendingReset {
            self.schedule_reset(AreaId(change.key.id));
        }
    }

    pub(super) fn schedule_stored_jobs(&mut self) {
        for id in self.world.ids::<Timer>() {
            self.schedule_timer(id, &self.world.share::<Timer>(id).call);
        }
        self.world.ids::<Wait>().into_iter().for_each(|id| self.schedule_wait(id));
        self.world.ids::<PendingReset>().into_iter().for_each(|area| self.schedule_reset(area));
    }

    fn schedule_reset(&mut self, area: AreaId) {
        match self.world.get::<PendingReset>(area) {
            Some(reset) => self.add_job(Job::Reset(area), Lane { area, started_by: None }, reset.due),
            None => self.scheduler.remove_job(Job::Reset(area)),
        }
    }

    /// An MDL call becomes a job only when its player's turn comes, since each player gets one a second.
    fn schedule_timer(&mut self, id: TimerId, call: &Call) {
        self.scheduler.remove_job(Job::Timer(id));
        match (call, self.world.get::<Timer>(id)) {
            (Call::Mdl { player, .. }, _) => self.schedule(*player),
            (Call::Lua { .. }, Some(Timer { due, call: Call::Lua { subject, name, values }, started_by })) => {
                let lane = self.lane_of(*subject, *started_by);
                let memory = self.reserve_script_memory(lane, bytes_of_timer(name, values));
                self.scheduler.add_job(Job::Timer(id), lane, *due, Some(memory));
            }
            (Call::Lua { .. }, _) => {}
        }
    }

    /// A wait whose run has been lost is due at once, so that the loss is logged.
    pub(super) fn schedule_wait(&mut self, id: EntryId) {
        let Some(wait) = self.world.get::<Wait>(id) else {
            self.interpreter.waiting.borrow_mut().remove(&id);
            return self.scheduler.remove_job(Job::Wait(id));
        };
        let due = if self.interpreter.waiting.borrow().contains_key(&id) { wait.due } else { self.now };
        self.add_job(Job::Wait(id), self.lane_of(wait.subject, wait.started_by), due);
    }
}

impl<Actor> Turn<'_, Actor> {
    /// This is not taken back with the step, so it is only for a job that finds out for itself whether there is work.
    pub fn add_job(&mut self, job: Job, lane: Lane, due: Millis) {
        self.runtime.add_job(job, lane, due);
    }
}
