//! Running a script, and what follows: roll-back, the log, pauses, and the events that it has caused.

use lua::{Ending, Failure, Pause, Paused, Script, Terms, Traced, Trigger};
use text::{Line, Style};
use world::{Owner, PersonId, Subject, Thing, World};

use super::events::hearings;
use super::handles::{handle_of, room_of, subject_of, subjects_of};
use super::host::{RunHost, delay};
use super::standing::Standing;
use crate::actions::voices::{Audience, attributed, tell_as_script};
use crate::outcome::Outcome;
use crate::runtime::event::Event;
use crate::runtime::interpreter::Waiting;
use crate::runtime::scheduler::Wake;
use crate::runtime::{Nobody, Question, Runtime, Turn};
use crate::scripts::log::{KEPT, add_to_log};
use crate::view::rights::controls_area;

/// How long a chain of scripts that set each other off can be.
const DEEPEST: usize = 8;
/// A room's and an area's script gets these however much was spent before it, so that no visitor can starve its vetoes.
const STEPS_FOR_CERTAIN: u32 = 2000;
const LARGEST_PAUSED_RUN: usize = 2 << 20;
const BROKEN: &str = "Something here is broken, so its script did nothing.";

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
    Failed,
}

pub fn veto(turn: &mut Turn, event: &Event) -> Option<String> {
    let player = Some(turn.me()).filter(|me| turn.is_playing(*me))?;
    hearings(turn, Some(player), event, true).into_iter().find_map(|hearing| {
        let start = Start::Trigger(Trigger::Before(hearing.event, &hearing.values));
        refusal_in(
            run(&mut turn.without_actor(), hearing.subject, Some(player), start, 0),
            turn.world(),
            hearing.subject,
        )
    })
}

fn refusal_in(ran: Ran, world: &World, subject: Subject) -> Option<String> {
    let Ran::Refused(reason) = ran else { return None };
    let Some(thing) = world.design_of(subject) else { return Some(reason) };
    Some(reason.lines().map(|line| attributed(world, thing, line.into()).text()).collect::<Vec<_>>().join("\n"))
}

pub fn react(turn: &mut Turn<Nobody>, actor: Option<PersonId>, event: &Event) {
    react_at(turn, actor, event, 0);
}

/// Handlers are written for players, so a monster's comings and goings set nothing off.
fn react_at(turn: &mut Turn<Nobody>, actor: Option<PersonId>, event: &Event, depth: usize) {
    if actor.is_some_and(|actor| !turn.is_playing(actor)) {
        return;
    }
    for hearing in hearings(turn, actor, event, false) {
        let ran = run(turn, hearing.subject, actor, Start::Trigger(Trigger::On(hearing.event, &hearing.values)), depth);
        if let Some((actor, reason)) = actor.zip(refusal_in(ran, turn.world(), hearing.subject)) {
            reason.lines().for_each(|line| turn.tell_to(actor, line));
            turn.halt_command();
            return;
        }
    }
}

fn terms_for(turn: &mut Turn<Nobody>, standing: &Standing, owner: &Owner, depth: usize) -> Terms {
    let is_place = matches!(standing.this, Subject::Room(_) | Subject::Area(_));
    let least = if is_place && depth == 0 { STEPS_FOR_CERTAIN } else { 0 };
    let steps = turn.steps_for_run(owner).min(turn.lua_steps_left()).max(least);
    Terms {
        steps,
        printed_lines: turn.rules().script_limits.printed_lines,
        seed: turn.random().u64(..),
        ..Terms::default()
    }
}

/// The area's builders who are with the script's thing, or who set it off.
fn builders_present(runtime: &Runtime, standing: &Standing) -> Vec<PersonId> {
    let world = runtime.world();
    let room = room_of(world, standing.this).filter(|_| world.subject_exists(standing.this));
    let others =
        room.into_iter().flat_map(|room| world.occupants(room)).filter(|person| Some(*person) != standing.actor);
    let people = standing.actor.into_iter().chain(others);
    people.filter(|person| runtime.is_playing(*person) && controls_area(runtime, *person, standing.area)).collect()
}

