//! Learning and casting spells. What a spell does is up to its script.

use crate::prelude::*;
use crate::script::{Casting, Launch};

pub(crate) const COMMANDS: &[Command] = &[Command::new(&["summon"], "SPELL", Engine::summon)
    .asks("Which spell? ")
    .also(&["cast"])
    .help("Cast a spell that you know. You are asked on whom, which may be yourself.", "summon light")];

impl Engine {
    fn summon(&mut self, spell_name: &str) -> Outcome {
        let spell_name = spell_name.to_string();
        self.ask("On whom? ", move |engine, name| {
            let spell = engine.match_spell(&spell_name).one().ok_or_else(|| refusal!("You know no such spell."))?;
            let named = engine.match_occupant(name);
            let means_self =
                ["me", "self", "myself"].contains(&name) || name.eq_ignore_ascii_case(&engine.person().name);
            let victim =
                if means_self && !matches!(named, Match::One(_)) { engine.me } else { engine.occupant(name)? };
            require!(engine.person().spells.get(&spell).is_some_and(|level| *level > 0), "You know no such spell.");
            engine.cast(spell, victim);
            Ok(())
        })
    }

    fn cast(&mut self, spell: SpellId, victim: PersonId) {
        let (caster, name) = (self.seen_name(), self.world.spell(spell).name.clone());
        self.tell(format!("You cast {name}."));
        if victim != self.me {
            self.tell_to(victim, format!("{caster} casts {name} on you."));
        }
        self.tell_room(self.here(), &[self.me, victim], format!("{caster} casts {name}."));
        if self.is_connected(victim) {
            let casting = Casting { spell, summoner: self.me };
            self.acting_as(victim, |engine| engine.run_spell(casting, "summon", &[]));
        }
    }

    pub(crate) fn read_book(&mut self, book: ObjectId) {
        let book = self.world.share::<Object>(book);
        let casting = book.spell.map(|spell| Casting { spell, summoner: self.me });
        let learned = casting.is_some_and(|casting| self.run_spell(casting, "learn", &[("book name", &book.key)]));
        if !learned && !book.use_success.is_written() {
            self.tell("You leaf through it, and are none the wiser.");
        }
    }

    /// Level 0 is not knowing it.
    pub(crate) fn set_spell_level(&mut self, person: PersonId, spell: SpellId, level: i32) {
        self.world.edit(person, |person: &mut Person| {
            person.spells.insert(spell, level);
            person.spells.retain(|_, level| *level > 0);
        });
    }

    fn run_spell(&mut self, casting: Casting, label: &str, variables: &[(&str, &str)]) -> bool {
        let (spell, summoner) = (self.world.share::<Spell>(casting.spell), self.name_of(casting.summoner));
        let variables = [variables, &[("spell name", &spell.key), ("summoner name", &summoner)]].concat();
        let launch = |program| Launch { program, monster: None, casting: Some(casting) };
        spell.program.is_some_and(|program| self.launch(launch(program), label, &variables))
    }
}
