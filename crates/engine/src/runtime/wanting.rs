//! What a step must not wait for: records that stay [on disk](world::Kind::ON_DISK), and long computations.
//!
//! A step that lacks one is rolled back. The host gets it on another thread, and gives the same input again.

use std::any::Any;
use std::sync::Arc;

use world::{Key, Record, Stored};

use super::{Runtime, Turn};
use crate::outcome::{Outcome, Stop};

pub(super) const LACKING: &str = "That is kept on the disk, and cannot be read from here.";
/// Working through this much text takes a millisecond or two.
pub const LONG_TEXT: usize = 16 << 10;

#[derive(Default)]
pub struct Wanted {
    pub records: Vec<Key>,
    pub computations: Vec<Computation>,
}

impl Wanted {
    pub(super) fn count(&self) -> usize {
        self.records.len() + self.computations.len()
    }
}

/// It holds all that it needs, and nothing of the engine.
pub struct Computation(Box<dyn FnOnce() -> Computed + Send>);

/// A computation's input, with its result.
pub struct Computed(Box<dyn Any + Send>);

impl Computation {
    pub fn run(self) -> Computed {
        self.0()
    }
}

impl Runtime {
    pub fn put_off_long_work(&mut self, computed: Vec<Computed>) {
        self.computed = Some(computed);
    }

    pub fn take_wanted(&mut self) -> Option<Wanted> {
        self.computed = None;
        self.step.wanted_before = 0;
        (self.wanted.count() > 0).then(|| std::mem::take(&mut self.wanted))
    }

    /// If so, this step is rolled back whatever else it does.
    pub fn lacks_something(&self) -> bool {
        self.wanted.count() > self.step.wanted_before
    }

    /// One that has been written meanwhile is newer than what was fetched.
    pub fn take_in(&mut self, fetched: &[(Key, Record)]) {
        for (key, record) in fetched {
            if self.world.record(*key).is_none() {
                self.world.load(key.id, record.clone());
            }
        }
    }

    pub fn unload_stored(&mut self) {
        self.world.unload_stored();
    }
}

impl<Actor> Turn<'_, Actor> {
    pub fn fetch<T: Stored>(&mut self, id: T::Id) -> Outcome<Arc<T>> {
        self.fetch_all(&[id]).map(|mut records| records.remove(0))
    }

    pub fn fetch_all<T: Stored>(&mut self, ids: &[T::Id]) -> Outcome<Vec<Arc<T>>> {
        let lacking: Vec<Key> =
            ids.iter().filter(|id| !self.world.has::<T>(**id)).map(|id| Key::of::<T>(*id)).collect();
        if !lacking.is_empty() {
            self.runtime.wanted.records.extend(lacking);
            return Err(Stop::Refused(LACKING.into()));
        }
        Ok(ids.iter().map(|id| self.world.share(*id)).collect())
    }

    /// The result of `work` on an input of so many bytes of text. The actor pays for it, wherever it is done.
    pub fn compute<I, T>(&mut self, bytes: usize, input: I, work: fn(&I) -> T) -> Outcome<T>
    where
        I: PartialEq + Send + 'static,
        T: Send + 'static,
    {
        let can_wait = bytes > LONG_TEXT && !self.step.has_used_up_question;
        let Some(computed) = self.runtime.computed.as_mut().filter(|_| can_wait) else {
            self.charge_for_bytes(bytes);
            return Ok(work(&input));
        };
        let is_this = |done: &mut Computed| done.0.downcast_ref::<(I, T)>().is_some_and(|(given, _)| *given == input);
        let found = computed.extract_if(.., is_this).next();
        if let Some(done) = found.and_then(|done| done.0.downcast::<(I, T)>().ok()) {
            self.charge_for_bytes(bytes);
            return Ok(done.1);
        }
        self.runtime.wanted.computations.push(Computation(Box::new(move || {
            let result = work(&input);
            Computed(Box::new((input, result)))
        })));
        Err(Stop::Refused(LACKING.into()))
    }

    /// For acting on an answer. If it gives None, the answer will come again, so the question must be opened again.
    pub fn unless_lacking(&mut self, action: impl FnOnce(&mut Self) -> Outcome) -> Option<Outcome> {
        let before = std::mem::take(&mut self.runtime.step.has_used_up_question);
        let outcome = self.whole(action);
        self.runtime.step.has_used_up_question = before;
        (!self.lacks_something()).then_some(outcome)
    }
}
