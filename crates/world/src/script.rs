//! What is stored for scripts beside their code: data, timers, boards and the log.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::exit::ExitId;
use crate::id::{AreaId, ItemId, PersonId, ProgramId, RoomId};
use crate::time::{Millis, UnixTime};

/// The source of a Lua script. Copies of a record share it.
pub type Lua = Option<Arc<str>>;

/// Something in play, which a script can hold and a player can mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Subject {
    Room(RoomId),
    Item(ItemId),
    Person(PersonId),
    Exit(ExitId),
    Area(AreaId),
}

stored_struct! {
    /// The `data` that one area's scripts keep about one subject.
    pub struct Data {
        pub area: AreaId = AreaId::SYSTEM,
        pub about: Subject = Subject::Area(AreaId::SYSTEM),
        /// As the `lua` crate encodes it.
        pub encoded: String,
    }
}

stored_struct! {
    /// A run that has been put off.
    pub struct Timer {
        pub due: Millis,
        pub call: Call = Call::Lua { subject: Subject::Area(AreaId::SYSTEM), name: String::new(), values: String::new() },
        /// The player whose command led to it, directly or through other timers. An MDL call that its own player set off has None.
        pub started_by: Option<PersonId>,
    }
}

stored_struct! {
    /// A Lua run that has called `wait`. The run itself is only in memory. This record makes the pause a part of its
    /// step's transaction, and shows after a restart that the rest of the run was lost.
    pub struct Wait {
        pub due: Millis,
        pub subject: Subject = Subject::Area(AreaId::SYSTEM),
        pub started_by: Option<PersonId>,
    }
}

stored_struct! {
    /// How far the `every`s of one subject have come. They run in rounds: a round runs once each `every` that has
    /// completed a period between `round_from` and `round_until`.
    pub struct Repeat {
        pub subject: Subject = Subject::Area(AreaId::SYSTEM),
        /// The time from which all the periods are counted.
        pub since: Millis,
        /// The script's longest period. When that changes, the count starts again.
        pub longest_period: Millis,
        pub round_from: Millis,
        pub round_until: Millis,
        /// The place in the script of the next `every` that the round has to consider.
        pub next_in_round: usize,
    }
}

impl Repeat {
    pub fn shift(&mut self, by: Millis) {
        [&mut self.since, &mut self.round_from, &mut self.round_until].into_iter().for_each(|time| *time += by);
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Call {
    /// From `SUBMIT`. It runs for one player, and goes when they quit.
    Mdl {
        player: PersonId,
        program: ProgramId,
        label: String,
        /// With the name that it had, since renaming a monster drops its calls.
        monster: Option<(PersonId, String)>,
    },
    /// From `after`. The values are as the `lua` crate encodes them.
    Lua { subject: Subject, name: String, values: String },
}

stored_struct! {
    /// An area's score boards, by name, each with every player's best.
    pub struct Boards {
        pub boards: BTreeMap<String, Vec<(PersonId, f64)>>,
    }
}

stored_struct! {
    /// The latest that an area's scripts have printed, or failed at.
    pub struct Log {
        pub entries: Vec<LogEntry>,
    }
}

stored_struct! {
    pub struct LogEntry {
        pub time: UnixTime,
        /// Such as `room Attic`.
        pub thing: String,
        pub line: Option<u32>,
        pub text: String,
        pub is_error: bool,
    }
}
