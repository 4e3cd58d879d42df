//! Running a script, and what follows from it: the roll-back of a failure, a pause, and the events that it has caused.

use language::Message;
use lua::{Cost, Ending, Failure, Paused, Script, Terms, Trigger};
use text::{Line, Style};
use world::{Owner, PersonId, Subject, Thing};

use super::acting::{PLAY_IS_FULL, SHARE_USED_UP};
use super::context::ScriptContext;
use super::events::handler_calls;
use super::handles::handle_of;
use super::host::RunHost;
use super::pausing::{end_useless_waits, pause};
use super::reporting::{log_failure, log_prints, show_trace, tracers};
use crate::actions::heaps::join_heaps_after_run;
use crate::actions::voices::attributed;
use crate::runtime::budget::steps_for_lines;
use crate::runtime::event::Event;
use crate::runtime::scheduler::Lane;
use crate::runtime::script_memory::NoRoom;
use crate::runtime::{Nobody, Runtime, Turn};
use crate::scripts::log::add_to_log;
use crate::scripts::permit::{Denial, Work, permit_for};
use crate::view::markup::Markup;

/// How long a chain of scripts that set each other off can be.
const DEEPEST: usize = 8;
const LARGEST_PAUSED_RUN: usize = 2 << 20;
const RESTING: Message = message!("script-resting");
const SPENT: Message = message!("script-spent");
const TOO_MUCH_PENDING: Message = message!("script-too-much-pending");
const NO_MORE_FOR_VISITOR: Message = message!("script-no-more-things");
const NO_ROOM_IN_PLAY: Message = message!("script-play-full");

