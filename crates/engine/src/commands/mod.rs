//! Commands: each parses its words and calls an action or an edit. Each is defined once, with its help, in the file that
//! carries it out.

mod admin;
mod building;
pub mod command;
mod community;
mod guessing;
pub mod help;
mod play;
pub mod resolve;
mod scripting;
pub mod table;

pub use admin::accounts::users;
pub use building::history::{HistoryEntry, history_of};
pub use building::one_line::set_from_form;
pub use building::show::editable_fields;
