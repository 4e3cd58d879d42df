//! Work is paid for in time, by whoever causes it: a player for their commands, and an owner for their scripts.

use world::{Millis, Owner, PersonId};

use super::{Runtime, SECOND, Turn};

/// How far ahead of their ration anyone may run.
const BURST: Millis = SECOND;
/// An owner who is this far ahead gets only the first steps of each run.
const DEEPEST_DEBT: Millis = 10 * SECOND;
/// So many steps of a command are its actor's, whoever's scripts take them. That is too few to make anyone wait, and
/// keeps small scripts working however popular their place is, or however deep in debt their owner.
const ACTORS_SHARE: u32 = 1000;
const STEPS_A_LINE: u32 = 10;
const BYTES_A_LINE: usize = 100;

fn steps_for_lines(lines: usize) -> u32 {
    u32::try_from(lines).unwrap_or(u32::MAX).saturating_mul(STEPS_A_LINE)
}

impl Runtime {
    /// When the player may next act. It lies ahead after an attack, or after much work.
    pub fn ready_at(&self, player: PersonId) -> Millis {
        let session = self.session_of(player);
        session.settings.frozen_until.max(session.paid_until - BURST)
    }

    /// When an owner's timers may next run.
    pub fn owner_ready_at(&self, owner: &Owner) -> Millis {
        self.rations.get(owner).map_or(Millis::MIN, |paid_until| paid_until - BURST)
    }

    /// What all the scripts that one command sets off may take together.
    pub(super) fn steps_for_a_command(&self) -> u32 {
        self.rules.limits().steps.saturating_mul(if self.rules.classic { 10 } else { 3 })
    }

    /// How many steps a run of this owner's may take now.
    pub fn steps_for_run(&self, owner: &Owner) -> u32 {
        let is_in_debt = self.owner_ready_at(owner) > self.now + DEEPEST_DEBT;
        self.rules.limits().steps.min(self.step.steps_left).min(if is_in_debt { ACTORS_SHARE } else { u32::MAX })
    }

    /// Lua's steps are dearer than MDL's, so all the scripts of one command get those of two runs.
    pub fn lua_steps_left(&self) -> u32 {
        let spent = self.steps_for_a_command() - self.step.steps_left;
        self.rules.script_limits.steps.saturating_mul(2).saturating_sub(spent)
    }

    fn time_for(&self, steps: u32) -> Millis {
        let is_rationed = !self.rules.classic && self.rules.steps_per_second > 0;
        if is_rationed { Millis::from(steps) * SECOND / Millis::from(self.rules.steps_per_second) } else { 0 }
    }

    /// At the end of a step that printed so many lines.
    pub(super) fn collect_from(&mut self, player: PersonId, lines: usize) {
        let steps = self.step.actor_owes.saturating_add(steps_for_lines(lines.saturating_sub(self.step.lines_paid)));
        let (now, cost) = (self.now, self.time_for(steps));
        if let Some(player) = self.players.get_mut(&player).filter(|_| cost > 0) {
            player.session.paid_until = player.session.paid_until.max(now) + cost;
        }
    }
}

impl<Actor> Turn<'_, Actor> {
    pub fn charge_steps(&mut self, steps: u32) {
        self.runtime.step.actor_owes = self.step.actor_owes.saturating_add(steps);
    }

    /// Speaking to thousands, or listing them, costs the server what a long script does, and is rationed alike.
    pub fn charge_for_lines(&mut self, lines: usize) {
        self.charge_steps(steps_for_lines(lines));
    }

    /// For reading or copying so much text.
    pub fn charge_for_bytes(&mut self, bytes: usize) {
        self.charge_for_lines(bytes / BYTES_A_LINE);
    }

    /// For a run that has ended. The host's own scripts, and the actor's, are the actor's to pay for.
    pub fn charge_run(&mut self, owner: &Owner, actor: Option<PersonId>, steps: u32, lines: usize) {
        self.runtime.step.steps_left = self.step.steps_left.saturating_sub(steps);
        self.runtime.step.lines_paid += lines;
        let steps = steps.saturating_add(steps_for_lines(lines));
        let share = match actor {
            None => 0,
            Some(actor) if matches!(owner, Owner::System | Owner::Public) || owner.is(self.user_of(actor)) => steps,
            Some(_) => steps.min(ACTORS_SHARE.saturating_sub(self.step.actor_owes)),
        };
        self.charge_steps(share);
        // A timer's run is often too short to cost a whole millisecond, so it is rounded up now and then.
        let rounding = if actor.is_none() { self.runtime.random.u32(..=self.rules.steps_per_second / 1000) } else { 0 };
        let (now, cost) = (self.now, self.time_for((steps - share).saturating_add(rounding)));
        if cost > 0 {
            let paid_until = self.runtime.rations.entry(owner.clone()).or_insert(now);
            *paid_until = (*paid_until).max(now) + cost;
        }
    }
}
