//! Lua scripts in the world: who hears of what, what a script may read and do, and what becomes of a run.

mod acting;
pub mod events;
pub mod handles;
mod host;
pub mod loading;
mod reading;
pub mod running;
mod standing;
pub mod timing;
pub mod verbs;
pub mod views;
