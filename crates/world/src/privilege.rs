use std::fmt;
use std::ops::{BitAnd, BitOr, Sub};

use serde::{Deserialize, Serialize};

/// A set of privileges, with the original's bit values. None implies another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Privileges(pub i32);

impl Privileges {
    pub const NONE: Privileges = Privileges(0);
    pub const MANAGER: Privileges = Privileges(1);
    pub const POOF: Privileges = Privileges(2);
    pub const GLOBAL: Privileges = Privileges(4);
    pub const OWNER: Privileges = Privileges(8);
    pub const SPECIAL: Privileges = Privileges(16);
    pub const MONSTER: Privileges = Privileges(32);
    pub const EXPERIENCE: Privileges = Privileges(64);
    pub const QUOTA: Privileges = Privileges(128);
    pub const SPELL: Privileges = Privileges(256);
    pub const ALL: Privileges = Privileges(511);

    /// In the order of their bits.
    pub const NAMES: [&str; 9] =
        ["manager", "poof", "global", "owner", "special", "monster", "experience", "quota", "spell"];

    pub fn each() -> impl Iterator<Item = (Privileges, &'static str)> {
        Self::NAMES.into_iter().enumerate().map(|(bit, name)| (Privileges(1 << bit), name))
    }

    /// The one privilege whose name starts with `typed`, in any case.
    pub fn from_prefix(typed: &str) -> Option<Privileges> {
        let typed = typed.to_lowercase();
        let mut matching = Self::each().filter(|(_, name)| name.starts_with(&typed));
        matching.next().filter(|_| matching.next().is_none()).map(|(privilege, _)| privilege)
    }

    pub fn names(self) -> Vec<&'static str> {
        Self::each().filter(|(privilege, _)| self.has(*privilege)).map(|(_, name)| name).collect()
    }

    pub fn has(self, all: Privileges) -> bool {
        self & all == all
    }

    pub fn has_any(self, any: Privileges) -> bool {
        !(self & any).is_empty()
    }

    pub fn is_empty(self) -> bool {
        self == Self::NONE
    }
}

impl BitOr for Privileges {
    type Output = Privileges;

    fn bitor(self, other: Privileges) -> Privileges {
        Privileges(self.0 | other.0)
    }
}

impl BitAnd for Privileges {
    type Output = Privileges;

    fn bitand(self, other: Privileges) -> Privileges {
        Privileges(self.0 & other.0)
    }
}

impl Sub for Privileges {
    type Output = Privileges;

    fn sub(self, other: Privileges) -> Privileges {
        Privileges(self.0 & !other.0)
    }
}

impl fmt::Display for Privileges {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let names = self.names();
        if names.is_empty() { formatter.write_str("none") } else { formatter.write_str(&names.join(", ")) }
    }
}
