//! The Lua states, and what is remembered of scripts between their runs. None of it is stored.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::sync::Arc;

use lua::{Failure, Manifest, Paused, Scripts};
use rustc_hash::FxHashMap;
use world::{AreaId, Subject, Thing};

/// A state that is made when it is first needed. It is out on loan while it runs.
#[derive(Default)]
pub struct State(Cell<Option<Box<Scripts>>>);

impl State {
    pub fn take(&self) -> Box<Scripts> {
        self.0.take().unwrap_or_default()
    }

    pub fn give_back(&self, scripts: Box<Scripts>) {
        self.0.set(Some(scripts));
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
}

/// A run that has called `wait`.
pub struct Waiting {
    pub this: Subject,
    pub area: AreaId,
    pub paused: Paused,
}

#[derive(Default)]
pub struct Interpreter {
    pub for_runs: State,
    /// A run can make a player look around, so views and loading have a state of their own.
    pub for_reading: State,
    pub loaded: RefCell<FxHashMap<Thing, Loaded>>,
    /// What failed where nothing could be written: in a view, or in loading.
    pub unlogged: RefCell<BTreeMap<Thing, Failure>>,
    pub waiting: RefCell<BTreeMap<u64, Waiting>>,
    waits_begun: Cell<u64>,
}

impl Interpreter {
    pub fn keep_waiting(&self, waiting: Waiting) -> u64 {
        let number = self.waits_begun.replace(self.waits_begun.get() + 1);
        self.waiting.borrow_mut().insert(number, waiting);
        number
    }
}
