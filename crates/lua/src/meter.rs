//! Counts a run's steps, and stops it for good at the first limit that it meets.

use std::sync::atomic::AtomicI64;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use mlua::Lua;
use stopwatch::Stopwatch;

use crate::failure::{self, Failure, Limit, OUT_OF_MEMORY};
use crate::limits::{BYTES_PER_STEP, Cost, TIME_PER_STEP, Terms};

/// The clock costs as much as a step, so it is read once in this many.
const STRIDE: i64 = 64;
/// A run that holds something of this many bytes or entries has slower instructions, and is watched at every step.
const LARGE: usize = 1024;

/// The run has met a limit, or has failed in some other way that it may not catch.
#[derive(Debug)]
pub(crate) struct Stopped;

impl From<Stopped> for String {
    fn from(_: Stopped) -> String {
        "stopped".into()
    }
}

impl From<Stopped> for mlua::Error {
    fn from(stopped: Stopped) -> mlua::Error {
        mlua::Error::RuntimeError(stopped.into())
    }
}

/// One thread uses the meter at a time. The atomics and the lock are only there to make it `Send`.
#[derive(Default)]
pub(crate) struct Meter {
    spent: AtomicI64,
    /// Nothing needs a closer look until `spent` reaches this.
    next_look: AtomicI64,
    watch: Mutex<Watch>,
}

#[derive(Default)]
struct Watch {
    /// `None` while only the sandbox's own code is running.
    running: Option<Running>,
    /// The time that a run had taken when it failed.
    time: Duration,
    failure: Option<Failure>,
}

struct Running {
    terms: Terms,
    stride: i64,
    stopwatch: Stopwatch,
    /// The time spent on compiling libraries, which depends on what the cache holds and not on the script.
    excused: Duration,
    /// The run cannot be out of time before the wall clock has come this far.
    next_reading: Duration,
    limit: Option<Limit>,
}

impl Running {
    fn time(&self) -> Duration {
        self.stopwatch.used().saturating_sub(self.excused)
    }

    fn is_out_of_time(&mut self, steps: i64) -> bool {
        let elapsed = self.stopwatch.elapsed();
        if elapsed < self.next_reading {
            return false;
        }
        let allowed = self.terms.spare_time + TIME_PER_STEP * steps.try_into().unwrap_or(u32::MAX);
        let left = allowed.saturating_sub(self.time());
        self.next_reading = elapsed + left;
        left.is_zero()
    }
}

impl Meter {
    fn watch(&self) -> MutexGuard<'_, Watch> {
        self.watch.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn start(&self, terms: Terms) {
        let (stopwatch, excused) = (Stopwatch::start(), Duration::ZERO);
        let running =
            Running { terms, stride: STRIDE, stopwatch, excused, next_reading: terms.spare_time, limit: None };
        *self.watch() = Watch { running: Some(running), ..Watch::default() };
        self.spent.store(0, Relaxed);
        self.next_look.store(0, Relaxed);
    }

    /// Gives what the run has spent, and the failure if there was one.
    pub fn finish(&self) -> (Cost, Option<Failure>) {
        let watch = &mut *self.watch();
        let running = watch.running.take();
        let time = running.as_ref().map_or(watch.time, Running::time);
        let limit = running.and_then(|running| running.limit);
        let failure = watch.failure.take().or_else(|| limit.map(|limit| Failure::at(limit, Vec::new())));
        (Cost { steps: self.spent.load(Relaxed).try_into().unwrap_or(u32::MAX), time }, failure)
    }

    /// Does work whose time does not count against the run's limit.
    pub fn excusing<T>(&self, work: impl FnOnce() -> T) -> T {
        let stopwatch = Stopwatch::start();
        let result = work();
        self.watch().running.iter_mut().for_each(|running| running.excused += stopwatch.used());
        result
    }

    /// Luau calls this at each call, return and round of a loop.
    #[inline]
    pub fn interrupt(&self, lua: &Lua) -> Result<(), Stopped> {
        self.pay(1).inspect_err(|_| self.note_place(lua))
    }

    #[cold]
    fn note_place(&self, lua: &Lua) {
        let watch = &mut *self.watch();
        if let (Some(limit), None) = (watch.running.as_ref().and_then(|running| running.limit), &watch.failure) {
            watch.failure = Some(Failure::at(limit, failure::stack(lua).collect()));
        }
    }

    #[inline]
    pub fn pay(&self, steps: u32) -> Result<(), Stopped> {
        let spent = self.spent.load(Relaxed) + i64::from(steps);
        self.spent.store(spent, Relaxed);
        if spent < self.next_look.load(Relaxed) { Ok(()) } else { self.look(spent) }
    }

    pub fn pay_for_bytes(&self, bytes: usize) -> Result<(), Stopped> {
        if bytes >= LARGE {
            self.watch_closely();
        }
        self.pay((bytes / BYTES_PER_STEP).try_into().unwrap_or(u32::MAX))
    }

    pub fn watch_closely(&self) {
        self.watch().running.iter_mut().for_each(|running| running.stride = 1);
        self.next_look.store(0, Relaxed);
    }

    #[cold]
    fn look(&self, spent: i64) -> Result<(), Stopped> {
        let mut watch = self.watch();
        let Some(running) = &mut watch.running else { return Ok(()) };
        let allowed = i64::from(running.terms.steps);
        if running.limit.is_none() {
            if spent > allowed {
                running.limit = Some(Limit::Steps);
            } else if running.is_out_of_time(spent) {
                running.limit = Some(Limit::Time);
            } else {
                self.next_look.store((spent + running.stride).min(allowed + 1), Relaxed);
                return Ok(());
            }
        }
        self.next_look.store(0, Relaxed);
        Err(Stopped)
    }

    pub fn stop(&self, limit: Limit) -> Stopped {
        self.watch().running.iter_mut().for_each(|running| _ = running.limit.get_or_insert(limit));
        self.next_look.store(0, Relaxed);
        Stopped
    }

    /// An error has reached the top of the run, whose stack still stands.
    pub fn fail(&self, lua: &Lua, message: &str) {
        if message == OUT_OF_MEMORY {
            self.stop(Limit::Memory);
        }
        self.note_place(lua);
        let watch = &mut *self.watch();
        watch.time = watch.running.take().map_or(watch.time, |running| running.time());
        watch.failure.get_or_insert_with(|| Failure::new(message, failure::stack(lua).collect()));
    }
}
