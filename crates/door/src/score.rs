//! High scores. Hosts store these types as they are, so their fields are a stored format.

use serde::{Deserialize, Serialize};
use text::Table;

use crate::Millis;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ScoreEntry {
    pub name: String,
    /// In words, such as "4 guesses in 0:37".
    pub result: String,
    /// Lower is better; the second number breaks ties.
    pub order: [i64; 2],
    /// YYYY-MM-DD, in UTC.
    pub date: String,
}

impl ScoreEntry {
    pub const LONGEST_NAME: usize = 40;

    pub fn new(name: &str, result: String, order: [i64; 2], now: Millis) -> ScoreEntry {
        let moment = i64::try_from(now).ok().and_then(|now| jiff::Timestamp::from_millisecond(now).ok());
        let date = moment.unwrap_or_default().strftime("%Y-%m-%d").to_string();
        ScoreEntry { name: text::cut(&text::printable(name), Self::LONGEST_NAME).into(), result, order, date }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ScoreTable {
    pub title: String,
    /// Best first.
    pub entries: Vec<ScoreEntry>,
}

impl ScoreTable {
    pub const PLACES: usize = 10;

    pub fn new(title: &str) -> ScoreTable {
        ScoreTable { title: title.into(), entries: Vec::new() }
    }

    /// Ranks an entry and gives its index, or `None` if it misses the table. On a tie the earlier stays ahead.
    pub fn enter(&mut self, entry: ScoreEntry) -> Option<usize> {
        let index = self.entries.iter().take_while(|earlier| earlier.order <= entry.order).count();
        if index >= Self::PLACES {
            return None;
        }
        self.entries.insert(index, entry);
        self.entries.truncate(Self::PLACES);
        Some(index)
    }

    /// Whether a player who types `name` may mean this table, whose key is `key`: `super-brainiac`, `skerry`.
    pub fn answers_to(&self, key: &str, name: &str) -> bool {
        let plain = |text: &str| text.to_lowercase().replace(|sign: char| !sign.is_alphanumeric(), "");
        let is_of_the_library = name == "games" && !key.starts_with("adventure.");
        is_of_the_library || plain(&self.title).contains(&plain(name)) || plain(key).contains(&plain(name))
    }

    /// The entries, without the title.
    pub fn to_table(&self) -> Table {
        let mut table = Table::new(&["Place", "Name", "Result", "Date"]);
        for (index, entry) in self.entries.iter().enumerate() {
            table.row([&(index + 1).to_string(), &entry.name, &entry.result, &entry.date]);
        }
        table
    }
}

/// A result on its way to a table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Score {
    pub key: String,
    /// For the table, if it is new.
    pub title: String,
    pub entry: ScoreEntry,
}

impl Score {
    /// Gives the table that follows from entering it in `table`, and its index there if it earned one. A player has
    /// one row, with their best result.
    pub fn entered_in(&self, table: Option<&ScoreTable>) -> (ScoreTable, Option<usize>) {
        let mut table = table.cloned().unwrap_or_else(|| ScoreTable::new(&self.title));
        let is_rival = |earlier: &ScoreEntry| earlier.name == self.entry.name;
        if table.entries.iter().any(|earlier| is_rival(earlier) && earlier.order <= self.entry.order) {
            return (table, None);
        }
        table.entries.retain(|earlier| !is_rival(earlier));
        let index = table.enter(self.entry.clone());
        (table, index)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn entry(name: &str, order: [i64; 2]) -> ScoreEntry {
        ScoreEntry::new(name, "won".into(), order, 86_400_000)
    }

    #[test]
    fn ten_are_kept_and_the_earlier_wins_a_tie() {
        let mut table = ScoreTable::new("Test");
        for index in 0..10 {
            assert_eq!(table.enter(entry("early", [5, 100])), Some(index));
        }
        assert_eq!(table.enter(entry("tied", [5, 100])), None);
        assert_eq!(table.enter(entry("quicker", [5, 99])), Some(0));
        assert_eq!(table.enter(entry("Bartholomew\x1b the Great", [4, 900])), Some(0));
        assert_eq!(table.entries.len(), 10);
        assert_eq!(table.to_table().rows[0], ["1", "Bartholomew the Great", "won", "1970-01-02"]);
    }

    #[test]
    fn a_table_of_bests_has_one_row_for_a_player() {
        let mut table = None;
        let indexes = [("Ann", 60), ("Bo", 55), ("Ann", 60), ("Ann", 50)].map(|(name, moves)| {
            let score = Score { key: "k".into(), title: "T".into(), entry: entry(name, [0, moves]) };
            let (next, index) = score.entered_in(table.as_ref());
            table = Some(next);
            index
        });
        assert_eq!((indexes, table.unwrap().entries.len()), ([Some(0), Some(0), None, Some(0)], 2));
    }

    #[test]
    fn a_table_answers_to_its_door_and_its_title() {
        let table = ScoreTable::new("Super Brainiac, 6 colours");
        let answers =
            ["", "super-brainiac", "SUPER", "games", "recall"].map(|name| table.answers_to("brainiac.5x6", name));
        assert_eq!(answers, [true, true, true, true, false]);
    }

    #[test]
    fn the_stored_form_stays_readable() {
        let stored = r#"{"title":"T","entries":[{"name":"Ann","result":"won","order":[4,9],"date":"1970-01-02"}]}"#;
        let table = ScoreTable { title: "T".into(), entries: vec![entry("Ann", [4, 9])] };
        assert_eq!(serde_json::from_str::<ScoreTable>(stored).unwrap(), table);
    }
}
