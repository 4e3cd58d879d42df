//! A whole file as JSON, by the name of each kind and the id of each record.

use std::collections::BTreeMap;

use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::error::Cause;

#[derive(Default)]
pub(crate) struct Rows(pub BTreeMap<String, Table>);

#[derive(Default)]
pub(crate) struct Table {
    pub highest_id: u32,
    pub records: BTreeMap<u32, Value>,
}

impl Rows {
    pub fn table(&mut self, kind: &str) -> &mut Table {
        self.0.entry(kind.to_string()).or_default()
    }

    /// Takes a kind out of the file.
    pub fn take<T: DeserializeOwned>(&mut self, kind: &str) -> Result<Vec<(u32, T)>, Cause> {
        let records = self.0.remove(kind).unwrap_or_default().records;
        records.into_iter().map(|(id, record)| Ok((id, read(kind, id, record)?))).collect()
    }
}

pub(super) fn read<T: DeserializeOwned>(kind: &str, id: u32, record: Value) -> Result<T, Cause> {
    serde_json::from_value(record).map_err(|error| Cause::unreadable(kind, id, &error))
}

impl Table {
    pub fn put(&mut self, id: u32, record: Value) {
        self.highest_id = self.highest_id.max(id);
        self.records.insert(id, record);
    }

    pub fn add(&mut self, record: Value) -> u32 {
        self.put(self.highest_id.saturating_add(1), record);
        self.highest_id
    }
}
