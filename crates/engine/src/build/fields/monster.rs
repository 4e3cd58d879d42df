//! The fields of monsters.

use super::access::{Part, id_of};
use super::value::FieldType;
use super::{Field, Input, Value};
use crate::prelude::*;

pub(super) const MONSTER: &[Field] = &[
    Field::new(
        "name",
        Input::Word,
        "what it is called",
        |engine, target| Value::of(&Person::of(engine, target).name),
        rename,
    )
    .key('n'),
    field!("self", Person.description: Text, "shown when someone looks at it").key('s'),
    Field::new(
        "exp",
        Input::Word,
        "its experience or level, up to your own level; this also resets its health",
        experience,
        set_experience,
    )
    .key('a'),
    Field::new(
        "health",
        Input::Number,
        "from 0, which is dead, to its level's maximum",
        |engine, target| Value::of(Body::of(engine, target).health),
        set_health,
    )
    .key('i'),
    Field::new(
        "control",
        Input::Flag,
        "whether scripts may control it; allowing that takes its privileges away",
        control,
        set_control,
    )
    .key('j'),
    Field::new(
        "privileges",
        Input::Privileges,
        "what its code may do; you can give only what you have",
        privileges,
        set_privileges,
    )
    .key('d'),
    Field::new(
        "book",
        Input::Book,
        "its personality, as a BOOK: each sentence on a line, then .. and the reply",
        |engine, target| engine.book_of(id_of(target)),
        set_book,
    )
    .key('&'),
];

fn rename(engine: &mut Engine, target: Target, value: Value) -> Outcome {
    let old = Person::of(engine, target).name.clone();
    if value.words() != old {
        let name = engine.free_person_name(value.words(), id_of(target))?;
        engine.tell_others(format!("{old} is now called {name}."));
        Person::edit(engine, target, |person| person.name = name);
    }
    Ok(())
}

fn experience(engine: &Engine, target: Target) -> Value {
    Value::of(Person::of(engine, target).experience)
}

fn set_experience(engine: &mut Engine, target: Target, value: Value) -> Outcome {
    let present = Person::of(engine, target).experience;
    let experience = if value == Value::of(present) { present } else { engine.experience_named(value.words())? };
    let health = engine.rules.level(experience).good_health();
    Person::edit(engine, target, |person| person.experience = experience);
    Body::edit(engine, target, |body| body.health = health);
    Ok(())
}

fn set_health(engine: &mut Engine, target: Target, value: Value) -> Outcome {
    let health = value.number_in(0..=engine.level_of(id_of(target)).health)?;
    Body::edit(engine, target, |body| body.health = health);
    Ok(())
}

fn control(engine: &Engine, target: Target) -> Value {
    (!Program::of(engine, target).refuses_control).show(&engine.world)
}

fn set_control(engine: &mut Engine, target: Target, value: Value) -> Outcome {
    let allowed = bool::read(engine, value)?;
    if allowed && Program::of(engine, target).refuses_control {
        Person::edit(engine, target, |person| person.privileges = Privileges::NONE);
    }
    Program::edit(engine, target, |program| program.refuses_control = !allowed);
    Ok(())
}

fn privileges(engine: &Engine, target: Target) -> Value {
    Value::from_typed(&Person::of(engine, target).privileges.to_string())
}

fn set_privileges(engine: &mut Engine, target: Target, value: Value) -> Outcome {
    let mut names = value.words().split(',').filter(|name| !name.trim().is_empty() && *name != "none");
    let privileges =
        names.try_fold(Privileges::NONE, |all, name| privilege_named(name).map(|privilege| all | privilege))?;
    Person::edit(engine, target, |person| person.privileges = privileges);
    Ok(())
}

fn set_book(engine: &mut Engine, target: Target, value: Value) -> Outcome {
    engine.replace_book(id_of(target), if value == Value::None { "" } else { value.words() })
}
