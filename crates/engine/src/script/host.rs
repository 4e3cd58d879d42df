//! The world as one running script sees it, and what that script is allowed to do.

use mdl::{Audience, WorldFunction};

use super::{Casting, Launch, Task};
use crate::prelude::*;

const TASK_LIMIT: usize = 100;

/// A run's standing, read when it starts.
pub(super) struct Script {
    pub program: ProgramId,
    pub owner: Owner,
    pub author: String,
    pub privileged: bool,
    pub spell_mode: bool,
    pub casting: Option<Casting>,
    /// The monster that the run started with, then the target of each enclosing `control`.
    selves: Vec<PersonId>,
    /// The power that `attack` may still use.
    pub attack_budget: i32,
    /// The state of code that is no stored program, such as `@eval`'s.
    pub scratch_state: String,
}

impl Script {
    pub fn new(engine: &Engine, launch: Launch, program: &Program) -> Script {
        let system = program.owner == Owner::System;
        let attack_budget = match launch.monster {
            _ if system => i32::MAX,
            Some(monster) => engine.level_of(monster).power,
            None if program.privileged => i32::MAX,
            None => 0,
        };
        Script {
            program: launch.program,
            owner: program.owner.clone(),
            author: program.author.clone(),
            privileged: program.privileged || system,
            spell_mode: program.spell_mode,
            casting: launch.casting,
            selves: launch.monster.into_iter().collect(),
            attack_budget,
            scratch_state: String::new(),
        }
    }

    pub fn self_id(&self) -> Option<PersonId> {
        self.selves.last().copied()
    }

    pub fn hosted_by(self, engine: &mut Engine) -> Host<'_> {
        Host { engine, script: self, extra_steps: 0 }
    }
}

pub(super) struct Host<'a> {
    pub engine: &'a mut Engine,
    pub script: Script,
    extra_steps: u32,
}

impl Host<'_> {
    pub fn world(&self) -> &World {
        &self.engine.world
    }

    pub fn actor(&self) -> PersonId {
        self.engine.me
    }

    /// Self's room, or with no self the actor's.
    pub fn here(&self) -> RoomId {
        self.world().body(self.script.self_id().unwrap_or(self.actor())).room
    }

    /// Work that is worth more than one step is paid for, so that a step limit is also a limit on time.
    pub fn charge(&mut self, steps: usize) {
        if !self.engine.rules.classic {
            self.extra_steps = self.extra_steps.saturating_add(u32::try_from(steps).unwrap_or(u32::MAX));
        }
    }

    /// False once the charges of this one call would end any run.
    pub fn can_pay(&self) -> bool {
        self.extra_steps <= self.engine.rules.limits().steps
    }

    pub fn is_system(&self) -> bool {
        self.script.owner == Owner::System
    }

    /// Only self's privileges count: never the actor's or the owner's.
    pub fn has(&self, privilege: Privileges) -> bool {
        self.is_system()
            || self.script.self_id().is_some_and(|monster| self.world().person(monster).privileges.has(privilege))
    }

    pub fn reaches(&self, person: PersonId) -> bool {
        [self.engine.here(), self.here()].contains(&self.world().body(person).room) || self.has(Privileges::MANAGER)
    }

    pub fn person(&self, name: &str) -> Option<PersonId> {
        self.world().find_person(exact(name))
    }

    pub fn monster(&self, name: &str) -> Option<PersonId> {
        self.person(name).filter(|person| self.world().person(*person).is_monster())
    }

    fn may_control(&self, monster: PersonId) -> bool {
        let Some(program) = self.world().person(monster).program.map(|id| self.world().program(id)) else {
            return false;
        };
        (program.owner == self.script.owner || self.has(Privileges::MANAGER))
            && !program.refuses_control
            && !self.script.selves.contains(&monster)
    }
}

/// An argument that is one name.
pub(super) fn exact(name: &str) -> &str {
    text::cut(name, NAME_LIMIT)
}

impl mdl::Host for Host<'_> {
    fn permits(&mut self, function: WorldFunction) -> bool {
        match function {
            WorldFunction::Userid => self.has(Privileges::EXPERIENCE),
            WorldFunction::SetSpellLevel => self.script.casting.is_some(),
            _ => self.script.privileged,
        }
    }

    fn reaches_monster(&mut self, function: WorldFunction, name: &str) -> bool {
        self.monster(name).is_some_and(|monster| {
            let heals_itself =
                function == WorldFunction::Mheal && self.world().person(monster).program == Some(self.script.program);
            self.script.privileged && self.reaches(monster) && (!heals_itself || self.has(Privileges::MANAGER))
        })
    }

    fn call(&mut self, function: WorldFunction, arguments: &[&str]) -> String {
        let argument = |index: usize| arguments.get(index).copied().unwrap_or_default();
        let changes = self.world().changes().len();
        let result = self.call_function(function, argument(0), argument(1)).unwrap_or_default();
        self.charge(20 * (self.world().changes().len() - changes));
        result
    }

    fn print(&mut self, audience: Audience, text: &str) {
        let (actor, here) = (self.actor(), self.here());
        match audience {
            Audience::Actor => return self.engine.tell(text),
            // What `@eval` prints is the player's own speech, and can be ignored as such.
            _ if !self.world().has::<Program>(self.script.program) => {
                if audience == Audience::Room {
                    self.engine.tell(text);
                }
                self.engine.tell_listeners(text.into());
            }
            Audience::Room => self.engine.tell_room(here, &[], text),
            Audience::Others => self.engine.tell_room(here, &[actor], text),
        }
        self.charge(self.world().slots(here).len());
    }

    fn random(&mut self, below: usize) -> usize {
        self.engine.random.u32(..below.max(1) as u32) as usize
    }

    fn begin_control(&mut self, name: &str) -> bool {
        let monster = self.monster(name).filter(|monster| self.may_control(*monster));
        self.script.selves.extend(monster);
        monster.is_some()
    }

    fn end_control(&mut self) {
        if let Some(monster) = self.script.selves.pop() {
            self.engine.mark_played(monster);
        }
    }

    fn self_name(&self) -> String {
        self.script.self_id().map(|monster| self.engine.name_of(monster)).unwrap_or_default()
    }

    fn submit(&mut self, label: &str, delay: i32, player: &str) -> bool {
        let Some(person) = self.person(player).filter(|person| self.reaches(*person)) else { return false };
        let could_run = self.world().has::<Program>(self.script.program);
        if could_run && self.engine.is_playing(person) && self.engine.session_of(person).tasks.len() < TASK_LIMIT {
            let monster = self.script.self_id().map(|monster| (monster, self.engine.name_of(monster)));
            let task = Task {
                due: self.engine.tick_after(person, delay),
                program: self.script.program,
                label: label.to_string(),
                monster,
            };
            self.engine.session_mut_of(person).tasks.push(task);
            self.engine.schedule(person);
        }
        true
    }

    fn take_extra_steps(&mut self) -> u32 {
        std::mem::take(&mut self.extra_steps)
    }
}
