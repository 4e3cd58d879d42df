//! The games behind doors: which ones there are, installing another, and running one.

pub(crate) mod catalogue;
pub(crate) mod installing;
pub(crate) mod running;
