//! A folder as it is being read: its files, and the entries in them.

use std::collections::BTreeMap;

use super::Section;
use super::document::{Document, Table};

/// The files of a folder. Paths match in any letter case, as they would where the folder may have been written.
pub(super) struct Folder<'a> {
    pub root: &'a str,
    /// By path in lower case: the path as given, and the text with LF line ends.
    pub files: BTreeMap<String, (&'a str, String)>,
}

impl Folder<'_> {
    /// What messages call a file.
    pub fn name_of(&self, path: &str) -> String {
        if self.root.is_empty() { path.into() } else { format!("{}/{path}", self.root.trim_end_matches(['/', '\\'])) }
    }
}

/// A `[[room]]` or the like, of which only the name has been read.
pub(super) struct Entry<'a> {
    pub section: Section,
    pub document: &'a Document<'a>,
    pub table: Table<'a>,
    pub name: String,
    pub handle: String,
}
