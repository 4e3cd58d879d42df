//! Steps, which happen whole or not at all, and the ways in which a turn changes the world.

use std::collections::BTreeSet;
use std::panic::{AssertUnwindSafe, catch_unwind};

use language::{Language, Message, Value};
use stopwatch::Stopwatch;
use world::{Body, Change, Direction, EntryId, Kind, Person, PersonId, Stored, World};

use super::budget::{Payer, steps_for_lines};
use super::event::Event;
use super::jobs::is_followed;
use super::long_work::PUT_OFF;
use super::minds::Minds;
use super::scheduler::Wake;
use super::{Nobody, Runtime, SECOND, StepState, Turn};
use crate::outcome::{Outcome, Stop};

pub const READ_ONLY: Message = message!("server-read-only");
pub const PANICKED: Message = message!("server-fault");
const NOT_REOPENED: &str = "That question cannot be asked again without doing something.";
const CROWD_NEWS_DELAY: i64 = 10 * SECOND;

/// A point that a turn can roll back to. Timers and waits are records, so they go back with the rest, and so do the
/// questions of scripts. The game's own prompts do not: a menu stays open when one of its keys is refused.
#[derive(Clone, Copy, PartialEq)]
pub struct Savepoint {
    changes: usize,
    messages: usize,
    passages: usize,
    unheard: usize,
    asked: usize,
    play_requests: usize,
}

impl Runtime {
    /// One transaction. An action that is refused, that panics, that puts off work or that changes a read-only world
    /// leaves no trace. The payer is made to wait if it was much work.
    pub fn step<T>(&mut self, payer: Payer, action: impl FnOnce(&mut Turn<Nobody>) -> Outcome<T>) -> Result<T, String> {
        self.step = StepState { is_running: true, payer, put_off_before: self.put_off_count(), ..StepState::default() };
        let stopwatch = self.charges_real_time.then(Stopwatch::start);
        let start = self.savepoint();
        let result = catch_unwind(AssertUnwindSafe(|| Turn { runtime: self, actor: Nobody }.all_or_nothing(action)));
        (self.step.is_running, self.step.is_in_script) = (false, false);
        self.step.reservations.clear();
        self.charge_steps(steps_for_lines(self.lines_since(start).saturating_sub(self.step.lines_paid)));
        self.steps_spent = self.steps_spent.saturating_add(self.step.steps_owed.get());
        let time = stopwatch.map(|stopwatch| stopwatch.used()).unwrap_or_default();
        self.pay(payer, self.step.steps_owed.get(), time.saturating_sub(self.step.paid_by_others.get()));

        let reason: Value = match result {
            Ok(_) if self.has_put_off_work() => PUT_OFF.into(),
            Ok(_)
                if self.is_reopening
                    && (self.world.changes().len() > start.changes || self.step.has_met_script.get()) =>
            {
                NOT_REOPENED.into()
            }
            Ok(_) if self.read_only && !self.world.changes()[start.changes..].iter().all(Change::may_trail) => {
                READ_ONLY.into()
            }
            Ok(outcome) => {
                self.commit(start);
                return outcome.map_err(Stop::message);
            }
            Err(_) => {
                self.panics += 1;
                PANICKED.into()
            }
        };
        self.roll_back(start);
        Err(Language::ENGLISH.text(reason))
    }

    /// Asks the rules something on a player's behalf, outside any step.
    pub fn ask_as<T>(&mut self, player: PersonId, question: impl FnOnce(&Turn) -> T) -> T {
        question(&Turn { runtime: self, actor: player })
    }

    pub fn savepoint(&self) -> Savepoint {
        Savepoint {
            changes: self.world.changes().len(),
            messages: self.outbox.messages.len(),
            passages: self.outbox.passages.len(),
            unheard: self.step.unheard.len(),
            asked: self.step.asked.len(),
            play_requests: self.outbox.play_requests.len(),
        }
    }

    /// For each record written since, one change from how it was then to how it is now.
    pub fn changes_since(&self, savepoint: Savepoint) -> Vec<Change> {
        self.world.net_changes_except(savepoint.changes, &self.step.outside_history)
    }

    pub fn lines_since(&self, savepoint: Savepoint) -> usize {
        self.outbox.messages.len().saturating_sub(savepoint.messages)
    }

    fn roll_back(&mut self, savepoint: Savepoint) {
        let changes = &self.world.changes()[savepoint.changes..];
        for begun in changes.iter().filter(|change| change.key.kind == Kind::Wait && change.before.is_none()) {
            self.interpreter.waiting.get_mut().remove(&EntryId(begun.key.id));
        }
        let touched = bodies_in(changes);
        self.world.roll_back(savepoint.changes);
        self.step.outside_history.retain(|run| run.start < savepoint.changes);
        self.withdraw_script_questions(savepoint.asked);
        self.outbox.messages.truncate(savepoint.messages);
        self.outbox.passages.truncate(savepoint.passages);
        self.outbox.play_requests.truncate(savepoint.play_requests);
        self.step.unheard.truncate(savepoint.unheard);
        touched.into_iter().for_each(|person| self.match_session_to_body(person));
    }

