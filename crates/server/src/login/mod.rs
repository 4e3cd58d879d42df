//! Proving who someone is: passwords, the throttle on guessing, and lists of new accounts.

pub(crate) mod accounts;
pub(crate) mod passwords;
pub mod roster;
pub(crate) mod throttle;
