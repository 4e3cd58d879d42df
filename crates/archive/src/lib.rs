//! Worlds as files. Internal to greathall.
//!
//! [`dump`] is the original's `.DMP` format, and [`folder`] is ours, for people to read and write.
//! [`read_source`] reads whichever a path turns out to be. [`init`] is the original's settings file,
//! [`walks`] a file of tests, and [`zip`] what people send folders in.

mod additions;
pub mod dump;
pub mod folder;
pub mod init;
mod problem;
pub mod walks;
pub mod zip;

use std::path::Path;

use mdl::Limits;
use text::files;
use world::{ItemId, PersonId, Place, RoomId, World, fingerprint};

pub use problem::{Error, Problem};

/// A world that has been read. It has no pending changes.
#[derive(Debug)]
pub struct Imported {
    pub world: World,
    /// What was odd, and what was made of it.
    pub warnings: Vec<Problem>,
}

/// Reads a dump, a world's folder or an area's.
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
fn copies_at_rest(world: &World, room: RoomId) -> impl DoubleEndedIterator<Item = ItemId> {
    let players: Vec<PersonId> = world.occupants(room).filter(|id| !world.person(*id).is_monster()).collect();
    let dropped = players.into_iter().flat_map(|id| world.carried(id)).filter(|item| !world.object_of(*item).keep);
    world.contents(Place::Floor(room)).chain(dropped)
}

/// Gives the world without spawned monsters and the other passing work of scripts, which no export holds.
fn as_files_hold_it(world: &World) -> World {
    let mut copy = world.clone();
    copy.forget_what_files_cannot_hold();
    copy.take_changes();
    copy
}
