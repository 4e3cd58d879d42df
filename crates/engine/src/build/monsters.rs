//! Making and removing monsters and spells, the two things that always have a program.

use crate::prelude::*;

pub(crate) const COMMANDS: &[Command] = &[
    Command::new(&["bear"], "NAME", Engine::bear)
        .not_while_hiding()
        .help("Make a monster here. Its program decides what it does.", "bear Wick"),
    Command::new(&["erase"], "MONSTER", Engine::erase)
        .asks("Erase which monster? ")
        .help("Remove a monster that is here.", "erase Wick"),
];

const NEWBORN_HEALTH: i32 = 7;

impl Engine {
    fn bear(&mut self, name: &str) -> Outcome {
        self.need_workshop()?;
        if name.is_empty() {
            return self.ask("What is the new monster called? ", |engine, name| engine.run_word("bear", name));
        }
        let name = self.free_person_name(name, PersonId(0))?;
        let monster = self.build(format!("made monster {name}"), None, |engine| {
            let (program, room_quota) = (Some(engine.new_program(engine.as_owner())), engine.rules.quotas.rooms);
            let monster = engine.world.add(Person { name: name.clone(), program, room_quota, ..Person::default() });
            engine.world.put(monster, Body { health: NEWBORN_HEALTH, ..Body::default() });
            engine.place_in(monster, engine.here());
            Ok(monster)
        })?;
        self.tell(format!("{name} comes to life."));
        self.suggest(
            "To see what you can change about it: ",
            format!("show {}", self.spelled(Target::Monster(monster))),
        );
        self.notice("has made a monster.");
        Ok(())
    }

    /// A script runs whole within one step, so the original's question about a busy monster never arises.
    fn erase(&mut self, name: &str) -> Outcome {
        let monster = self.visible_monster(name)?;
        self.need_to_edit(Target::Monster(monster))?;
        let what = self.world.describe(Thing::Monster(monster));
        let dropped = self.build(format!("erased {what}"), None, |engine| {
            let dropped = engine.spill(monster);
            engine.world.delete(Thing::Monster(monster));
            Ok(dropped)
        })?;
        self.tell_deleted(&what, 0);
        self.notice(format_args!("erases the {what}."));
        for object in dropped {
            self.run_label(Thing::Object(object), "drop you", &[]);
        }
        Ok(())
    }

    pub(crate) fn set_spell(&mut self, name: &str) -> Outcome {
        if name.starts_with('"') {
            return self.set_in_one_line("spell", name);
        }
        if name.ends_with(" <<") {
            return self
                .refuse_after_paste(name, refusal!("Put the spell's name in quotes: set spell \"NAME\" code <<"));
        }
        self.given_or_ask(name, "Which spell? ", |engine, name| {
            let spell = match engine.match_spell(name) {
                Match::None => engine.create_spell(name)?,
                found => found.require(name, "")?,
            };
            engine.open_menu(Target::Spell(spell))
        })
    }

    pub(super) fn create_spell(&mut self, name: &str) -> Outcome<SpellId> {
        let name = self.unused_name(Namespace::Spell, name)?;
        let spell = self.build(format!("made spell {name}"), None, |engine| {
            let program = Some(engine.new_program(engine.as_owner()));
            Ok(engine.world.add(Spell { key: key_of(&name), name: name.clone(), program }))
        })?;
        self.tell(format!("You invent the spell {name}."));
        Ok(spell)
    }

    pub(super) fn delete_spell(&mut self, spell: SpellId) -> Outcome {
        self.need_control(Thing::Spell(spell))?;
        let what = self.world.describe(Thing::Spell(spell));
        let cleared =
            self.build(format!("deleted {what}"), None, |engine| Ok(engine.world.delete(Thing::Spell(spell))))?;
        self.tell_deleted(&what, cleared);
        Ok(())
    }
}
