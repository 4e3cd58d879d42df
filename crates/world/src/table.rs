//! The records of one kind, by number.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::sync::Arc;

use crate::{Kind, Stored};

/// Every command reads these kinds many times, so their low numbers are found without a search.
const OFTEN_READ: [Kind; 6] = [Kind::Area, Kind::Room, Kind::Object, Kind::Item, Kind::Person, Kind::Body];
/// This bounds what gaps between numbers can waste, at 1 MiB a kind.
const FIRST_HIGH_NUMBER: u32 = 1 << 17;

#[derive(Clone, Debug, Default)]
pub struct Table<T> {
    /// By position. All their numbers are below those of the rest.
    low: Vec<Option<Arc<T>>>,
    low_count: usize,
    rest: BTreeMap<u32, Arc<T>>,
    /// The table of a play has few records with scattered numbers, so it keeps none by position.
    is_small: bool,
}

impl<T: Stored> Table<T> {
    pub fn small() -> Table<T> {
        Table { is_small: true, ..Table::default() }
    }

    pub fn get(&self, number: u32) -> Option<&Arc<T>> {
        self.low.get(number as usize).map_or_else(|| self.rest.get(&number), Option::as_ref)
    }

    pub fn count(&self) -> usize {
        self.low_count + self.rest.len()
    }

    /// Gives what was there before.
    pub fn put(&mut self, number: u32, record: Option<Arc<T>>) -> Option<Arc<T>> {
        if self.is_small || number >= FIRST_HIGH_NUMBER || !OFTEN_READ.contains(&T::KIND) {
            return match record {
                Some(record) => self.rest.insert(number, record),
                None => self.rest.remove(&number),
            };
        }
        self.low.resize(self.low.len().max(number as usize + 1), None);
        self.low_count += usize::from(record.is_some());
        let former = std::mem::replace(&mut self.low[number as usize], record);
        self.low_count -= usize::from(former.is_some());
        former
    }

    /// Drops the records that nothing else holds.
    pub fn drop_unshared(&mut self) {
        let unshared = self.iter().filter(|(_, record)| Arc::strong_count(record) == 1).map(|(number, _)| number);
        unshared.collect::<Vec<_>>().into_iter().for_each(|number| _ = self.put(number, None));
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (u32, &Arc<T>)> {
        self.range(0..=u32::MAX)
    }

    /// In order.
    pub fn range(&self, numbers: RangeInclusive<u32>) -> impl DoubleEndedIterator<Item = (u32, &Arc<T>)> {
        let listed = *numbers.start()..numbers.end().saturating_add(1).min(self.low.len() as u32);
        let low = listed.filter_map(|number| Some((number, self.low[number as usize].as_ref()?)));
        low.chain(self.rest.range(numbers).map(|(number, record)| (*number, record)))
    }
}

impl<T: Stored> PartialEq for Table<T> {
    fn eq(&self, other: &Self) -> bool {
        self.iter().eq(other.iter())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Room;

    #[test]
    fn low_and_high_numbers_make_one_table() {
        let mut table = Table::<Room>::default();
        for number in [u32::MAX, 7, FIRST_HIGH_NUMBER, FIRST_HIGH_NUMBER - 1, 2] {
            assert!(table.put(number, Some(Arc::default())).is_none() && table.get(number).is_some());
        }
        assert!(table.put(7, None).is_some() && table.get(7).is_none() && table.put(u32::MAX, None).is_some());
        let numbers = Vec::from_iter(table.iter().map(|(number, _)| number));
        assert_eq!(numbers, [2, FIRST_HIGH_NUMBER - 1, FIRST_HIGH_NUMBER]);
        assert_eq!((table.count(), table.range(3..=u32::MAX).count()), (3, 2));
        table.drop_unshared();
        assert_eq!(table, Table::default());
    }
}
