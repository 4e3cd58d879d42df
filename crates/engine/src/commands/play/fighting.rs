//! Punches and spells.

use world::{Spell, SpellId};

use crate::actions::fighting::{need_wartime, punch};
use crate::actions::spells::cast;
use crate::commands::command::Command;
use crate::outcome::{Outcome, Stop};
use crate::runtime::Turn;
use crate::view::at_hand::{match_item, occupant};
use crate::view::choosing::{Candidate, choose};
use crate::view::sight::Sight;
use crate::words::around_word;

pub const COMMANDS: &[Command] = &[
    Command::new(&["punch"], "PERSON", punch_named)
        .asks_with("ask-punch")
        .also(&["hit", "attack", "kill", "fight"])
        .never_suggested()
        .help("Attack with your bare hands. To fight with a weapon, wield it and use it.", "punch troll"),
    Command::new(&["summon"], "SPELL", summon)
        .asks_with("ask-spell")
        .also(&["cast"])
        .never_suggested()
        .help("Cast a spell that you know. You are asked on whom, which may be yourself.", "summon light"),
];

fn punch_named(turn: &mut Turn, name: &str) -> Outcome {
    need_wartime(turn)?;
    match (occupant(turn, name), match_item(turn, name, &Sight::of(turn, turn.me()).items()).one()) {
        (Err(Stop::Refused(_)), Some(item)) => {
            refuse!(message!("punch-thing", name = &turn.world().object_of(item).key))
        }
        (Err(Stop::Refused(_)), _) if around_word(name, &["with"]).next().is_some() => {
            refuse!(message!("punch-with-weapon"))
        }
        (victim, _) => punch(turn, victim?),
    }
}

/// A spell that the player knows comes before its namesakes.
fn summon(turn: &mut Turn, spell_name: &str) -> Outcome {
    let spell_name = spell_name.to_string();
    turn.ask(turn.question(message!("ask-spell-target")), move |turn, name| {
        let world = turn.world();
        let known = turn.person().spells.iter().filter(|(_, level)| **level > 0).map(|(id, _)| (*id, world.spell(*id)));
        let candidate = |(id, spell): (SpellId, &'_ Spell)| (id, spell.area);
        let known: Vec<_> = known
            .map(candidate)
            .map(|(id, area)| Candidate {
                note: world.area(area).name.as_str().into(),
                ..Candidate::new(id, &world.spell(id).key)
            })
            .collect();
        let spell =
            choose(turn, &spell_name, &known).or_refuse(&turn.language(), &spell_name, &message!("unknown-spell"))?;
        let victim = if name.eq_ignore_ascii_case(&turn.person().name) { turn.me() } else { occupant(turn, name)? };
        cast(turn, spell, victim);
        Ok(())
    })
}
