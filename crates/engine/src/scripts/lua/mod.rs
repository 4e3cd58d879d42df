//! Lua scripts in the world: who hears of what, what a script may read and do, and what becomes of a run.

mod acting;
mod altering;
mod context;
pub mod events;
pub mod handles;
mod host;
pub mod loading;
mod media;
pub mod pausing;
mod reading;
pub mod repeating;
pub mod reporting;
pub mod running;
pub mod verbs;
pub mod views;
