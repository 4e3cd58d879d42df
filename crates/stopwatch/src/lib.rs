//! Measures the processor time that one thread spends on a piece of work. Internal to greathall.
//!
//! The wall clock would blame the work for a busy machine, and asking the system for processor time costs a tenth of a
//! command. So short work is timed by the wall clock, and only longer work asks the system.

use std::cell::Cell;
use std::time::{Duration, Instant};

use cpu_time::ThreadTime;

/// A measurement can be wrong by this much.
const PRECISION: Duration = Duration::from_micros(250);

thread_local! {
    /// When this thread last read its processor time, and what that was.
    static LAST_READING: Cell<Option<(Instant, Duration)>> = const { Cell::new(None) };
}

fn processor_time() -> Duration {
    ThreadTime::try_now().map_or(Duration::ZERO, |time| time.as_duration())
}

#[derive(Clone, Copy, Debug)]
pub struct Stopwatch {
    started: Instant,
    processor_time_at_start: Duration,
}

impl Stopwatch {
    pub fn start() -> Stopwatch {
        let started = Instant::now();
        let recent = LAST_READING.get().filter(|(read_at, _)| started - *read_at < PRECISION);
        let (read_at, reading) = recent.unwrap_or_else(|| (started, processor_time()));
        LAST_READING.set(Some((read_at, reading)));
        Stopwatch { started, processor_time_at_start: reading + (started - read_at) }
    }

    /// The wall time since the start. It is cheap to read, and never less than [`Stopwatch::used`].
    pub fn elapsed(&self) -> Duration {
        self.started.elapsed()
    }

    pub fn has_used(&self, time: Duration) -> bool {
        self.elapsed() >= time && self.used() >= time
    }

    /// The processor time since the start.
    pub fn used(&self) -> Duration {
        let elapsed = self.elapsed();
        if elapsed <= PRECISION {
            return elapsed;
        }
        processor_time().saturating_sub(self.processor_time_at_start).clamp(PRECISION, elapsed)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn work_counts_and_sleep_does_not() {
        let stopwatch = Stopwatch::start();
        std::thread::sleep(Duration::from_millis(100));
        assert!(stopwatch.used() < stopwatch.elapsed() / 2);

        let until = processor_time() + Duration::from_millis(5);
        while processor_time() < until {}
        assert!(stopwatch.used() >= Duration::from_millis(4));
    }
}
