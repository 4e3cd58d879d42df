//! `set TARGET FIELD VALUE`, and the words that confirm a changed field.

use world::{Library, Namespace, Replies, RoomId, Text, Thing, key_of};

use crate::edit::apply::{apply, area_for_new_things};
use crate::edit::fields::field::Field;
use crate::edit::fields::value::{FieldType, Input, Value};
use crate::edit::target::{Target, described, leading_target};
use crate::operations::forms::{need_to_be_seen_editing, set_detail, set_field, tell_others_of_editing};
use crate::outcome::{Outcome, Stop};
use crate::runtime::Turn;
use crate::view::names::any_room;
use crate::view::rights::{controls, is_own};
use crate::words::{after_word, first_name, first_word, new_name};

const PASTE_MARK: &str = "<<";

/// What `set` can change: a field of the table, one of a room's details, or the reply to one verb.
#[derive(Clone)]
enum Settable {
    Field(Target, &'static Field),
    Detail(RoomId, String),
    Reply(Target, String),
    /// A library that does not exist yet. Setting its script creates it.
    NewLibrary(String),
}

/// Sets a field, and tells the builder what it now is.
pub fn change_field(turn: &mut Turn, target: Target, field: &'static Field, value: Value) -> Outcome {
    // The target is named as it was, since the field may be its name.
    let what = format!("{} of {}", field.name, described(turn.world(), target));
    set_field(turn, target, field, value)?;
    let now = match ((field.get)(turn, target), field.input) {
        (_, Input::Action) => return Ok(()),
        (Value::Written(_), Input::Code | Input::Lua | Input::Book | Input::Messages) => "loaded".to_string(),
        (Value::Written(_), Input::Line | Input::Block) => "set".to_string(),
        (value, _) => format!("now {}", value.as_typed()),
    };
    let verb = if matches!(field.input, Input::Messages) { "are" } else { "is" };
    let stop = if now.ends_with(['.', '!', '?']) { "" } else { "." };
    turn.tell(format!("The {what} {verb} {now}{stop}"));
    Ok(())
}

/// Writes or, with no text, removes a detail, and tells the builder.
pub fn change_detail(turn: &mut Turn, room: RoomId, keyword: &str, text: Text) -> Outcome {
    let now = if text.is_written() { "set" } else { "gone" };
    let keyword = set_detail(turn, room, keyword, text)?;
    turn.tell(format!("The detail {keyword} of {} is {now}.", described(turn.world(), Target::Room(room))));
    Ok(())
}

/// Writes or, with no text, removes the reply to one verb, and tells the builder.
fn change_reply(turn: &mut Turn, target: Target, verb: &str, value: &Value) -> Outcome {
    let (field, verb) = (target.field("replies")?, key_of(verb));
    let mut replies = Replies::read(turn, target, (field.get)(turn, target))?;
    match value {
        Value::Written(reply) => {
            replies.insert(&verb, reply).map_err(|fault| refusal!("{}.", text::capitalised(&fault)))?
        }
        _ => require!(replies.remove(&verb).is_some(), "It has no reply to {verb}."),
    }
    set_field(turn, target, field, Value::of_replies(&replies))?;
    let now = if replies.0.contains_key(&verb) { "set" } else { "gone" };
    turn.tell(format!("The reply of {} to {verb} is {now}.", described(turn.world(), target)));
    Ok(())
}

pub fn set_in_one_line(turn: &mut Turn, noun: &str, rest: &str) -> Outcome {
    let line = format!("{noun} {rest}");
    match settable(turn, &line) {
        Ok((_, "")) => refuse!("Give a value too: some text, none, default, or {PASTE_MARK} for several lines."),
        Ok((settable, value)) => with_value(turn, value, |turn, value| set(turn, settable, value)),
        // The choice is offered only after the text has been saved.
        Err(Stop::Ambiguous { .. }) if line.ends_with(PASTE_MARK) => {
            with_value(turn, PASTE_MARK, move |turn, value| {
                turn.attempt(&line, move |turn, line| set(turn, settable(turn, line)?.0, value.clone()))
            })
        }
        Err(stop) => refuse_after_paste(turn, rest, stop),
    }
}

/// Reads the rest of the paste before it refuses, so that lines meant as a value never run as commands.
pub fn refuse_after_paste(turn: &mut Turn, line: &str, stop: Stop) -> Outcome {
    if line.ends_with(PASTE_MARK) { turn.read_pasted(|_, _| Err(stop)) } else { Err(stop) }
}

pub fn with_value(
    turn: &mut Turn,
    typed: &str,
    then: impl FnOnce(&mut Turn, Value) -> Outcome + Clone + Send + 'static,
) -> Outcome {
    if typed != PASTE_MARK {
        return then(turn, Value::from_typed(typed));
    }
    turn.read_pasted(|turn, pasted| then(turn, pasted.strip_suffix('\n').map_or(Value::None, Value::of)))
}

/// Reads a target and a field, and returns what follows.
fn settable<'a>(turn: &Turn, line: &'a str) -> Outcome<(Settable, &'a str)> {
    if let Some((name, rest)) = after_word(line, &["library"]).map(first_name)
        && let Some(value) = after_word(rest, &["lua"]).filter(|_| !name.contains('/'))
        && is_new_library(turn, name)
    {
        return Ok((Settable::NewLibrary(key_of(&new_name(name)?)), value));
    }
    let (target, rest) = leading_target(turn, line)?;
    let (name, value) = first_word(rest);
    match target {
        Target::Room(room) if name.eq_ignore_ascii_case("detail") => {
            let (keyword, value) = first_name(value);
            Ok((Settable::Detail(room, keyword.to_string()), value))
        }
        _ if name.eq_ignore_ascii_case("reply") => {
            let (verb, value) = first_name(value);
            Ok((Settable::Reply(target, verb.to_string()), value))
        }
        // A room's name of one word needs no quotes, unless it is also the name of a field.
        Target::Room(_) if target.field(name).is_err() && any_room(turn, name).is_ok() => {
            let (field, value) = first_word(value);
            let room = Target::Room(any_room(turn, name)?);
            Ok((Settable::Field(room, room.field(field).or(target.field(name))?), value))
        }
        _ => Ok((Settable::Field(target, target.field(name)?), value)),
    }
}

