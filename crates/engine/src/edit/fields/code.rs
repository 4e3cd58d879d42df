//! The fields of programs, scripts, spells, areas and of the whole world.

use world::{
    Area, BLURB_LIMIT, Globals, Library, Lua, Object, Person, Privileges, Program, Room, RoomId, TITLE_LIMIT, Text,
    Thing,
};

use super::access::{Part, id_of};
use super::field::Field;
use super::value::{FieldType, Input, Value};
use crate::actions::spells::set_spell_level;
use crate::edit::programs::{compile_failure, load_code, run_by_hand, set_runnable, unload_code, warn_of_lost_trust};
use crate::edit::target::Target;
use crate::edit::vet::need_unlocked;
use crate::outcome::Outcome;
use crate::runtime::Turn;
use crate::scripts::lua::loading::check_source;

pub const CODE: &[Field] = &[
    Field::new(
        "code",
        Input::Code,
        "its MDL program; loading one frees it and withdraws every privilege",
        code,
        set_code,
    )
    .label("MDL script")
    .key('g')
    .allowed(may_change_code),
    Field::new(
        "runnable",
        Input::Flag,
        "whether the program is free to run",
        |turn, target| Program::of(turn.world(), target).runnable.show(turn, target),
        set_runnable_field,
    )
    .label("The MDL may run")
    .allowed(may_change_code),
    Field::new(
        "run",
        Input::Action,
        "run a label now, with you as the player",
        |_, _| Value::None,
        |turn, target, label| run_by_hand(turn, target.thing(), label.words()),
    )
    .key('m')
    .allowed(may_manage),
];

/// Global code is the system's, and so is always privileged.
pub const TRUST: &[Field] = &[
    field!("privileged", Program.privileged: bool, "whether its MDL and Lua may hurt, heal, move and rob players; needs Monster")
        .key('p')
        .allowed(|turn, _| turn.need(Privileges::MONSTER)),
];

pub const SPELL: &[Field] = &[
    field!("spellmode", Program.spell_mode: bool, "whether it may use any object and reach any room; needs Spell")
        .label("Reaches everywhere")
        .key('a'),
    Field::new("level", Input::Number, "your own level in the spell", spell_level, set_own_level).key('i'),
];

pub const GLOBAL: &[Field] = &[
    field!("welcome", Globals.welcome: Text, "shown on entry; needs Global").allowed(|turn, _| turn.need(Privileges::GLOBAL)),
    field!("newplayer", Globals.new_player: Text, "shown instead in the start room to a player with no experience; needs Global").label("Welcome for new players")
        .allowed(|turn, _| turn.need(Privileges::GLOBAL)),
];

macro_rules! lua_field {
    ($record:ident) => {
        Field::new(
            "lua",
            Input::Lua,
            "its script in Lua; see help lua",
            |turn, target| turn.world().lua_of(target.thing()).map_or(Value::None, |lua| Value::of(lua.trim_end())),
            |turn, target, value| {
                let lua = checked_lua(turn, target.thing(), value)?;
                $record::edit(turn, target, |record| record.lua = lua);
                Ok(())
            },
        )
        .label("Lua script")
        .key('=')
        .allowed(may_change_code)
    };
}

pub const ROOM_LUA: &[Field] = &[lua_field!(Room)];
pub const OBJECT_LUA: &[Field] = &[lua_field!(Object)];
pub const MONSTER_LUA: &[Field] = &[lua_field!(Person)];
pub const LIBRARY: &[Field] = &[lua_field!(Library)];

pub const AREA: &[Field] = &[
    field!("entrance", Area.entrance: Option<RoomId>, "the room where visitors arrive", with entrance).key('r'),
    field!("closed", Area.closed: bool, "whether only the owner, members and managers come in")
        .label("Closed to visitors")
        .key('x'),
    field!("title", Area.title: String, "what the shelf calls it when it is published, in up to 80 characters", with game_title)
        .label("Title of the game")
        .key('t'),
    field!("blurb", Area.blurb: String, "a sentence or two for the shelf, in up to 300 characters", with blurb).one_line().key('b'),
    field!("remix", Area.remix: bool, "whether anyone may take a copy of the published game, with its scripts")
        .label("Others may remix it")
        .key('m'),
    field!("undo", Area.undo: bool, "whether a lone player of the published game may take back moves")
        .label("Players may undo")
        .key('u'),
    field!("resets", Area.resets: i32, "how many minutes after the last visitor has left it goes back to its start; 0 is never", with resets)
        .label("Resets after (minutes)")
        .key('s'),
    field!("markup", Area.markup: bool, "whether its texts, and what its scripts tell, take *emphasis*, **strong** and [[links]]")
        .label("Emphasis and links in texts")
        .key('k'),
    field!("language", Area.language: String, "the language that players read and type in it, such as en, es or fi; with none it is the world's", with language_code)
        .choices(|_| language::SHIPPED.to_vec())
        .key('l'),
    Field::new("messages", Input::Messages, "its own wordings of the game's replies, and more words for players to type", messages, set_messages)
        .label("Own messages and words")
        .key('w'),
    lua_field!(Area),
    field!("privileged", Area.privileged: bool, "whether its script may hurt and heal players, and move them out; needs Monster")
        .key('p')
        .allowed(|turn, _| turn.need(Privileges::MONSTER)),
];

