//! What builders and players are told of a run: its trace, its prints and its failure.

use language::Message;
use lua::{Failure, Traced};
use text::{Line, Style};
use world::{PersonId, Thing};

use super::context::ScriptContext;
use super::handles::{room_of, subjects_of};
use crate::runtime::{Nobody, Runtime, Turn};
use crate::scripts::log::{KEPT, add_to_log};
use crate::view::rights::controls_area;

const BROKEN: Message = message!("script-broken");

/// The area's builders who are with the script's thing, or who set it off.
fn builders_present(runtime: &Runtime, context: &ScriptContext) -> Vec<PersonId> {
    let world = runtime.world();
    let room = room_of(world, context.this).filter(|_| world.subject_exists(context.this));
    let others =
        room.into_iter().flat_map(|room| world.occupants(room)).filter(|person| Some(*person) != context.actor);
    let people = context.actor.into_iter().chain(others);
    let is_builder =
        |person| runtime.play().map_or_else(|| controls_area(runtime, person, context.area), |play| play.is_trial);
    people.filter(|person| runtime.is_playing(*person) && is_builder(*person)).collect()
}

pub fn tracers(runtime: &Runtime, context: &ScriptContext) -> Vec<PersonId> {
    let is_tracing = |player: &PersonId| runtime.session_of(*player).traced == Some(context.thing);
    match context.actor {
        Some(actor) if !is_tracing(&actor) => Vec::new(),
        _ => builders_present(runtime, context).into_iter().filter(is_tracing).collect(),
    }
}

pub fn show_trace(turn: &mut Turn<Nobody>, tracer: PersonId, thing: Thing, steps: u32, trace: &[Traced]) {
    let heading = format!("[{}, Lua: {}]", turn.world().describe(thing), text::count(steps as usize, "step"));
    turn.tell_to(tracer, Line::styled(Style::Hint, heading));
    for call in trace {
        let shown = call
            .result
            .as_ref()
            .map_or_else(|why| format!("{} failed: {why}", call.call), |value| format!("{} = {value}", call.call));
        let place = call.place.as_ref().map_or("at the end".to_string(), |frame| {
            format!("{} {}", frame.library.as_deref().unwrap_or("line"), frame.line)
        });
        turn.tell_to(tracer, Line::styled(Style::Hint, format!("  {place}: ")).with(Style::Code, shown));
    }
}

pub fn log_prints(turn: &mut Turn<Nobody>, context: &ScriptContext, printed: &[String]) {
    if printed.is_empty() {
        return;
    }
    let (builders, what) = (builders_present(turn, context), turn.world().describe(context.thing));
    for text in &printed[printed.len().saturating_sub(KEPT)..] {
        add_to_log(turn, context.thing, None, text, false);
        builders.iter().for_each(|builder| {
            turn.tell_to(*builder, Line::styled(Style::Hint, format!("[{what}: {}]", text.replace('\n', " "))))
        });
    }
}

/// A timer that fails again and again tells the builders once.
pub fn log_failure(turn: &mut Turn<Nobody>, context: &ScriptContext, failure: &Failure) {
    let report = failure.report(&turn.world().describe(context.thing));
    let text = [failure.to_string()].into_iter().chain(report.iter().skip(1).cloned()).collect::<Vec<_>>().join("\n");
    let is_news = add_to_log(turn, context.thing, failure.line().map(|line| line as u32), &text, true);
    context.actor.into_iter().for_each(|actor| turn.acting_as(actor, |turn| turn.warn(BROKEN)));
    for builder in
        builders_present(turn, context).into_iter().filter(|builder| is_news || Some(*builder) == context.actor)
    {
        report.iter().for_each(|line| turn.tell_to(builder, Line::styled(Style::Hint, format!("[{}]", line.trim()))));
    }
}

/// Writes down what has failed in views and in loading.
pub fn log_unlogged(turn: &mut Turn<Nobody>) {
    for (thing, failure) in turn.interpreter().unlogged.take() {
        let context =
            subjects_of(turn.world(), thing).first().and_then(|this| ScriptContext::of(turn.world(), *this, None));
        context.inspect(|context| log_failure(turn, context, &failure));
    }
}
