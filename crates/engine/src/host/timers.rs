//! The passing of time.

use world::{Call, Millis, Timer, Wait};

use super::Engine;
use crate::actions::presence::quit;
use crate::actions::pulse::{pulse, strike_midnight};
use crate::actions::start::reset_when_due;
use crate::outcome::Outcome;
use crate::runtime::budget::Payer;
use crate::runtime::scheduler::{Job, Lane, Wake};
use crate::runtime::{Nobody, SECOND, Turn};
use crate::scripts::lua::pausing::{end_wait, run_timer};
use crate::scripts::lua::repeating::run_repeat;
use crate::scripts::mdl::running::{queue_due_call, run_call};
use crate::scripts::permit::is_resting;

/// A lane looks again this often while the world is read-only or its owner's scripts rest.
const RETRY_AFTER: Millis = 5 * SECOND;
/// A job costs this much even if it finds nothing to do.
const STEPS_OF_A_JOB: u32 = 10;

impl Engine {
    /// How many seconds the host's wall clock is ahead of UTC.
    pub fn set_utc_offset(&mut self, seconds: i32) {
        self.runtime.set_utc_offset(seconds);
    }

    /// From now on, work is charged by the processor time that it really takes. A host on a real clock calls this.
    pub fn charge_real_time(&mut self) {
        self.runtime.charge_real_time();
    }

    /// Moves the clock on, running every timer on the way at its own time.
    pub fn advance(&mut self, now: Millis) {
        while self.advance_one_timer(now) {}
    }

    /// Moves the clock to the next timer that is due by `now`, and runs that. With none, it sets the clock and gives false.
    pub fn advance_one_timer(&mut self, now: Millis) -> bool {
        self.run_next_timer(self.next_deadline().map_or(now, |due| due.min(now)))
    }

    /// Sets the clock and runs one timer that is due, so that a host can mix them with input. With none it gives false.
    pub fn run_next_timer(&mut self, now: Millis) -> bool {
        let Some(wake) = self.runtime.take_due(now) else { return false };
        // Nobody asked for a timer, so nobody is told when one cannot run.
        match wake {
            Wake::CrowdNews => self.step_unasked(|turn| turn.tell_crowd_news()),
            Wake::Player(player) => {
                let _ = self.step(player, wake_player);
                self.runtime.schedule(player);
            }
            Wake::Lane(lane) => self.serve_lane(lane),
        }
        true
    }

    /// Runs the lane's first job, or puts the whole lane off until it may run.
    fn serve_lane(&mut self, lane: Lane) {
        let is_held = self.is_read_only() || is_resting(&self.runtime, lane.area);
        let ready_at = if is_held { self.now() + RETRY_AFTER } else { self.runtime.lane_ready_at(lane) };
        if ready_at > self.now() {
            return self.runtime.wake_at(Wake::Lane(lane), ready_at);
        }
        let Some(job) = self.runtime.take_job(lane) else { return };
        if let Job::Play(id) = job {
            return self.wake_play(id, lane);
        }
        let _ = self.step_paid_by(Payer::Lane(lane), |turn| {
            turn.charge_steps(STEPS_OF_A_JOB);
            run_job(turn, job, lane);
            Ok(())
        });
        // An MDL call that could not run goes back to its player's own calls.
        lane.started_by.into_iter().for_each(|player| self.runtime.schedule(player));
    }

    /// Sets the clock without running the timers in between, as after the machine has slept or its clock was reset.
    pub fn jump(&mut self, now: Millis) {
        self.shift_plays(now - self.now());
        self.runtime.jump(now);
    }
}

fn run_job(turn: &mut Turn<Nobody>, job: Job, lane: Lane) {
    let subject = match job {
        Job::Play(_) => return,
        Job::Reset(area) => return reset_when_due(turn, area),
        Job::Repeat(subject) => subject,
        Job::Wait(id) => turn.world().read::<Wait>(id).subject,
        Job::Timer(id) => match turn.world().read::<Timer>(id).call {
            Call::Lua { subject, .. } => subject,
            Call::Mdl { player, .. } => return turn.acting_as(player, |turn| run_call(turn, id)),
        },
    };
    // A thing that has moved to another area since is that area's to pay for.
    let present_lane = turn.lane_of(subject, lane.started_by);
    match job {
        _ if present_lane != lane && turn.world().subject_exists(subject) => {
            turn.add_job(job, present_lane, turn.now())
        }
        Job::Repeat(_) => run_repeat(turn, subject),
        Job::Wait(id) => end_wait(turn, id),
        Job::Timer(id) => run_timer(turn, id),
        Job::Play(_) | Job::Reset(_) => {}
    }
}

/// Each timer is moved on before it acts, so that one that fails cannot fire for ever.
fn wake_player(turn: &mut Turn) -> Outcome {
    let (now, next_pulse, next_midnight, next_call) =
        (turn.now(), turn.next_pulse(), turn.next_midnight(), turn.next_call_at(turn.me()));
    let session = turn.session_mut()?;
    let is_in_play = session.is_in_play;
    if let Some(until) = &mut session.lingers_until {
        *until = next_pulse;
        quit(turn);
    } else if next_call.is_some_and(|due| due <= now) {
        session.last_call_at = now;
        queue_due_call(turn);
    } else if session.next_pulse <= now {
        session.next_pulse = next_pulse;
        let outcome = if is_in_play { Ok(()) } else { pulse(turn) };
        turn.report(outcome);
    } else if session.next_midnight <= now {
        session.next_midnight = next_midnight;
        if !is_in_play && turn.play().is_none() {
            strike_midnight(turn);
        }
    }
    Ok(())
}
