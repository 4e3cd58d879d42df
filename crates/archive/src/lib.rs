//! Worlds as files. Internal to greathall.
//!
//! [`dump`] is the original's `.DMP` format, and [`folder`] is ours, for people to read and write.
//! [`read_source`] reads whichever a path turns out to be. [`init`] is the original's settings file.

pub mod dump;
pub mod folder;
pub mod init;
mod problem;

use std::path::Path;

use mdl::Limits;
use text::files;
use world::{Lying, RoomId, World};

pub use problem::{Error, Problem};

/// A world that has been read. It has no pending changes.
#[derive(Debug)]
pub struct Imported {
    pub world: World,
    /// What was odd, and what was made of it.
    pub warnings: Vec<Problem>,
}

/// Reads a dump or a world folder.
pub fn read_source(path: &Path) -> Result<Imported, Error> {
    read_source_within(path, &Limits::default())
}

/// As [`read_source`], with the host's own limits on the size of a folder's scripts.
pub fn read_source_within(path: &Path, limits: &Limits) -> Result<Imported, Error> {
    let path = files::find_ignoring_case(path).unwrap_or_else(|| path.into());
    if path.is_dir() {
        folder::read(&path, limits)
    } else if path.file_name().is_some_and(|name| name.eq_ignore_ascii_case(folder::MAIN_FILE)) {
        folder::read(files::folder_of(&path), limits)
    } else {
        Ok(dump::read(&files::read(&path, dump::MAX_BYTES)?, &path.display().to_string())?)
    }
}

/// What lies in a room once its players have quit. Neither format has anyone playing.
fn copies_at_rest(world: &World, room: RoomId) -> impl Iterator<Item = Lying> {
    let players = world.occupants(room).filter(|id| !world.person(*id).is_monster());
    let held = players.flat_map(|id| world.body(id).hands.objects()).map(Lying::visible);
    world.floor(room).slots().map(|(_, lying)| lying.clone()).chain(held)
}

/// FNV-1a. It is stored, so it must never change.
fn fingerprint(lines: impl IntoIterator<Item = impl AsRef<str>>) -> u64 {
    let mix = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    lines.into_iter().fold(0xcbf2_9ce4_8422_2325, |hash, line| line.as_ref().bytes().chain([b'\n']).fold(hash, mix))
}
