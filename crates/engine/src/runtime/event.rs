//! What actions tell scripts.

use world::{AreaId, ExitId, ItemId, PersonId, ProgramId, RoomId, SpellId, Subject, Thing};

/// Something that a person does, which Lua scripts can refuse beforehand and hear of afterwards.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Enter(RoomId),
    Leave(RoomId),
    EnterArea(AreaId),
    LeaveArea(AreaId),
    Go(ExitId),
    Say(String),
    Look(Subject),
    Get(ItemId),
    Drop(ItemId),
    Use(ItemId),
    UseOn {
        item: ItemId,
        target: Subject,
    },
    Wear(ItemId),
    Remove(ItemId),
    /// These four are done to an item or an exit.
    Open(Subject),
    Close(Subject),
    Lock(Subject),
    Unlock(Subject),
    Put {
        item: ItemId,
        container: ItemId,
    },
    Give {
        item: ItemId,
        receiver: PersonId,
    },
    Attack(PersonId),
    Die {
        victim: PersonId,
        room: RoomId,
    },
    Command(String),
    /// Nothing has understood this line.
    Unknown(String),
    /// Nobody does this, and nothing can refuse it.
    Reset(AreaId),
    /// A thing's script wants the actor to run this line. It waits among the events until that script's run is over.
    Perform {
        script: Thing,
        line: String,
    },
}

/// What an MDL run starts with, beside its label.
#[derive(Clone, Copy)]
pub struct Launch {
    pub program: ProgramId,
    /// The starting self.
    pub monster: Option<PersonId>,
    pub casting: Option<Casting>,
    /// The player whose deed led to the run, if that may be another than the one whom it runs for.
    pub set_off_by: Option<PersonId>,
}

#[derive(Clone, Copy)]
pub struct Casting {
    pub spell: SpellId,
    pub summoner: PersonId,
}

pub type Variables<'a> = &'a [(&'a str, &'a str)];
