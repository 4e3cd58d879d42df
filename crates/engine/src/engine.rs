//! The engine's state, and the step that every input and timer goes through.

use std::collections::{BTreeMap, BTreeSet};
use std::panic::{AssertUnwindSafe, catch_unwind};

use rustc_hash::FxHashMap;

use crate::prelude::*;
use crate::session::Session;
use crate::tell::Traffic;

/// Why a command did not run to its end.
#[derive(Debug, PartialEq)]
pub(crate) enum Stop {
    Refused(String),
    /// A typed name fits several things. The player may be offered the choice.
    Ambiguous {
        typed: String,
        choices: Vec<String>,
    },
    /// A script moved the player, which abandons the rest of the action.
    Moved,
}

pub(crate) type Outcome<T = ()> = Result<T, Stop>;

impl Stop {
    /// For places that never ask which of several things was meant.
    pub fn without_choice(self) -> Stop {
        if matches!(self, Stop::Ambiguous { .. }) { Stop::Refused(self.message()) } else { self }
    }

    pub fn message(self) -> String {
        match self {
            Stop::Refused(reason) => reason,
            Stop::Ambiguous { typed, choices } => format!("\"{typed}\" could mean {}.", text::joined(&choices, "or")),
            Stop::Moved => String::new(),
        }
    }
}

const READ_ONLY: &str =
    "The world cannot be saved just now, so that did not happen. You can still look around and talk.";
const PANICKED: &str = "Something went wrong inside the game, so that did not happen. The fault has been logged.";

/// A world in play.
///
/// The host calls [`advance`](Engine::advance) with the time, then feeds in [`enter`](Engine::enter),
/// [`line`](Engine::line), [`end_of_input`](Engine::end_of_input) or [`disconnect`](Engine::disconnect). After that it
/// takes the [changes](Engine::take_changes) and the [output](Engine::take_output), and holds the output back until
/// the changes are on disk.
pub struct Engine {
    pub(crate) world: World,
    pub(crate) rules: Rules,
    pub(crate) random: fastrand::Rng,
    pub(crate) now: Millis,
    pub(crate) utc_offset: i32,
    /// The player whom the step is for.
    pub(crate) me: PersonId,
    pub(crate) sessions: FxHashMap<PersonId, Session>,
    /// These two stand in, for reading and for writing, for the session of someone who has none.
    pub(crate) no_session: Session,
    pub(crate) discarded_session: Session,
    pub(crate) timers: BTreeSet<(Millis, PersonId)>,
    pub(crate) output: Vec<(PersonId, Output)>,
    pub(crate) crowd_traffic: BTreeMap<RoomId, Traffic>,
    pub(crate) crowd_news_at: Option<Millis>,
    pub(crate) script_running: bool,
    /// What scripts may still spend in this step.
    pub(crate) steps_left: u32,
    pub(crate) claim_code: Option<String>,
    pub(crate) doors: Vec<crate::InstalledDoor>,
    pub(crate) minds: crate::community::Minds,
    read_only: bool,
    panics: u64,
}

impl Engine {
    /// Players who were in the world when it was last stored are there still, as after a lost connection.
    pub fn new(world: World, rules: Rules, seed: u64, now: Millis) -> Engine {
        let mut engine = Engine {
            world,
            rules,
            random: fastrand::Rng::with_seed(seed),
            now,
            utc_offset: 0,
            me: PersonId(0),
            sessions: FxHashMap::default(),
            no_session: Session::default(),
            discarded_session: Session::default(),
            timers: BTreeSet::new(),
            output: Vec::new(),
            crowd_traffic: BTreeMap::new(),
            crowd_news_at: None,
            script_running: false,
            steps_left: 0,
            claim_code: None,
            doors: Vec::new(),
            minds: Default::default(),
            read_only: false,
            panics: 0,
        };
        for person in engine.world.ids::<Person>() {
            engine.match_session_to_body(person);
        }
        engine
    }

