use std::collections::BTreeMap;
use std::ops::{Index, IndexMut};

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{ObjectId, RoomId, Text};

numbered_enum! {
    pub enum Direction {
        North = 1 "north",
        South = 2 "south",
        East = 3 "east",
        West = 4 "west",
        Up = 5 "up",
        Down = 6 "down",
    }
}

impl Direction {
    /// The direction that starts with `typed`, in any case.
    pub fn from_prefix(typed: &str) -> Option<Direction> {
        let starts = |word: &str| word.get(..typed.len()).is_some_and(|start| start.eq_ignore_ascii_case(typed));
        Direction::ALL.iter().copied().find(|direction| !typed.is_empty() && starts(direction.word()))
    }

    pub fn opposite(self) -> Direction {
        Direction::ALL[self as usize ^ 1]
    }
}

numbered_enum! {
    pub enum ExitKind {
        Closed = 0 "closed",
        Open = 1 "open",
        /// Needs the key.
        Key = 2 "key",
        /// Barred to holders of the key.
        NoKey = 3 "nokey",
        /// Passes about one time in three.
        Random = 4 "random",
        /// Unbuilt, and open for anyone to link to.
        Accept = 5 "accept",
        /// Exists only for holders of the key.
        Secret = 6 "secret",
        /// Passes in odd minutes.
        Timed = 7 "timed",
    }
}

stored_struct! {
    /// One end of a passage. The default is a blank slot.
    pub struct Exit {
        pub to: Option<RoomId>,
        /// The paired slot in the destination.
        pub to_slot: Option<Direction>,
        pub kind: ExitKind = ExitKind::Closed,
        /// Shown in the room's list of exits.
        pub line: Text = Text::Default,
        pub fail: Text = Text::Default,
        pub success: Text,
        pub go_in: Text = Text::Default,
        pub come_out: Text = Text::Default,
        /// Shown on finding the exit. With none it is in plain view.
        pub hidden: Text,
        pub key: Option<ObjectId>,
        pub alias: String,
        /// Works only as a command of its own, not after `go`.
        pub requires_verb: bool,
        /// The plain direction does not work.
        pub requires_alias: bool,
        pub autolook: bool = true,
    }
}

impl Exit {
    pub fn accept() -> Exit {
        Exit { kind: ExitKind::Accept, ..Exit::default() }
    }

    pub fn open_to(room: RoomId, slot: Direction) -> Exit {
        Exit { to: Some(room), to_slot: Some(slot), kind: ExitKind::Open, ..Exit::default() }
    }

    pub fn is_open_accept(&self) -> bool {
        self.kind == ExitKind::Accept && self.to.is_none()
    }

    pub fn far_end(&self) -> Option<(RoomId, Direction)> {
        self.to.zip(self.to_slot)
    }

    pub fn texts(&self) -> [&Text; 6] {
        [&self.line, &self.fail, &self.success, &self.go_in, &self.come_out, &self.hidden]
    }
}

/// A room's six slots, indexed by [`Direction`].
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Exits([Exit; 6]);

impl Exits {
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (Direction, &Exit)> {
        Direction::ALL.iter().copied().zip(&self.0)
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut Exit> {
        self.0.iter_mut()
    }

    pub fn open_accepts(&self) -> usize {
        self.0.iter().filter(|exit| exit.is_open_accept()).count()
    }
}

impl Index<Direction> for Exits {
    type Output = Exit;

    fn index(&self, direction: Direction) -> &Exit {
        &self.0[direction as usize]
    }
}

impl IndexMut<Direction> for Exits {
    fn index_mut(&mut self, direction: Direction) -> &mut Exit {
        &mut self.0[direction as usize]
    }
}

impl Serialize for Exits {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let blank = Exit::default();
        serializer.collect_map(self.iter().filter(|(_, exit)| **exit != blank))
    }
}

impl<'de> Deserialize<'de> for Exits {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Exits, D::Error> {
        let mut exits = Exits::default();
        for (direction, exit) in BTreeMap::<Direction, Exit>::deserialize(deserializer)? {
            exits[direction] = exit;
        }
        Ok(exits)
    }
}
