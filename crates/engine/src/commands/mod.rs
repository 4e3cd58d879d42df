//! Commands: each parses its words and calls an action or an operation. Each is defined once, with its help, in the
//! file that carries it out.

mod admin;
pub mod answers;
mod building;
pub mod command;
mod community;
mod games;
mod guessing;
pub mod help;
mod in_play;
mod limited;
mod newcomers;
mod paging;
mod play;
pub mod resolve;
mod rewording;
mod scripting;
mod splitting;
pub mod table;
