//! Running builders' programs. Actions reach them through the runtime's hooks, and they act through the actions.

pub mod log;
pub mod lua;
pub mod mdl;
pub mod permit;
