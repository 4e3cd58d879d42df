//! A builder's tools for Lua: `@lua`, `@log` and `@data`.

use text::{Block, Line, Style};
use world::Subject;

use crate::actions::start::keep_typed_data;
use crate::commands::command::Command;
use crate::commands::paging::{split_page, tell_page_number};
use crate::edit::target::{is_exact_name, parse_target};
use crate::operations::script_records::{
    DataScope, clear_script_log, clear_stored_data, need_area, script_log, stored_data,
};
use crate::outcome::{Outcome, Stop};
use crate::runtime::Turn;
use crate::scripts::lua::running::{Ran, Start, explain, run};
use crate::view::at_hand::means_oneself;
use crate::view::names::{any_area, any_person};
use crate::view::sanctions::need_a_voice;
use crate::words::{after_word, before_word, first_word};

pub const COMMANDS: &[Command] = &[
    Command::added(&["lua"], "EXPRESSION", evaluate_here)
        .asks("Evaluate what? ")
        .help("Run a line of Lua in this area and show its value. `me` is you, and `self` is the room.", "@lua me:count(\"coin\")"),
    Command::added(&["log"], "[AREA] [clear]", show_log)
        .help("Show the last 100 errors and prints of the scripts in this area, or in another of yours.", "@log"),
    Command::added(&["data"], "TARGET [clear | page NUMBER]", show_data)
        .asks("The data of which room, object, monster, area or player? ")
        .help("Show or clear what scripts have stored for a room, an exit, an object's copies, a monster, the area or a player.", "@data player Aino"),
];

/// Takes a final `clear` off.
fn without_clear(argument: &str) -> (&str, bool) {
    let rest = if argument.eq_ignore_ascii_case("clear") { Some("") } else { before_word(argument, &["clear"]) };
    (rest.unwrap_or(argument), rest.is_some())
}

fn evaluate_here(turn: &mut Turn, source: &str) -> Outcome {
    need_area(turn, turn.room().area)?;
    need_a_voice(turn)?;
    let (me, room) = (turn.me(), Subject::Room(turn.here()));
    let before = turn.savepoint();
    let ran = run(&mut turn.without_actor(), room, Some(me), Start::Evaluate(source, me), 0);
    keep_typed_data(turn, before);
    match ran {
        Ran::Shown(value) => turn.tell(Line::from("= ").with(Style::Code, value.replace('\n', " "))),
        Ran::Failed | Ran::Stopped => return Err(Stop::Failed),
        Ran::Denied(denial) => refuse!(explain(denial)),
        _ => {}
    }
    Ok(())
}

fn show_log(turn: &mut Turn, argument: &str) -> Outcome {
    let (name, clears) = without_clear(argument);
    let area = if name.is_empty() { turn.room().area } else { any_area(turn, name)? };
    if clears {
        clear_script_log(turn, area)?;
    }
    let log = script_log(turn, area)?;
    if log.is_empty() {
        turn.tell(format!("The log of {} is empty.", turn.world().area(area).name));
    }
    for entry in &log {
        let (mut lines, style) = (entry.text.lines(), if entry.is_error { Style::Error } else { Style::Code });
        let opening = Line::styled(Style::Hint, format!("{}  {}: ", entry.time, entry.thing));
        turn.tell(opening.with(style, lines.next().unwrap_or_default()));
        lines.for_each(|line| turn.hint(format!("  {}", line.trim())));
    }
    Ok(())
}

fn data_scope(turn: &Turn, typed: &str) -> Outcome<DataScope> {
    if let Some(name) = after_word(typed, &["player"]).or(means_oneself(turn, typed).then_some(typed)) {
        let player = if means_oneself(turn, name) { turn.me() } else { any_person(turn, name)? };
        return Ok(DataScope { area: turn.room().area, subjects: vec![Subject::Person(player)], thing: None });
    }
    Ok(DataScope::of(turn, parse_target(turn, typed)?))
}

fn show_data(turn: &mut Turn, argument: &str) -> Outcome {
    const NOTHING_STORED: &str = "Nothing is stored for that.";
    let (argument, page) = split_page(argument);
    // A name may end in the word, as "All Clear" does.
    let is_one_name =
        [argument, first_word(argument).1].iter().any(|name| name.contains(' ') && is_exact_name(turn, name));
    let (typed, clears) = if is_one_name { (argument, false) } else { without_clear(argument) };
    let scope = data_scope(turn, typed)?;
    if clears {
        let was_any = clear_stored_data(turn, &scope)?;
        turn.tell(if was_any { "What was stored has been cleared." } else { NOTHING_STORED });
        return Ok(());
    }
    let stored = stored_data(turn, &scope, page)?;
    let mut lines: Vec<String> = stored.lua.rows.iter().map(|row| format!("{}: {}", row.about, row.value)).collect();
    lines.extend(stored.mdl_state.map(|state| format!("MDL state: \"{state}\"")));
    turn.tell(if lines.is_empty() { NOTHING_STORED.into() } else { Block::code(&lines.join("\n")) });
    tell_page_number(turn, &stored.lua, &format!("@data {typed}"));
    Ok(())
}
