//! Handing a running server over to the program that is now on disk.
//!
//! The old program starts the new one with a socket as its standard input, and they exchange the messages of
//! [`channel`]. Until the new one says that it has opened the world, the old one can carry on as if nothing had
//! happened. After that each session leaves as [`crate::upgrade::handover`] describes.

pub(crate) mod handover;
pub(crate) mod saved;

#[cfg(unix)]
mod channel;
#[cfg(unix)]
mod lifeline;
#[cfg(unix)]
mod predecessor;
#[cfg(unix)]
mod successor;
#[cfg(not(unix))]
mod unsupported;

#[cfg(not(unix))]
pub(crate) use unsupported::{Lifeline, Predecessor, hand_over};
#[cfg(unix)]
pub(crate) use {lifeline::Lifeline, predecessor::Predecessor, successor::hand_over};
