//! The loop that owns a world, and the ways in. Internal to greathall.
//!
//! One thread runs everything that touches the engine or a socket, so a command crosses no thread on its way from the
//! network and back. Only what is slow leaves it: commits, password hashes, doors and backups.
//!
//! A gateway asks the [`Hall`] for a [`Link`], sends [`Request`]s down it, and renders the [`Update`]s that come back.
//! It never sees an update before the changes that preceded it are on the disk.

mod accounts;
mod backups;
mod catalogue;
mod clock;
mod console;
mod hall;
mod hub;
mod journal;
mod link;
mod listen;
pub mod local;
pub mod logs;
mod mailbox;
mod metrics;
mod passwords;
mod seats;
mod serve;
pub mod settings;
mod ssh;
mod telnet;
mod throttle;
mod tls;
mod web;

pub use hall::{Hall, Setup};
pub use link::{Client, Credentials, Gateway, Link, Request, Screens, Update};
pub use metrics::{Counter, Metrics};
pub use seats::Seat;
pub use serve::{Opened, Server};
pub use settings::Settings;

/// The longest line that a player can send, in bytes.
pub const LONGEST_LINE: usize = 16 << 10;

/// A panic elsewhere never makes shared data unusable: each holder leaves it whole between statements.
fn lock<T>(mutex: &std::sync::Mutex<T>) -> std::sync::MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
}

/// A file or folder beside the world, such as `greathall.db.backups`, however the world was named.
fn beside(world: &std::path::Path, suffix: &str) -> std::path::PathBuf {
    let mut name = std::fs::canonicalize(world).unwrap_or_else(|_| world.into()).into_os_string();
    name.push(suffix);
    name.into()
}
