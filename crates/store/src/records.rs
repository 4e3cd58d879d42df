//! Records to rows and back.

use std::collections::BTreeMap;

use rusqlite::{Connection, Transaction, TransactionBehavior};
use world::{Key, Kind, Record, World};

use crate::Cause;

const PUT: &str = "INSERT INTO records VALUES (?1, ?2) ON CONFLICT DO UPDATE SET json = ?2";

/// The `kinds` table: the number that this file has for each kind, and the highest id that the kind has ever had.
#[derive(Clone, Debug, Default)]
pub(crate) struct Kinds(BTreeMap<Kind, (u32, u32)>);

impl Kinds {
    pub fn read(connection: &Connection) -> Result<Kinds, Cause> {
        let mut statement = connection.prepare("SELECT name, number, highest_id FROM kinds")?;
        let rows = statement.query_map((), |row| Ok((row.get::<_, String>(0)?, (row.get(1)?, row.get(2)?))))?;
        let known = rows.map(|row| {
            let (name, numbers) = row?;
            let kind = Kind::ALL.iter().find(|kind| kind.name() == name);
            Ok((
                *kind.ok_or_else(|| Cause::Newer(format!("it holds {}", text::printable(text::cut(&name, 40)))))?,
                numbers,
            ))
        });
        known.collect::<Result<_, _>>().map(Kinds)
    }

    /// Notes that the id has been used, and gives the key's row.
    fn row(&mut self, transaction: &Transaction, key: Key) -> Result<i64, Cause> {
        let known = self.0.get(&key.kind).copied();
        let number = known
            .map_or_else(|| self.0.values().map(|(number, _)| number + 1).max().unwrap_or(1), |(number, _)| number);
        if known.is_none_or(|(_, highest)| highest < key.id) {
            let mut statement = transaction
                .prepare_cached("INSERT INTO kinds VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET highest_id = ?3")?;
            statement.execute((number, key.kind.name(), key.id))?;
            self.0.insert(key.kind, (number, key.id));
        }
        Ok(i64::from(number) << 32 | i64::from(key.id))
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

pub(crate) fn replace_all(connection: &mut Connection, world: &World) -> Result<Kinds, Cause> {
    let mut kinds = Kinds::default();
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    transaction.execute_batch("DELETE FROM records; DELETE FROM kinds")?;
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

/// Reads in one transaction, so a writer elsewhere cannot be seen half way.
pub(crate) fn load(connection: &Connection) -> Result<World, Cause> {
    let transaction = connection.unchecked_transaction()?;
    let mut world = World::default();
    let mut by_number = BTreeMap::new();
    for (kind, (number, highest)) in Kinds::read(&transaction)?.0 {
        world.reserve_ids(kind, highest);
        by_number.insert(i64::from(number), kind);
    }
    let mut statement = transaction.prepare("SELECT key, json FROM records ORDER BY key")?;
    let mut rows = statement.query(())?;
    while let Some(row) = rows.next()? {
        let key: i64 = row.get(0)?;
        let kind = *by_number.get(&(key >> 32)).ok_or_else(|| Cause::Damaged(format!("row {key} is of no kind")))?;
        let json = row.get_ref(1)?.as_str().unwrap_or_default();
        let record = Record::deserialize(kind, &mut serde_json::Deserializer::from_str(json));
        world.load(key as u32, record.map_err(|error| unreadable(kind, key as u32, &error))?);
    }
    Ok(world)
}

fn unreadable(kind: Kind, id: u32, error: &serde_json::Error) -> Cause {
    let (place, message) = (format!("record {id} of {}", kind.name()), error.to_string());
    match message.split_once(", expected").filter(|_| message.starts_with("unknown ")) {
        Some((unknown, _)) => {
            Cause::Newer(format!("or else is damaged: {place} has the {}", text::printable(text::cut(unknown, 80))))
        }
        None => Cause::Damaged(format!("{place}: {message}")),
    }
}
