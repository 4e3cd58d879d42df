//! The world in play, with its sessions, scheduler and outbox, and the transaction through which all of them change.
//!
//! Every field is private to this module. The rules read through [`Runtime`], and write through a [`Turn`].

pub mod allowance;
pub mod budget;
mod clock;
mod dialogue;
mod disk_records;
pub mod event;
pub mod interpreter;
mod jobs;
pub mod languages;
pub mod line_limit;
pub mod long_work;
pub mod minds;
mod outbox;
mod people;
pub mod play;
mod presence;
pub mod room_texts;
pub mod scheduler;
pub mod script_memory;
pub mod script_questions;
pub mod session;
mod shared;
mod telling;
mod transaction;

use std::cell::{Cell, RefCell};
use std::ops::Deref;
use std::time::Duration;

use allowance::Allowance;
use budget::{Budgets, Payer};
use event::{Event, Launch, Variables};
use interpreter::Interpreter;
use line_limit::LineLimit;
use long_work::LongWork;
use minds::Minds;
use outbox::Outbox;
use play::{FailedWalk, PlayContext, WalkJob};
use rustc_hash::FxHashMap;
use scheduler::Scheduler;
use script_memory::{Reservation, ScriptMemory};
use script_questions::ScriptQuestion;
use session::{Activity, Session};
use world::{Millis, PersonId, RecordReader, RoomId, Rules, Subject, World};

use crate::outcome::Outcome;
use crate::output::{InstalledDoor, Prompt};

pub use outbox::{CROWD, Passage};
pub use telling::LISTING_LIMIT;
pub use transaction::{PANICKED, READ_ONLY, Savepoint};

pub const SECOND: Millis = 1000;

pub struct Runtime {
    world: World,
    rules: Rules,
    random: fastrand::Rng,
    now: Millis,
    utc_offset: i32,
    players: FxHashMap<PersonId, Player>,
    scheduler: Scheduler,
    outbox: Outbox,
    step: StepState,
    hooks: Hooks,
    /// Views are paid for too, and they run while the runtime is only being read.
    budgets: RefCell<Budgets>,
    charges_real_time: bool,
    script_memory: ScriptMemory,
    minds: Minds,
    interpreter: Interpreter,
    doors: Vec<InstalledDoor>,
    claim_code: Option<String>,
    /// Where the server's page is, such as `https://hall.example.org`.
    web_address: String,
    play: Option<PlayContext>,
    /// What the steps of a play have cost since the shared world last paid for them.
    steps_spent: u32,
    reader: Option<Box<dyn RecordReader>>,
    long_work: Option<LongWork>,
    /// A line is being typed again only to open its question again, so it may have no effect.
    is_reopening: bool,
    read_only: bool,
    panics: u64,
    revision: u64,
    pub room_texts: RefCell<room_texts::RoomTexts>,
}

/// Someone who is in the world.
#[derive(Default)]
struct Player {
    session: Session,
    /// The open prompts. The last is the one that a line answers.
    questions: Vec<OpenQuestion>,
}

/// What lasts for one input or timer.
#[derive(Default)]
struct StepState {
    is_running: bool,
    is_in_script: bool,
    /// How much work earlier steps of this input had put off.
    put_off_before: usize,
    /// The line is answering a question that cannot be answered twice.
    cannot_run_again: bool,
    /// A script was to run while a question was being reopened.
    has_met_script: Cell<bool>,
    /// What scripts have spent of each allowance.
    allowances: RefCell<Vec<(Allowance, lua::Cost)>>,
    /// A handler of `command` has taken the line.
    is_command_halted: bool,
    line_limit: Option<LineLimit>,
    performed_lines: usize,
    payer: Payer,
    /// What the payer owes so far.
    steps_owed: Cell<u32>,
    /// The processor time and the lines of output that have been charged to someone other than the payer.
    paid_by_others: Cell<Duration>,
    lines_paid: usize,
    /// The memory of the timers that have been set.
    reservations: Vec<Reservation>,
    /// The players whom scripts have asked something, in order.
    asked: Vec<PersonId>,
    /// What the player has chosen for each name that fitted several things.
    chosen: Vec<(String, String)>,
    /// What a running script has done, which other scripts hear of when it has ended.
    unheard: Vec<(Option<PersonId>, Event)>,
    /// The runs of the world's journal that belong to no builder's change.
    outside_history: Vec<std::ops::Range<usize>>,
}

