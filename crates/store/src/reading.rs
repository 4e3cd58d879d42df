//! Reading a world file. What the log holds of a record is newer than its row.

use std::collections::BTreeMap;

use rusqlite::{Connection, OptionalExtension};
use world::{Key, Kind, Record, SharedTexts, World};

use crate::error::Cause;
use crate::kinds::{Kinds, Numbers, kind_named, listed_kinds};
use crate::log::{self, Latest};
use crate::migration::{self, Rows};
use crate::{pieces, schema};

/// Reads in one transaction, so a writer elsewhere cannot be seen half way. An older file is migrated in memory.
pub(crate) fn load(connection: &Connection, left_out: &[Kind]) -> Result<World, Cause> {
    let transaction = connection.unchecked_transaction()?;
    let version = schema::version(&transaction)?;
    if version < migration::FIRST_WITH_TODAYS_RECORDS {
        return load_older(&transaction, version);
    }
    let (mut world, kinds, logged) = (World::default(), Kinds::read(&transaction)?, read_log(&transaction)?);
    kinds.0.iter().for_each(|(kind, numbers)| world.reserve_ids(*kind, numbers.highest_id));
    logged.keys().for_each(|key| world.reserve_ids(key.kind, key.id));
    let mut texts = SharedTexts::default();
    for_each_record(&transaction, kinds, &logged, left_out, |id, record| world.load(id, texts.share(record)))?;
    Ok(world)
}

/// Reads every record back as [`load`] would, and keeps none.
pub(crate) fn verify(connection: &Connection) -> Result<(), Cause> {
    if schema::version(connection)? < migration::FIRST_WITH_TODAYS_RECORDS {
        return load(connection, &[]).map(drop);
    }
    for_each_record(connection, Kinds::read(connection)?, &read_log(connection)?, &[], |_, _| {})
}

pub(crate) fn read_log(connection: &Connection) -> Result<Latest, Cause> {
    let has_log = schema::version(connection)? >= schema::FIRST_WITH_LOG;
    Ok(if has_log { log::read(connection)?.0 } else { Latest::new() })
}

/// Reads one record of a kind that stays on the disk. `logged` is what the log has under its key.
pub(crate) fn read(connection: &Connection, key: Key, logged: Option<Option<String>>) -> Result<Record, Cause> {
    let query = "SELECT json FROM records WHERE key = (SELECT number << 32 | ?2 FROM kinds WHERE name = ?1)";
    let row = match logged {
        Some(json) => json,
        None => connection.prepare_cached(query)?.query_row((key.kind.name(), key.id), |row| row.get(0)).optional()?,
    };
    let row = row.ok_or_else(|| Cause::Damaged(format!("number {} of its {} is missing", key.id, key.kind.name())))?;
    parse(key, &pieces::join(connection, &row)?)
}

fn parse(Key { kind, id }: Key, json: &str) -> Result<Record, Cause> {
    Record::from_json(kind, json).map_err(|error| Cause::unreadable(kind.name(), id, &error))
}

fn for_each_record(
    connection: &Connection,
    Kinds(kinds): Kinds,
    logged: &Latest,
    left_out: &[Kind],
    mut take: impl FnMut(u32, Record),
) -> Result<(), Cause> {
    let mut take_row = |kind: &Kind, id, json: &str| {
        let key = Key { kind: *kind, id };
        if logged.contains_key(&key) { Ok(()) } else { parse(key, json).map(|record| take(id, record)) }
    };
    let by_number = kinds.iter().map(|(kind, numbers)| (numbers.number, *kind)).collect();
    if left_out.is_empty() {
        for_each_row(connection, [i64::MIN, i64::MAX], &by_number, take_row)?;
    } else {
        // What is left out can be most of the file, so it is not even passed over.
        for (_, numbers) in kinds.iter().filter(|(kind, _)| !left_out.contains(kind)) {
            for_each_row(connection, [numbers.row(0), numbers.row(u32::MAX)], &by_number, &mut take_row)?;
        }
    }
    for (key, json) in logged.iter().filter(|(key, _)| !left_out.contains(&key.kind)) {
        if let Some(json) = json {
            take(key.id, parse(*key, json)?);
        }
    }
    Ok(())
}

/// Reads a file whose records need migrating. A step that changes the records of version 4 must read the log here too.
fn load_older(connection: &Connection, version: usize) -> Result<World, Cause> {
    let (mut rows, mut by_number) = (Rows::default(), BTreeMap::new());
    for (name, Numbers { number, highest_id }) in listed_kinds(connection)? {
        rows.table(&name).highest_id = highest_id;
        by_number.insert(number, name);
    }
    for_each_row(connection, [i64::MIN, i64::MAX], &by_number, |name, id, json| {
        rows.table(name).put(id, serde_json::from_str(json).map_err(|error| Cause::unreadable(name, id, &error))?);
        Ok(())
    })?;
    migration::bring_up_to_date(&mut rows, version)?;

    let mut world = World::default();
    for (name, table) in rows.0 {
        let kind = kind_named(&name)?;
        world.reserve_ids(kind, table.highest_id);
        for (id, record) in table.records {
            world.load(id, parse(Key { kind, id }, &record.to_string())?);
        }
    }
    Ok(world)
}

/// Gives the kind, the id and the JSON of each row from the first key to the last.
fn for_each_row<K>(
    connection: &Connection,
    first_and_last: [i64; 2],
    kinds_by_number: &BTreeMap<u32, K>,
    mut take: impl FnMut(&K, u32, &str) -> Result<(), Cause>,
) -> Result<(), Cause> {
    let mut statement = connection.prepare("SELECT key, json FROM records WHERE key BETWEEN ?1 AND ?2 ORDER BY key")?;
    let mut rows = statement.query(first_and_last)?;
    while let Some(row) = rows.next()? {
        let key: i64 = row.get(0)?;
        let of_no_kind = || Cause::Damaged(format!("row {key} is of no kind"));
        let kind = kinds_by_number.get(&((key >> 32) as u32)).ok_or_else(of_no_kind)?;
        take(kind, key as u32, &pieces::join(connection, row.get_ref(1)?.as_str().unwrap_or_default())?)?;
    }
    Ok(())
}
