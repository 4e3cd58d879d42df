//! Playing: one file for each small family of commands.

pub mod carrying;
pub mod character;
pub mod consuming;
pub mod duels;
pub mod everyday;
pub mod fighting;
mod following;
pub mod hiding;
pub mod listings;
pub mod looking;
pub mod moving;
pub mod offers;
pub mod opening;
pub mod poof;
pub mod replies;
pub mod searching;
pub mod socials;
pub mod speech;
pub mod suggestions;
pub mod using;
