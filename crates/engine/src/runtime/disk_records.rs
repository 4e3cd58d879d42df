//! Reading the records that stay [on the disk](world::Kind::ON_DISK), such as what a change did and what a letter says.
//!
//! It is a plain read, which takes some microseconds. A record that has been written stays in memory until its commit is
//! over, so the disk is never asked for one that it does not have yet.

use std::sync::Arc;

use world::{Key, RecordReader, Stored};

use super::{Runtime, Turn};
use crate::outcome::Outcome;

impl Runtime {
    pub fn set_reader(&mut self, reader: Box<dyn RecordReader>) {
        self.reader = Some(reader);
    }

    /// Lets go of the records that can be read again. A world without a reader keeps them all.
    pub fn unload_stored(&mut self) {
        if self.reader.is_some() {
            self.world.unload_stored();
        }
    }
}

impl<Actor> Turn<'_, Actor> {
    pub fn fetch<T: Stored>(&mut self, id: T::Id) -> Outcome<Arc<T>> {
        let key = Key::of::<T>(id);
        if !self.world.has::<T>(id) {
            let record = self.reader.as_ref().and_then(|reader| reader.read(key).ok());
            let record =
                record.ok_or_else(|| refusal!("The world file cannot be read there, so that did not happen."))?;
            self.runtime.world.load(key.id, record);
        }
        Ok(self.world.share(id))
    }

    pub fn fetch_all<T: Stored>(&mut self, ids: &[T::Id]) -> Outcome<Vec<Arc<T>>> {
        ids.iter().map(|id| self.fetch(*id)).collect()
    }
}