fn set(turn: &mut Turn, settable: Settable, value: Value) -> Outcome {
    let target = match settable {
        Settable::Field(target, _) | Settable::Reply(target, _) => target,
        Settable::Detail(room, _) => Target::Room(room),
        Settable::NewLibrary(ref name) => return make_library(turn, name, value),
    };
    need_to_be_seen_editing(turn, target)?;
    match settable {
        Settable::Field(target, field) => change_field(turn, target, field, value)?,
        Settable::Detail(room, keyword) => change_detail(turn, room, &keyword, value.into_text()?)?,
        Settable::Reply(target, verb) => change_reply(turn, target, &verb, &value)?,
        Settable::NewLibrary(_) => {}
    }
    tell_others_of_editing(turn, target);
    Ok(())
}

fn make_library(turn: &mut Turn, name: &str, value: Value) -> Outcome {
    require!(matches!(value, Value::Written(_)), "There is no library called {name}.");
    let area = area_for_new_things(turn);
    apply(turn, format!("made library {name}"), None, |turn| {
        let target = Target::Library(turn.add(Library { name: name.to_string(), area, ..Library::default() }));
        (target.field("lua")?.set)(turn, target, value)
    })?;
    turn.tell(format!(
        "The library {name} is loaded. Scripts in {} get it with require(\"{name}\").",
        turn.world().area(area).name
    ));
    Ok(())
}

/// Whether no library has this name yet. Each area has its own names, so only this area and the one for new things
/// count.
fn is_new_library(turn: &Turn, name: &str) -> bool {
    let (world, here) = (turn.world(), Thing::Room(turn.here()));
    let default = world.default_area(&turn.as_owner()).filter(|_| !is_own(turn, here));
    let mut areas = controls(turn, here).then_some(turn.room().area).into_iter().chain(default);
    areas.all(|area| world.named_in(area, Namespace::Library, name).is_none())
}
