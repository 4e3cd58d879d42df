//! The host's own way in. A command speaks one protocol to a world, whether through the local socket of the server
//! that has it or through memory to a loop that the command starts for itself.
//!
//! The client sends a [`HostCommand`] and the server answers it, each as a line of JSON. To play, the client goes on
//! with one [`Typed`] a line, and the server with the bytes to show.

mod bot;
mod client;
mod protocol;
pub(crate) mod service;
pub(crate) mod socket;

pub use client::WorldClient;
pub use protocol::{AreaPush, HostCommand, ServerCommand};

pub use crate::console::{Terminal, Typed, Typing};
pub use crate::session::request::Identity;
