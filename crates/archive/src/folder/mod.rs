//! A world as a folder of TOML, MDL and Lua files with its pictures and sounds, for git and any editor.
//! docs/world-files.md describes the format.
//!
//! [`read_files`] and [`to_files`] work in memory; [`read`] and [`export`] add the disk.

pub mod area;
mod base;
mod data;
mod disk;
mod document;
mod exits;
mod export;
mod fields;
mod games;
mod items;
mod media;
mod names;
mod read;
mod source;
mod state;
mod things;
mod values;
mod write;

use std::collections::BTreeMap;
use std::sync::Arc;

pub use disk::read;
pub use export::{Exported, export};
pub use media::{MediaFiles, to_media_files};
pub use read::{read_files, read_files_and_media};
pub use write::to_files;

use crate::Problem;

pub const MAIN_FILE: &str = "world.toml";
const AREA_FILE: &str = "area.toml";
/// Optional: the order in which the game lists things.
const ORDER_FILE: &str = "order.toml";
/// Raise it when a folder that this program writes could be misread by the one before. Earlier formats are still read.
const FORMAT: i32 = 3;
const MESSAGES_FILE: &str = "messages.ftl";
const WALKS_FILE: &str = "walks.jsonl";
/// How the names of the files that are read end.
const ENDINGS: [&str; 5] = [".toml", ".mdl", ".luau", ".ftl", WALKS_FILE];

/// Texts by their path in the folder, with `/` between its parts.
pub type Files = BTreeMap<String, String>;

/// Checks an area's catalogue of messages. `name` is what an error calls the file.
fn read_messages(name: &str, source: &str) -> Result<Option<Arc<str>>, Problem> {
    language::check(source, false).map_err(|fault| Problem::new(name, Some(fault.line), fault.cause))?;
    let source: String = text::lines(source.trim_end()).flat_map(|line| [line, "\n"]).collect();
    Ok((!source.trim().is_empty()).then(|| source.into()))
}

/// What a folder lists. Each is an array of tables in any TOML file, such as `[[room]]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Section {
    Room,
    Object,
    Spell,
    Monster,
    Player,
    Library,
    Area,
}

impl Section {
    const ALL: [Section; 7] = [
        Section::Room,
        Section::Object,
        Section::Spell,
        Section::Monster,
        Section::Player,
        Section::Library,
        Section::Area,
    ];

    fn word(self) -> &'static str {
        ["room", "object", "spell", "monster", "player", "library", "area"][self as usize]
    }

    fn folder(self) -> &'static str {
        ["rooms", "objects", "spells", "monsters", "players", "libraries", "areas"][self as usize]
    }

    /// None for an area, which is known by its full name.
    fn namespace(self) -> Option<world::Namespace> {
        use world::Namespace::*;
        [Room, Object, Spell, Person, Person, Library].get(self as usize).copied()
    }
}

/// The lists of the order file.
const ORDERS: [(&str, world::Namespace); 5] = [
    ("rooms", world::Namespace::Room),
    ("objects", world::Namespace::Object),
    ("spells", world::Namespace::Spell),
    ("people", world::Namespace::Person),
    ("libraries", world::Namespace::Library),
];

/// Whether TOML files are read at this path, which is in lower case.
fn holds_things(path: &str) -> bool {
    path == MAIN_FILE
        || path.split_once('/').is_some_and(|(top, _)| Section::ALL.iter().any(|section| section.folder() == top))
}

/// Whether a file of this name is any part of a folder.
fn is_read(name: &str) -> bool {
    !name.starts_with('.') && ENDINGS.iter().any(|ending| name.to_lowercase().ends_with(ending))
}
