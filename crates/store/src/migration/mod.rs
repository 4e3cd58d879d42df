//! From the rows of an older file to those of today's version.
//!
//! A step works on rows in memory, with frozen types of its own for the version that it reads, and never with the types
//! of `world`. So it gives the same result whatever becomes of those.

mod rows;
mod to_version_2;
mod version_1;

pub(crate) use rows::Rows;

use crate::error::Cause;

type MigrationStep = fn(&mut Rows) -> Result<(), Cause>;

/// The nth step reads version n. Only ever append, and add a sample of the new version to the tests.
const STEPS: [MigrationStep; 3] = [to_version_2::migrate, only_additions, only_additions];

/// Version 3 only adds kinds and fields, and version 4 adds tables too. Each has a number of its own so that an older
/// program refuses the file whole.
fn only_additions(_: &mut Rows) -> Result<(), Cause> {
    Ok(())
}

pub(crate) const VERSION: usize = STEPS.len() + 1;
/// No step changes the records of this version or a later one, so they are read as they are.
pub(crate) const FIRST_WITH_TODAYS_RECORDS: usize = 2;

pub(crate) fn bring_up_to_date(rows: &mut Rows, version: usize) -> Result<(), Cause> {
    STEPS.iter().skip(version.saturating_sub(1)).try_for_each(|step| step(rows))
}
