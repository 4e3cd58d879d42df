//! How large a program may be, and how much one run may do.

use serde::{Deserialize, Serialize};

pub const MAX_SOURCE_BYTES: usize = 1 << 20;
pub const MAX_ARGUMENTS: usize = 30;
/// Calls inside calls, in source. No program of 500 nodes, the original's largest, reaches it.
pub const MAX_NESTING: usize = 500;
pub(crate) const MAX_NAME: usize = 20;
pub(crate) const MAX_STRING: usize = 998;

/// The limits that a host can set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Limits {
    /// Distinct expressions, sentences and comments in a program.
    pub nodes: u32,
    pub labels: u32,
    pub steps: u32,
    pub gosub_depth: u32,
    /// Counted as they wrap at 80 columns.
    pub printed_lines: u32,
    /// Whether work on long texts costs more steps. In the original it did not.
    #[serde(skip)]
    pub charges_by_size: bool,
}

impl Default for Limits {
    fn default() -> Limits {
        Limits {
            nodes: 20_000,
            labels: 500,
            steps: 100_000,
            gosub_depth: 200,
            printed_lines: 200,
            charges_by_size: true,
        }
    }
}

impl Limits {
    /// The original's. It bounded only steps, so depth and lines are set where 499 steps cannot reach them.
    pub fn classic() -> Limits {
        Limits { nodes: 500, labels: 50, steps: 499, gosub_depth: 500, printed_lines: 20_000, charges_by_size: false }
    }

    /// For code that was accepted once, under whatever limits held then.
    pub fn unbounded_size() -> Limits {
        Limits { nodes: u32::MAX, labels: u32::MAX, ..Limits::default() }
    }
}
