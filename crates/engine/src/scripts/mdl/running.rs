//! Running a program's label, now or later, and what is kept of the run.

use lua::Cost;
use stopwatch::Stopwatch;
use text::{Block, Line, Style};
use world::{Call, NAME_LIMIT, Program, Statistics, Thing, Timer, TimerId};

use super::context::{ProgramContext, may_follow};
use super::host::Host;
use crate::actions::presence::mark_played;
use crate::actions::triggers::{launch, pass_on_unheard};
use crate::outcome::Outcome;
use crate::runtime::Turn;
use crate::runtime::budget::steps_for_lines;
use crate::runtime::event::{Launch, Variables};
use crate::runtime::scheduler::{Job, Lane};
use crate::scripts::log::note_in_log;
use crate::scripts::permit::{Denial, Permit, permit_for_program};
use crate::view::markup::Markup;
use crate::view::people::is_shielded;
use crate::view::rights::controls;

/// True if the run started and the label exists.
pub fn run_program(turn: &mut Turn, launch: Launch, label: &str, variables: Variables) -> bool {
    let program = turn.world().share::<Program>(launch.program);
    let is_dead = launch
        .monster
        .is_some_and(|monster| turn.world().body(monster).health <= 0 || turn.world().body(monster).is_removed);
    if !program.runnable || is_dead || !program.code.has_label(label) {
        return false;
    }
    let (holder, start) = (turn.world().holder(launch.program), turn.savepoint());
    let is_traced = holder.is_some_and(|holder| turn.session().traced == Some(holder) && controls(turn, holder));
    let permit = match permit_for_program(turn, holder.unwrap_or(Thing::Global), turn.me()) {
        Ok(permit) => permit,
        Err(Denial::Resting) => return false,
        Err(Denial::Spent) => {
            let note = format!(
                "label {label}: the program did not run, since the scripts of its area had used up their steps"
            );
            holder.into_iter().for_each(|thing| note_in_log(turn, thing, note.clone()));
            return true;
        }
    };
    let context = ProgramContext::of_program(turn, launch, &program);
    let (outcome, notes) = evaluate(turn, context, permit, &program.code, label, variables, is_traced);

    let (time, name) = (turn.local_time(), turn.name());
    let cut_short =
        outcome.stopped.map(|stop| format!("{time}: label {label}, for {name}, {stop} after {} steps", outcome.steps));
    turn.edit(launch.program, |statistics: &mut Statistics| {
        statistics.count_run(text::cut(label, NAME_LIMIT), outcome.errors, time);
        statistics.cut_short = cut_short.or(statistics.cut_short.take());
    });
    launch.monster.into_iter().for_each(|monster| mark_played(turn, monster));
    if is_traced || turn.session().settings.debug {
        show_run(turn, holder, label, &outcome);
        notes.iter().for_each(|note| turn.hint(format!("[{note}]")));
    }
    let stop = outcome.stopped.map(|stop| format!("the program {stop}"));
    for (note, thing) in notes.into_iter().chain(stop).zip(holder.into_iter().cycle()) {
        note_in_log(turn, thing, format!("label {label}: {note}"));
    }
    pass_on_unheard(turn, start);
    true
}

