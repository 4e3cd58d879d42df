//! Playing on a virtual clock: the interface of bots, and of recorded walks.

use serde::{Deserialize, Serialize};
use text::names::composed;
use text::{Block, Renderer};
use world::{Millis, PersonId, Step, Walk};

use crate::actions::accounts::account_id;
use crate::actions::presence::Arrival;
use crate::host::Engine;
use crate::output::Output;
use crate::runtime::SECOND;

/// One `wait` may be a week, in seconds.
const LONGEST_WAIT: f64 = 604_800.0;
/// In bytes, for each player of a stranger's walk.
const MOST_UNREAD: usize = 256 << 10;
const TESTER: &str = "tester";
const OUT_OF_TIME: &str = "the time that a server gives to tests has run out";

/// What a player saw, and how things stand.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Observation {
    pub text: String,
    pub room: String,
    pub holding: Vec<String>,
    pub experience: i32,
}

impl Observation {
    /// Each way in which it differs from what the step expects.
    pub fn mismatches(&self, step: &Step) -> Vec<String> {
        let squeezed = |text: &str| composed(text).split_whitespace().collect::<Vec<_>>().join(" ");
        let text = squeezed(&self.text);
        let missing = step
            .see
            .iter()
            .filter(|fragment| !text.contains(&squeezed(fragment)))
            .map(|fragment| format!("did not see {fragment:?}"));
        let unwanted = step
            .not
            .iter()
            .filter(|fragment| text.contains(&squeezed(fragment)))
            .map(|fragment| format!("saw {fragment:?}"));
        let room = step
            .room
            .iter()
            .filter(|room| composed(room) != composed(&self.room))
            .map(|room| format!("is in {:?}, not {room:?}", self.room));
        let holding = step
            .holding
            .iter()
            .filter(|held| !held.iter().map(|name| composed(name)).eq(self.holding.iter().map(|name| composed(name))))
            .map(|held| format!("holds {:?}, not {held:?}", self.holding));
        let experience = step
            .experience
            .filter(|points| *points != self.experience)
            .map(|points| format!("has {} experience, not {points}", self.experience));
        missing.chain(unwanted).chain(room).chain(holding).chain(experience).collect()
    }

    pub fn of(engine: &Engine, player: PersonId, text: String) -> Observation {
        let (engine, player) = engine.scene_of(player);
        let (world, body) = (engine.world(), engine.world().body(player));
        let mut holding: Vec<String> = world.carried(player).map(|item| world.object_of(item).key.clone()).collect();
        holding.sort();
        Observation {
            text,
            room: world.room(body.room).key.clone(),
            holding,
            experience: world.person(player).experience,
        }
    }
}

/// An engine whose clock moves only when told to, and whose output is collected as plain text for each player.
pub struct Rehearsal {
    pub engine: Engine,
    unread: std::collections::BTreeMap<PersonId, String>,
    /// Asked before each line and timer, since the engine has no real clock.
    is_out_of_time: Option<Box<dyn Fn() -> bool>>,
}

impl Rehearsal {
    /// Where a seeded game's clock starts: noon on a Saturday, when no world is closed.
    pub const START: Millis = 946_728_000_000;

    pub fn new(engine: Engine) -> Rehearsal {
        Rehearsal { engine, unread: Default::default(), is_out_of_time: None }
    }

    /// For a stranger's walks: once this is true, every step fails. Their changes are not kept for the taking.
    pub fn until(self, is_out_of_time: impl Fn() -> bool + 'static) -> Rehearsal {
        Rehearsal { is_out_of_time: Some(Box::new(is_out_of_time)), ..self }
    }

    fn must_stop(&self) -> bool {
        self.is_out_of_time.as_ref().is_some_and(|is_out_of_time| is_out_of_time())
    }

    fn advance(&mut self, now: Millis) {
        while !self.must_stop() && self.engine.advance_one_timer(now) {
            self.collect();
        }
    }

    pub fn enter(&mut self, user: &str, administrator: bool) -> Result<PersonId, String> {
        self.engine.enter(&Arrival { administrator, can_prefill: true, ..Arrival::new(user) })
    }

