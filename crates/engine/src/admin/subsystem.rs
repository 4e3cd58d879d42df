//! The subsystem of the `system` menu: announcements, shutdown, and taking charge of code.

use super::{SystemMenu, asking, entry};
use crate::prelude::*;

const MONSTER: &str = "Which monster? ";
const OBJECT: &str = "Which object? ";
const ROOM: &str = "Which room? ";
const SPELL: &str = "Which spell? ";

pub(super) const SUBSYSTEM: SystemMenu = SystemMenu {
    prompt: "Subsystem> ",
    entries: &[
        asking('w', "announce something to everyone", "Announce what? ", Engine::make_announcement),
        entry('d', "shut the world down for all but managers", Engine::shut_down),
        entry('f', "open the world again", |engine, _| engine.set_open(true)),
        asking('a', "block a monster's program", MONSTER, |engine, name| engine.block(engine.any_monster(name)?)),
        asking('b', "block an object's hook", OBJECT, |engine, name| {
            engine.block(Thing::Object(engine.any_object(name)?))
        }),
        asking('c', "block a room's hook", ROOM, |engine, name| engine.block(Thing::Room(engine.any_room(name)?))),
        asking('g', "block a spell", SPELL, |engine, name| engine.block(Thing::Spell(engine.any_spell(name)?))),
        asking('r', "claim a room for the system, whose code is trusted", ROOM, |engine, name| {
            engine.claim_for_system(Thing::Room(engine.any_room(name)?))
        }),
        asking('o', "claim an object for the system", OBJECT, |engine, name| {
            engine.claim_for_system(Thing::Object(engine.any_object(name)?))
        }),
        asking('m', "claim a monster for the system", MONSTER, |engine, name| {
            engine.claim_for_system(engine.any_monster(name)?)
        }),
        asking('s', "claim a spell for the system", SPELL, |engine, name| {
            engine.claim_for_system(Thing::Spell(engine.any_spell(name)?))
        }),
        entry('i', "edit the global code", |engine, _| engine.open_code_menu(Target::Global)),
        entry('v', "show the world's flags", |engine, _| engine.tell_findings(crate::repair::flags(&engine.world))),
    ],
    obsolete: "",
};

impl Engine {
    fn any_monster(&self, name: &str) -> Outcome<Thing> {
        let monsters = self.all_person_names().filter(|(person, _)| self.world.person(*person).is_monster());
        by_words(name, monsters).require(name, "There is no monster called {}.").map(Thing::Monster)
    }

    fn make_announcement(&mut self, message: &str) -> Outcome {
        self.announce(message);
        self.audit(&format!("announced: {message}"));
        Ok(())
    }

    fn shut_down(&mut self, message: &str) -> Outcome {
        if !message.is_empty() {
            return self.shut_down_with(message);
        }
        self.open(Question::new("With what message? ", |engine, message| match message.map(str::trim) {
            Some(message) => engine.shut_down_with(message),
            None => engine.never_mind(),
        }))
    }

    /// With no message, the others leave after their next command.
    fn shut_down_with(&mut self, message: &str) -> Outcome {
        self.set_open(false)?;
        if !message.is_empty() {
            self.announce(&format!("The world is shutting down: {message}"));
            for player in self.connected_players() {
                if !self.privileges_of(player).has(Privileges::MANAGER) {
                    self.acting_as(player, |engine| engine.throw_out("Please come back later."));
                }
            }
        }
        Ok(())
    }

    fn set_open(&mut self, open: bool) -> Outcome {
        self.need(Privileges::MANAGER)?;
        self.world.edit(Only, |globals: &mut Globals| globals.open = open);
        let deed = if open { "opened the world" } else { "shut the world down" };
        self.tell_managers(&format!("{} has {deed}.", self.name()));
        self.done(deed.to_string())
    }

    fn block(&mut self, thing: Thing) -> Outcome {
        let what = self.world.describe(thing);
        let program = self.world.program_of(thing).ok_or_else(|| refusal!("The {what} has no program."))?;
        self.build(format!("blocked {what}"), None, |engine| {
            engine.world.edit(program, |program: &mut Program| (program.runnable, program.locked) = (false, true));
            Ok(())
        })?;
        self.done(format!("blocked the program of {what}"))
    }

    fn claim_for_system(&mut self, thing: Thing) -> Outcome {
        self.transfer(thing, Owner::System, "gave the system")?;
        self.done(format!("claimed {} for the system", self.world.describe(thing)))
    }
}
