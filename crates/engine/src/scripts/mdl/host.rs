//! The world as one running script sees it, and what that script is allowed to do.

use mdl::WorldFunction;
use text::Line;
use world::{Call, NAME_LIMIT, Namespace, Owner, PersonId, Privileges, RoomId, Subject, Thing, Timer, World};

use super::context::{ProgramContext, may_follow};
use crate::actions::presence::mark_played;
use crate::actions::voices::{Audience, signed, tell_as_script};
use crate::runtime::Turn;
use crate::view::markup::Markup;
use crate::view::names::{name_in_mdl, named_in_mdl};

const TASK_LIMIT: usize = 100;

/// So many of what a run should know of are enough to go on with.
const MOST_NOTES: usize = 5;

pub struct Host<'a, 'r> {
    pub turn: &'a mut Turn<'r>,
    pub context: ProgramContext,
    pub notes: Vec<String>,
    extra_steps: u32,
}

impl<'a, 'r> Host<'a, 'r> {
    /// MDL compares names as text, so it gets them unshielded. A name can have brackets, though never an asterisk. So
    /// a link counts only if the program's own code has it whole.
    fn printed_line(&mut self, speaker: Thing, text: &str) -> Line {
        let markup = Markup::of(self.turn, speaker);
        if !markup.is_on() || !text.contains("[[") {
            return markup.line(text);
        }
        let listing = self.world().program_at(speaker).code.listing();
        self.charge(listing.len() / 100 * text.matches("[[").count());
        let is_own =
            |link: &str| link.split_once("]]").is_some_and(|(inside, _)| listing.contains(&format!("[[{inside}]]")));
        let mut pieces = text.split("[[");
        let mut source = pieces.next().unwrap_or_default().to_string();
        for piece in pieces {
            source += &if is_own(piece) { "[[".into() } else { markup.shielded("[[") };
            source += piece;
        }
        markup.line(&source)
    }

    pub fn new(turn: &'a mut Turn<'r>, context: ProgramContext) -> Host<'a, 'r> {
        Host { turn, context, notes: Vec::new(), extra_steps: 0 }
    }

    pub fn world(&self) -> &World {
        self.turn.world()
    }

    /// For the trace and the log, since MDL itself fails silently.
    pub fn note(&mut self, note: String) {
        if self.notes.len() < MOST_NOTES && !self.notes.contains(&note) {
            self.notes.push(note);
        }
    }

    pub fn has_trust_for(&mut self, function: WorldFunction) -> bool {
        if !self.context.privileged {
            self.note(format!("{} needs privileged, so it gave nothing", format!("{function:?}").to_lowercase()));
        }
        self.context.privileged
    }

    pub fn named(&self, namespace: Namespace, name: &str) -> Option<u32> {
        let found = named_in_mdl(self.world(), namespace, exact(name), self.context.area);
        // An object is named to get, drop or destroy a copy at hand, which may have been carried out of a closed area.
        found.filter(|number| namespace == Namespace::Object || self.may_know_of(namespace.thing(*number)))
    }

    pub fn room(&self, name: &str) -> Option<RoomId> {
        self.named(Namespace::Room, name).map(RoomId)
    }

    pub fn name_of(&self, thing: Thing) -> String {
        name_in_mdl(self.world(), thing, self.context.area)
    }

    pub fn actor(&self) -> PersonId {
        self.turn.me()
    }

    /// Self's room, or with no self the actor's.
    pub fn here(&self) -> RoomId {
        self.world().body(self.context.self_id().unwrap_or(self.actor())).room
    }

    /// Work that is worth more than one step is paid for, so that a step limit is also a limit on time.
    pub fn charge(&mut self, steps: usize) {
        if !self.turn.rules().classic {
            self.extra_steps = self.extra_steps.saturating_add(u32::try_from(steps).unwrap_or(u32::MAX));
        }
    }

    /// False once the charges of this one call would end any run.
    pub fn can_pay(&self) -> bool {
        self.extra_steps <= self.turn.rules().limits().steps
    }

    pub fn is_system(&self) -> bool {
        self.context.owner == Owner::System
    }

    /// Only self's privileges count: never the actor's or the owner's.
    pub fn has(&self, privilege: Privileges) -> bool {
        self.is_system()
            || self.context.self_id().is_some_and(|monster| self.world().person(monster).privileges.has(privilege))
    }

    pub fn reaches(&self, person: PersonId) -> bool {
        let room = self.world().body(person).room;
        let is_near = [self.turn.here(), self.here()].contains(&room) || self.has(Privileges::MANAGER);
        person == self.actor() || (is_near && self.may_know_of(Thing::Room(room)))
    }

    pub fn person(&self, name: &str) -> Option<PersonId> {
        self.world().find_player(exact(name)).or_else(|| self.named(Namespace::Person, name).map(PersonId))
    }

