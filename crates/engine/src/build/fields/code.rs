//! The fields of programs, of spells, and of the whole world.

use super::access::{Part, id_of};
use super::value::FieldType;
use super::{Field, Input, Value};
use crate::prelude::*;

pub(crate) const CODE: &[Field] = &[
    Field::new(
        "code",
        Input::Code,
        "its MDL program; loading one frees it and withdraws every privilege",
        code,
        set_code,
    )
    .key('g')
    .allowed(may_change_code),
    Field::new(
        "runnable",
        Input::Flag,
        "whether the program is free to run",
        |engine, target| Program::of(engine, target).runnable.show(&engine.world),
        set_runnable,
    )
    .allowed(may_change_code),
    Field::new(
        "run",
        Input::Action,
        "run a label now, with you as the player",
        |_, _| Value::None,
        |engine, target, label| engine.run_by_hand(target.thing(), label.words()),
    )
    .key('m')
    .allowed(may_manage),
];

/// Global code is the system's, and so is always privileged.
pub(crate) const TRUST: &[Field] = &[
    field!("privileged", Program.privileged: bool, "whether the program may move, heal and rob players; needs Monster")
        .key('p')
        .allowed(|engine, _| engine.need(Privileges::MONSTER)),
];

pub(super) const SPELL: &[Field] = &[
    field!("spellmode", Program.spell_mode: bool, "whether it may use any object and reach any room; needs Spell")
        .key('a'),
    Field::new("level", Input::Number, "your own level in the spell", spell_level, set_spell_level).key('i'),
];

pub(super) const GLOBAL: &[Field] = &[
    field!("welcome", Globals.welcome: Text, "shown on entry; needs Global").allowed(|engine, _| engine.need(Privileges::GLOBAL)),
    field!("newplayer", Globals.new_player: Text, "shown instead in the start room to a player with no experience; needs Global")
        .allowed(|engine, _| engine.need(Privileges::GLOBAL)),
];

fn may_manage(engine: &Engine, target: Target) -> Outcome {
    if target == Target::Global { engine.need(Privileges::MANAGER) } else { Ok(()) }
}

fn may_change_code(engine: &Engine, target: Target) -> Outcome {
    may_manage(engine, target)?;
    engine.need_unlocked(Program::of(engine, target))
}

fn code(engine: &Engine, target: Target) -> Value {
    let code = &Program::of(engine, target).code;
    if code.is_empty() { Value::None } else { Value::of(code.listing().trim_end()) }
}

fn set_code(engine: &mut Engine, target: Target, value: Value) -> Outcome {
    match value {
        Value::Written(source) => engine.load_code(target.thing(), &(source + "\n")),
        Value::None => engine.unload_code(target.thing()),
        Value::Default => refuse!("There is no default program. Give code, or none."),
    }
}

fn set_runnable(engine: &mut Engine, target: Target, value: Value) -> Outcome {
    engine.set_runnable(target.thing(), bool::read(engine, value)?);
    Ok(())
}

fn spell_level(engine: &Engine, target: Target) -> Value {
    Value::of(engine.person().spells.get(&id_of(target)).unwrap_or(&0))
}

fn set_spell_level(engine: &mut Engine, target: Target, value: Value) -> Outcome {
    engine.set_spell_level(engine.me, id_of(target), i32::read(engine, value)?);
    Ok(())
}
