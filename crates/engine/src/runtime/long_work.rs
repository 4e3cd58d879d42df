//! Work that is too long for a step, such as compiling a large program or indexing a large BOOK.
//!
//! A step that needs such a result puts the work off and is rolled back. The host does the work on another thread, and gives
//! the same input again together with the result. A host that does not offer this has the work done on the spot.

use std::any::Any;

use super::{Runtime, Turn};
use crate::outcome::{Outcome, Stop};

pub(super) const PUT_OFF: &str = "That needs more time than it can have here.";
/// Working through this much text takes a millisecond or two.
pub const LONG_TEXT: usize = 16 << 10;

/// A piece of work that has been put off. It holds all that it needs, and nothing of the engine.
pub struct Computation(Box<dyn FnOnce() -> Computed + Send>);

/// A computation's input, with its result.
pub struct Computed(Box<dyn Any + Send>);

impl Computation {
    pub fn run(self) -> Computed {
        self.0()
    }
}

/// What the host has offered for one input.
pub(super) struct LongWork {
    /// Work on more bytes than this is put off.
    longest_on_the_spot: usize,
    results: Vec<Computed>,
    put_off: Vec<Computation>,
}

impl Runtime {
    pub fn offer_long_work(&mut self, longest_on_the_spot: usize, results: Vec<Computed>) {
        self.long_work = Some(LongWork { longest_on_the_spot, results, put_off: Vec::new() });
    }

    pub fn take_long_work(&mut self) -> Vec<Computation> {
        self.long_work.take().map(|work| work.put_off).unwrap_or_default()
    }

    pub(super) fn put_off_count(&self) -> usize {
        self.long_work.as_ref().map_or(0, |work| work.put_off.len())
    }

    /// If so, this step is rolled back whatever else it does.
    pub fn has_put_off_work(&self) -> bool {
        self.put_off_count() > self.step.put_off_before
    }
}

impl<Actor> Turn<'_, Actor> {
    /// Gives the result of `work` on an input of so many bytes of text. The actor pays for it, wherever it is done.
    pub fn compute<I, T>(&mut self, bytes: usize, input: I, work: fn(&I) -> T) -> Outcome<T>
    where
        I: PartialEq + Send + 'static,
        T: Send + 'static,
    {
        let can_run_again = !self.step.cannot_run_again;
        let offer = self.runtime.long_work.as_mut().filter(|offer| can_run_again && bytes > offer.longest_on_the_spot);
        let result = match offer {
            None => work(&input),
            Some(offer) => {
                let is_this =
                    |done: &Computed| done.0.downcast_ref::<(I, T)>().is_some_and(|(given, _)| *given == input);
                let found = offer.results.iter().position(is_this).map(|place| offer.results.swap_remove(place));
                let Some(done) = found.and_then(|done| done.0.downcast::<(I, T)>().ok()) else {
                    offer.put_off.push(Computation(Box::new(move || {
                        let result = work(&input);
                        Computed(Box::new((input, result)))
                    })));
                    return Err(Stop::Refused(PUT_OFF.into()));
                };
                done.1
            }
        };
        self.charge_for_bytes(bytes);
        Ok(result)
    }

    /// Acts on an answer. It gives None if work was put off: the answer will then come again, so the caller has to open its
    /// question again.
    pub fn unless_put_off(&mut self, action: impl FnOnce(&mut Self) -> Outcome) -> Option<Outcome> {
        let before = std::mem::take(&mut self.runtime.step.cannot_run_again);
        let outcome = self.all_or_nothing(action);
        self.runtime.step.cannot_run_again = before;
        (!self.has_put_off_work()).then_some(outcome)
    }
}
