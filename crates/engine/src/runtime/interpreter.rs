//! The Lua states, and what is remembered of scripts between their runs. None of it is stored.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::sync::Arc;

use lua::{Failure, Manifest, Paused, Scripts};
use rustc_hash::FxHashMap;
use world::{AreaId, EntryId, PersonId, Repeat, RoomId, Subject, Thing};

use super::minds::MindIndexes;
use super::script_memory::Reservation;
use super::shared::Shared;

/// A state that is made when it is first needed. It is taken out while it runs.
#[derive(Clone, Default)]
pub struct State(Shared<Option<Box<Scripts>>>);

impl State {
    pub fn take(&self) -> Box<Scripts> {
        self.0.lock().take().unwrap_or_default()
    }

    pub fn give_back(&self, scripts: Box<Scripts>) {
        *self.0.lock() = Some(scripts);
    }

    pub fn with<T>(&self, action: impl FnOnce(&mut Scripts) -> T) -> T {
        let mut scripts = self.take();
        let result = action(&mut scripts);
        self.give_back(scripts);
        result
    }
}

/// What a script declares, for as long as this is its source.
pub struct Loaded {
    pub source: Arc<str>,
    /// None if its top level fails.
    pub manifest: Option<Arc<Manifest>>,
    /// The script has to be loaded again when any of these would have another answer.
    pub lookups: Vec<LibraryLookup>,
}

/// One `require` of a script's top level, and the source that it found.
pub struct LibraryLookup {
    pub name: String,
    pub from: Option<String>,
    pub found: Option<Arc<str>>,
}

/// The `every`s of one subject.
pub struct Repeating {
    pub progress: Repeat,
    /// The stored copy of the progress. Only a script with a long period has one.
    pub record: Option<EntryId>,
}

/// A run that has called `wait`.
pub struct Waiting {
    pub area: AreaId,
    /// If so, the run ends when the script is removed. What `@lua` runs belongs to no script.
    pub had_script: bool,
    pub paused: Paused,
    pub _memory: Reservation,
}

/// What is costly to make and holds nothing of any player's. All the plays of a version have this in common.
#[derive(Clone, Default)]
pub struct SharedCaches {
    pub for_runs: State,
    /// A run can make a player look around, so views and loading have a state of their own.
    pub for_reading: State,
    pub loaded: Shared<FxHashMap<Thing, Loaded>>,
    pub minds: Shared<MindIndexes>,
}

#[derive(Default)]
pub struct Interpreter {
    pub shared: SharedCaches,
    /// What failed where nothing could be written: in a view, or in loading.
    pub unlogged: RefCell<BTreeMap<Thing, Failure>>,
    /// The runs are listed by the number of their [`world::Wait`] record.
    pub waiting: RefCell<FxHashMap<EntryId, Waiting>>,
    pub repeating: RefCell<FxHashMap<Subject, Repeating>>,
    /// For each player, what a room's script last said of its darkness. It stands in when the script cannot be run.
    pub last_darkness: RefCell<FxHashMap<PersonId, (RoomId, Option<bool>)>>,
}

impl Interpreter {
    /// A version's scripts are its own, and run in the same Lua states as all others.
    pub fn caches_for_a_version(&self) -> SharedCaches {
        SharedCaches {
            for_runs: self.shared.for_runs.clone(),
            for_reading: self.shared.for_reading.clone(),
            ..SharedCaches::default()
        }
    }
}
