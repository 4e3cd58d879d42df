//! Playing on a virtual clock: the interface of bots, and of recorded walks.

use serde::{Deserialize, Serialize};
use text::{Block, Renderer};
use world::{Millis, PersonId};

use crate::actions::accounts::account_id;
use crate::actions::presence::Arrival;
use crate::host::Engine;
use crate::output::Output;
use crate::runtime::SECOND;

/// One `wait` may be a week, in seconds.
const LONGEST_WAIT: f64 = 604_800.0;

/// A game with what should be seen along the way.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Walk {
    pub id: String,
    /// The world that the walk was recorded in, as a file name.
    pub dump: Option<String>,
    /// `manager` plays as the administrator.
    #[serde(rename = "as")]
    pub role: Option<String>,
    pub steps: Vec<Step>,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Step {
    /// For a walk of several players: the account that acts. It enters at its first step.
    pub who: Option<String>,
    pub send: Option<String>,
    /// In seconds.
    pub wait: Option<f64>,
    /// Sends the line again, up to this many times in all, until the step passes. For what depends on chance.
    pub tries: Option<u32>,
    pub see: Vec<String>,
    pub not: Vec<String>,
    pub room: Option<String>,
    pub holding: Option<Vec<String>>,
    pub experience: Option<i32>,
}

/// What a player saw, and how things stand.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Observation {
    pub text: String,
    pub room: String,
    pub holding: Vec<String>,
    pub experience: i32,
}

impl Step {
    /// Each way in which an observation differs from what the step expects.
    pub fn mismatches(&self, seen: &Observation) -> Vec<String> {
        let squeezed = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
        let text = squeezed(&seen.text);
        let missing = self
            .see
            .iter()
            .filter(|fragment| !text.contains(&squeezed(fragment)))
            .map(|fragment| format!("did not see {fragment:?}"));
        let unwanted = self
            .not
            .iter()
            .filter(|fragment| text.contains(&squeezed(fragment)))
            .map(|fragment| format!("saw {fragment:?}"));
        let room = self
            .room
            .iter()
            .filter(|room| **room != seen.room)
            .map(|room| format!("is in {:?}, not {room:?}", seen.room));
        let holding = self
            .holding
            .iter()
            .filter(|held| **held != seen.holding)
            .map(|held| format!("holds {:?}, not {held:?}", seen.holding));
        let experience = self
            .experience
            .filter(|points| *points != seen.experience)
            .map(|points| format!("has {} experience, not {points}", seen.experience));
        missing.chain(unwanted).chain(room).chain(holding).chain(experience).collect()
    }
}

impl Observation {
    pub fn of(engine: &Engine, player: PersonId, text: String) -> Observation {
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
}

impl Rehearsal {
    /// Where a seeded game's clock starts: noon on a Saturday, when no world is closed.
    pub const START: Millis = 946_728_000_000;

    pub fn new(engine: Engine) -> Rehearsal {
        Rehearsal { engine, unread: Default::default() }
    }

    pub fn enter(&mut self, user: &str, administrator: bool) -> Result<PersonId, String> {
        self.engine.enter(&Arrival { administrator, can_prefill: true, ..Arrival::new(user) })
    }

    /// The delay after an attack, or after a heavy script, is skipped over.
    pub fn send(&mut self, player: PersonId, line: &str) -> Observation {
        self.engine.line(player, line);
        self.engine.advance(self.engine.ready_at(player));
        self.observe(player)
    }

    pub fn wait(&mut self, player: PersonId, seconds: f64) -> Result<Observation, String> {
        if !(0.0..=LONGEST_WAIT).contains(&seconds) {
            return Err(format!("a wait is from 0 to {LONGEST_WAIT} seconds"));
        }
        self.engine.advance(self.engine.now() + (seconds * SECOND as f64).round() as Millis);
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
        for (reader, output) in self.engine.take_output() {
            let unread = self.unread.entry(reader).or_default();
            match output {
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
        Observation::of(&self.engine, player, self.unread.remove(&player).unwrap_or_default())
    }

    /// Plays a walk to its end or its first failed step, and then has its players quit. `suffix` ends each account id,
    /// so that one world can be walked again by newcomers.
    pub fn walk(&mut self, walk: &Walk, suffix: &str) -> Result<(), String> {
        let mut players = std::collections::BTreeMap::new();
        let outcome = walk.steps.iter().zip(1..).try_for_each(|(step, number)| {
            let who = step.who.as_deref().unwrap_or("tester");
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

    fn pass(&mut self, player: PersonId, step: &Step) -> Result<(), String> {
        let mut failure = String::new();
        for _ in 0..step.tries.unwrap_or(1).clamp(1, 10_000) {
            let seen = self.take(player, step).map_err(|problem| format!("is wrong: {problem}"))?;
            let mismatches = step.mismatches(&seen);
            if mismatches.is_empty() {
                return Ok(());
            }
            let action = step.send.as_ref().map_or_else(|| "a wait".to_string(), |line| format!("{line:?}"));
            failure = format!("({action}): {}\n{}", mismatches.join("; "), seen.text.trim_end());
        }
        Err(failure)
    }
}
