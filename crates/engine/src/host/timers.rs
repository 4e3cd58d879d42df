//! The passing of time.

use world::Millis;

use super::Engine;
use crate::actions::presence::quit;
use crate::actions::pulse::{pulse, strike_midnight};
use crate::outcome::Outcome;
use crate::runtime::Turn;
use crate::runtime::scheduler::Wake;
use crate::scripts::lua::timing::{end_wait, run_every, run_timer};
use crate::scripts::mdl::running::run_due_call;

const RETRY_WHILE_READ_ONLY: Millis = 5000;

impl Engine {
    /// How many seconds the host's wall clock is ahead of UTC.
    pub fn set_utc_offset(&mut self, seconds: i32) {
        self.runtime.set_utc_offset(seconds);
    }

    /// Moves the clock on, running every timer on the way at its own time.
    pub fn advance(&mut self, now: Millis) {
        while self.run_next_timer(now) {}
    }

    /// Runs one timer that is due, so that a host can mix them with input. With none, sets the clock and gives false.
    pub fn run_next_timer(&mut self, now: Millis) -> bool {
        let Some(wake) = self.runtime.take_due(now) else { return false };
        // Nobody asked for a timer, so nobody is told when one cannot run.
        match wake {
            Wake::CrowdNews => self.step_unasked(|turn| turn.tell_crowd_news()),
            Wake::Player(player) => {
                let _ = self.step(player, wake_player);
                self.runtime.schedule(player);
            }
            Wake::Timer(_) | Wake::Every(..) | Wake::Waiting(_) if self.is_read_only() => {
                self.runtime.wake_at(wake, self.now() + RETRY_WHILE_READ_ONLY)
            }
            Wake::Timer(id) => self.step_unasked(|turn| run_timer(turn, id)),
            Wake::Every(this, index) => self.step_unasked(|turn| run_every(turn, this, index)),
            Wake::Waiting(number) => self.step_unasked(|turn| end_wait(turn, number)),
        }
        true
    }

    /// Sets the clock without running the timers in between, as after the machine has slept or its clock was reset.
    pub fn jump(&mut self, now: Millis) {
        self.runtime.jump(now);
    }
}

/// Each timer is moved on before it acts, so that one that fails cannot fire for ever.
fn wake_player(turn: &mut Turn) -> Outcome {
    let (now, next_pulse, next_midnight, next_call) =
        (turn.now(), turn.next_pulse(), turn.next_midnight(), turn.next_call_at(turn.me()));
    let session = turn.session_mut()?;
    if let Some(until) = &mut session.lingers_until {
        *until = next_pulse;
        quit(turn);
    } else if next_call.is_some_and(|due| due <= now) {
        session.last_call_at = now;
        run_due_call(turn);
    } else if session.next_pulse <= now {
        session.next_pulse = next_pulse;
        let outcome = pulse(turn);
        turn.report(outcome);
    } else if session.next_midnight <= now {
        session.next_midnight = next_midnight;
        strike_midnight(turn);
    }
    Ok(())
}
