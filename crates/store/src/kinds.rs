//! The `kinds` table, which gives each kind of record its range of rows.

use std::collections::BTreeMap;

use rusqlite::Connection;
use world::{Key, Kind};

use crate::error::Cause;

/// A row of the `kinds` table.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Numbers {
    /// This is what the file calls the kind.
    pub number: u32,
    /// This is the highest id that the kind has ever had, apart from those in the log.
    pub highest_id: u32,
}

impl Numbers {
    pub fn row(self, id: u32) -> i64 {
        i64::from(self.number) << 32 | i64::from(id)
    }
}

/// Lists the kinds by name, since an older file may have some that this program does not.
pub(crate) fn listed_kinds(connection: &Connection) -> Result<Vec<(String, Numbers)>, Cause> {
    let mut statement = connection.prepare("SELECT name, number, highest_id FROM kinds")?;
    let rows =
        statement.query_map((), |row| Ok((row.get(0)?, Numbers { number: row.get(1)?, highest_id: row.get(2)? })))?;
    Ok(rows.collect::<Result<_, _>>()?)
}

pub(crate) fn kind_named(name: &str) -> Result<Kind, Cause> {
    let kind = Kind::ALL.iter().copied().find(|kind| kind.name() == name);
    kind.ok_or_else(|| Cause::Newer(format!("it holds {}", text::printable(text::cut(name, 40)))))
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Kinds(pub BTreeMap<Kind, Numbers>);

impl Kinds {
    pub fn read(connection: &Connection) -> Result<Kinds, Cause> {
        let known = listed_kinds(connection)?.into_iter().map(|(name, numbers)| Ok((kind_named(&name)?, numbers)));
        known.collect::<Result<_, _>>().map(Kinds)
    }

    /// Notes that the id has been used, and returns the key's row.
    pub fn claim_row(&mut self, key: Key) -> i64 {
        let unused = || self.0.values().map(|known| known.number + 1).max().unwrap_or(1);
        let known = self.0.get(&key.kind).copied().unwrap_or_else(|| Numbers { number: unused(), highest_id: 0 });
        self.0.insert(key.kind, Numbers { highest_id: known.highest_id.max(key.id), ..known });
        known.row(key.id)
    }

    /// Writes the kinds that differ from those in the file.
    pub fn write(&self, connection: &Connection, stored: &Kinds) -> Result<(), Cause> {
        let mut put = connection
            .prepare_cached("INSERT INTO kinds VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET highest_id = ?3")?;
        for (kind, numbers) in self.0.iter().filter(|(kind, numbers)| stored.0.get(kind) != Some(numbers)) {
            put.execute((numbers.number, kind.name(), numbers.highest_id))?;
        }
        Ok(())
    }
}
