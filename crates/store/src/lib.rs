//! A world in an SQLite file: changes in, a world out. Internal to greathall.
//!
//! One process at a time holds a [`Store`] and writes. Any other may take a [`snapshot`] or a [`backup`] meanwhile.
//! Records are kept as JSON under their kind and id, so a new kind of record needs no change here.
//! A commit goes to the [`log`] first, and long fields are stored as [`pieces`].

mod backup;
mod draft;
mod error;
mod file;
mod kinds;
mod live;
mod log;
mod migration;
mod pieces;
mod reading;
mod schema;
mod writer;

use std::path::{Path, PathBuf};

use rusqlite::Connection;
use world::{Change, Key, Record, World};

pub use backup::{backup, backup_beside};
pub use error::{Cause, Error};
use file::Lock;
pub use file::{exists, is_part_of_world, is_world};
pub use live::{LiveStore, LiveWorld, Reader};
use writer::Writer;

const DURABLE: &str = "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON";

/// The one writer of a world file.
#[derive(Debug)]
pub struct Store {
    // Fields drop in order: the file is closed before the lock is given up.
    writer: Writer,
    has_committed: bool,
    path: PathBuf,
    saved_before_migration: Option<PathBuf>,
    _lock: Lock,
}

impl Store {
    /// Opens an existing world. An older file is backed up, and then brought up to date in one transaction, so that it
    /// is always whole in one version or the other. A file that is refused is left as it was.
    pub fn open(path: &Path) -> Result<Store, Error> {
        let (mut connection, lock, version) = error::about(path, || {
            let connection = file::open_for_writing(path)?;
            draft::remove_abandoned(text::files::folder_of(&file::resolved(path)));
            schema::version(&connection)?;
            let lock = Lock::take(path)?;
            file::check(&connection, "quick_check")?;
            let version = schema::version(&connection)?;
            Ok((connection, lock, version))
        })?;
        let is_older = version < migration::VERSION;
        let saved = is_older.then(|| backup::backup_as(path, &format!("version-{version}.backup"))).transpose()?;
        error::about(path, || {
            if is_older {
                migrate(&mut connection, version)?;
            }
            let mut store = Store::start(connection, path, lock)?;
            store.saved_before_migration = saved;
            Ok(store)
        })
    }

    /// Makes a new world file, which appears whole or not at all.
    pub fn create(path: &Path, world: &World) -> Result<Store, Error> {
        error::about(path, || {
            let lock = Lock::take(path)?;
            if exists(path) {
                return Err(Cause::Exists);
            }
            let draft = file::draft_beside(path)?;
            let mut connection = file::connect(&draft)?;
            // The draft is synced once at the end, and thrown away if anything fails.
            connection.execute_batch("PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF")?;
            writer::replace_all(&mut connection, world)?;
            drop(connection);
            file::give_to_owner_of_folder(&draft)?;
            file::give_to_owner_of_folder(&file::companion(path, file::LOCK_SUFFIX))?;
            file::put_in_place(draft, path)?;
            Store::start(file::open_for_writing(path)?, path, lock)
        })
    }

    fn start(connection: Connection, path: &Path, lock: Lock) -> Result<Store, Cause> {
        let writer = Writer::new(connection)?;
        writer.connection.execute_batch(DURABLE)?;
        Ok(Store { writer, has_committed: false, path: path.into(), saved_before_migration: None, _lock: lock })
    }

    /// Where the file was backed up, if opening it brought it up to date.
    pub fn saved_before_migration(&self) -> Option<&Path> {
        self.saved_before_migration.as_deref()
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn load(&self) -> Result<World, Error> {
        error::about(&self.path, || reading::load(&self.writer.connection, &[]))
    }

    /// Puts another world in the file, in one transaction.
    pub fn replace(&mut self, world: &World) -> Result<(), Error> {
        error::about(&self.path, || self.writer.replace(world))
    }

    /// Stores changes, oldest first, in one transaction. On success they are on the disk. On failure none is, and
    /// the store can be used again.
    pub fn commit<'a>(&mut self, changes: impl IntoIterator<Item = &'a Change>) -> Result<(), Error> {
        self.has_committed = true;
        error::about(&self.path, || self.writer.commit(changes))
    }
}

fn migrate(connection: &mut Connection, version: usize) -> Result<(), Cause> {
    connection.execute_batch(DURABLE)?;
    if version < migration::FIRST_WITH_TODAYS_RECORDS {
        let world = reading::load(connection, &[])?;
        return writer::replace_all(connection, &world).map(drop);
    }
    // The records stay as they are, so that an upgrade of a large world does not keep its players waiting.
    let transaction = connection.transaction()?;
    schema::make_current(&transaction)?;
    Ok(transaction.commit()?)
}

/// A world at rest needs no log. If it cannot be folded in now, it is as safe where it is.
impl Drop for Store {
    fn drop(&mut self) {
        if self.has_committed {
            _ = self.writer.remove_log();
        }
    }
}

/// Reads one record as of the last commit, on a connection of its own, so that a large one holds nobody else up.
pub fn read_record(path: &Path, key: Key) -> Result<Record, Error> {
    error::about(path, || {
        let mut connection = file::open_for_reading(path)?;
        let transaction = connection.transaction()?;
        reading::read(&transaction, key, reading::read_log(&transaction)?.remove(&key))
    })
}

/// The world as of the last commit, whether or not it is being served.
pub fn snapshot(path: &Path) -> Result<World, Error> {
    error::about(path, || reading::load(&file::open_for_reading(path)?, &[]))
}
