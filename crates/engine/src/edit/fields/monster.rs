//! The fields of monsters.

use world::{Body, Person, Privileges, Program, Replies, TITLE_LIMIT, Text};

use super::access::{Part, id_of};
use super::field::Field;
use super::value::{FieldType, Input, Value};
use crate::edit::books::{book_of, replace_book};
use crate::edit::start::set_monster_health;
use crate::edit::target::Target;
use crate::outcome::Outcome;
use crate::runtime::Turn;
use crate::view::names::{experience_named, free_person_name, need_title_of_no_player, privilege_named};

pub const MONSTER: &[Field] = &[
    Field::new(
        "name",
        Input::Word,
        "what it is called",
        |turn, target| Value::of(&Person::of(turn.world(), target).name),
        rename,
    )
    .key('n'),
    field!("title", Person.title: String, "shown in place of its name, in up to 80 characters", with title)
        .label("Longer title"),
    field!("aliases", Person.aliases: Vec<String>, "other names for it, with commas between them")
        .label("Other names")
        .key('+'),
    field!("self", Person.description: Text, "shown when someone looks at it").label("Description").key('s'),
    Field::new(
        "exp",
        Input::Word,
        "its experience or level, up to your own level; this also resets its health",
        experience,
        set_experience,
    )
    .label("Experience")
    .key('a'),
    Field::new(
        "health",
        Input::Number,
        "from 0, which is dead, to its level's maximum",
        |turn, target| Value::of(Body::of(turn.world(), target).health),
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
    .label("Scripts may control it")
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
        |turn, target| book_of(turn, id_of(target)),
        set_book,
    )
    .label("Personality")
    .key('&'),
    field!("replies", Person.replies: Replies, "what it answers to verbs, one on each line, such as: pet: It purrs.")
        .label("Replies to verbs"),
];

fn rename(turn: &mut Turn, target: Target, value: Value) -> Outcome {
    let old = Person::of(turn.world(), target).name.clone();
    if value.words() != old {
        let name =
            free_person_name(turn, value.words(), Some(id_of(target)), Some(Person::of(turn.world(), target).area))?;
        turn.tell_room(Body::of(turn.world(), target).room, &[turn.me()], format!("{old} is now called {name}."));
        Person::edit(turn, target, |person| person.name = name);
    }
    Ok(())
}

fn title(turn: &Turn, target: Target, value: Value) -> Outcome<String> {
    let title = String::read(turn, target, value)?;
    require!(title.chars().count() <= TITLE_LIMIT, "A title may have {TITLE_LIMIT} characters at most.");
    need_title_of_no_player(turn.world(), &title).map(|()| title)
}

fn experience(turn: &Turn, target: Target) -> Value {
    Value::of(Person::of(turn.world(), target).experience)
}

fn set_experience(turn: &mut Turn, target: Target, value: Value) -> Outcome {
    let present = Person::of(turn.world(), target).experience;
    let experience = if value == Value::of(present) { present } else { experience_named(turn, value.words())? };
    let health = turn.rules().level(experience).good_health();
    Person::edit(turn, target, |person| person.experience = experience);
    set_monster_health(turn, id_of(target), health);
    Ok(())
}

fn set_health(turn: &mut Turn, target: Target, value: Value) -> Outcome {
    let health = value.number_in(0..=turn.level_of(id_of(target)).health)?;
    set_monster_health(turn, id_of(target), health);
    Ok(())
}

fn control(turn: &Turn, target: Target) -> Value {
    (!Program::of(turn.world(), target).refuses_control).show(turn, target)
}

fn set_control(turn: &mut Turn, target: Target, value: Value) -> Outcome {
    let allowed = bool::read(turn, target, value)?;
    Program::edit(turn, target, |program| program.refuses_control = !allowed);
    Ok(())
}

fn privileges(turn: &Turn, target: Target) -> Value {
    Value::from_typed(&Person::of(turn.world(), target).privileges.to_string())
}

fn set_privileges(turn: &mut Turn, target: Target, value: Value) -> Outcome {
    let mut names = value.words().split(',').filter(|name| !name.trim().is_empty() && *name != "none");
    let privileges =
        names.try_fold(Privileges::NONE, |all, name| privilege_named(name).map(|privilege| all | privilege))?;
    Person::edit(turn, target, |person| person.privileges = privileges);
    Ok(())
}

fn set_book(turn: &mut Turn, target: Target, value: Value) -> Outcome {
    replace_book(turn, id_of(target), if value == Value::None { "" } else { value.words() })
}