    pub fn monster(&self, name: &str) -> Option<PersonId> {
        self.person(name).filter(|person| self.world().person(*person).is_monster())
    }

    fn may_control(&self, monster: PersonId) -> bool {
        let Some(program) = self.world().person(monster).program.map(|id| self.world().program(id)) else {
            return false;
        };
        (program.owner == self.context.owner || self.has(Privileges::MANAGER))
            && !program.refuses_control
            && !self.context.selves.contains(&monster)
    }
}

fn takes_names(function: WorldFunction) -> bool {
    !matches!(function, WorldFunction::SetState | WorldFunction::SetRemoteState)
}

/// An argument that is one name.
pub fn exact(name: &str) -> &str {
    text::cut(name, NAME_LIMIT)
}

impl mdl::Host for Host<'_, '_> {
    fn permits(&mut self, function: WorldFunction) -> bool {
        match function {
            WorldFunction::Userid => self.has(Privileges::EXPERIENCE),
            WorldFunction::SetSpellLevel => self.context.casting.is_some(),
            _ => self.has_trust_for(function),
        }
    }

    fn reaches_monster(&mut self, function: WorldFunction, name: &str) -> bool {
        self.has_trust_for(function)
            && self.monster(name).is_some_and(|monster| {
                let heals_itself =
                    function == WorldFunction::Mheal && self.world().person(monster).program == self.context.program;
                self.reaches(monster) && (!heals_itself || self.has(Privileges::MANAGER))
            })
    }

    fn call(&mut self, function: WorldFunction, arguments: &[&str]) -> String {
        let argument = |index: usize| arguments.get(index).copied().unwrap_or_default();
        if let Some(item) = arguments
            .iter()
            .filter(|_| takes_names(function))
            .flat_map(|list| list.split(','))
            .find(|item| item.trim().chars().count() > NAME_LIMIT)
        {
            self.note(format!("the list item \"{}\" was cut to {NAME_LIMIT} characters", text::cut(item.trim(), 60)));
        }
        let changes = self.world().changes().len();
        let result = self.call_function(function, argument(0), argument(1)).unwrap_or_default();
        self.charge(20 * (self.world().changes().len() - changes));
        result
    }

    fn print(&mut self, audience: mdl::Audience, text: &str) {
        let (actor, here) = (self.actor(), self.here());
        let Some(speaker) = self.context.program.and_then(|program| self.world().holder(program)) else {
            // What `@eval` prints is the player's own speech, and can be ignored as such.
            if audience != mdl::Audience::Others {
                self.turn.tell(text);
            }
            if audience != mdl::Audience::Actor {
                self.turn.tell_listeners(signed(&self.turn.name(), text.into()));
                self.charge(self.world().slots(here).len());
            }
            return;
        };
        let line = self.printed_line(speaker, text);
        let audience = match audience {
            mdl::Audience::Actor => return tell_as_script(self.turn, speaker, Audience::One(actor), line),
            mdl::Audience::Room => Audience::Room(here, None),
            mdl::Audience::Others => Audience::Room(here, Some(actor)),
        };
        tell_as_script(self.turn, speaker, audience, line);
        self.charge(self.world().slots(here).len());
    }

    fn random(&mut self, below: usize) -> usize {
        self.turn.random().u32(..below.max(1) as u32) as usize
    }

    fn begin_control(&mut self, name: &str) -> bool {
        let monster = self.monster(name).filter(|monster| self.may_control(*monster));
        self.context.selves.extend(monster);
        monster.is_some()
    }

    fn end_control(&mut self) {
        if let Some(monster) = self.context.selves.pop() {
            mark_played(self.turn, monster);
        }
    }

    fn self_name(&self) -> String {
        self.context.self_id().map(|monster| self.world().person(monster).name.clone()).unwrap_or_default()
    }

    fn submit(&mut self, label: &str, delay: i32, player: &str) -> bool {
        let Some(person) = self.person(player).filter(|person| self.reaches(*person)) else { return false };
        let Some(program) = self.context.program.filter(|_| self.turn.is_playing(person)) else { return true };
        if self.world().timers_of(Subject::Person(person)).len() >= TASK_LIMIT {
            self.note(format!("SUBMIT was dropped: a player has {TASK_LIMIT} delayed calls at most"));
        } else if !may_follow(self.turn, program, person, person == self.actor()) {
            self.note("SUBMIT to a player outside its area needs privileged".to_string());
        } else {
            let monster = self.context.self_id().map(|monster| (monster, self.world().person(monster).name.clone()));
            let started_by = Some(self.set_off_by()).filter(|player| *player != person);
            let call = Call::Mdl { player: person, program, label: label.to_string(), monster };
            self.turn.add(Timer { due: self.turn.tick_after(person, delay), call, started_by });
        }
        true
    }

    fn take_extra_steps(&mut self) -> u32 {
        std::mem::take(&mut self.extra_steps)
    }
}
