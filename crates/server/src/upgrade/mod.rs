//! Handing a running server over to the program that is now on disk.
//!
//! The old program starts the new one with a socket as its standard input, and they exchange the messages of
//! [`channel`]. Until the new one says that it has opened the world, the old one can carry on as if nothing had
//! happened. After that each session leaves as [`crate::handover`] describes.

mod channel;
mod lifeline;
mod predecessor;
mod successor;

pub(crate) use lifeline::Lifeline;
pub(crate) use predecessor::Predecessor;
pub(crate) use successor::hand_over;
