//! The functions that a [`crate::Host`] carries out.

use super::{Action, FUNCTIONS};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum WorldFunction {
    Inv,
    Pinv,
    Players,
    Objects,
    RemotePlayers,
    RemoteObjects,
    AllPlayers,
    AllObjects,
    AllRooms,
    Where,
    Experience,
    Health,
    Privilege,
    Userid,
    GetGlobalFlag,
    LookupPlayer,
    LookupObject,
    LookupRoom,
    LookupDirection,
    ParsePlayer,
    ParseObject,
    ParseRoom,
    Get,
    Pget,
    Drop,
    Pdrop,
    Duplicate,
    Pduplicate,
    Destroy,
    Pdestroy,
    Move,
    Pmove,
    Attack,
    Heal,
    Mattack,
    Mheal,
    SetExperience,
    GetState,
    SetState,
    GetRemoteState,
    SetRemoteState,
    SpellLevel,
    SetSpellLevel,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum NameKind {
    Room,
    Object,
    /// A player or a monster.
    Person,
}

impl WorldFunction {
    /// As it is written in a program.
    pub fn name(self) -> &'static str {
        let entry = FUNCTIONS.iter().find(|function| matches!(function.action, Action::World(it) if it == self));
        entry.map_or("", |function| function.name)
    }

    /// Whether the host is asked before the argument is evaluated.
    pub(crate) fn needs_permission(self) -> bool {
        use WorldFunction::*;
        matches!(self, Pget | Pdrop | Pduplicate | Pdestroy | SetSpellLevel | Userid)
    }

    /// Whether the host is asked about the first argument before the second is evaluated.
    pub(crate) fn needs_reach(self) -> bool {
        matches!(self, WorldFunction::Mattack | WorldFunction::Mheal)
    }

    /// What the first argument must be the exact name of, or a list of.
    pub(crate) fn names(self) -> Option<NameKind> {
        use WorldFunction::*;
        match self {
            RemotePlayers | RemoteObjects | Move | Pmove => Some(NameKind::Room),
            Get | Pget | Drop | Pdrop | Duplicate | Pduplicate | Destroy | Pdestroy => Some(NameKind::Object),
            Where | Experience | Health | Privilege | Userid | Mattack | Mheal | GetRemoteState | SetRemoteState => {
                Some(NameKind::Person)
            }
            _ => None,
        }
    }
}
