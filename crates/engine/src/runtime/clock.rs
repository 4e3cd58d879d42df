//! Time, and when each player is next woken.

use world::{LocalTime, Millis, PendingReset, PersonId, Repeat, Subject, Timer, TimerId, UnixTime, Wait};

use super::scheduler::{Job, Wake};
use super::{Runtime, SECOND, Turn};

const PULSE: Millis = 81 * SECOND;
const DAY: Millis = 86_400 * SECOND;

impl Runtime {
    pub fn now(&self) -> Millis {
        self.now
    }

    pub fn unix_time(&self) -> UnixTime {
        self.now.div_euclid(SECOND)
    }

    pub fn local_time(&self) -> LocalTime {
        self.to_local(self.unix_time())
    }

    pub fn to_local(&self, time: UnixTime) -> LocalTime {
        LocalTime(time.saturating_add(self.utc_offset.into()))
    }

    pub fn to_unix(&self, time: LocalTime) -> UnixTime {
        time.0 - i64::from(self.utc_offset)
    }

    pub fn set_utc_offset(&mut self, seconds: i32) {
        self.utc_offset = seconds;
    }

    pub fn is_odd_minute(&self) -> bool {
        self.local_time().0.div_euclid(60) % 2 != 0
    }

    pub fn next_pulse(&self) -> Millis {
        self.now + PULSE
    }

    pub fn next_midnight(&self) -> Millis {
        self.now + DAY - (self.now + Millis::from(self.utc_offset) * SECOND).rem_euclid(DAY)
    }

    pub fn next_deadline(&self) -> Option<Millis> {
        self.scheduler.next().map(|(due, _)| due)
    }

    /// Moves the clock on to `now`, and takes the first thing that is due by then.
    pub fn take_due(&mut self, now: Millis) -> Option<Wake> {
        let next = self.scheduler.next().filter(|(due, _)| *due <= now);
        self.now = now.max(self.now);
        next.map(|(_, wake)| wake).inspect(|wake| self.scheduler.cancel(*wake))
    }

    /// Moves the clock on, and leaves what falls due for later.
    pub fn set_clock(&mut self, now: Millis) {
        self.now = now.max(self.now);
    }

    pub fn wake_at(&mut self, wake: Wake, due: Millis) {
        self.scheduler.set(wake, due);
    }

    /// Sets the clock, and keeps every wait as long as it was.
    pub fn jump(&mut self, now: Millis) {
        let shift = now - std::mem::replace(&mut self.now, now);
        self.scheduler.shift(shift);
        self.budgets.get_mut().shift(shift);
        self.interpreter.repeating.get_mut().values_mut().for_each(|repeating| repeating.progress.shift(shift));
        if !self.read_only {
            for id in self.world.ids::<Timer>() {
                self.world.edit(id, |timer: &mut Timer| timer.due += shift);
            }
            for id in self.world.ids::<Wait>() {
                self.world.edit(id, |wait: &mut Wait| wait.due += shift);
            }
            for id in self.world.ids::<PendingReset>() {
                self.world.edit(id, |reset: &mut PendingReset| reset.due += shift);
            }
            for id in self.world.ids::<Repeat>() {
                self.world.edit(id, |repeat: &mut Repeat| repeat.shift(shift));
            }
        }
        let next_midnight = self.next_midnight();
        for session in self.players.values_mut().map(|player| &mut player.session) {
            let waits = [&mut session.settings.frozen_until, &mut session.last_call_at];
            let timers =
                [&mut session.entered_at, &mut session.next_pulse].into_iter().chain(&mut session.lingers_until);
            timers.chain(waits).for_each(|time| *time += shift);
            session.next_midnight = next_midnight;
        }
        self.playing().into_iter().for_each(|player| self.schedule(player));
    }

    /// Call after anything that moves a player's next timer.
    pub fn schedule(&mut self, id: PersonId) {
        let Some(session) = self.players.get(&id).map(|player| &player.session) else { return };
        let regular = session.next_pulse.min(session.next_midnight);
        let next =
            session.lingers_until.unwrap_or_else(|| self.next_call_at(id).map_or(regular, |call| call.min(regular)));
        self.scheduler.set(Wake::Player(id), next);
    }

    /// When the first of a player's delayed MDL calls may run. They run one a second at most.
    pub fn next_call_at(&self, player: PersonId) -> Option<Millis> {
        let due = self.world.read::<Timer>(self.next_call_of(player)?).due;
        Some(due.max(self.session_of(player).last_call_at + SECOND))
    }

    /// Gives the player's earliest MDL call that is not yet waiting in a lane, and of equals the first submitted.
    pub fn next_call_of(&self, player: PersonId) -> Option<TimerId> {
        let calls = self.world.timers_of(Subject::Person(player)).filter(|id| !self.scheduler.has_job(Job::Timer(*id)));
        calls.min_by_key(|id| self.world.read::<Timer>(*id).due)
    }

    /// The time of a player's nth tick from now. Ticks are a second apart and count from entry.
    pub fn tick_after(&self, player: PersonId, ticks: i32) -> Millis {
        let since_last_tick = (self.now - self.session_of(player).entered_at).rem_euclid(SECOND);
        self.now - since_last_tick + Millis::from(ticks.max(1)) * SECOND
    }
}

impl Turn<'_> {
    pub fn start_clocks(&mut self) {
        let (now, next_pulse, next_midnight) = (self.now, self.next_pulse(), self.next_midnight());
        let session = self.begin_session();
        (session.entered_at, session.next_pulse, session.next_midnight) = (now, next_pulse, next_midnight);
        self.runtime.schedule(self.actor);
    }

    /// For one second and up to `extra_seconds` more.
    pub fn freeze(&mut self, extra_seconds: f64) {
        let until = self.now + SECOND + (self.random().f64() * extra_seconds * 1000.0) as Millis;
        if let Some(session) = self.session_mut_of(self.actor) {
            session.settings.frozen_until = until;
        }
    }
}
