//! One end of a passage: what its builder made of it, and how play has left it.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::direction::Direction;
use crate::id::{Id, ObjectId, RoomId};
use crate::prose::Text;

/// How many linked exits a room can have.
pub const EXIT_LIMIT: usize = 32;

/// A slot of a room, whether or not an exit is in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct ExitId {
    pub room: RoomId,
    pub direction: Direction,
}

impl RoomId {
    /// The highest whose exits can be numbered.
    pub const LAST: RoomId = RoomId(u32::MAX / Direction::SLOTS);

    pub fn exit(self, direction: Direction) -> ExitId {
        ExitId { room: self, direction }
    }
}

impl ExitId {
    pub(crate) fn numbers_in(room: RoomId) -> RangeInclusive<u32> {
        let first = room.exit(Direction::North).number();
        first..=first + (Direction::SLOTS - 1)
    }
}

/// A room's exits have neighbouring numbers, so they are read together.
impl Id for ExitId {
    fn from_number(number: u32) -> ExitId {
        RoomId(number / Direction::SLOTS).exit(Direction::from_index(number % Direction::SLOTS))
    }

    fn number(self) -> u32 {
        self.room.min(RoomId::LAST).0 * Direction::SLOTS + self.direction.index()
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

impl ExitKind {
    pub fn is_special(self) -> bool {
        matches!(self, ExitKind::Random | ExitKind::Timed)
    }
}

stored_struct! {
    /// One end of a passage. The default is a blank slot.
    pub struct Exit {
        /// Only in a named slot: what it is called, in lower case.
        pub name: String,
        pub to: Option<RoomId>,
        /// The paired slot in the destination.
        pub to_slot: Option<Direction>,
        pub kind: ExitKind = ExitKind::Closed,
        /// Its builder lacked the privilege for its kind, so it is simply open except in a game.
        pub is_for_games: bool,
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
        /// More words that take it, and that `open` knows it by.
        pub aliases: Vec<String>,
        pub closable: bool,
        pub lock: Option<ObjectId>,
    }
}

impl Exit {
    pub fn accept() -> Exit {
        Exit { kind: ExitKind::Accept, ..Exit::default() }
    }

    pub fn open_to(far: ExitId) -> Exit {
        Exit { to: Some(far.room), to_slot: Some(far.direction), kind: ExitKind::Open, ..Exit::default() }
    }

    /// Gives the kind that it has in this world.
    pub fn effective_kind(&self) -> ExitKind {
        if self.is_for_games && self.kind.is_special() { ExitKind::Open } else { self.kind }
    }

    pub fn is_open_accept(&self) -> bool {
        self.kind == ExitKind::Accept && self.to.is_none()
    }

    /// Whether anyone could ever walk through an exit of its kind.
    pub fn is_passable(&self) -> bool {
        !matches!(self.kind, ExitKind::Closed | ExitKind::Accept)
    }

    pub fn far_end(&self) -> Option<ExitId> {
        Some(self.to?.exit(self.to_slot?))
    }

    /// Leads nowhere from now on, and keeps its texts.
    pub fn disconnect(&mut self) {
        (self.to, self.to_slot, self.kind) = (None, None, ExitKind::Closed);
    }

    pub fn all_aliases(&self) -> impl Iterator<Item = &str> {
        [self.alias.trim_end()]
            .into_iter()
            .filter(|alias| !alias.is_empty())
            .chain(self.aliases.iter().map(String::as_str))
    }

    pub fn text_bytes(&self) -> usize {
        [&self.line, &self.fail, &self.success, &self.go_in, &self.come_out, &self.hidden].map(Text::bytes).iter().sum()
    }
}

stored_struct! {
    pub struct ExitState {
        /// This and `locked` are the same at both ends.
        pub closed: bool,
        pub locked: bool,
        /// Set once a script has shown or hidden this end.
        pub hidden: Option<bool>,
        /// A script has led this end to another room. See [`World::destination`](crate::World::destination).
        pub to: Option<RoomId>,
    }
}

impl ExitState {
    /// Gives the part of this state that a start can hold.
    pub fn for_a_start(&self) -> ExitState {
        ExitState { to: None, ..self.clone() }
    }
}
