//! How large a script may be, and how much one run may do.

use std::time::Duration;

pub const MAX_SOURCE_BYTES: usize = 64 << 10;
/// The most words and signs in a script. Compiling takes time by their number.
pub(crate) const MAX_TOKENS: usize = 16_000;
/// The largest `data` of one thing, in its stored form.
pub const MAX_DATA_BYTES: usize = 64 << 10;
/// The most that the values of one `after` may take, in their stored form.
pub(crate) const MAX_TIMER_BYTES: usize = 4 << 10;
/// The most source that the libraries of one run may have together.
pub(crate) const MAX_LIBRARY_BYTES: usize = 128 << 10;
/// The longest Lua string. Comparing two, or taking one as a number, is a single instruction that nothing can interrupt.
pub(crate) const MAX_TEXT_BYTES: usize = 64 << 10;
pub(crate) const MAX_MEMORY: usize = 8 << 20;
/// How deep blocks and expressions may nest in source.
pub(crate) const MAX_NESTING: usize = 100;
/// How deep tables may nest in `data`.
pub(crate) const MAX_DEPTH: usize = 20;
pub(crate) const MAX_DECLARATIONS: usize = 200;
pub(crate) const BYTES_PER_STEP: usize = 64;

/// An unoptimised build is this many times slower, and its limits on time are that much longer.
const SLOWNESS: u32 = if cfg!(debug_assertions) { 15 } else { 1 };
/// The processor time that a run may take before it has counted any step.
pub const SPARE_TIME: Duration = Duration::from_millis(20).saturating_mul(SLOWNESS);
/// The processor time that each step adds. An ordinary step takes a twentieth of this, so even on a slow and busy machine
/// only a run that does much uncounted work, such as adding texts of a thousand digits, runs out of time.
pub const TIME_PER_STEP: Duration = Duration::from_nanos(500).saturating_mul(SLOWNESS);

/// What one run may spend, up to its end or its next pause.
#[derive(Clone, Copy, Debug)]
pub struct Terms {
    pub steps: u32,
    /// Lines are counted as they wrap at 80 columns.
    pub printed_lines: u32,
    /// The processor time that the run may take beyond [`TIME_PER_STEP`] for each step.
    pub spare_time: Duration,
    /// The seed of `math.random`.
    pub seed: u64,
    pub trace: bool,
}

impl Default for Terms {
    fn default() -> Terms {
        Terms { steps: 100_000, printed_lines: 200, spare_time: SPARE_TIME, seed: 0, trace: false }
    }
}

/// What one run has spent.
#[derive(Clone, Copy, Debug, Default)]
pub struct Cost {
    /// A run that ran out of time or memory counts as having taken all the steps that it was allowed.
    pub steps: u32,
    /// The processor time that it took, without compiling.
    pub time: Duration,
}
