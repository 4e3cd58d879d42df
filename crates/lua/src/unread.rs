//! Large tables of `data`, whose entries stay in their stored form until the script asks for them.
//!
//! Such a table starts empty, with a metatable (`unread` in `runtime.luau`) that fetches one entry at a time. Whatever
//! needs all of it, such as a loop or `table.sort`, first fills it, and from then on it is a plain table. An entry that
//! was never fetched is stored again as the text that it was, so a run pays only for what it touches.

use std::ops::Range;
use std::sync::Arc;

use mlua::Table;
use rustc_hash::FxHashMap;

use crate::data;
use crate::tree::Tree;

/// One value inside the stored text of a thing's `data`.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct StoredValue {
    text: Arc<str>,
    span: Range<usize>,
    /// How many tables enclose it.
    pub depth: usize,
}

impl StoredValue {
    pub fn root(text: Arc<str>) -> StoredValue {
        StoredValue { span: 0..text.len(), text, depth: 0 }
    }

    pub fn json(&self) -> &str {
        &self.text[self.span.clone()]
    }
}

/// The entries of one table that the script has neither read nor replaced.
pub(crate) struct UnreadTable {
    /// The table is held so that its address cannot come to mean another.
    _table: Table,
    stored: StoredValue,
    /// The entries are sorted by key. One that has been taken has an empty span.
    entries: Vec<(Tree, Range<u32>)>,
    /// How many single entries the script has asked for.
    pub requests: usize,
}

impl UnreadTable {
    pub fn of(table: &Table, stored: StoredValue) -> Result<UnreadTable, String> {
        let span_of = |json: &str| {
            let start = json.as_ptr().addr() - stored.text.as_ptr().addr();
            start as u32..(start + json.len()) as u32
        };
        let entries = data::read_entries(stored.json())?.into_iter().map(|(key, json)| (key, span_of(json))).collect();
        Ok(UnreadTable { _table: table.clone(), entries, stored, requests: 0 })
    }

    /// How many entries the table had when it was stored.
    pub fn stored_length(&self) -> usize {
        self.entries.len()
    }

    pub fn was_a_list(&self) -> bool {
        self.stored.json().starts_with('[')
    }

    fn place_of(&self, key: &Tree) -> Option<usize> {
        let place = self.entries.binary_search_by(|(other, _)| other.order(key)).ok()?;
        Some(place).filter(|place| !self.entries[*place].1.is_empty())
    }

    pub fn has(&self, key: &Tree) -> bool {
        self.place_of(key).is_some()
    }

    pub fn take(&mut self, key: &Tree) -> Option<StoredValue> {
        let place = self.place_of(key)?;
        let span = std::mem::take(&mut self.entries[place].1);
        Some(self.value_at(&span))
    }

    pub fn remaining(&self) -> impl Iterator<Item = (&Tree, StoredValue)> {
        self.entries.iter().filter(|(_, span)| !span.is_empty()).map(|(key, span)| (key, self.value_at(span)))
    }

    fn value_at(&self, span: &Range<u32>) -> StoredValue {
        let (text, depth) = (self.stored.text.clone(), self.stored.depth + 1);
        StoredValue { text, span: span.start as usize..span.end as usize, depth }
    }
}

/// The tables of one run that still have unread entries.
#[derive(Default)]
pub(crate) struct UnreadTables(FxHashMap<usize, UnreadTable>);

impl UnreadTables {
    pub fn get(&self, table: &Table) -> Option<&UnreadTable> {
        self.0.get(&table.to_pointer().addr())
    }

    pub fn get_mut(&mut self, table: &Table) -> Option<&mut UnreadTable> {
        self.0.get_mut(&table.to_pointer().addr())
    }

    pub fn insert(&mut self, table: &Table, unread: UnreadTable) {
        self.0.insert(table.to_pointer().addr(), unread);
    }

    pub fn remove(&mut self, table: &Table) -> Option<UnreadTable> {
        self.0.remove(&table.to_pointer().addr())
    }

    pub fn bytes(&self) -> usize {
        let bytes = |unread: &UnreadTable| size_of_val(unread.entries.as_slice()) + unread.stored.text.len();
        self.0.values().map(bytes).sum()
    }
}
