//! Writing a world file: appending a commit to the log, folding the log into the records, and replacing a whole world.

use std::collections::BTreeMap;
use std::sync::{Arc, PoisonError, RwLock, RwLockReadGuard, RwLockWriteGuard};

use rusqlite::{Connection, OptionalExtension, TransactionBehavior};
use world::{Change, Key, Kind, Record, World};

use crate::error::Cause;
use crate::kinds::Kinds;
use crate::log::{self, Latest, Position};
use crate::pieces::PieceWriter;
use crate::schema;

/// What the log holds. The writer keeps it in memory, for folding and for the readers in its own process.
#[derive(Clone, Debug, Default)]
pub(crate) struct Unfolded(Arc<RwLock<Latest>>);

impl Unfolded {
    pub fn read(&self) -> RwLockReadGuard<'_, Latest> {
        self.0.read().unwrap_or_else(PoisonError::into_inner)
    }

    fn write(&self) -> RwLockWriteGuard<'_, Latest> {
        self.0.write().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Each method is one transaction, and changes nothing here either if that fails.
#[derive(Debug)]
pub(crate) struct Writer {
    pub connection: Connection,
    pub unfolded: Unfolded,
    kinds: Kinds,
    position: Position,
}

impl Writer {
    /// The file must be of today's version.
    pub fn new(connection: Connection) -> Result<Writer, Cause> {
        let (kinds, (latest, position)) = (Kinds::read(&connection)?, log::read(&connection)?);
        Ok(Writer { connection, unfolded: Unfolded(Arc::new(latest.into())), kinds, position })
    }

    /// Appends the changes to the log. If they do not fit there, they are folded in along with the log.
    pub fn commit<'a>(&mut self, changes: impl IntoIterator<Item = &'a Change>) -> Result<(), Cause> {
        let records: BTreeMap<_, _> = changes.into_iter().map(|change| (change.key, change.after.as_ref())).collect();
        let latest = records.into_iter().map(|(key, record)| Ok((key, record.map(json).transpose()?)));
        let latest = latest.collect::<Result<Latest, Cause>>()?;
        if latest.is_empty() {
            return Ok(());
        }
        let transaction = self.connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
        let Some(position) = log::append(&transaction, self.position, &latest)? else {
            drop(transaction);
            let full = self.position;
            return self.fold(&latest, |connection| log::clear(connection, full));
        };
        transaction.commit()?;
        self.position = position;
        self.unfolded.write().extend(latest);
        Ok(())
    }

    /// Folds the log in and removes it, so that the records hold everything.
    pub fn remove_log(&mut self) -> Result<(), Cause> {
        self.fold(&Latest::new(), log::remove)
    }

    /// Finds out whether a fold and a commit of some size would work now. It leaves the world as it is.
    pub fn probe(&mut self) -> Result<(), Cause> {
        self.fold(&Latest::new(), |connection| {
            log::remove(connection)?;
            let filler = "INSERT INTO log VALUES (0, randomblob(262144))";
            connection.execute_batch(filler).map_err(Cause::from).and_then(|()| log::remove(connection))
        })
    }

    /// Writes what the log holds, and then `newer`, to the records.
    fn fold(&mut self, newer: &Latest, empty_log: impl FnOnce(&Connection) -> Result<(), Cause>) -> Result<(), Cause> {
        let transaction = self.connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
        let mut rows = RowWriter::new(&transaction, &self.kinds);
        for (key, json) in BTreeMap::from_iter(self.unfolded.read().iter().chain(newer)) {
            rows.put(*key, json.as_deref())?;
        }
        let kinds = rows.finish()?;
        empty_log(&transaction)?;
        transaction.commit()?;
        self.start_empty_log(kinds);
        Ok(())
    }

    pub fn replace(&mut self, world: &World) -> Result<(), Cause> {
        replace_all(&mut self.connection, world).map(|kinds| self.start_empty_log(kinds))
    }

    fn start_empty_log(&mut self, kinds: Kinds) {
        (self.kinds, self.position) = (kinds, Position::default());
        // The old entries are freed after the lock is given up, so that no reader waits for that.
        let _folded = std::mem::take(&mut *self.unfolded.write());
    }
}

/// Puts a world in place of what a file of any version holds, in one transaction that also gives it today's version.
pub(crate) fn replace_all(connection: &mut Connection, world: &World) -> Result<Kinds, Cause> {
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    schema::make_current(&transaction)?;
    schema::empty_all_tables(&transaction)?;
    let no_kinds = Kinds::default();
    let mut rows = RowWriter::new(&transaction, &no_kinds);
    for &kind in Kind::ALL.iter().filter(|kind| world.highest_id(**kind) > 0) {
        rows.kinds.claim_row(Key { kind, id: world.highest_id(kind) });
    }
    for (key, record) in world.records() {
        rows.put(key, Some(&json(&record)?))?;
    }
    let kinds = rows.finish()?;
    transaction.commit()?;
    Ok(kinds)
}

fn json(record: &Record) -> Result<String, Cause> {
    serde_json::to_string(record).map_err(|error| Cause::Other(error.to_string()))
}

/// Writes rows of `records` within a transaction, each at most once, and keeps the kinds and the pieces in step.
struct RowWriter<'a> {
    connection: &'a Connection,
    stored_kinds: &'a Kinds,
    kinds: Kinds,
    pieces: PieceWriter<'a>,
}

impl<'a> RowWriter<'a> {
    fn new(connection: &'a Connection, stored_kinds: &'a Kinds) -> RowWriter<'a> {
        RowWriter { connection, stored_kinds, kinds: stored_kinds.clone(), pieces: PieceWriter::new(connection) }
    }

    fn put(&mut self, key: Key, json: Option<&str>) -> Result<(), Cause> {
        let (row, statement) = (self.kinds.claim_row(key), |sql| self.connection.prepare_cached(sql));
        // The kinds that stay on the disk are read within a step, so each is kept in one row.
        let has_pieces = !Kind::ON_DISK.contains(&key.kind);
        let may_exist = self.stored_kinds.0.get(&key.kind).is_some_and(|known| key.id <= known.highest_id);
        if has_pieces && may_exist {
            let mut find = statement("SELECT json FROM records WHERE key = ?1")?;
            let former: Option<String> = find.query_row([row], |row| row.get(0)).optional()?;
            self.pieces.release(&former.unwrap_or_default())?;
        }
        match json {
            Some(json) => {
                let json = if has_pieces { self.pieces.split(json)? } else { json.into() };
                statement("INSERT INTO records VALUES (?1, ?2) ON CONFLICT DO UPDATE SET json = ?2")?
                    .execute((row, json))?
            }
            None => statement("DELETE FROM records WHERE key = ?1")?.execute([row])?,
        };
        Ok(())
    }

    fn finish(self) -> Result<Kinds, Cause> {
        self.pieces.finish()?;
        self.kinds.write(self.connection, self.stored_kinds)?;
        Ok(self.kinds)
    }
}