    pub fn world(&self) -> &World {
        &self.world
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// A typed line: a command, or the answer to the open prompt. Hold lines back until [`Engine::ready_at`].
    pub fn line(&mut self, player: PersonId, line: &str) {
        let line = text::printable(line);
        self.input(player, |engine| match engine.session_mut().questions.pop() {
            Some(question) => question.answer(engine, Some(&line)),
            None => engine.command_line(&line),
        });
    }

    /// Cancels the open prompt, or quits at the main one.
    pub fn end_of_input(&mut self, player: PersonId) {
        self.input(player, |engine| match engine.session_mut().questions.pop() {
            Some(question) => question.answer(engine, None),
            None => engine.quit(""),
        });
    }

    pub fn take_changes(&mut self) -> Vec<Change> {
        self.world.take_changes()
    }

    pub fn take_output(&mut self) -> Vec<(PersonId, Output)> {
        std::mem::take(&mut self.output)
    }

    /// Takes back changes that could not be stored, given oldest first, with any not yet taken. The host must drop
    /// the output that waited for them. Until [`Engine::storage_works`], whatever would change the world is refused.
    pub fn storage_failed(&mut self, mut unstored: Vec<Change>) {
        unstored.extend(self.world.take_changes());
        self.world.revert(&unstored);
        self.output.clear();
        self.read_only = true;
        bodies_in(&unstored).into_iter().for_each(|person| self.match_session_to_body(person));
        self.announce("The world cannot be saved just now. The last moment has been undone, and nothing can change until the host mends that.");
    }

    pub fn storage_works(&mut self) {
        if std::mem::take(&mut self.read_only) {
            self.announce("The world is being saved again. Carry on.");
        }
    }

    pub fn is_read_only(&self) -> bool {
        self.read_only
    }

    /// How many steps have panicked and been rolled back.
    pub fn panics(&self) -> u64 {
        self.panics
    }

    pub(crate) fn input(&mut self, player: PersonId, action: impl FnOnce(&mut Engine) -> Outcome) {
        if !self.sessions.contains_key(&player) {
            return;
        }
        let failure = self.step(player, |engine| {
            let outcome = action(engine);
            engine.report(outcome);
            engine.after_input();
            Ok(())
        });
        if let Err(reason) = failure {
            self.session_mut().questions.clear();
            self.session_mut().activity = None;
            self.warn(reason);
        }
    }

    /// Runs one action whole or not at all: one that panics, or that changes a read-only world, leaves no trace.
    pub(crate) fn step<T>(
        &mut self,
        player: PersonId,
        action: impl FnOnce(&mut Engine) -> Outcome<T>,
    ) -> Result<T, String> {
        let (change_mark, output_mark) = (self.world.changes().len(), self.output.len());
        let allowance = self.rules.limits().steps.saturating_mul(10);
        (self.me, self.steps_left) = (player, allowance);
        let result = catch_unwind(AssertUnwindSafe(|| action(self)));
        (self.me, self.script_running) = (player, false);
        self.charge_steps(allowance - self.steps_left);
        self.charge_for_lines(self.output.len() - output_mark);

        let changes = &self.world.changes()[change_mark..];
        let reason = match result {
            Ok(_) if self.read_only && !changes.iter().all(Change::may_trail) => READ_ONLY,
            Ok(outcome) => return outcome.map_err(Stop::message),
            Err(_) => {
                self.panics += 1;
                PANICKED
            }
        };
        let touched = bodies_in(changes);
        self.world.roll_back(change_mark);
        self.output.truncate(output_mark);
        touched.into_iter().for_each(|person| self.match_session_to_body(person));
        Err(reason.to_string())
    }

    /// As [`Engine::step`], for what the host does with no player behind it.
    pub(crate) fn host_step<T>(&mut self, action: impl FnOnce(&mut Engine) -> Outcome<T>) -> Result<T, String> {
        self.step(PersonId(0), action)
    }

    /// Carries on as another player, such as the victim of a blow.
    pub(crate) fn acting_as<T>(&mut self, player: PersonId, action: impl FnOnce(&mut Engine) -> T) -> T {
        let before = std::mem::replace(&mut self.me, player);
        let result = action(self);
        self.me = before;
        result
    }

    /// Tells the player why an action stopped, if that needs saying.
    pub(crate) fn report(&mut self, outcome: Outcome) {
        match outcome {
            Ok(()) | Err(Stop::Moved) => {}
            Err(stop) => self.warn(stop.message()),
        }
    }

    /// Acts on each item of a list. A refusal costs only its own item.
    pub(crate) fn for_each<T>(&mut self, items: Vec<T>, action: impl Fn(&mut Engine, T) -> Outcome) -> Outcome {
        for item in items {
            match action(self, item) {
                Err(Stop::Moved) => return Err(Stop::Moved),
                outcome => self.report(outcome),
            }
        }
        Ok(())
    }

    /// The original's roll: 0 to 100, the two ends half as likely as the rest.
    pub(crate) fn roll(&mut self) -> i32 {
        (self.random.f64() * 100.0).round() as i32
    }

    pub(crate) fn pick<'a>(&mut self, choices: &[&'a str]) -> &'a str {
        choices[self.random.u32(..choices.len() as u32) as usize]
    }

    pub(crate) fn here(&self) -> RoomId {
        self.body().room
    }

    pub(crate) fn room(&self) -> &Room {
        self.world.room(self.here())
    }

    pub(crate) fn body(&self) -> &Body {
        self.world.body(self.me)
    }

    pub(crate) fn person(&self) -> &Person {
        self.world.person(self.me)
    }

    pub(crate) fn user(&self) -> &str {
        self.user_of(self.me)
    }

    pub(crate) fn user_of(&self, person: PersonId) -> &str {
        self.world.person(person).user.as_deref().unwrap_or_default()
    }

    pub(crate) fn as_owner(&self) -> Owner {
        Owner::User(self.user().to_string())
    }

    pub(crate) fn edit_body<T>(&mut self, person: PersonId, change: impl FnOnce(&mut Body) -> T) -> T {
        self.world.edit(person, change)
    }

    pub(crate) fn edit_floor<T>(&mut self, room: RoomId, change: impl FnOnce(&mut Floor) -> T) -> T {
        self.world.edit(room, change)
    }
}

fn bodies_in(changes: &[Change]) -> BTreeSet<PersonId> {
    changes.iter().filter(|change| change.key.kind == Kind::Body).map(|change| PersonId(change.key.id)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Arrival;

    #[test]
    fn a_command_that_panics_is_rolled_back_and_the_world_goes_on() {
        let mut engine = Engine::new(World::rebuilt(|| Direction::Up), Rules::default(), 1, 0);
        let player = engine.enter(&Arrival::new("aino")).unwrap();
        let before = engine.world.clone();
        engine.take_output();
        engine.input(player, |engine| {
            engine.world.remove::<Room>(RoomId::VOID);
            engine.tell("Half done.");
            panic!("a fault in a rule");
        });
        assert_eq!((&engine.world, engine.panics()), (&before, 1));
        assert_eq!(engine.take_output(), [(player, Output::text(Line::styled(Style::Error, PANICKED)))]);
        engine.line(player, "health");
        assert!(!engine.take_output().is_empty());
    }
}