    fn commit(&mut self, start: Savepoint) {
        self.outbox.commit();
        self.commit_script_questions();
        self.revision += u64::from(!self.world.changes()[start.changes..].iter().all(Change::may_trail));
        if !self.outbox.traffic.is_empty() && !self.scheduler.has(Wake::CrowdNews) {
            self.scheduler.set(Wake::CrowdNews, self.now + CROWD_NEWS_DELAY);
        }
        let followed: Vec<Change> =
            self.world.changes()[start.changes..].iter().filter(|change| is_followed(change)).cloned().collect();
        followed.iter().for_each(|change| self.follow_change(change));
    }

    /// Players who were in the world when it was last stored are there still, as after a lost connection.
    pub(super) fn take_in_stored_world(&mut self) {
        self.world.ids::<Person>().into_iter().for_each(|person| self.match_session_to_body(person));
        self.playing().into_iter().for_each(|player| self.match_session_to_play(player));
        self.schedule_stored_jobs();
    }

    pub fn take_changes(&mut self) -> Vec<Change> {
        self.world.take_changes()
    }

    /// Takes back changes that could not be stored, given oldest first, with any not yet taken, and gives them all.
    /// From now on, whatever would change the world is refused.
    pub fn storage_failed(&mut self, mut unstored: Vec<Change>) -> Vec<Change> {
        unstored.extend(self.world.take_changes());
        self.world.revert(&unstored);
        self.outbox.messages.clear();
        self.read_only = true;
        bodies_in(&unstored).into_iter().for_each(|person| self.match_session_to_body(person));
        unstored.iter().for_each(|change| self.follow_change(change));
        // What a script did before it asked may have been taken back, so the rest of it must not run.
        self.players.values_mut().for_each(|player| player.questions.retain(|question| question.of_script.is_none()));
        unstored
    }

    /// True if it did not until now.
    pub fn storage_works(&mut self) -> bool {
        std::mem::take(&mut self.read_only)
    }

    /// A play can change only while the shared world can store it.
    pub fn set_read_only(&mut self, is_read_only: bool) {
        self.read_only = is_read_only;
    }

    pub fn is_read_only(&self) -> bool {
        self.read_only
    }

    /// Counts the steps that have changed more than bookkeeping.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// How many steps have panicked and been rolled back.
    pub fn panics(&self) -> u64 {
        self.panics
    }

    /// While this is on, a step that would change anything or run a script is rolled back.
    pub fn set_reopening(&mut self, is_reopening: bool) {
        self.is_reopening = is_reopening;
    }

    /// No script may run while a question is being reopened, since nothing shows that it would ask the same again.
    pub fn forbids_scripts(&self) -> bool {
        self.step.has_met_script.set(self.is_reopening);
        self.is_reopening
    }

    pub fn is_in_step(&self) -> bool {
        self.step.is_running
    }

    pub fn is_in_script(&self) -> bool {
        self.step.is_in_script
    }
}

fn bodies_in(changes: &[Change]) -> BTreeSet<PersonId> {
    changes.iter().filter(|change| change.key.kind == Kind::Body).map(|change| PersonId(change.key.id)).collect()
}