/// How actions reach scripts. Scripts call actions in their turn, so they cannot be called by name.
#[derive(Clone, Copy)]
pub struct Hooks {
    /// True if the MDL run started and the label exists.
    pub run_label: fn(&mut Turn, Launch, &str, Variables) -> bool,
    /// Runs the `before` handlers, and gives the lines with which one refuses.
    pub veto: fn(&mut Turn, &Event) -> Option<Vec<text::Line>>,
    /// Runs the `on` handlers for what someone, or no one, has done.
    pub react: fn(&mut Turn<Nobody>, Option<PersonId>, &Event),
    /// Runs a line that a thing's script has a player perform. The commands lie above the scripts.
    pub perform: fn(&mut Turn, world::Thing, &str),
    /// What a script shows this viewer in place of a description. It may have markup, and so may the next.
    pub description: fn(&Runtime, Subject, PersonId) -> Option<String>,
    /// What an area's script tells this viewer of how they stand.
    pub status: fn(&Runtime, world::AreaId, PersonId) -> Option<String>,
    pub is_dark: fn(&Runtime, RoomId, PersonId) -> Option<bool>,
    /// Plays an area's walks in an engine of their own, and gives those that fail.
    pub play_walks: fn(&WalkJob) -> Vec<FailedWalk>,
}

/// The right to change the runtime within a transaction, on behalf of an actor: a player, a monster, or [`Nobody`].
pub struct Turn<'r, Actor = PersonId> {
    runtime: &'r mut Runtime,
    actor: Actor,
}

/// The actor of what the host or a timer does.
#[derive(Clone, Copy)]
pub struct Nobody;

impl<Actor> Deref for Turn<'_, Actor> {
    type Target = Runtime;

    fn deref(&self) -> &Runtime {
        self.runtime
    }
}

/// What is done with the result of a dialogue of several steps.
pub type Then<T> = Box<dyn FnOnce(&mut Turn, T) -> Outcome + Send>;

type Continuation = Box<dyn FnOnce(&mut Turn, Option<&str>) -> Outcome + Send>;

/// An open prompt: a closure that waits for the player's next line.
pub struct OpenQuestion {
    prompt: Prompt,
    activity: Option<Activity>,
    of_script: Option<ScriptQuestion>,
    /// The answer runs under the limit of the line that led to the question.
    limit: Option<LineLimit>,
    is_for_a_name: bool,
    then: Continuation,
}

/// Acts on an argument or an answer. It runs again once the player has chosen among several things.
pub trait Handler: Fn(&mut Turn, &str) -> Outcome + Send + 'static {}

impl<F: Fn(&mut Turn, &str) -> Outcome + Send + 'static> Handler for F {}

impl Runtime {
    pub fn new(world: World, rules: Rules, hooks: Hooks, seed: u64, now: Millis) -> Runtime {
        let mut runtime = Runtime {
            world,
            rules,
            random: fastrand::Rng::with_seed(seed),
            now,
            utc_offset: 0,
            players: FxHashMap::default(),
            scheduler: Scheduler::default(),
            outbox: Outbox::default(),
            step: StepState::default(),
            hooks,
            budgets: RefCell::default(),
            charges_real_time: false,
            script_memory: ScriptMemory::default(),
            minds: Minds::default(),
            interpreter: Interpreter::default(),
            doors: Vec::new(),
            claim_code: None,
            web_address: String::new(),
            play: None,
            steps_spent: 0,
            reader: None,
            long_work: None,
            is_reopening: false,
            read_only: false,
            panics: 0,
            revision: 0,
            room_texts: RefCell::default(),
        };
        runtime.take_in_stored_world();
        runtime
    }

    pub fn world(&self) -> &World {
        &self.world
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn set_rules(&mut self, rules: Rules) {
        self.rules = rules;
    }

    pub fn hooks(&self) -> Hooks {
        self.hooks
    }

    pub fn interpreter(&self) -> &Interpreter {
        &self.interpreter
    }

    pub fn player_count(&self) -> usize {
        self.players.len()
    }

    pub fn doors(&self) -> &[InstalledDoor] {
        &self.doors
    }

    pub fn set_doors(&mut self, doors: Vec<InstalledDoor>) {
        self.doors = doors;
    }

    pub fn web_address(&self) -> &str {
        &self.web_address
    }

    pub fn set_web_address(&mut self, address: String) {
        self.web_address = address;
    }

    pub fn new_seed(&mut self) -> u64 {
        self.random.u64(..)
    }

    pub fn is_claim_code(&self, typed: &str) -> bool {
        self.claim_code.as_ref().is_some_and(|code| code.eq_ignore_ascii_case(typed.trim()))
    }

    pub fn set_claim_code(&mut self, code: Option<String>) {
        self.claim_code = code;
    }
}
