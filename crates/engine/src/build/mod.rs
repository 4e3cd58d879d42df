//! Building. Every change goes through [`Engine::build`], which checks it, and keeps it as history.

mod editor;
pub(crate) mod exits;
pub(crate) mod fields;
mod menu;
pub(crate) mod monsters;
pub(crate) mod objects;
mod one_line;
pub(crate) mod ownership;
mod privileges;
mod programs;
mod quotas;
pub(crate) mod rooms;
mod show;
mod target;
mod vet;
pub(crate) mod workshop;

pub(crate) use privileges::privilege_named;
pub(crate) use target::Target;

use crate::prelude::*;

pub(crate) const COMMANDS: &[Command] = &[
    Command::new(&["customize"], "[DIRECTION | OBJECT | MONSTER]", Engine::customize)
        .not_while_hiding()
        .also(&["edit", "customise"])
        .help(
            "Open the menu of this room, an exit, an object or a monster. `set` changes the same fields in one line.",
            "customize north",
        ),
    Command::new(&["create"], "KIND NAME", Engine::create)
        .asks("Create a room, object, monster or spell? ")
        .help("Make a room, object, monster or spell.", "create object brass key"),
    Command::new(&["delete"], "KIND NAME", Engine::delete)
        .asks("Delete a room, object, monster or spell? ")
        .help("Remove a room, one copy of an object, a monster or a spell.", "delete monster Wick"),
];

impl Engine {
    /// Makes one building change, whole or not at all. `subject` is what it is about, where the changed records
    /// would not show that.
    pub(crate) fn build<T>(
        &mut self,
        summary: String,
        subject: Option<Thing>,
        action: impl FnOnce(&mut Engine) -> Outcome<T>,
    ) -> Outcome<T> {
        let (result, changes) = self.try_whole(|engine, mark| {
            let result = action(engine)?;
            let changes = engine.world.net_changes(mark);
            engine.vet(&changes)?;
            Ok((result, changes))
        })?;
        self.record_edit(summary, subject, &changes);
        Ok(result)
    }

    /// Leaves neither changes nor messages behind if the action fails. It gets the point in the journal where it began.
    pub(crate) fn try_whole<T>(&mut self, action: impl FnOnce(&mut Engine, usize) -> Outcome<T>) -> Outcome<T> {
        let (change_mark, output_mark) = (self.world.changes().len(), self.output.len());
        action(self, change_mark).inspect_err(|_| {
            self.world.roll_back(change_mark);
            self.output.truncate(output_mark);
        })
    }

    /// A new name that nothing in the namespace has.
    fn unused_name(&self, namespace: Namespace, typed: &str) -> Outcome<String> {
        let name = new_name(typed)?;
        require!(self.world.named(namespace, &name).is_empty(), "The name {name} is in use. Choose another.");
        Ok(name)
    }

    fn tell_deleted(&mut self, what: &str, cleared: usize) {
        let references =
            if cleared > 0 { format!(", with {} to it", text::count(cleared, "reference")) } else { String::new() };
        self.tell(format!("The {what} is gone{references}. @undo brings it back."));
    }

    fn create(&mut self, argument: &str) -> Outcome {
        self.run_for_kind(argument, ["form", "make", "bear"], |engine, name| engine.create_spell(name).map(|_| ()))
    }

    fn delete(&mut self, argument: &str) -> Outcome {
        self.run_for_kind(argument, ["zap", "destroy", "erase"], |engine, name| {
            engine.delete_spell(engine.any_spell(name)?)
        })
    }

    fn run_for_kind(&mut self, argument: &str, words: [&str; 3], for_spell: Run) -> Outcome {
        let (kind, name) = first_word(argument);
        let name = name.trim_matches('"');
        match by_prefix(kind, ["room", "object", "monster", "spell"].into_iter().enumerate()).one() {
            Some(index) if index < words.len() => self.run_word(words[index], name),
            Some(_) => self.given_or_ask(name, "Which spell? ", for_spell),
            None => refuse!("Say which kind first: room, object, monster or spell."),
        }
    }

    fn customize(&mut self, argument: &str) -> Outcome {
        let here = self.here();
        let (word, name) = first_word(argument);
        let target = match (
            Direction::from_prefix(argument),
            keyword(word, &["room", "object", "monster", "spell", "player", "exit"]),
        ) {
            _ if argument.is_empty() => Target::Room(here),
            (Some(direction), _) => Target::Exit(here, direction),
            (_, Some("room")) => Target::Room(here),
            (_, Some("exit")) if word == "exit" && !name.is_empty() => Target::Exit(here, direction(name)?),
            (_, Some("object")) => {
                return self.given_or_ask(name, "Which object? ", |engine, name| {
                    engine.open_menu(Target::Object(engine.any_object(name)?))
                });
            }
            (_, Some("monster")) => {
                return self.given_or_ask(name, "Which monster? ", |engine, name| {
                    engine.open_menu(Target::Monster(engine.visible_monster(name)?))
                });
            }
            (_, Some("spell")) => refuse!("To work on a spell, type: set spell NAME"),
            (_, Some("player")) => {
                refuse!("To describe yourself, type self. Managers edit players in the system menu.")
            }
            _ => Target::of(self.named_thing(argument, false)?),
        };
        self.open_menu(target)
    }

    /// An object, else a monster in view, else a spell. Part of the name of someone else's object gives way to those.
    pub(crate) fn named_thing(&self, name: &str, with_spells: bool) -> Outcome<Thing> {
        let monster = self.visible_monster(name).ok().map(Thing::Monster);
        let spell = self.match_spell(name).one().filter(|_| with_spells).map(Thing::Spell);
        let comes_first =
            |object: ObjectId| self.world.find_object(name).is_some() || self.controls(Thing::Object(object));
        match (self.match_object(name), monster.or(spell)) {
            (Match::One(object), _) if comes_first(object) => Ok(Thing::Object(object)),
            (_, Some(thing)) => Ok(thing),
            (objects, None) => {
                objects.require(name, "There is no object called {}, and no such monster here.").map(Thing::Object)
            }
        }
    }
}
