//! Playing: one file for each small family of commands.

pub(crate) mod carrying;
pub(crate) mod character;
pub(crate) mod combat;
mod crystal;
pub(crate) mod doors;
pub(crate) mod hiding;
mod levels;
pub(crate) mod listings;
pub(crate) mod look;
pub(crate) mod movement;
pub(crate) mod options;
pub(crate) mod poof;
mod pulse;
pub(crate) mod speech;
pub(crate) mod spells;
pub(crate) mod using;
