//! Learning and casting spells. What a spell does is up to its script.

use world::{Object, ObjectId, Person, PersonId, Spell, SpellId};

use super::triggers::launch;
use crate::runtime::Turn;
use crate::runtime::event::{Casting, Launch};

pub fn cast(turn: &mut Turn, spell: SpellId, victim: PersonId) {
    let (caster, name) = (turn.seen_name(), turn.world().spell(spell).name.clone());
    let deed = message!("cast", spell = name).with("actor", caster);
    turn.tell(deed.clone());
    if victim != turn.me() {
        turn.tell_to(victim, deed.clone().attribute("felt"));
    }
    turn.tell_room(turn.here(), &[turn.me(), victim], deed.attribute("seen"));
    if turn.is_connected(victim) {
        let casting = Casting { spell, summoner: turn.me() };
        turn.acting_as(victim, |turn| run_spell(turn, casting, "summon", &[]));
    }
}

pub fn read_book(turn: &mut Turn, book: ObjectId) {
    let book = turn.world().share::<Object>(book);
    let casting = book.spell.map(|spell| Casting { spell, summoner: turn.me() });
    let learned = casting.is_some_and(|casting| run_spell(turn, casting, "learn", &[("book name", &book.key)]));
    if !learned && !book.use_success.is_written() {
        turn.tell(message!("book-teaches-nothing"));
    }
}

/// Level 0 is not knowing it.
pub fn set_spell_level(turn: &mut Turn, person: PersonId, spell: SpellId, level: i32) {
    turn.edit(person, |person: &mut Person| {
        person.spells.insert(spell, level);
        person.spells.retain(|_, level| *level > 0);
    });
}

fn run_spell(turn: &mut Turn, casting: Casting, label: &str, variables: &[(&str, &str)]) -> bool {
    let (spell, summoner) = (turn.world().share::<Spell>(casting.spell), turn.name_of(casting.summoner));
    let variables = [variables, &[("spell name", &spell.key), ("summoner name", &summoner)]].concat();
    let start = |program| Launch { program, monster: None, casting: Some(casting), set_off_by: Some(casting.summoner) };
    spell.program.is_some_and(|program| launch(turn, start(program), label, &variables))
}
