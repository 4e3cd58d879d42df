//! How large a script may be, and how much one run may do.

use std::time::Duration;

pub const MAX_SOURCE_BYTES: usize = 64 << 10;
/// Words and signs in a script, which is what compiling takes its time for.
pub(crate) const MAX_TOKENS: usize = 16_000;
/// Of one thing's `data`, in its stored form.
pub const MAX_DATA_BYTES: usize = 64 << 10;
/// Of the values that one `after` keeps.
pub(crate) const MAX_TIMER_BYTES: usize = 4 << 10;
/// Of all the libraries that one run loads.
pub(crate) const MAX_LIBRARY_BYTES: usize = 128 << 10;
/// Of a Lua string. Comparing two, or taking one as a number, is a single instruction that nothing can interrupt.
pub(crate) const MAX_TEXT_BYTES: usize = 64 << 10;
pub(crate) const MAX_MEMORY: usize = 8 << 20;
/// Of blocks and expressions in source.
pub(crate) const MAX_NESTING: usize = 100;
/// Of tables in `data`.
pub(crate) const MAX_DEPTH: usize = 20;
pub(crate) const MAX_DECLARATIONS: usize = 200;
pub(crate) const BYTES_PER_STEP: usize = 64;

/// What one run may spend, up to its end or its next pause.
#[derive(Clone, Copy, Debug)]
pub struct Terms {
    pub steps: u32,
    /// Counted as they wrap at 80 columns.
    pub printed_lines: u32,
    /// Processor time. It ends only the rare run whose steps are far dearer than they can be counted.
    pub time: Duration,
    /// Of `math.random`.
    pub seed: u64,
    pub trace: bool,
}

impl Default for Terms {
    fn default() -> Terms {
        // Unoptimised, honest steps take long enough to be mistaken for dear ones.
        let time = Duration::from_millis(if cfg!(debug_assertions) { 500 } else { 10 });
        Terms { steps: 100_000, printed_lines: 200, time, seed: 0, trace: false }
    }
}
