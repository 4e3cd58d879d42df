//! A builder's tools for Lua: `@lua`, `@log` and `@data`.

use text::{Block, Line, Style};
use world::{AreaId, Data, EntryId, Log, State, Subject, Thing};

use crate::commands::command::Command;
use crate::edit::target::{Target, is_exact_name, whole_target};
use crate::outcome::{Outcome, Stop};
use crate::runtime::Turn;
use crate::scripts::lua::handles::{name_of_subject, subject_of, subjects_of};
use crate::scripts::lua::running::{Ran, Start, explain, run};
use crate::view::at_hand::means_oneself;
use crate::view::names::{any_area, any_person};
use crate::view::rights::controls_area;
use crate::view::sanctions::need_a_voice;
use crate::words::{after_word, before_word, first_word};

pub const COMMANDS: &[Command] = &[
    Command::added(&["lua"], "EXPRESSION", evaluate_here)
        .asks("Evaluate what? ")
        .help("Run a line of Lua in this area and show its value. `me` is you, and `self` is the room.", "@lua me:count(\"coin\")"),
    Command::added(&["log"], "[AREA] [clear]", show_log)
        .help("Show the last 100 errors and prints of the scripts in this area, or in another of yours.", "@log"),
    Command::added(&["data"], "TARGET [clear]", show_data)
        .asks("The data of which room, object, monster, area or player? ")
        .help("Show or clear what scripts have stored for a room, an exit, an object's copies, a monster, the area or a player.", "@data player Aino"),
];

fn need_area(turn: &Turn, area: AreaId) -> Outcome {
    require!(
        controls_area(turn, turn.me(), area),
        "You do not build in the area {}. To go to your own: @workshop",
        turn.world().area(area).name
    );
    Ok(())
}

/// Takes a final `clear` off.
fn without_clear(argument: &str) -> (&str, bool) {
    let rest = if argument.eq_ignore_ascii_case("clear") { Some("") } else { before_word(argument, &["clear"]) };
    (rest.unwrap_or(argument), rest.is_some())
}

fn evaluate_here(turn: &mut Turn, source: &str) -> Outcome {
    need_area(turn, turn.room().area)?;
    need_a_voice(turn)?;
    let (me, room) = (turn.me(), Subject::Room(turn.here()));
    match run(&mut turn.without_actor(), room, Some(me), Start::Evaluate(source, me), 0) {
        Ran::Shown(value) => turn.tell(Line::from("= ").with(Style::Code, value.replace('\n', " "))),
        Ran::Failed | Ran::Stopped => return Err(Stop::Failed),
        Ran::Denied(denial) => refuse!("{}", explain(denial)),
        _ => {}
    }
    Ok(())
}

fn show_log(turn: &mut Turn, argument: &str) -> Outcome {
    let (name, clears) = without_clear(argument);
    let area = if name.is_empty() { turn.room().area } else { any_area(turn, name)? };
    need_area(turn, area)?;
    let (log, name) = (turn.world().share::<Log>(area), turn.world().area(area).name.clone());
    if clears || log.entries.is_empty() {
        turn.remove::<Log>(area);
        turn.tell(format!("The log of {name} is empty."));
        return Ok(());
    }
    for entry in &log.entries {
        let (mut lines, style) = (entry.text.lines(), if entry.is_error { Style::Error } else { Style::Code });
        let opening = Line::styled(Style::Hint, format!("{}  {}: ", turn.to_local(entry.time), entry.thing));
        turn.tell(opening.with(style, lines.next().unwrap_or_default()));
        lines.for_each(|line| turn.hint(format!("  {}", line.trim())));
    }
    Ok(())
}

/// The area whose data is meant, what it is about, and the thing whose MDL state goes with it.
fn data_target(turn: &Turn, typed: &str) -> Outcome<(AreaId, Vec<Subject>, Option<Thing>)> {
    if let Some(name) = after_word(typed, &["player"]).or(means_oneself(typed).then_some(typed)) {
        let player = if means_oneself(name) { turn.me() } else { any_person(turn, name)? };
        return Ok((turn.room().area, vec![Subject::Person(player)], None));
    }
    let target = whole_target(turn, typed)?;
    let (thing, area) = (target.thing(), turn.world().area_of(target.thing()));
    Ok(if let Target::Exit(exit) = target {
        (area, vec![Subject::Exit(exit)], None)
    } else {
        (area, subjects_of(turn.world(), thing), Some(thing))
    })
}

fn show_data(turn: &mut Turn, argument: &str) -> Outcome {
    // A name may end in the word, as "All Clear" does.
    let is_one_name =
        [argument, first_word(argument).1].iter().any(|name| name.contains(' ') && is_exact_name(turn, name));
    let (typed, clears) = if is_one_name { (argument, false) } else { without_clear(argument) };
    let (area, subjects, thing) = data_target(turn, typed)?;
    need_area(turn, area)?;
    let world = turn.world();
    let entries: Vec<EntryId> = subjects.into_iter().filter_map(|subject| world.data(area, subject)).collect();
    let program = thing
        .and_then(|thing| world.program_of(thing))
        .filter(|program| !world.read::<State>(*program).text.is_empty());
    if entries.is_empty() && program.is_none() {
        turn.tell("Nothing is stored for that.");
    } else if clears {
        entries.into_iter().for_each(|id| turn.remove::<Data>(id));
        program.into_iter().for_each(|program| turn.remove::<State>(program));
        turn.tell("What was stored has been cleared.");
    } else {
        let mut name_of = |handle| subject_of(world, handle).map(|subject| name_of_subject(world, subject));
        let show = |data: &Data| {
            format!(
                "{}: {}",
                name_of_subject(world, data.about),
                lua::data::show(&data.encoded, &mut name_of).unwrap_or_else(|fault| fault)
            )
        };
        let mut shown: Vec<String> = entries.iter().take(20).map(|id| world.read::<Data>(*id)).map(show).collect();
        shown.extend((entries.len() > 20).then(|| format!("and {} more copies", entries.len() - 20)));
        shown.extend(program.map(|program| format!("MDL state: \"{}\"", world.read::<State>(program).text)));
        turn.tell(Block::code(&shown.join("\n")));
    }
    Ok(())
}
