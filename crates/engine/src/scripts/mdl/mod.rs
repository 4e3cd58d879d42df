//! MDL, the original's language: running a program, and the world as it sees it.

mod changing;
mod context;
mod host;
mod reading;
pub mod running;
