//! The time of day, without the steps and sleeps that a wall clock has.

use std::time::{Duration, Instant};

use engine::Millis;

/// If the wall clock is further off than this, it was set or the machine slept.
const LARGEST_DRIFT: Millis = 2000;

pub(crate) fn wall_time() -> Millis {
    jiff::Timestamp::now().as_millisecond()
}

pub(crate) fn utc_offset() -> i32 {
    jiff::Zoned::now().offset().seconds()
}

pub(crate) struct Clock {
    started: Instant,
    time_at_start: Millis,
}

impl Clock {
    pub fn start() -> Clock {
        Clock { started: Instant::now(), time_at_start: wall_time() }
    }

    pub fn now(&self) -> Millis {
        self.time_at_start + self.started.elapsed().as_millis() as Millis
    }

    pub fn instant_of(&self, time: Millis) -> Instant {
        self.started + Duration::from_millis((time - self.time_at_start).max(0) as u64)
    }

    pub fn has_drifted(&self) -> bool {
        (wall_time() - self.now()).abs() > LARGEST_DRIFT
    }
}