/// Gives too what the program should know of: why a function gave nothing, or what was cut.
fn evaluate(
    turn: &mut Turn,
    context: ProgramContext,
    permit: Permit,
    code: &mdl::Code,
    label: &str,
    variables: Variables,
    trace: bool,
) -> (mdl::Outcome, Vec<String>) {
    let (player_name, monster_name) =
        (turn.name(), context.self_id().map(|monster| turn.world().person(monster).name.clone()).unwrap_or_default());
    let variables = [&[("player name", player_name.as_str()), ("monster name", &monster_name)], variables].concat();
    // Of the variables, only these hold words that a player has typed.
    let markup = Markup::of_area(turn, context.area);
    let is_typed = |name: &str| ["speech", "command", "direction"].contains(&name);
    let values: Vec<_> = variables
        .iter()
        .map(|&(name, value)| if is_typed(name) { markup.shielded(value) } else { value.into() })
        .collect();
    let variables: Vec<(&str, &str)> =
        variables.iter().zip(&values).map(|((name, _), value)| (*name, &**value)).collect();
    let (stopwatch, start) = (Stopwatch::start(), turn.savepoint());
    let limits = mdl::Limits { steps: permit.steps, ..turn.rules().limits() };
    let (outcome, notes) = turn.as_script(|turn| {
        let mut host = Host::new(turn, context);
        (mdl::run(code, &mdl::Run { label, variables: &variables, limits, trace }, &mut host), host.notes)
    });
    let lines = turn.lines_since(start);
    turn.count_lines_as_paid(lines);
    permit.settle(turn, Cost { steps: outcome.steps.saturating_add(steps_for_lines(lines)), time: stopwatch.used() });
    if let Some(stop) = outcome.stopped {
        turn.warn(format!("A script {stop}, and was stopped."));
    }
    (outcome, notes)
}

/// Runs code that is stored nowhere, as the player's own unprivileged hook.
pub fn run_unstored(turn: &mut Turn, code: &mdl::Code, label: &str) -> Outcome<(mdl::Outcome, Vec<String>)> {
    let permit = permit_for_program(turn, Thing::Global, turn.me());
    let permit = permit
        .map_err(|_| refusal!("The scripts of this line have used up their steps. Try it on a line of its own."))?;
    Ok(evaluate(turn, ProgramContext::of_player(turn), permit, code, label, &[], false))
}

/// Moves the player's earliest call into its lane. There it waits for its owner's budget, and holds up no other call.
pub fn queue_due_call(turn: &mut Turn) {
    let Some(id) = turn.next_call_of(turn.me()).filter(|_| !is_shielded(turn, turn.me())) else { return };
    let Call::Mdl { program, .. } = turn.world().read::<Timer>(id).call else { return };
    let area = turn.world().area_of(turn.world().holder(program).unwrap_or(Thing::Global));
    turn.add_job(Job::Timer(id), Lane { area, started_by: Some(turn.me()) }, turn.now());
}

/// Runs a delayed call for its player. If they have become busy while it waited in its lane, it stays for a later tick.
pub fn run_call(turn: &mut Turn, id: TimerId) {
    let world = turn.world();
    let Timer { call: Call::Mdl { program, label, monster, .. }, started_by: set_off_by, .. } =
        world.read::<Timer>(id).clone()
    else {
        return;
    };
    if is_shielded(turn, turn.me()) || !turn.is_connected(turn.me()) {
        return;
    }
    let is_same_monster = monster.as_ref().is_none_or(|(id, name)| world.person(*id).name == *name);
    let is_due = is_same_monster && may_follow(turn, program, turn.me(), true);
    turn.remove::<Timer>(id);
    if is_due {
        launch(turn, Launch { program, monster: monster.map(|(id, _)| id), casting: None, set_off_by }, &label, &[]);
    }
}

fn show_run(turn: &mut Turn, holder: Option<Thing>, label: &str, outcome: &mdl::Outcome) {
    let holder = holder.map(|thing| turn.world().describe(thing)).unwrap_or_default();
    let ending = outcome.stopped.map(|stop| format!(", and {stop}")).unwrap_or_default();
    turn.hint(format!("[{holder}, label {label}: {}{ending}]", text::count(outcome.steps as usize, "step")));
    let line = |entry: &mdl::TraceEntry| {
        let value = if entry.finished { format!("\"{}\"", entry.value) } else { "(stopped)".to_string() };
        let call = format!("{}{} = {value}", "  ".repeat(entry.depth.min(20)), entry.call);
        Line::styled(Style::Hint, format!("{:>6}  ", entry.steps)).with(Style::Code, call)
    };
    if !outcome.trace.is_empty() {
        turn.tell(Block::Fixed(outcome.trace.iter().map(line).collect()));
    }
    if outcome.trace.len() == mdl::MAX_TRACE_ENTRIES {
        turn.hint(format!("Only the first {} calls are shown.", mdl::MAX_TRACE_ENTRIES));
    }
}