fn tracers(runtime: &Runtime, standing: &Standing) -> Vec<PersonId> {
    let is_tracing = |player: &PersonId| runtime.session_of(*player).traced == Some(standing.thing);
    match standing.actor {
        Some(actor) if !is_tracing(&actor) => Vec::new(),
        _ => builders_present(runtime, standing).into_iter().filter(is_tracing).collect(),
    }
}

pub fn run(turn: &mut Turn<Nobody>, this: Subject, actor: Option<PersonId>, start: Start, depth: usize) -> Ran {
    let Some(mut standing) = Standing::of(turn.world(), this, actor) else { return Ran::Passed };
    let (owner, is_typed) = (turn.world().owner_of(standing.thing).clone(), matches!(start, Start::Evaluate(..)));
    // Trust was given to the room's own code.
    standing.is_trusted &= !is_typed || owner == Owner::System;
    let source = turn.world().lua_of(standing.thing).cloned().unwrap_or_default();
    let script = Script {
        source: &source,
        this: handle_of(turn.world(), this),
        area: handle_of(turn.world(), Subject::Area(standing.area)),
    };
    let tracers = tracers(turn, &standing);
    let terms = Terms { trace: !tracers.is_empty(), ..terms_for(turn, &standing, &owner, depth) };
    if terms.steps == 0 {
        add_to_log(
            turn,
            standing.thing,
            None,
            "did not run, since other scripts had used up all the steps of one command",
            true,
        );
        return Ran::Failed;
    }

    let (before, mut scripts) = (turn.savepoint(), turn.interpreter().for_runs.take());
    let (outcome, printed) = turn.as_script(|turn| {
        let mut host = RunHost { turn, standing, printed: Vec::new(), owed_steps: 0 };
        let outcome = match start {
            Start::Trigger(trigger) => scripts.run(script, trigger, terms, &mut host),
            Start::Evaluate(source, me) => {
                let me = handle_of(host.turn.world(), Subject::Person(me));
                scripts.run(Script { source, ..script }, Trigger::Evaluate(me), terms, &mut host)
            }
            Start::Resume(paused, answer) => scripts.resume(*paused, answer, terms, &mut host),
        };
        (outcome, host.printed)
    });
    turn.interpreter().for_runs.give_back(scripts);
    turn.charge_run(&owner, actor, outcome.steps, turn.lines_since(before));

    let ending = match outcome.ending {
        Ending::Paused(paused) if paused.bytes() > LARGEST_PAUSED_RUN => Ending::Failed(Failure {
            message: "a run that has allocated over 2 MiB cannot pause".into(),
            limit: None,
            stack: Vec::new(),
        }),
        ending => ending,
    };
    if matches!(ending, Ending::Failed(_)) {
        turn.roll_back(before);
    }
    tracers.into_iter().for_each(|tracer| show_trace(turn, tracer, standing.thing, outcome.steps, &outcome.trace));
    log_prints(turn, &standing, &printed);
    let caused = turn.take_unheard(before);
    let ran = match ending {
        Ending::Done | Ending::Viewed(_) => Ran::Done,
        Ending::Passed => Ran::Passed,
        Ending::Refused(reason) => Ran::Refused(reason),
        Ending::Shown(value) => Ran::Shown(value),
        Ending::Paused(paused) => {
            pause(turn, standing, paused);
            Ran::Done
        }
        Ending::Failed(failure) => {
            match actor.filter(|_| is_typed) {
                Some(typist) => turn.tell_to(typist, Line::styled(Style::Error, text::capitalised(&failure.message))),
                None => log_failure(turn, &standing, &failure),
            }
            Ran::Failed
        }
    };
    if depth + 1 >= DEEPEST && !caused.is_empty() {
        add_to_log(
            turn,
            standing.thing,
            None,
            &format!("scripts have set each other off {DEEPEST} deep, so no more hear of it"),
            true,
        );
    } else {
        caused.iter().for_each(|(actor, event)| react_at(turn, *actor, event, depth + 1));
    }
    ran
}