pub enum Start<'a> {
    Trigger(Trigger<'a>),
    Evaluate(&'a str, PersonId),
    Resume(Box<Paused>, Option<&'a str>),
}

/// How a run has ended, for whoever started it.
#[derive(PartialEq)]
pub enum Ran {
    Done,
    Passed,
    Refused(String),
    Shown(String),
    /// The script has a fault. The player has been told.
    Failed,
    /// The run met a limit, which a visitor may have brought about. The player has been told.
    Stopped,
    /// The run did not start, and nobody has been told.
    Denied(Denial),
}

pub fn explain(denial: Denial) -> Message {
    match denial {
        Denial::Resting => RESTING,
        Denial::Spent => SPENT,
    }
}

/// Runs the `before` handlers, and gives the first refusal. A handler that cannot run to its end refuses too, or a
/// visitor could get past it by making that so. A handler with a fault refuses nothing.
pub fn veto(turn: &mut Turn, event: &Event) -> Option<Vec<Line>> {
    const NOT_NOW: Message = message!("script-not-now");
    let player = Some(turn.me()).filter(|me| turn.is_playing(*me))?;
    handler_calls(turn, Some(player), event, true).into_iter().find_map(|call| {
        let start = Start::Trigger(Trigger::Before(call.event, &call.values));
        let thing = turn.world().design_of(call.subject)?;
        match run(&mut turn.without_actor(), call.subject, Some(player), start, 0) {
            Ran::Denied(denial) => {
                Some(vec![turn.line(explain(denial)).plain(" ").plain(turn.language().text(NOT_NOW))])
            }
            Ran::Stopped => Some(vec![turn.line(NOT_NOW)]),
            ran => refusal_in(ran, turn, thing),
        }
    })
}

fn refusal_in(ran: Ran, runtime: &Runtime, thing: Thing) -> Option<Vec<Line>> {
    let Ran::Refused(reason) = ran else { return None };
    Some(reason.lines().map(|line| attributed(runtime, thing, Markup::of(runtime, thing).line(line))).collect())
}

pub fn react(turn: &mut Turn<Nobody>, actor: Option<PersonId>, event: &Event) {
    react_at(turn, actor, event, 0);
}

/// Handlers are written for players, so a monster's comings and goings set nothing off.
fn react_at(turn: &mut Turn<Nobody>, actor: Option<PersonId>, event: &Event, depth: usize) {
    if actor.is_some_and(|actor| !turn.is_playing(actor)) {
        return;
    }
    if let (Event::Perform { script, line }, Some(player)) = (event, actor) {
        return turn.acting_as(player, |turn| (turn.hooks().perform)(turn, *script, line));
    }
    for call in handler_calls(turn, actor, event, false) {
        let Some(thing) = turn.world().design_of(call.subject) else { continue };
        let ran = run(turn, call.subject, actor, Start::Trigger(Trigger::On(call.event, &call.values)), depth);
        if let Some((actor, reason)) = actor.zip(refusal_in(ran, turn, thing)) {
            reason.into_iter().for_each(|line| turn.tell_to(actor, line));
            turn.halt_command();
            return;
        }
    }
}

pub fn run(turn: &mut Turn<Nobody>, this: Subject, actor: Option<PersonId>, start: Start, depth: usize) -> Ran {
    let Some(mut context) = ScriptContext::of(turn.world(), this, actor) else { return Ran::Passed };
    let permit = match permit_for(turn, this, actor, Work::RunLua) {
        Ok(permit) => permit,
        Err(denial) => return deny(turn, &context, denial),
    };
    let (is_typed, has_answer) = (matches!(start, Start::Evaluate(..)), matches!(start, Start::Resume(_, Some(_))));
    context.set_off_by = actor.or(turn.started_by());
    // Trust was given to the room's own code, and not to what someone types there.
    context.is_trusted &= !is_typed || *turn.world().owner_of(context.thing) == Owner::System;
    let (tracers, lane) =
        (tracers(turn, &context), Lane { area: context.area, started_by: turn.started_by().or(actor) });
    let terms = Terms {
        steps: permit.steps,
        spare_time: permit.spare_time,
        printed_lines: turn.rules().script_limits.printed_lines,
        seed: turn.random().u64(..),
        trace: !tracers.is_empty(),
    };

    let before = turn.savepoint();
    let (outcome, printed, no_room) = turn.as_script(|turn| {
        let mut host = RunHost { turn, context, lane, printed: Vec::new(), no_room: None, owed_steps: 0 };
        (interpret(&mut host, start, terms), host.printed, host.no_room)
    });
    let lines = turn.lines_since(before);
    turn.count_lines_as_paid(lines);
    permit.settle(turn, Cost { steps: outcome.cost.steps.saturating_add(steps_for_lines(lines)), ..outcome.cost });

    let ending = match outcome.ending {
        Ending::Paused(paused) if paused.allocated() > LARGEST_PAUSED_RUN => Ending::Failed(Failure {
            message: "a run that has allocated over 2 MiB cannot pause".into(),
            limit: None,
            stack: Vec::new(),
        }),
        ending => ending,
    };
    if matches!(ending, Ending::Failed(_)) {
        turn.roll_back(before);
    }
    if no_room == Some(NoRoom::ForOwner) {
        end_useless_waits(turn);
    }
    tracers.into_iter().for_each(|tracer| show_trace(turn, tracer, context.thing, outcome.cost.steps, &outcome.trace));
    log_prints(turn, &context, &printed);
    let caused = turn.take_unheard(before);
    let has_paused = matches!(ending, Ending::Paused(_));
    let ran = match ending {
        Ending::Done | Ending::Viewed(_) => Ran::Done,
        Ending::Passed => Ran::Passed,
        Ending::Refused(reason) => Ran::Refused(reason),
        Ending::Shown(value) => Ran::Shown(value),
        Ending::Paused(paused) => {
            pause(turn, context, lane, paused, has_answer);
            Ran::Done
        }
        // This is no fault of the script's, so nobody is told that it is broken.
        Ending::Failed(failure) if !is_typed && failure.message.contains(SHARE_USED_UP) => {
            actor.into_iter().for_each(|actor| turn.acting_as(actor, |turn| turn.warn(NO_MORE_FOR_VISITOR)));
            add_to_log(turn, context.thing, None, SHARE_USED_UP, true);
            Ran::Stopped
        }
        Ending::Failed(failure) if turn.play().is_some() && failure.message.contains(PLAY_IS_FULL) => {
            actor.into_iter().for_each(|actor| turn.acting_as(actor, |turn| turn.warn(NO_ROOM_IN_PLAY)));
            add_to_log(turn, context.thing, None, &failure.message, true);
            Ran::Stopped
        }
        Ending::Failed(failure) => {
            match actor {
                Some(typist) if is_typed => {
                    turn.tell_to(typist, Line::styled(Style::Error, text::capitalised(&failure.message)))
                }
                // This is no fault of the script's, so it is kept out of the log.
                Some(actor) if no_room == Some(NoRoom::ForPlayer) => {
                    turn.acting_as(actor, |turn| turn.warn(TOO_MUCH_PENDING))
                }
                _ => log_failure(turn, &context, &failure),
            }
            if failure.limit.is_some() || no_room.is_some() { Ran::Stopped } else { Ran::Failed }
        }
    };
    if depth + 1 >= DEEPEST && !caused.is_empty() {
        let note = format!("scripts have set each other off {DEEPEST} deep, so no more hear of it");
        add_to_log(turn, context.thing, None, &note, true);
    } else {
        caused.iter().for_each(|(actor, event)| react_at(turn, *actor, event, depth + 1));
    }
    // A paused run may hold handles to the items that it has moved.
    if !has_paused {
        join_heaps_after_run(turn, before);
    }
    ran
}

fn deny(turn: &mut Turn<Nobody>, context: &ScriptContext, denial: Denial) -> Ran {
    if denial == Denial::Spent {
        let note = "did not run, since the scripts of its area had used up the steps of one command";
        add_to_log(turn, context.thing, None, note, true);
    }
    Ran::Denied(denial)
}

fn interpret(host: &mut RunHost, start: Start, terms: Terms) -> lua::Outcome {
    let (world, context) = (host.turn.world(), host.context);
    let source = world.lua_of(context.thing).cloned().unwrap_or_default();
    let script = Script {
        source: &source,
        this: handle_of(world, context.this),
        area: handle_of(world, Subject::Area(context.area)),
    };
    let mut scripts = host.turn.interpreter().shared.for_runs.take();
    let outcome = match start {
        Start::Trigger(trigger) => scripts.run(script, trigger, terms, host),
        Start::Evaluate(source, me) => {
            let me = handle_of(world, Subject::Person(me));
            scripts.run(Script { source, ..script }, Trigger::Evaluate(me), terms, host)
        }
        Start::Resume(paused, answer) => scripts.resume(*paused, answer, terms, host),
    };
    host.turn.interpreter().shared.for_runs.give_back(scripts);
    outcome
}
