//! Records to rows and back.

use std::collections::BTreeMap;

use rusqlite::{Connection, OptionalExtension, Transaction, TransactionBehavior};
use world::{Key, Kind, Record, World};

use crate::error::Cause;
use crate::migration::{self, Rows};
use crate::schema;

const PUT: &str = "INSERT INTO records VALUES (?1, ?2) ON CONFLICT DO UPDATE SET json = ?2";

/// A row of the `kinds` table.
#[derive(Clone, Copy, Debug)]
struct Numbers {
    /// What this file calls the kind.
    number: u32,
    /// The highest that the kind has ever had.
    highest_id: u32,
}

impl Numbers {
    fn row(self, id: u32) -> i64 {
        i64::from(self.number) << 32 | i64::from(id)
    }
}

fn listed_kinds(connection: &Connection) -> Result<Vec<(String, Numbers)>, Cause> {
    let mut statement = connection.prepare("SELECT name, number, highest_id FROM kinds")?;
    let rows =
        statement.query_map((), |row| Ok((row.get(0)?, Numbers { number: row.get(1)?, highest_id: row.get(2)? })))?;
    Ok(rows.collect::<Result<_, _>>()?)
}

fn kind_named(name: &str) -> Result<Kind, Cause> {
    let kind = Kind::ALL.iter().copied().find(|kind| kind.name() == name);
    kind.ok_or_else(|| Cause::Newer(format!("it holds {}", text::printable(text::cut(name, 40)))))
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Kinds(BTreeMap<Kind, Numbers>);

impl Kinds {
    pub fn read(connection: &Connection) -> Result<Kinds, Cause> {
        let known = listed_kinds(connection)?.into_iter().map(|(name, numbers)| Ok((kind_named(&name)?, numbers)));
        known.collect::<Result<_, _>>().map(Kinds)
    }

    /// Notes that the id has been used, and gives the key's row.
    fn row(&mut self, transaction: &Transaction, key: Key) -> Result<i64, Cause> {
        let known = self.0.get(&key.kind).copied();
        let unused = || self.0.values().map(|known| known.number + 1).max().unwrap_or(1);
        let number = known.map_or_else(unused, |known| known.number);
        if known.is_none_or(|known| known.highest_id < key.id) {
            let mut statement = transaction
                .prepare_cached("INSERT INTO kinds VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET highest_id = ?3")?;
            statement.execute((number, key.kind.name(), key.id))?;
            self.0.insert(key.kind, Numbers { number, highest_id: key.id });
        }
        Ok(self.0[&key.kind].row(key.id))
    }
}

fn json(record: &Record) -> Result<String, Cause> {
    serde_json::to_string(record).map_err(|error| Cause::Other(error.to_string()))
}

/// Gives the kinds as they are after the commit.
pub(crate) fn update(
    connection: &mut Connection,
    kinds: &Kinds,
    latest: BTreeMap<Key, Option<&Record>>,
) -> Result<Kinds, Cause> {
    let mut kinds = kinds.clone();
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let mut put = transaction.prepare_cached(PUT)?;
    // From the highest id down, so that each kind's row is written once at most.
    for (key, record) in latest.into_iter().rev() {
        let row = kinds.row(&transaction, key)?;
        match record {
            Some(record) => put.execute((row, json(record)?))?,
            None => transaction.prepare_cached("DELETE FROM records WHERE key = ?1")?.execute([row])?,
        };
    }
    drop(put);
    transaction.commit()?;
    Ok(kinds)
}

/// In one transaction, which also makes the file one of today's version.
pub(crate) fn replace_all(connection: &mut Connection, world: &World) -> Result<Kinds, Cause> {
    let mut kinds = Kinds::default();
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    transaction.execute_batch("DELETE FROM records; DELETE FROM kinds")?;
    schema::mark_as_current(&transaction)?;
    for &kind in Kind::ALL.iter().filter(|kind| world.highest_id(**kind) > 0) {
        kinds.row(&transaction, Key { kind, id: world.highest_id(kind) })?;
    }
    let mut put = transaction.prepare_cached(PUT)?;
    for (key, record) in world.records() {
        put.execute((kinds.row(&transaction, key)?, json(&record)?))?;
    }
    drop(put);
    transaction.commit()?;
    Ok(kinds)
}

/// Reads in one transaction, so a writer elsewhere cannot be seen half way. An older file is migrated in memory.
pub(crate) fn load(connection: &Connection, left_out: &[Kind]) -> Result<World, Cause> {
    let transaction = connection.unchecked_transaction()?;
    let version = schema::version(&transaction)?;
    if version < migration::VERSION {
        return load_older(&transaction, version);
    }
    let mut world = World::default();
    let kinds = Kinds::read(&transaction)?.0;
    kinds.iter().for_each(|(kind, numbers)| world.reserve_ids(*kind, numbers.highest_id));
    let mut load_row = |kind: &Kind, id, json: &str| parse(*kind, id, json).map(|record| world.load(id, record));
    if left_out.is_empty() {
        for_each_row(&transaction, kinds, load_row)?;
    } else {
        // What is left out can be most of the file, so it is not even passed over.
        let mut statement =
            transaction.prepare("SELECT key, json FROM records WHERE key BETWEEN ?1 AND ?2 ORDER BY key")?;
        for (kind, numbers) in kinds.iter().filter(|(kind, _)| !left_out.contains(kind)) {
            let mut rows = statement.query([numbers.row(0), numbers.row(u32::MAX)])?;
            while let Some(row) = rows.next()? {
                load_row(kind, row.get::<_, i64>(0)? as u32, row.get_ref(1)?.as_str().unwrap_or_default())?;
            }
        }
    }
    Ok(world)
}

pub(crate) fn read(connection: &Connection, key: Key) -> Result<Record, Cause> {
    let missing = || Cause::Damaged(format!("number {} of its {} is missing", key.id, key.kind.name()));
    let mut statement = connection
        .prepare_cached("SELECT json FROM records WHERE key = (SELECT number << 32 | ?2 FROM kinds WHERE name = ?1)")?;
    let json: String =
        statement.query_row((key.kind.name(), key.id), |row| row.get(0)).optional()?.ok_or_else(missing)?;
    parse(key.kind, key.id, &json)
}

/// Reads every record back as [`load`] would, and keeps none.
pub(crate) fn verify(connection: &Connection) -> Result<(), Cause> {
    if schema::version(connection)? < migration::VERSION {
        return load(connection, &[]).map(drop);
    }
    for_each_row(connection, Kinds::read(connection)?.0, |kind, id, json| parse(*kind, id, json).map(drop))
}

fn parse(kind: Kind, id: u32, json: &str) -> Result<Record, Cause> {
    Record::from_json(kind, json).map_err(|error| Cause::unreadable(kind.name(), id, &error))
}

fn load_older(connection: &Connection, version: usize) -> Result<World, Cause> {
    let (mut rows, kinds) = (Rows::default(), listed_kinds(connection)?);
    kinds.iter().for_each(|(name, numbers)| rows.table(name).highest_id = numbers.highest_id);
    for_each_row(connection, kinds, |name, id, json| {
        rows.table(name).put(id, serde_json::from_str(json).map_err(|error| Cause::unreadable(name, id, &error))?);
        Ok(())
    })?;
    migration::bring_up_to_date(&mut rows, version)?;

    let mut world = World::default();
    for (name, table) in rows.0 {
        let kind = kind_named(&name)?;
        world.reserve_ids(kind, table.highest_id);
        for (id, record) in table.records {
            world.load(id, parse(kind, id, &record.to_string())?);
        }
    }
    Ok(world)
}

fn for_each_row<K>(
    connection: &Connection,
    kinds: impl IntoIterator<Item = (K, Numbers)>,
    mut take: impl FnMut(&K, u32, &str) -> Result<(), Cause>,
) -> Result<(), Cause> {
    let by_number: BTreeMap<i64, K> = kinds.into_iter().map(|(kind, known)| (known.number.into(), kind)).collect();
    let mut statement = connection.prepare("SELECT key, json FROM records ORDER BY key")?;
    let mut rows = statement.query(())?;
    while let Some(row) = rows.next()? {
        let key: i64 = row.get(0)?;
        let kind = by_number.get(&(key >> 32)).ok_or_else(|| Cause::Damaged(format!("row {key} is of no kind")))?;
        take(kind, key as u32, row.get_ref(1)?.as_str().unwrap_or_default())?;
    }
    Ok(())
}
