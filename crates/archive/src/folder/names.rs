//! What things are called in a folder, and what their files are called.

use std::collections::{HashMap, HashSet};

use world::{Id, ItemId, Namespace, ObjectId, RoomId, SpellId, key_of};

use super::document::{Result, Value, fault, string};
use crate::problem::{quoted, suggestion};

/// An id that a folder gives as a name.
pub(super) trait Named: Id {
    const NAMESPACE: Namespace;
}

impl Named for RoomId {
    const NAMESPACE: Namespace = Namespace::Room;
}

impl Named for ObjectId {
    const NAMESPACE: Namespace = Namespace::Object;
}

impl Named for SpellId {
    const NAMESPACE: Namespace = Namespace::Spell;
}

pub(super) fn noun(namespace: Namespace) -> &'static str {
    match namespace {
        Namespace::Room => "room",
        Namespace::Object => "object",
        Namespace::Person => "monster or player",
        Namespace::Spell => "spell",
        Namespace::Library => "library",
    }
}

/// A thing's handle is its name in lower case. Of several things with one name, all but one have an `id`.
#[derive(Clone, Default)]
pub(super) struct Names {
    /// In an export, a copy that is named in more than one place has a number.
    pub copies: HashMap<ItemId, u32>,
    /// Copies are to be written without their data.
    pub omits_data: bool,
    pub numbers: [HashMap<String, u32>; Namespace::COUNT],
    pub handles: [HashMap<u32, String>; Namespace::COUNT],
}

impl Names {
    /// False if the handle is taken.
    pub fn add(&mut self, namespace: Namespace, handle: &str, number: u32) -> bool {
        let is_free = self.number(namespace, handle).is_none();
        if is_free {
            self.numbers[namespace as usize].insert(key_of(handle), number);
            self.handles[namespace as usize].insert(number, key_of(handle));
        }
        is_free
    }

    pub fn number(&self, namespace: Namespace, handle: &str) -> Option<u32> {
        self.numbers[namespace as usize].get(&key_of(handle)).copied()
    }

    pub fn handle(&self, namespace: Namespace, number: u32) -> Option<&str> {
        self.handles[namespace as usize].get(&number).map(String::as_str)
    }

    pub fn find<T: Named>(&self, value: &Value) -> Result<T> {
        self.find_name(string(value)?, value)
    }

    pub fn find_name<T: Named>(&self, name: &str, place: &Value) -> Result<T> {
        self.number(T::NAMESPACE, name).map(T::from_number).ok_or_else(|| {
            let mut known: Vec<&str> = self.numbers[T::NAMESPACE as usize].keys().map(String::as_str).collect();
            known.sort_unstable();
            fault(
                place,
                format!("there is no {} called {}{}", noun(T::NAMESPACE), quoted(name), suggestion(name, known)),
            )
        })
    }
}

/// Makes file names that are safe, and different, on every file system.
#[derive(Default)]
pub(super) struct FileNames {
    taken: HashSet<String>,
    /// The last number tried for each stem, so that many alike names take linear time.
    numbers: HashMap<String, u32>,
}

impl FileNames {
    /// Without an extension.
    pub fn next(&mut self, folder: &str, name: &str) -> String {
        let stem = format!("{folder}/{}", slug(name));
        let number = self.numbers.entry(stem.clone()).or_default();
        loop {
            *number += 1;
            let path = if *number == 1 { stem.clone() } else { format!("{stem}-{number}") };
            if self.taken.insert(path.clone()) {
                return path;
            }
        }
    }
}

/// Only ASCII, since file systems disagree on which other letters are the same.
fn slug(name: &str) -> String {
    const PLAIN: [(&str, char); 8] = [
        ("àáâãäå", 'a'),
        ("ç", 'c'),
        ("èéêë", 'e'),
        ("ìíîï", 'i'),
        ("ñ", 'n'),
        ("òóôõöø", 'o'),
        ("ùúûü", 'u'),
        ("ß", 's'),
    ];
    let plain =
        |letter| PLAIN.iter().find(|(accented, _)| accented.contains(letter)).map_or(letter, |(_, plain)| *plain);
    let name: String = text::cut(name, 40).to_lowercase().chars().map(plain).collect();
    let words: Vec<&str> =
        name.split(|other: char| !other.is_ascii_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let slug = words.join("-");
    match slug.trim_end_matches(|last: char| last.is_ascii_digit()) {
        _ if slug.is_empty() => "unnamed".into(),
        // Windows takes these for devices.
        "con" | "prn" | "aux" | "nul" | "com" | "lpt" => slug + "_",
        _ => slug,
    }
}