    /// The delay after an attack, or after a heavy script, is skipped over.
    pub fn send(&mut self, player: PersonId, line: &str) -> Observation {
        self.engine.line(player, line);
        self.advance(self.engine.ready_at(player));
        self.observe(player)
    }

    pub fn wait(&mut self, player: PersonId, seconds: f64) -> Result<Observation, String> {
        if !(0.0..=LONGEST_WAIT).contains(&seconds) {
            return Err(format!("a wait is from 0 to {LONGEST_WAIT} seconds"));
        }
        self.advance(self.engine.now() + (seconds * SECOND as f64).round() as Millis);
        Ok(self.observe(player))
    }

    pub fn take(&mut self, player: PersonId, step: &Step) -> Result<Observation, String> {
        match (&step.send, step.wait) {
            (Some(line), None) => Ok(self.send(player, line)),
            (None, Some(seconds)) => self.wait(player, seconds),
            _ => Err("a step has either \"send\" or \"wait\"".to_string()),
        }
    }

    /// All that the player has been shown since the last time. An open prompt is not part of it.
    pub fn observe(&mut self, player: PersonId) -> Observation {
        self.collect();
        Observation::of(&self.engine, player, self.unread.remove(&player).unwrap_or_default())
    }

    fn collect(&mut self) {
        let is_limited = self.is_out_of_time.is_some();
        if is_limited {
            self.engine.take_changes();
        }
        for (reader, output) in self.engine.take_output() {
            let unread = self.unread.entry(reader).or_default();
            match output {
                Output::Text(_) | Output::Private(_) | Output::Download { .. }
                    if is_limited && unread.len() > MOST_UNREAD => {}
                Output::Text(block) | Output::Private(block) => Renderer::default().block(&block, unread),
                Output::Download { content, .. } => Renderer::default().block(&Block::code(&content), unread),
                Output::OpenDoor(name) => {
                    unread.extend(["The game ", &name, " needs a real connection or terminal.\n"]);
                    self.engine.forget_door(reader);
                }
                Output::SetPassword { .. } => unread.push_str("Passwords cannot be changed here.\n"),
                Output::Preferences | Output::Closed => {}
            }
        }
    }

    /// Plays a walk to its end or its first failed step, and then has its players quit. `suffix` ends each account id,
    /// so that one world can be walked again by newcomers.
    pub fn walk(&mut self, walk: &Walk, suffix: &str) -> Result<(), String> {
        let mut players = std::collections::BTreeMap::new();
        let outcome = walk.steps.iter().zip(1..).try_for_each(|(step, number)| {
            let who = step.who.as_deref().unwrap_or(TESTER);
            if !players.contains_key(who) {
                let administrator = step.who.is_none() && walk.role.as_deref() == Some("manager");
                let player = self.enter(&account_id(&format!("{who}{suffix}"))?, administrator)?;
                self.observe(player);
                players.insert(who, player);
            }
            self.pass(players[who], step).map_err(|failure| format!("step {number} {failure}"))
        });
        for player in players.into_values() {
            self.engine.log_out(player);
            self.observe(player);
        }
        self.engine.take_changes();
        outcome
    }

    /// What a newcomer sees on arriving and after each step. It checks nothing.
    pub fn observe_steps(&mut self, steps: &[Step]) -> Result<Vec<Observation>, String> {
        let player = self.enter(TESTER, false)?;
        let mut seen = vec![self.observe(player)];
        for step in steps {
            seen.push(self.take(player, step)?);
            if self.must_stop() {
                return Err(OUT_OF_TIME.into());
            }
        }
        Ok(seen)
    }

    fn pass(&mut self, player: PersonId, step: &Step) -> Result<(), String> {
        let mut failure = String::new();
        for _ in 0..step.tries.unwrap_or(1).clamp(1, 10_000) {
            let seen = self.take(player, step).map_err(|problem| format!("is wrong: {problem}"))?;
            if self.must_stop() {
                return Err(format!("was not finished: {OUT_OF_TIME}"));
            }
            let mismatches = seen.mismatches(step);
            if mismatches.is_empty() {
                return Ok(());
            }
            let action = step.send.as_ref().map_or_else(|| "a wait".to_string(), |line| format!("{line:?}"));
            failure = format!("({action}): {}\n{}", mismatches.join("; "), seen.text.trim_end());
        }
        Err(failure)
    }
}
