//! Proving who someone is: passwords, and the throttle on guessing them.

pub(crate) mod accounts;
pub(crate) mod passwords;
pub(crate) mod throttle;