impl<Actor> Turn<'_, Actor> {
    /// Leaves neither changes nor messages behind if the action is refused.
    pub fn all_or_nothing<T>(&mut self, action: impl FnOnce(&mut Self) -> Outcome<T>) -> Outcome<T> {
        let savepoint = self.savepoint();
        let outcome = action(self);
        if outcome.as_ref().is_err_and(Stop::is_refusal) {
            self.roll_back(savepoint);
        }
        outcome
    }

    pub fn roll_back(&mut self, savepoint: Savepoint) {
        self.runtime.roll_back(savepoint);
    }

    /// Makes changes that are stored and rolled back as any others are, but that [`Runtime::changes_since`] leaves out.
    pub fn outside_history(&mut self, change: impl FnOnce(&mut World)) {
        let first = self.world.changes().len();
        change(&mut self.runtime.world);
        self.runtime.step.outside_history.push(first..self.runtime.world.changes().len());
    }

    /// Carries on as someone else, such as the victim of a blow.
    pub fn acting_as<T>(&mut self, person: PersonId, action: impl FnOnce(&mut Turn) -> T) -> T {
        action(&mut Turn { runtime: self.runtime, actor: person })
    }

    pub fn without_actor(&mut self) -> Turn<'_, Nobody> {
        Turn { runtime: self.runtime, actor: Nobody }
    }

    /// While this runs, no script starts another.
    pub fn as_script<T>(&mut self, run: impl FnOnce(&mut Self) -> T) -> T {
        let before = std::mem::replace(&mut self.runtime.step.is_in_script, true);
        let result = run(self);
        self.runtime.step.is_in_script = before;
        result
    }

    pub fn halt_command(&mut self) {
        self.runtime.step.is_command_halted = true;
    }

    pub fn take_halt(&mut self) -> bool {
        std::mem::take(&mut self.runtime.step.is_command_halted)
    }

    pub fn keep_for_later(&mut self, actor: Option<PersonId>, event: Event) {
        self.runtime.step.unheard.push((actor, event));
    }

    /// What scripts have done since the savepoint.
    pub fn take_unheard(&mut self, savepoint: Savepoint) -> Vec<(Option<PersonId>, Event)> {
        let unheard = &mut self.runtime.step.unheard;
        unheard.split_off(savepoint.unheard.min(unheard.len()))
    }

    pub fn world_mut(&mut self) -> &mut World {
        &mut self.runtime.world
    }

    pub fn add<T: Stored>(&mut self, record: T) -> T::Id {
        self.runtime.world.add(record)
    }

    pub fn put<T: Stored>(&mut self, id: T::Id, record: T) {
        self.runtime.world.put(id, record);
    }

    pub fn remove<T: Stored>(&mut self, id: T::Id) {
        self.runtime.world.remove::<T>(id);
    }

    pub fn edit<T: Stored, R>(&mut self, id: T::Id, change: impl FnOnce(&mut T) -> R) -> R {
        self.runtime.world.edit(id, change)
    }

    pub fn edit_body<R>(&mut self, person: PersonId, change: impl FnOnce(&mut Body) -> R) -> R {
        self.edit(person, change)
    }

    pub fn minds(&mut self) -> &mut Minds {
        &mut self.runtime.minds
    }

    pub fn use_up_claim_code(&mut self) {
        self.runtime.claim_code = None;
    }

    pub fn random(&mut self) -> &mut fastrand::Rng {
        &mut self.runtime.random
    }

    /// The original's roll: 0 to 100, the two ends half as likely as the rest.
    pub fn roll(&mut self) -> i32 {
        (self.random().f64() * 100.0).round() as i32
    }

    pub fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.random().u32(..choices.len() as u32) as usize].clone()
    }

    pub fn random_direction(&mut self) -> Direction {
        self.pick(&Direction::SIX)
    }
}

impl Turn<'_> {
    /// Tells the player why an action stopped, if that needs saying.
    pub fn report(&mut self, outcome: Outcome) {
        if let Some(stop) = outcome.err().filter(Stop::is_refusal) {
            self.warn(stop.reason());
        }
    }

    /// Acts on each item of a list. A refusal costs only its own item.
    pub fn for_each<T>(&mut self, items: Vec<T>, action: impl Fn(&mut Turn, T) -> Outcome) -> Outcome {
        let mut all = Ok(());
        for item in items {
            match self.all_or_nothing(|turn| action(turn, item)) {
                Ok(()) => {}
                Err(Stop::Moved) => return Err(Stop::Moved),
                stopped => {
                    self.report(stopped);
                    all = Err(Stop::Failed);
                }
            }
        }
        all
    }
}

#[cfg(test)]
mod tests {
    use world::{Room, RoomId, Rules, Timer};

    use super::*;
    use crate::runtime::Hooks;

    fn runtime() -> Runtime {
        let hooks = Hooks {
            run_label: |_, _, _, _| false,
            veto: |_, _| None,
            react: |_, _, _| {},
            perform: |_, _, _| {},
            description: |_, _, _| None,
            status: |_, _, _| None,
            is_dark: |_, _, _| None,
            play_walks: |_| Vec::new(),
        };
        Runtime::new(World::rebuilt(|| Direction::Up), Rules::default(), hooks, 1, 0)
    }

    #[test]
    fn a_step_that_panics_or_is_refused_leaves_no_record_output_or_timer() {
        for panics in [true, false] {
            let mut runtime = runtime();
            let before = runtime.world().clone();
            let outcome = runtime.step(Payer::Host, |turn| -> Outcome {
                turn.remove::<Room>(RoomId::VOID);
                turn.add(Timer::default());
                turn.send(PersonId(1), crate::output::Output::Preferences);
                assert!(!panics, "a fault in a rule");
                refuse!("No.")
            });
            assert_eq!(outcome.unwrap_err(), if panics { Language::ENGLISH.text(PANICKED) } else { "No.".into() });
            assert!(*runtime.world() == before && runtime.take_output().is_empty());
            assert_eq!((runtime.next_deadline(), runtime.panics()), (None, u64::from(panics)));
        }
    }
}
