//! The slots that a room has for exits.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Direction {
    North,
    South,
    East,
    West,
    Up,
    Down,
    Northeast,
    Southwest,
    Northwest,
    Southeast,
    In,
    Out,
    /// One of the slots for exits that have a name of their own.
    Named(u8),
}

use Direction::*;

/// Each is beside its opposite.
const WORDS: [(Direction, &str, &str); 12] = [
    (North, "north", "n"),
    (South, "south", "s"),
    (East, "east", "e"),
    (West, "west", "w"),
    (Up, "up", "u"),
    (Down, "down", "d"),
    (Northeast, "northeast", "ne"),
    (Southwest, "southwest", "sw"),
    (Northwest, "northwest", "nw"),
    (Southeast, "southeast", "se"),
    (In, "in", "in"),
    (Out, "out", "out"),
];

impl Direction {
    /// The original's.
    pub const SIX: [Direction; 6] = [North, South, East, West, Up, Down];
    pub(crate) const SLOTS: u32 = 64;

    /// All but the named ones.
    pub fn with_words() -> impl Iterator<Item = Direction> {
        WORDS.into_iter().map(|(direction, ..)| direction)
    }

    pub fn named_slots() -> impl Iterator<Item = Direction> {
        (WORDS.len() as u32..Direction::SLOTS).map(Direction::from_index)
    }

    pub(crate) fn index(self) -> u32 {
        match self {
            Named(number) => (WORDS.len() as u32 + u32::from(number)).min(Direction::SLOTS - 1),
            _ => WORDS.iter().position(|(direction, ..)| *direction == self).unwrap_or(0) as u32,
        }
    }

    pub(crate) fn from_index(index: u32) -> Direction {
        WORDS.get(index as usize).map_or_else(|| Named((index as usize - WORDS.len()) as u8), |row| row.0)
    }

    /// What a dump calls one of the original's six.
    pub fn number(self) -> Option<i32> {
        Direction::SIX.contains(&self).then(|| self.index() as i32 + 1)
    }

    pub fn from_number(number: i32) -> Option<Direction> {
        Direction::SIX.into_iter().find(|direction| direction.number() == Some(number))
    }

    pub fn word(self) -> Option<&'static str> {
        WORDS.get(self.index() as usize).map(|(_, word, _)| *word)
    }

    pub fn short_word(self) -> Option<&'static str> {
        WORDS.get(self.index() as usize).map(|(.., short)| *short)
    }

    pub fn opposite(self) -> Option<Direction> {
        WORDS.get(self.index() as usize ^ 1).map(|(direction, ..)| *direction)
    }

    /// One step east and south on a map. None for a way that is not level.
    pub fn step(self) -> Option<(i32, i32)> {
        match self {
            North => Some((0, -1)),
            South => Some((0, 1)),
            East => Some((1, 0)),
            West => Some((-1, 0)),
            Northeast => Some((1, -1)),
            Southwest => Some((-1, 1)),
            Northwest => Some((-1, -1)),
            Southeast => Some((1, 1)),
            Up | Down | In | Out | Named(_) => None,
        }
    }

    /// The one of the original's six that starts with `typed`, in any case.
    pub fn from_prefix(typed: &str) -> Option<Direction> {
        let starts = |word: &str| word.get(..typed.len()).is_some_and(|start| start.eq_ignore_ascii_case(typed));
        Direction::SIX.into_iter().find(|direction| !typed.is_empty() && direction.word().is_some_and(starts))
    }

    /// As [`Direction::from_prefix`], or one of the others: `ne`, `northeast`, `north-east` or `north east`.
    pub fn from_typed(typed: &str) -> Option<Direction> {
        Direction::from_prefix(typed).or_else(|| {
            let joined = Some(typed).filter(|typed| typed.len() <= 10)?.replace([' ', '-'], "").to_lowercase();
            WORDS[6..].iter().find(|(_, word, short)| joined == *word || joined == *short).map(|row| row.0)
        })
    }
}
