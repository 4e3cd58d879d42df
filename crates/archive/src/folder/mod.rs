//! A world as a folder of TOML and MDL files, for git and any editor. docs/world-files.md describes the format.
//!
//! [`read_files`] and [`to_files`] work in memory; [`read`] and [`export`] add the disk.

mod disk;
mod document;
mod exits;
mod export;
mod fields;
mod games;
mod names;
mod read;
mod things;
mod values;
mod write;

use std::collections::BTreeMap;

pub use disk::read;
pub use export::{Exported, export};
pub use read::read_files;
pub use write::to_files;

pub const MAIN_FILE: &str = "world.toml";
/// Optional: the order in which the game lists things.
const ORDER_FILE: &str = "order.toml";
/// Raise it when a folder that this program writes could be misread by the one before.
const FORMAT: i32 = 1;

/// Texts by their path in the folder, with `/` between its parts.
pub type Files = BTreeMap<String, String>;

/// What a folder lists. Each is an array of tables in any TOML file, such as `[[room]]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Section {
    Room,
    Object,
    Spell,
    Monster,
    Player,
}

impl Section {
    const ALL: [Section; 5] = [Section::Room, Section::Object, Section::Spell, Section::Monster, Section::Player];

    fn word(self) -> &'static str {
        ["room", "object", "spell", "monster", "player"][self as usize]
    }

    fn folder(self) -> &'static str {
        ["rooms", "objects", "spells", "monsters", "players"][self as usize]
    }

    fn namespace(self) -> world::Namespace {
        use world::Namespace;
        [Namespace::Room, Namespace::Object, Namespace::Spell, Namespace::Person, Namespace::Person][self as usize]
    }
}

/// The lists of the order file.
const ORDERS: [(&str, world::Namespace); 4] = [
    ("rooms", world::Namespace::Room),
    ("objects", world::Namespace::Object),
    ("spells", world::Namespace::Spell),
    ("people", world::Namespace::Person),
];

/// Whether TOML files are read at this path, which is in lower case.
fn holds_things(path: &str) -> bool {
    path == MAIN_FILE
        || path.split_once('/').is_some_and(|(top, _)| Section::ALL.iter().any(|section| section.folder() == top))
}
