//! Reading and writing records, and the journal of changes.

use std::collections::BTreeMap;
use std::ops::{Range, RangeInclusive};
use std::sync::Arc;

use crate::index::Index;
use crate::record::Tables;
use crate::*;

#[derive(Clone, Debug, Default)]
pub struct World {
    tables: Tables,
    pub(crate) index: Index,
    highest_ids: BTreeMap<Kind, u32>,
    last_reused: u32,
    journal: Vec<Change>,
}

/// Two worlds are equal when they hold the same records.
impl PartialEq for World {
    fn eq(&self, other: &World) -> bool {
        self.tables == other.tables
    }
}

impl World {
    /// The three bare rooms that the original's `/REBUILD` makes, each with an open accept that `direction` picks.
    pub fn rebuilt(mut direction: impl FnMut() -> Direction) -> World {
        let mut world = World::default();
        world.add_first_rooms(&mut direction);
        world.put(Only, Globals { open: true, valid: true, wartime: true, ..Globals::default() });
        world.take_changes();
        world
    }

    /// An empty world for the records of one area, which is cheap to copy however high their numbers are.
    pub fn small() -> World {
        World { tables: Tables::small(), ..World::default() }
    }

    pub fn add_first_rooms(&mut self, mut direction: impl FnMut() -> Direction) {
        let rooms = [("Great Hall", Owner::Public), ("Void", Owner::System), ("Pit of Fire", Owner::System)];
        for (number, (name, owner)) in (1..).zip(rooms) {
            let area = self.ensure_default_area(&owner);
            self.put(RoomId(number), Room { area, ..Room::new(name, owner) });
            self.put(RoomId(number).exit(direction()), Exit::accept());
        }
    }

    pub fn get<T: Stored>(&self, id: T::Id) -> Option<&T> {
        T::table(&self.tables).get(id.number()).map(Arc::as_ref)
    }

    /// A missing record reads as a blank one, so that a stale id can never cause a panic.
    pub fn read<T: Stored>(&self, id: T::Id) -> &T {
        self.get(id).unwrap_or_else(|| T::blank())
    }

    /// As [`World::read`], but the record stays readable while the world changes.
    pub fn share<T: Stored>(&self, id: T::Id) -> Arc<T> {
        T::table(&self.tables).get(id.number()).cloned().unwrap_or_default()
    }

    pub fn has<T: Stored>(&self, id: T::Id) -> bool {
        self.get::<T>(id).is_some()
    }

    pub fn count<T: Stored>(&self) -> usize {
        T::table(&self.tables).count()
    }

    /// In id order.
    pub fn all<T: Stored>(&self) -> impl DoubleEndedIterator<Item = (T::Id, &T)> {
        T::table(&self.tables).iter().map(|(number, record)| (T::Id::from_number(number), record.as_ref()))
    }

    pub(crate) fn range<T: Stored>(
        &self,
        numbers: RangeInclusive<u32>,
    ) -> impl DoubleEndedIterator<Item = (T::Id, &T)> {
        T::table(&self.tables).range(numbers).map(|(number, record)| (T::Id::from_number(number), record.as_ref()))
    }

    pub fn ids<T: Stored>(&self) -> Vec<T::Id> {
        self.all::<T>().map(|(id, _)| id).collect()
    }

    pub fn record(&self, key: Key) -> Option<Record> {
        self.tables.get(key)
    }

    pub fn records(&self) -> impl Iterator<Item = (Key, Record)> {
        Kind::ALL.iter().flat_map(|&kind| self.tables.records(kind).map(move |(id, record)| (Key { kind, id }, record)))
    }

    pub fn add<T: Stored>(&mut self, record: T) -> T::Id {
        // Items and timers come and go fast enough to use up every id in the end. Then free ones are used again.
        let is_free = |number: &u32| !self.has::<T>(T::Id::from_number(*number));
        let number =
            self.highest_id(T::KIND).checked_add(1).or_else(|| (self.last_reused..u32::MAX).skip(1).find(is_free));
        if self.highest_id(T::KIND) == u32::MAX {
            self.last_reused = number.unwrap_or(0) % (u32::MAX / 2);
        }
        let id = T::Id::from_number(number.unwrap_or(u32::MAX));
        self.put(id, record);
        id
    }

    pub fn put<T: Stored>(&mut self, id: T::Id, record: T) {
        self.set(Key::of::<T>(id), Some(record.into_record()));
    }

    pub fn remove<T: Stored>(&mut self, id: T::Id) {
        self.set(Key::of::<T>(id), None);
    }

    /// Changes a record. A missing one stays missing, unless its kind is sparse.
    pub fn edit<T: Stored, R>(&mut self, id: T::Id, change: impl FnOnce(&mut T) -> R) -> R {
        let existing = self.get::<T>(id);
        let kept = existing.is_some() || T::KIND.is_sparse();
        let mut record = existing.cloned().unwrap_or_default();
        let result = change(&mut record);
        if kept {
            self.put(id, record);
        }
        result
    }