fn entrance(turn: &Turn, target: Target, value: Value) -> Outcome<Option<RoomId>> {
    let room: Option<RoomId> = FieldType::read(turn, target, value)?;
    require!(
        room.is_none_or(|room| Target::Area(turn.world().room(room).area) == target),
        "That room is in another area."
    );
    Ok(room)
}

fn resets(_: &Turn, _: Target, value: Value) -> Outcome<i32> {
    let is_never = ["never", "no", "none"].contains(&value.words().to_lowercase().as_str());
    if is_never { Ok(0) } else { value.number_in(0..=world::RESETS_LIMIT) }
}

fn language_code(_: &Turn, _: Target, value: Value) -> Outcome<String> {
    let Value::Written(typed) = value else { return Ok(String::new()) };
    language::language_code(&typed).ok_or_else(|| {
        refusal!("Give the code of a language, such as en for English, es for Spanish or fi for Finnish.")
    })
}

fn messages(turn: &Turn, target: Target) -> Value {
    Area::of(turn.world(), target).messages.as_ref().map_or(Value::None, |messages| Value::of(messages.trim_end()))
}

fn set_messages(turn: &mut Turn, target: Target, value: Value) -> Outcome {
    let source = match value {
        Value::Written(source) if !source.trim().is_empty() => Some(source.trim_end().to_string() + "\n"),
        _ => None,
    };
    if let Some(source) = &source {
        turn.charge_for_lines(source.len() / 20);
        language::check(source, false)
            .map_err(|fault| refusal!("The messages were not changed. On line {}, {}.", fault.line, fault.cause))?;
    }
    Area::edit(turn, target, |area| area.messages = source.map(Into::into));
    Ok(())
}

fn game_title(turn: &Turn, target: Target, value: Value) -> Outcome<String> {
    require!(value.words().chars().count() <= TITLE_LIMIT, "A title may have {TITLE_LIMIT} characters at most.");
    String::read(turn, target, value)
}

fn blurb(turn: &Turn, target: Target, value: Value) -> Outcome<String> {
    require!(value.words().chars().count() <= BLURB_LIMIT, "A blurb may have {BLURB_LIMIT} characters at most.");
    String::read(turn, target, value)
}

fn checked_lua(turn: &mut Turn, thing: Thing, value: Value) -> Outcome<Lua> {
    let source = match value {
        Value::Written(source) if !source.trim().is_empty() => source.trim_end().to_string() + "\n",
        Value::Default => refuse!("There is no default script. Give Lua, or none."),
        _ => return Ok(None),
    };
    let faults = check_source(turn, turn.world().area_of(thing), &source);
    let (errors, warnings): (Vec<_>, Vec<_>) =
        faults.into_iter().partition(|fault| fault.severity == lua::Severity::Error);
    turn.charge_for_lines(source.len() / 20);
    if !errors.is_empty() {
        return Err(compile_failure(&errors));
    }
    warnings.iter().for_each(|warning| turn.hint(warning.render("").lines().next().unwrap_or_default()));
    if turn.world().lua_of(thing).is_none_or(|present| **present != source) {
        warn_of_lost_trust(turn, thing);
    }
    Ok(Some(source.into()))
}

fn may_manage(turn: &Turn, target: Target) -> Outcome {
    if target == Target::Global { turn.need(Privileges::MANAGER) } else { Ok(()) }
}

fn may_change_code(turn: &Turn, target: Target) -> Outcome {
    may_manage(turn, target)?;
    need_unlocked(turn, Program::of(turn.world(), target))
}

fn code(turn: &Turn, target: Target) -> Value {
    let code = &Program::of(turn.world(), target).code;
    if code.is_empty() { Value::None } else { Value::of(code.listing().trim_end()) }
}

fn set_code(turn: &mut Turn, target: Target, value: Value) -> Outcome {
    match value {
        Value::Written(source) => load_code(turn, target.thing(), &(source + "\n")),
        Value::None => unload_code(turn, target.thing()),
        Value::Default => refuse!("There is no default program. Give code, or none."),
    }
}

fn set_runnable_field(turn: &mut Turn, target: Target, value: Value) -> Outcome {
    set_runnable(turn, target.thing(), bool::read(turn, target, value)?);
    Ok(())
}

fn spell_level(turn: &Turn, target: Target) -> Value {
    Value::of(turn.person().spells.get(&id_of(target)).unwrap_or(&0))
}

fn set_own_level(turn: &mut Turn, target: Target, value: Value) -> Outcome {
    set_spell_level(turn, turn.me(), id_of(target), i32::read(turn, target, value)?);
    Ok(())
}
