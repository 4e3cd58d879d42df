//! Trying code out: `@eval`, `@trace`, and the host's `mdl run`.

use mdl::Code;
use text::{Block, Line, Style};

use crate::commands::command::Command;
use crate::edit::programs::{compile_failure, run_by_hand};
use crate::edit::target::{Target, leading_target, need_to_edit, parse_target};
use crate::outcome::{Outcome, Stop};
use crate::runtime::Turn;
use crate::scripts::mdl::running::run_unstored;
use crate::view::libraries::is_open_source;
use crate::view::rights::{controls, need_control};
use crate::view::sanctions::need_a_voice;

pub const COMMANDS: &[Command] = &[
    Command::added(&["eval"], "EXPRESSION", eval)
        .asks("Evaluate what? ")
        .help("Run one MDL expression and show its value. It runs as your own unprivileged code, with no self.", "@eval plus(\"2\", \"3\")"),
    Command::added(&["trace"], "TARGET [LABEL] | off", trace)
        .asks("Trace which room, object, monster or spell? ")
        .help("Show each call, its value and the steps used whenever a program of yours runs for you. With a label, run that now.", "@trace monster Wick enter"),
Command::added(&["source"], "TARGET", show_source).asks("The script of which room, object, monster or spell? ").help("Read a program that is yours, or whose first line is a comment that says: Anyone may read this.", "@source monster Parrot"),
];

const OPEN_TO_ALL: &str = "! anyone may read this";

fn eval(turn: &mut Turn, expression: &str) -> Outcome {
    // It could print anything to the room.
    need_a_voice(turn)?;
    let source = format!("LABEL main(\n{expression}\n)");
    let code = Code::compile(&source, &turn.rules().limits()).map_err(|errors| compile_failure(&errors))?;
    let (outcome, notes) = run_unstored(turn, &code, "main")?;
    notes.into_iter().for_each(|note| turn.hint(format!("[{note}]")));
    if outcome.stopped.is_none() {
        let steps = text::count(outcome.steps as usize, "step");
        turn.tell(
            Line::from("= ")
                .with(Style::Code, format!("\"{}\"", outcome.value))
                .with(Style::Hint, format!("  ({steps})")),
        );
    }
    Ok(())
}

fn show_source(turn: &mut Turn, argument: &str) -> Outcome {
    let thing = parse_target(turn, argument)?.thing();
    let (listing, what) = (turn.world().program_at(thing).code.listing(), turn.world().describe(thing));
    let is_open = text::cut(&listing, OPEN_TO_ALL.len()).eq_ignore_ascii_case(OPEN_TO_ALL);
    let lua = turn.world().lua_of(thing).map(|source| (source.to_string(), is_open_source(source)));
    let (listing, is_open) = lua.unwrap_or((listing, is_open));
    require!(!listing.is_empty(), "The {what} has no script.");
    require!(is_open || controls(turn, thing), "The script of the {what} is private.");
    turn.tell(Block::code(&listing));
    Ok(())
}

/// What follows the target is a label if its program has that label. Otherwise it may be the rest of the target's name.
fn target_and_label<'a>(turn: &Turn, argument: &'a str) -> Outcome<(Target, &'a str)> {
    let leading = leading_target(turn, argument);
    let is_label = |target: Target, label: &str| turn.world().program_at(target.thing()).code.has_label(label);
    match leading {
        Ok((target, label)) if label.is_empty() || is_label(target, label) => leading,
        _ => match parse_target(turn, argument) {
            Err(Stop::Refused(_)) if leading.is_ok() => leading,
            whole => whole.map(|target| (target, "")),
        },
    }
}

fn trace(turn: &mut Turn, argument: &str) -> Outcome {
    if argument.eq_ignore_ascii_case("off") {
        turn.session_mut()?.traced = None;
        turn.tell("Tracing is off.");
        return Ok(());
    }
    let (target, label) = target_and_label(turn, argument)?;
    let thing = target.thing();
    need_control(turn, thing)?;
    let has_script = turn.world().program_of(thing).is_some() || turn.world().lua_of(thing).is_some();
    require!(has_script, "The {} has no program.", turn.world().describe(thing));
    let before = turn.session_mut()?.traced.replace(thing);
    if label.is_empty() {
        turn.tell(format!(
            "Tracing the {} whenever it runs for you. To stop: @trace off",
            turn.world().describe(thing)
        ));
        return Ok(());
    }
    let outcome = need_to_edit(turn, target).and_then(|()| run_by_hand(turn, thing, label));
    turn.session_mut()?.traced = before;
    outcome
}
