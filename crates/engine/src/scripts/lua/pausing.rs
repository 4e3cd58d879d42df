//! Runs that go on later: after a `wait`, after the answer to an `ask`, or as the call of a timer.

use lua::{Pause, Paused, Trigger};
use text::{Line, Style};
use world::{Call, EntryId, Subject, Timer, TimerId, Wait};

use super::context::ScriptContext;
use super::handles::{scripted_thing, subject_of};
use super::host::delay;
use super::running::{Start, run};
use crate::actions::voices::{Audience, tell_as_script};
use crate::outcome::Outcome;
use crate::runtime::interpreter::Waiting;
use crate::runtime::scheduler::Lane;
use crate::runtime::script_memory::Reservation;
use crate::runtime::script_questions::ShowQuestion;
use crate::runtime::{Nobody, OpenQuestion, Turn};
use crate::scripts::log::add_to_log;
use crate::view::markup::Markup;

const LOST_WAIT: &str = "a run was waiting when the server restarted or could not save, so the rest of it never ran; \
    use `after` for what must happen";

/// A run that waits for a player's answer.
struct Asking {
    context: ScriptContext,
    question: lua::PlayerQuestion,
    paused: Box<Paused>,
    _memory: Reservation,
}

/// Keeps a run that has paused. `carries_on` says that it has just had an answer.
pub fn pause(turn: &mut Turn<Nobody>, context: ScriptContext, lane: Lane, paused: Paused, carries_on: bool) {
    let memory = turn.reserve_script_memory(lane, paused.bytes());
    match paused.pause.clone() {
        Pause::Wait { seconds } => {
            let (due, had_script) = (turn.now() + delay(seconds), turn.world().lua_of(context.thing).is_some());
            let id = turn.add(Wait { due, subject: context.this, started_by: lane.started_by });
            let waiting = Waiting { area: context.area, had_script, paused, _memory: memory };
            turn.interpreter().waiting.borrow_mut().insert(id, waiting);
        }
        Pause::Ask(question) => {
            let Some(Subject::Person(player)) = subject_of(turn.world(), question.player) else { return };
            let has_to_wait = !carries_on && turn.script_question_count(player) > 0;
            if has_to_wait && context.actor == Some(player) {
                turn.acting_as(player, |turn| turn.hint(message!("question-waiting")));
            }
            let shown = question.clone();
            let asking = Asking { context, question, paused: Box::new(paused), _memory: memory };
            let _ = turn.acting_as(player, |turn| {
                await_answer(turn, asking, carries_on, Box::new(move |turn| show_question(turn, context, &shown)))
            });
        }
    }
}

fn show_question(turn: &mut Turn, context: ScriptContext, question: &lua::PlayerQuestion) {
    let markup = Markup::of_area(turn, context.area);
    let choices = (1..).zip(&question.choices).map(|(number, choice): (u32, _)| {
        Line::default().link(Style::Strong, format!("  {number}. {}", markup.plain_text(choice)), number.to_string())
    });
    for line in question.text.split('\n').map(|line| markup.line(line)).chain(choices) {
        tell_as_script(turn, context.thing, Audience::One(turn.me()), line);
    }
}

fn await_answer(turn: &mut Turn, asking: Asking, carries_on: bool, show: ShowQuestion) -> Outcome {
    // A prompt always says that a script is asking, so that it cannot pass for the game's own question.
    let prompt = match asking.context.this {
        Subject::Person(monster) => turn.question(message!("prompt-answer-to", name = turn.name_of(monster))),
        _ => turn.question(message!("prompt-answer")),
    };
    // The player answers a choice as it is shown, and the script gets it as it was written.
    let markup = Markup::of_area(turn, asking.context.area);
    let choices: Vec<String> = asking.question.choices.iter().map(|choice| markup.plain_text(choice)).collect();
    let shown = lua::PlayerQuestion { choices: choices.clone(), ..asking.question.clone() };
    let question = OpenQuestion::new(prompt, move |turn, typed| {
        let Some(typed) = typed.filter(|typed| !typed.trim().is_empty()) else { return turn.never_mind() };
        let Some(answer) = shown.answer(typed) else {
            let count = asking.question.choices.len();
            let hint = message!("answer-with-number", count);
            return await_answer(turn, asking, true, Box::new(|turn| turn.hint(hint)));
        };
        let chosen = shown.choices.iter().position(|choice| *choice == answer);
        let answer = chosen
            .map_or_else(|| markup.shielded(&answer).into_owned(), |place| asking.question.choices[place].clone());
        let (me, Asking { context, paused, .. }) = (turn.me(), asking);
        run(&mut turn.without_actor(), context.this, Some(me), Start::Resume(paused, Some(&answer)), 0);
        Ok(())
    });
    turn.open_script_question(question, choices, carries_on, show)
}

pub fn run_timer(turn: &mut Turn<Nobody>, id: TimerId) {
    let timer = turn.world().share::<Timer>(id);
    turn.remove::<Timer>(id);
    if let Call::Lua { subject, name, values } = &timer.call
        && scripted_thing(turn.world(), *subject).is_some()
    {
        run(turn, *subject, None, Start::Trigger(Trigger::Timer { name, values }), 0);
    }
}

/// Goes on with a run whose wait is over, unless its thing has gone, has lost its script or is in another area now.
pub fn end_wait(turn: &mut Turn<Nobody>, id: EntryId) {
    let (this, waiting) = (turn.world().read::<Wait>(id).subject, turn.interpreter().waiting.borrow_mut().remove(&id));
    turn.remove::<Wait>(id);
    let Some(thing) = turn.world().design_of(this).filter(|_| turn.world().subject_exists(this)) else { return };
    let Some(Waiting { area, had_script, paused, .. }) = waiting else {
        add_to_log(turn, thing, None, LOST_WAIT, true);
        return;
    };
    if turn.world().area_of(thing) == area && (!had_script || turn.world().lua_of(thing).is_some()) {
        run(turn, this, None, Start::Resume(Box::new(paused), None), 0);
    }
}

/// Ends the waits of things that have gone or have lost their script, so that their owner has the memory again.
pub fn end_useless_waits(turn: &mut Turn<Nobody>) {
    let (world, waiting) = (turn.world(), turn.interpreter().waiting.borrow());
    let is_useless = |(id, wait): &(EntryId, &Wait)| {
        let had_script = waiting.get(id).is_some_and(|waiting| waiting.had_script);
        !world.subject_exists(wait.subject) || (had_script && scripted_thing(world, wait.subject).is_none())
    };
    let useless: Vec<EntryId> = world.all::<Wait>().filter(is_useless).map(|(id, _)| id).collect();
    drop(waiting);
    useless.into_iter().for_each(|id| turn.remove::<Wait>(id));
}
