//! Time: each player's next timer, and the waits that attacks and heavy scripts earn.

use crate::prelude::*;

/// Milliseconds since 1970 began in UTC.
pub type Millis = i64;

pub(crate) const SECOND: Millis = 1000;
const PULSE: Millis = 81 * SECOND;
const DAY: Millis = 86_400 * SECOND;
/// How far ahead of their ration a player's scripts may run.
const BURST: Millis = SECOND;
const STEPS_A_LINE: u32 = 10;

impl Engine {
    pub fn now(&self) -> Millis {
        self.now
    }

    /// How many seconds the host's wall clock is ahead of UTC.
    pub fn set_utc_offset(&mut self, seconds: i32) {
        self.utc_offset = seconds;
    }

    /// When [`Engine::advance`] next has something to do.
    pub fn next_deadline(&self) -> Option<Millis> {
        self.timers.first().map(|(time, _)| *time).into_iter().chain(self.crowd_news_at).min()
    }

    /// Moves the clock on, running every timer on the way at its own time.
    pub fn advance(&mut self, now: Millis) {
        while self.run_next_timer(now) {}
    }

    /// Runs one timer that is due, so that a host can mix them with input. With none, sets the clock and gives false.
    pub fn run_next_timer(&mut self, now: Millis) -> bool {
        let Some(due) = self.next_deadline().filter(|due| *due <= now) else {
            self.now = now.max(self.now);
            return false;
        };
        self.now = due.max(self.now);
        if self.crowd_news_at == Some(due) {
            self.tell_crowd_news();
        } else if let Some((_, player)) = self.timers.pop_first() {
            self.session_mut_of(player).wakes_at = None;
            // Nobody asked for a timer, so nobody is told when one cannot run.
            let _ = self.step(player, Engine::wake);
            self.schedule(player);
        }
        true
    }

    /// Sets the clock without running the timers in between, as after the machine has slept or its clock was reset.
    pub fn jump(&mut self, now: Millis) {
        let shift = now - std::mem::replace(&mut self.now, now);
        self.crowd_news_at = self.crowd_news_at.map(|time| time + shift);
        let next_midnight = self.next_midnight();
        for player in self.sessions.keys().copied().collect::<Vec<_>>() {
            let session = self.session_mut_of(player);
            let waits = [&mut session.frozen_until, &mut session.steps_paid_until, &mut session.last_task_at];
            let timers =
                [&mut session.entered_at, &mut session.next_pulse].into_iter().chain(&mut session.lingers_until);
            timers
                .chain(waits)
                .chain(session.tasks.iter_mut().map(|task| &mut task.due))
                .for_each(|time| *time += shift);
            session.next_midnight = next_midnight;
            self.schedule(player);
        }
    }

    /// When the player may next act. It lies ahead after an attack, or after scripts that took many steps.
    pub fn ready_at(&self, player: PersonId) -> Millis {
        let session = self.session_of(player);
        session.frozen_until.max(session.steps_paid_until - BURST)
    }

    pub(crate) fn start_clocks(&mut self) {
        let (now, next_midnight) = (self.now, self.next_midnight());
        let session = self.session_mut();
        (session.entered_at, session.next_pulse, session.next_midnight) = (now, now + PULSE, next_midnight);
        self.schedule(self.me);
    }

    /// Call after anything that moves a player's next timer.
    pub(crate) fn schedule(&mut self, player: PersonId) {
        let Some(session) = self.sessions.get(&player) else { return };
        let regular = session.next_pulse.min(session.next_midnight);
        let next = session
            .lingers_until
            .unwrap_or_else(|| self.next_task_at(player).map_or(regular, |task| task.min(regular)));
        if let Some(previous) = self.session_mut_of(player).wakes_at.replace(next) {
            self.timers.remove(&(previous, player));
        }
        self.timers.insert((next, player));
    }

    /// Each timer is moved on before it acts, so that one that fails cannot fire for ever.
    fn wake(&mut self) -> Outcome {
        let (now, next_midnight, next_task) = (self.now, self.next_midnight(), self.next_task_at(self.me));
        let session = self.session_mut();
        if let Some(until) = &mut session.lingers_until {
            *until = now + PULSE;
            return self.quit("");
        }
        if next_task.is_some_and(|due| due <= now) {
            session.last_task_at = now;
            self.run_due_task();
        } else if session.next_pulse <= now {
            session.next_pulse = now + PULSE;
            return self.pulse();
        } else if session.next_midnight <= now {
            session.next_midnight = next_midnight;
            self.strike_midnight();
        }
        Ok(())
    }

    fn next_task_at(&self, player: PersonId) -> Option<Millis> {
        let session = self.session_of(player);
        let due = session.tasks.iter().map(|task| task.due).min()?;
        Some(due.max(session.last_task_at + SECOND).max(session.steps_paid_until - BURST))
    }

    /// The time of a player's nth tick from now. Ticks are a second apart and count from entry.
    pub(crate) fn tick_after(&self, player: PersonId, ticks: i32) -> Millis {
        let since_last_tick = (self.now - self.session_of(player).entered_at).rem_euclid(SECOND);
        self.now - since_last_tick + Millis::from(ticks.max(1)) * SECOND
    }

    /// For one second and up to `extra_seconds` more.
    pub(crate) fn freeze(&mut self, extra_seconds: f64) {
        let delay = SECOND + (self.random.f64() * extra_seconds * 1000.0) as Millis;
        self.session_mut().frozen_until = self.now + delay;
    }

    pub(crate) fn charge_steps(&mut self, steps: u32) {
        if steps > 0 && !self.rules.classic && self.rules.steps_per_second > 0 {
            let (now, cost) = (self.now, Millis::from(steps) * SECOND / Millis::from(self.rules.steps_per_second));
            let session = self.session_mut();
            session.steps_paid_until = session.steps_paid_until.max(now) + cost;
        }
    }

    /// Speaking to thousands, or listing them, costs the server what a long script does, and is rationed alike.
    pub(crate) fn charge_for_lines(&mut self, lines: usize) {
        self.charge_steps(u32::try_from(lines).unwrap_or(u32::MAX).saturating_mul(STEPS_A_LINE));
    }

    fn next_midnight(&self) -> Millis {
        self.now + DAY - (self.now + Millis::from(self.utc_offset) * SECOND).rem_euclid(DAY)
    }

    pub(crate) fn unix_time(&self) -> UnixTime {
        self.now.div_euclid(SECOND)
    }

    pub(crate) fn local_time(&self) -> LocalTime {
        self.to_local(self.unix_time())
    }

    pub(crate) fn to_local(&self, time: UnixTime) -> LocalTime {
        LocalTime(time.saturating_add(self.utc_offset.into()))
    }

    pub(crate) fn is_odd_minute(&self) -> bool {
        self.local_time().0.div_euclid(60) % 2 != 0
    }
}

/// Reads a length of time such as `30m`, `2 hours` or `7d`, in seconds.
pub(crate) fn parse_duration(typed: &str) -> Option<i64> {
    let (number, unit) = typed.split_at(typed.find(|character: char| !character.is_ascii_digit())?);
    let unit = unit.trim().to_lowercase();
    let units = [("seconds", 1), ("minutes", 60), ("mins", 60), ("hours", 3600), ("days", 86_400), ("weeks", 604_800)];
    let (_, seconds) = units.into_iter().find(|(name, _)| !unit.is_empty() && name.starts_with(&unit))?;
    Some(i64::from(number.parse::<u32>().ok()?) * seconds)
}
