//! The loop that owns a world, and the ways in. Internal to greathall.
//!
//! One thread runs everything that touches the engine or a socket, so a command crosses no thread on its way from the
//! network and back. Only what is slow leaves it: commits, password hashes, doors, backups, and uploads
//! and tests of areas.
//!
//! A gateway keeps a session for each connection. The session opens a `LoopConnection` to the event loop, sends `Request`s down
//! it, and renders the `Update`s that come back. It never sees an update before the changes that preceded it are on
//! the disk.

pub mod class_list;
mod console;
mod event_loop;
mod games;
pub mod local;
mod login;
mod net;
mod process;
mod session;
pub mod settings;
mod ssh;
mod storage;
mod telnet;
mod upgrade;
mod web;

pub use event_loop::Setup;
pub use net::addresses::{every_address, is_private, lan_addresses};
pub use net::gateways::Opened;
pub use process::serve::{ServeOptions, serve};
pub use settings::Settings;
pub use web::{PLAIN_REFUSED, Uploaded, Verdict};

/// The longest line that a player can send, in bytes.
pub const LONGEST_LINE: usize = 16 << 10;

/// A panic elsewhere never makes shared data unusable: each holder leaves it whole between statements.
fn lock<T>(mutex: &std::sync::Mutex<T>) -> std::sync::MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
}

/// Returns the path of a file or folder beside the world, such as `greathall.db.backups`, however the world was named.
fn beside(world: &std::path::Path, suffix: &str) -> std::path::PathBuf {
    let mut name = std::fs::canonicalize(world).unwrap_or_else(|_| world.into()).into_os_string();
    name.push(suffix);
    name.into()
}