fn show_trace(turn: &mut Turn<Nobody>, tracer: PersonId, thing: Thing, steps: u32, trace: &[Traced]) {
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

fn log_prints(turn: &mut Turn<Nobody>, standing: &Standing, printed: &[String]) {
    if printed.is_empty() {
        return;
    }
    let (builders, what) = (builders_present(turn, standing), turn.world().describe(standing.thing));
    for text in &printed[printed.len().saturating_sub(KEPT)..] {
        add_to_log(turn, standing.thing, None, text, false);
        builders.iter().for_each(|builder| {
            turn.tell_to(*builder, Line::styled(Style::Hint, format!("[{what}: {}]", text.replace('\n', " "))))
        });
    }
}

/// A timer that fails again and again tells the builders once.
fn log_failure(turn: &mut Turn<Nobody>, standing: &Standing, failure: &Failure) {
    let report = failure.report(&turn.world().describe(standing.thing));
    let text = [failure.to_string()].into_iter().chain(report.iter().skip(1).cloned()).collect::<Vec<_>>().join("\n");
    let is_news = add_to_log(turn, standing.thing, failure.line().map(|line| line as u32), &text, true);
    standing.actor.into_iter().for_each(|actor| turn.tell_to(actor, Line::styled(Style::Error, BROKEN)));
    for builder in
        builders_present(turn, standing).into_iter().filter(|builder| is_news || Some(*builder) == standing.actor)
    {
        report.iter().for_each(|line| turn.tell_to(builder, Line::styled(Style::Hint, format!("[{}]", line.trim()))));
    }
}

/// Writes down what has failed in views and in loading.
pub fn log_unlogged(turn: &mut Turn<Nobody>) {
    for (thing, failure) in turn.interpreter().unlogged.take() {
        let standing =
            subjects_of(turn.world(), thing).first().and_then(|this| Standing::of(turn.world(), *this, None));
        standing.inspect(|standing| log_failure(turn, standing, &failure));
    }
}

fn pause(turn: &mut Turn<Nobody>, standing: Standing, paused: Paused) {
    match paused.pause.clone() {
        Pause::Wait { seconds } => {
            let number = turn.interpreter().keep_waiting(Waiting { this: standing.this, area: standing.area, paused });
            turn.wake_at(Wake::Waiting(number), turn.now() + delay(seconds));
        }
        Pause::Ask(question) => {
            let Some(Subject::Person(player)) = subject_of(turn.world(), question.player) else { return };
            question
                .text
                .split('\n')
                .for_each(|line| tell_as_script(turn, standing.thing, Audience::One(player), line.into()));
            for (number, choice) in (1..).zip(&question.choices) {
                let line = Line::default().link(
                    Style::Strong,
                    format!("  {number}. {}", choice.replace('\n', " ")),
                    number.to_string(),
                );
                tell_as_script(turn, standing.thing, Audience::One(player), line);
            }
            let _ = turn.acting_as(player, |turn| await_answer(turn, standing, question, Box::new(paused)));
        }
    }
}

/// It takes the place of any other script's question.
fn await_answer(turn: &mut Turn, standing: Standing, question: lua::Question, paused: Box<Paused>) -> Outcome {
    let (prompt, choices) =
        (format!("(answer to {}) ", turn.world().describe(standing.thing)), question.choices.clone());
    let asking = Question::new(prompt, move |turn, typed| {
        let Some(typed) = typed.filter(|typed| !typed.trim().is_empty()) else { return turn.never_mind() };
        let Some(answer) = question.answer(typed) else {
            turn.hint(format!(
                "Answer with a number from 1 to {}, or with an empty line to leave it.",
                question.choices.len()
            ));
            return await_answer(turn, standing, question, paused);
        };
        let me = turn.me();
        run(&mut turn.without_actor(), standing.this, Some(me), Start::Resume(paused, Some(&answer)), 0);
        Ok(())
    });
    turn.close_script_questions();
    turn.open(asking.of_script(turn.here(), choices))
}
