//! A world file whose world is being played.
//!
//! Such a world is loaded without the kinds that stay [on the disk](Kind::ON_DISK). Saving it whole would lose those, so
//! loading it uses up the [`Store`], and leaves a [`LiveStore`] that can only add changes.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError, Weak};

use rusqlite::Connection;
use world::{Change, Key, Kind, Record, RecordReader, World};

use crate::writer::Unfolded;
use crate::{Error, Store, error, file, reading};

pub struct LiveWorld {
    pub world: World,
    pub store: LiveStore,
}

pub struct LiveStore {
    /// Reads have a connection of their own, so that they never wait for a commit. It is declared first so that it is
    /// closed first, and the writer can fold the journal into the file as it closes.
    reading: Arc<Mutex<Connection>>,
    store: Store,
}

/// Reads single records for as long as its [`LiveStore`] is open.
pub struct Reader {
    connection: Weak<Mutex<Connection>>,
    unfolded: Unfolded,
    path: PathBuf,
}

impl Store {
    pub fn load_for_play(self) -> Result<LiveWorld, Error> {
        let world = error::about(&self.path, || reading::load(&self.writer.connection, &Kind::ON_DISK))?;
        Ok(LiveWorld { world, store: self.into_live()? })
    }

    /// Takes up storing again for a world that is in memory already.
    pub fn into_live(self) -> Result<LiveStore, Error> {
        let reading = error::about(&self.path, || file::open_for_reading(&self.path))?;
        Ok(LiveStore { reading: Arc::new(Mutex::new(reading)), store: self })
    }
}

impl LiveStore {
    pub fn path(&self) -> &Path {
        self.store.path()
    }

    pub fn reader(&self) -> Reader {
        let unfolded = self.store.writer.unfolded.clone();
        Reader { connection: Arc::downgrade(&self.reading), unfolded, path: self.store.path.clone() }
    }

    /// See [`Store::commit`].
    pub fn commit<'a>(&mut self, changes: impl IntoIterator<Item = &'a Change>) -> Result<(), Error> {
        self.store.commit(changes)
    }

    /// Finds out whether a commit of some size would work now. It leaves the world as it is.
    pub fn probe(&mut self) -> Result<(), Error> {
        error::about(&self.store.path, || self.store.writer.probe())
    }
}

impl RecordReader for Reader {
    fn read(&self, key: Key) -> Result<Record, String> {
        let connection = self.connection.upgrade().ok_or("the world file has been closed")?;
        let connection = connection.lock().unwrap_or_else(PoisonError::into_inner);
        // A fold forgets the log only after its commit, so a record is always in one place or the other.
        let logged = self.unfolded.read().get(&key).cloned();
        error::about(&self.path, || reading::read(&connection, key, logged)).map_err(|error| error.to_string())
    }
}
