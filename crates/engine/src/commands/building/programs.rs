//! Showing programs, and handing them over as files.

use text::{Block, Table};
use world::{LocalTime, Owner, Program, Statistics, Thing, key_of};

use crate::outcome::Outcome;
use crate::output::Output;
use crate::runtime::Turn;

pub fn list_code(turn: &mut Turn, thing: Thing) -> Outcome {
    let code = &turn.world().program_at(thing).code;
    require!(!code.is_empty(), "The program is empty.");
    turn.tell(Block::code(&code.listing()));
    Ok(())
}

pub fn download_code(turn: &mut Turn, thing: Thing) -> Outcome {
    let content = turn.world().program_at(thing).code.listing();
    offer_download(turn, turn.world().name_of(thing).to_string(), "mdl", content);
    Ok(())
}

pub fn offer_download(turn: &mut Turn, name: String, extension: &str, content: String) {
    let stem: String =
        key_of(&name).chars().map(|letter| if letter.is_alphanumeric() { letter } else { '-' }).collect();
    turn.send(turn.me(), Output::Download { name: format!("{stem}.{extension}"), content });
}

pub fn view_program(turn: &mut Turn, thing: Thing) {
    let Some(id) = turn.world().program_of(thing) else { return };
    let (program, statistics) = (turn.world().share::<Program>(id), turn.world().share::<Statistics>(id));
    let time = |time: Option<LocalTime>| time.map_or("an unknown date".to_string(), |time| time.to_string());
    let loaded = if program.author.is_empty() {
        "never loaded".to_string()
    } else {
        format!("loaded by {} on {}", program.author, time(program.loaded))
    };
    turn.tell(format!(
        "Its program belongs to {}. It was made on {} and {loaded}.",
        program.owner,
        time(program.created)
    ));
    let flags = [
        (program.runnable, "free to run"),
        (!program.runnable && !program.locked, if program.code.is_empty() { "empty" } else { "blocked" }),
        (program.locked, "blocked by a manager"),
        (program.privileged || program.owner == Owner::System, "privileged"),
        (program.refuses_control, "closed to control"),
        (program.spell_mode, "in spell mode"),
    ];
    let flags: Vec<&str> = flags.into_iter().filter(|(on, _)| *on).map(|(_, words)| words).collect();
    turn.tell(format!("It is {}.", text::joined(&flags, "and")));

    let mut table = Table::new(&["Label", "Runs", "Errors", "Last run"]);
    for row in &statistics.rows {
        table.row([row.label.clone(), row.runs.to_string(), row.errors.to_string(), time(row.last_run)]);
    }
    turn.tell_listing(table, "It has not run yet.");
    if let Some(reason) = &statistics.cut_short {
        turn.warn(format!("Last cut short on {reason}."));
    }
}

pub fn show_mdl_reference(turn: &mut Turn, name: &str) -> Outcome {
    let blocks = if name.is_empty() { mdl::quick_reference() } else { mdl::explain(name) };
    require!(!blocks.is_empty(), "MDL has no function or label of that name.");
    blocks.into_iter().for_each(|block| turn.tell(block));
    Ok(())
}
