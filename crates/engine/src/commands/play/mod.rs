//! Playing: one file for each small family of commands.

pub mod carrying;
pub mod character;
pub mod duels;
pub mod fighting;
pub mod hiding;
pub mod listings;
pub mod looking;
pub mod moving;
pub mod opening;
pub mod poof;
pub mod socials;
pub mod speech;
pub mod using;
