//! Running MDL: which labels fire, for whom, and what is kept of a run.

mod changing;
mod host;
mod reading;
pub(crate) mod tools;

use host::Script;

use crate::prelude::*;

/// What a run starts with, beside its label.
#[derive(Clone, Copy)]
pub(crate) struct Launch {
    pub program: ProgramId,
    /// The starting self.
    pub monster: Option<PersonId>,
    pub casting: Option<Casting>,
}

#[derive(Clone, Copy)]
pub(crate) struct Casting {
    pub spell: SpellId,
    pub summoner: PersonId,
}

/// A run that `SUBMIT` has put off.
pub(crate) struct Task {
    pub due: Millis,
    program: ProgramId,
    label: String,
    /// With the name that it had, since renaming a monster drops its tasks.
    monster: Option<(PersonId, String)>,
}

type Variables<'a> = &'a [(&'a str, &'a str)];

impl Engine {
    /// Runs a label of a thing's program, and stops the action if that moves the player.
    pub(crate) fn fire(&mut self, thing: Thing, label: &str, variables: Variables) -> Outcome {
        self.fire_handled(thing, label, variables).map(|_| ())
    }

    /// As [`Engine::fire`]. True if the run started and the label exists.
    pub(crate) fn fire_handled(&mut self, thing: Thing, label: &str, variables: Variables) -> Outcome<bool> {
        let Some(launch) = self.launch_of(thing) else { return Ok(false) };
        let room = self.here();
        let handled = self.launch(launch, label, variables);
        if self.here() == room { Ok(handled) } else { Err(Stop::Moved) }
    }

    /// As [`Engine::fire_handled`], for the steps that happen wherever a script leaves the player.
    pub(crate) fn run_label(&mut self, thing: Thing, label: &str, variables: Variables) -> bool {
        self.launch_of(thing).is_some_and(|launch| self.launch(launch, label, variables))
    }

    pub(crate) fn would_handle(&self, thing: Thing, label: &str) -> bool {
        let program = self.world.program_of(thing).map(|id| self.world.program(id));
        program.is_some_and(|program| program.runnable && program.code.has_label(label))
    }

    /// Each slot is read as it is reached, since a script may move monsters about.
    pub(crate) fn fire_monsters(&mut self, label: &str, variables: Variables) -> Outcome {
        let (room, mut passed) = (self.here(), 0);
        loop {
            let mut later = self.world.slots(room).iter().filter(|(slot, _)| *slot > passed);
            let Some(&(slot, monster)) = later.find(|(_, person)| !self.is_playing(*person)) else { return Ok(()) };
            passed = slot;
            self.fire(Thing::Monster(monster), label, variables)?;
        }
    }

    /// Once for each copy.
    pub(crate) fn fire_floor(&mut self, label: &str, variables: Variables) -> Outcome {
        let (room, mut next) = (self.here(), 0);
        loop {
            let later = self.world.floor(room).slots().find(|(slot, _)| *slot >= next);
            let Some((slot, object)) = later.map(|(slot, lying)| (slot, lying.object)) else { return Ok(()) };
            next = slot + 1;
            self.fire(Thing::Object(object), label, variables)?;
        }
    }

    fn launch_of(&self, thing: Thing) -> Option<Launch> {
        let monster = if let Thing::Monster(monster) = thing { Some(monster) } else { None };
        Some(Launch { program: self.world.program_of(thing)?, monster, casting: None })
    }

    /// Scripts never trigger scripts: a label that would fire during a run is dropped.
    pub(crate) fn launch(&mut self, launch: Launch, label: &str, variables: Variables) -> bool {
        let program = self.world.share::<Program>(launch.program);
        let dead = launch.monster.is_some_and(|monster| self.world.body(monster).health <= 0);
        if self.script_running || !program.runnable || dead {
            return false;
        }
        let traced = self.session().traced == Some(launch.program) && self.controls_owner(&program.owner);
        let outcome = self.evaluate(Script::new(self, launch, &program), &program.code, label, variables, traced);

        let (time, name) = (self.local_time(), self.name());
        let cut_short = outcome
            .stopped
            .map(|stop| format!("{time}: label {label}, for {name}, {stop} after {} steps", outcome.steps));
        self.world.edit(launch.program, |statistics: &mut Statistics| {
            statistics.count_run(text::cut(label, NAME_LIMIT), outcome.errors, time);
            statistics.cut_short = cut_short.or(statistics.cut_short.take());
        });
        launch.monster.into_iter().for_each(|monster| self.mark_played(monster));
        if outcome.label_found && (traced || self.session().debug) {
            self.show_run(launch.program, label, &outcome);
        }
        outcome.label_found
    }

    fn evaluate(
        &mut self,
        script: Script,
        code: &mdl::Code,
        label: &str,
        variables: Variables,
        trace: bool,
    ) -> mdl::Outcome {
        let (player_name, monster_name) =
            (self.name(), script.self_id().map(|monster| self.name_of(monster)).unwrap_or_default());
        let variables = [&[("player name", player_name.as_str()), ("monster name", &monster_name)], variables].concat();
        let (mut limits, exhausted) = (self.rules.limits(), self.steps_left == 0);
        limits.steps = limits.steps.min(self.steps_left);

        self.script_running = true;
        let outcome =
            mdl::run(code, &mdl::Run { label, variables: &variables, limits, trace }, &mut script.hosted_by(self));
        self.script_running = false;
        self.steps_left = self.steps_left.saturating_sub(outcome.steps);
        if let Some(stop) = outcome.stopped.filter(|_| !exhausted) {
            self.warn(format!("A script {stop}, and was stopped."));
        }
        outcome
    }

    /// At most one a tick: the earliest due, and of those the first submitted.
    pub(crate) fn run_due_task(&mut self) {
        let tasks = &self.session().tasks;
        let earliest = (0..tasks.len()).min_by_key(|index| tasks[*index].due);
        let Some(index) = earliest.filter(|_| !self.is_shielded(self.me)) else { return };
        let Task { program, label, monster, .. } = self.session_mut().tasks.remove(index);
        if monster.as_ref().is_none_or(|(id, name)| self.world.person(*id).name == *name) {
            self.launch(Launch { program, monster: monster.map(|(id, _)| id), casting: None }, &label, &[]);
        }
    }

    /// Drops every player's delayed calls to a program.
    pub(crate) fn cancel_tasks(&mut self, program: ProgramId) {
        self.sessions.values_mut().for_each(|session| session.tasks.retain(|task| task.program != program));
    }
}