    /// The one way in which a record is written. Writing what is already there leaves no change.
    pub fn set(&mut self, key: Key, after: Option<Record>) {
        let after = after.filter(|record| !(key.kind.is_sparse() && record.is_blank()));
        let may_be_on_disk = after.is_none() && Kind::ON_DISK.contains(&key.kind);
        if may_be_on_disk || self.record(key) != after {
            let before = self.replace(key, after.clone());
            self.journal.push(Change { key, before, after });
        }
    }

    /// Brings in a record that is already stored, so it leaves no change.
    pub fn load(&mut self, id: u32, record: Record) {
        self.replace(Key { kind: record.kind(), id }, Some(record));
    }

    /// Lets go of the records that stay [on disk](Kind::ON_DISK). One that is held elsewhere stays: by a change that has
    /// not been stored yet, or by a step that is reading it.
    pub fn unload_stored(&mut self) {
        Kind::ON_DISK.into_iter().for_each(|kind| self.tables.drop_unshared(kind));
    }

    /// The highest id that this kind has ever had.
    pub fn highest_id(&self, kind: Kind) -> u32 {
        self.highest_ids.get(&kind).copied().unwrap_or(0)
    }

    pub fn reserve_ids(&mut self, kind: Kind, highest: u32) {
        let known = self.highest_ids.entry(kind).or_default();
        *known = highest.max(*known);
    }

    /// The changes that have not been taken yet, oldest first. Its length marks a point to roll back to.
    pub fn changes(&self) -> &[Change] {
        &self.journal
    }

    pub fn take_changes(&mut self) -> Vec<Change> {
        std::mem::take(&mut self.journal)
    }

    /// Undoes the changes after the first `mark`, as if they had never been made.
    pub fn roll_back(&mut self, mark: usize) {
        let changes = self.journal.split_off(mark.min(self.journal.len()));
        self.revert(&changes);
    }

    /// Undoes changes that were taken and could not be stored, newest first.
    pub fn revert(&mut self, changes: &[Change]) {
        for change in changes.iter().rev() {
            self.replace(change.key, change.before.clone());
        }
    }

    /// For each record written after `mark`, one change from how it was then to how it is now.
    pub fn net_changes(&self, mark: usize) -> Vec<Change> {
        self.net_changes_except(mark, &[])
    }

    /// Does as [`World::net_changes`] does, as if some runs of the journal had been written before `mark`.
    pub fn net_changes_except(&self, mark: usize, runs: &[Range<usize>]) -> Vec<Change> {
        let mut net: BTreeMap<Key, Change> = BTreeMap::new();
        let counted = |(position, _): &(usize, &Change)| !runs.iter().any(|run| run.contains(position));
        for (_, change) in self.journal.iter().enumerate().skip(mark).filter(counted) {
            net.entry(change.key)
                .and_modify(|first| first.after = change.after.clone())
                .or_insert_with(|| change.clone());
        }
        net.into_values().filter(|change| change.before != change.after).collect()
    }

    fn replace(&mut self, key: Key, after: Option<Record>) -> Option<Record> {
        let before = self.tables.replace(key, after.clone());
        if before.is_none() && after.is_some() {
            // A copy in a start keeps its number while play has used it up.
            self.reserve_ids(if key.kind == Kind::StartItem { Kind::Item } else { key.kind }, key.id);
        }
        self.index.update(key.id, before.as_ref(), after.as_ref());
        before
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rolling_back_restores_records_and_lookups_but_never_frees_an_id() {
        let first = World::rebuilt(|| Direction::Up);
        let mut world = first.clone();
        let attic = world.add(Room::new("Attic", Owner::User("aino".into())));
        world.edit(RoomId::START, |room: &mut Room| room.key = "lobby".into());
        world.add_item(Item::new(ObjectId(7), Place::Floor(attic)));
        assert_eq!((world.find_room("ATTIC"), world.copies(ObjectId(7))), (Some(attic), 1));

        world.roll_back(0);
        assert_eq!(world, first);
        assert_eq!((world.find_room("attic"), world.find_room("great hall")), (None, Some(RoomId::START)));
        assert_eq!(world.copies(ObjectId(7)), 0);
        assert_eq!(world.add(Room::default()), RoomId(attic.0 + 1));
    }

    #[test]
    fn after_the_last_id_free_ones_are_used_again() {
        let mut world = World::default();
        world.put(TimerId(2), Timer::default());
        world.reserve_ids(Kind::Timer, u32::MAX - 1);
        assert_eq!([(); 3].map(|()| world.add(Timer::default()).0), [u32::MAX, 1, 3]);
    }

    #[test]
    fn a_record_is_stored_without_its_defaults() {
        let world = World::rebuilt(|| Direction::Up);
        let record = world.record(Key::of::<Room>(RoomId::VOID)).unwrap();
        let stored = serde_json::to_value(&record).unwrap();
        assert_eq!(stored, serde_json::json!({"key": "void", "name": "Void"}));
        assert_eq!(Record::from_json(Kind::Room, &stored.to_string()).unwrap(), record);
    }
}
