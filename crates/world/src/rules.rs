//! The settings that bear on play. They belong to the host and are not stored with the world.

use serde::{Deserialize, Serialize};

use crate::Privileges;

#[derive(Clone, Debug, PartialEq)]
pub struct Rules {
    /// The original's `MM_userid`.
    pub administrator: String,
    /// The code of the language of each area that has not chosen one.
    pub language: String,
    /// Anyone may use `debug`.
    pub debug_for_all: bool,
    /// In rising order, the top level last. Never empty.
    pub levels: Vec<Level>,
    /// Play cannot raise experience above this.
    pub max_experience: i32,
    /// From this much experience a character cannot be hurt and loses none.
    pub protected_experience: i32,
    /// One character for each hour of a working day: `+` is open.
    pub playtime: Option<String>,
    pub closed_message: Vec<String>,
    pub quotas: Quotas,
    pub history: Retention,
    pub registration: Registration,
    pub fighting: Fighting,
    /// Whether `@workshop` gives each player a first room.
    pub workshops: bool,
    /// Whether a game's link lets people play it without an account.
    pub guests: bool,
    /// The world is one area that is being tried, so each newcomer goes straight into a trial of it.
    pub is_staged: bool,
    /// The original's script limits, and no rationing of steps.
    pub classic: bool,
    pub script_limits: mdl::Limits,
    /// The budget of each player's commands, and half that of each owner's timers. 0 is no limit.
    pub steps_per_second: u32,
    /// How long a character stays in the world after its connection is lost.
    pub linger_seconds: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Level {
    pub name: String,
    pub experience: i32,
    pub grants: Privileges,
    pub health: i32,
    /// The chance in 100 that a weapon hits.
    pub hit_factor: i32,
    pub power: i32,
    pub hidden: bool,
}

impl Level {
    /// The health of someone who is fully fit, which healing works towards.
    pub fn good_health(&self) -> i32 {
        (i64::from(self.health) * 7 / 10) as i32
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Quotas {
    /// A new player's room quota: the original's `default_allow`.
    pub rooms: i32,
    /// How many rooms one may own before accepts are demanded.
    pub min_rooms: usize,
    /// How many open accepts are then needed to form another room. With workshops nobody depends on them.
    pub min_accepts: usize,
    pub objects: usize,
    pub copies: usize,
    pub monsters: usize,
    pub spells: usize,
    /// Of code and text.
    pub bytes: usize,
    /// This is in bytes of pictures and sounds.
    pub media: usize,
}

impl Default for Quotas {
    fn default() -> Quotas {
        Quotas {
            rooms: 20,
            min_rooms: 5,
            min_accepts: 0,
            objects: 100,
            copies: 500,
            monsters: 20,
            spells: 10,
            bytes: 1_000_000,
            media: 20 << 20,
        }
    }
}

/// How much of each builder's history is kept.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Retention {
    pub days: u32,
    pub changes: usize,
}

impl Default for Retention {
    fn default() -> Retention {
        Retention { days: 365, changes: 2000 }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Registration {
    #[default]
    Open,
    Invitation,
    Closed,
}

/// Whether one player may hurt, rob or move another who has not agreed to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Fighting {
    /// This means `Free` in a world from a dump and under `--classic`, and `Agreed` everywhere else.
    Auto,
    /// Both players must have agreed.
    Agreed,
    /// Nobody is asked, as in the original.
    Free,
}

/// Each row has a name, experience, health, hit factor and power. Experience can be farmed, so unlike the original's
/// table this one grants no privilege.
const LEVELS: [(&str, i32, i32, i32, i32); 21] = [
    ("Beginner", 0, 10, 40, 0),
    ("Novice", 1, 10, 40, 2),
    ("Ranger", 500, 15, 50, 3),
    ("Adventurer", 1000, 20, 60, 5),
    ("Hero", 2000, 30, 60, 10),
    ("Champion", 6000, 40, 70, 10),
    ("Conjurer", 12_000, 50, 70, 12),
    ("Magician", 20_000, 60, 70, 15),
    ("Enchanter", 40_000, 80, 75, 20),
    ("Sorcerer", 70_000, 100, 80, 20),
    ("Warlock", 120_000, 120, 85, 35),
    ("Apprentice wizard", 300_000, 150, 85, 50),
    ("Wizard", 700_000, 300, 90, 80),
    ("Almost Dead", 1_000_100, 10, 40, 2),
    ("Manager", 2_000_000, 500, 100, 500),
    ("Druid", 2_001_000, 500, 100, 500),
    ("Charlatan", 2_008_000, 500, 100, 500),
    ("Wanderer", 2_009_000, 500, 100, 500),
    ("Chief Architect", 3_000_000, 500, 100, 500),
    ("Bug Hunter", 5_000_000, 500, 100, 500),
    ("Archwizard", i32::MAX, 800, 100, 1000),
];

impl Default for Rules {
    fn default() -> Rules {
        let max_experience = 1_000_000;
        let level = |(name, experience, health, hit_factor, power): (&str, _, _, _, _)| {
            let hidden = experience > max_experience && experience < i32::MAX;
            Level { name: name.to_string(), experience, grants: Privileges::NONE, health, hit_factor, power, hidden }
        };
        Rules {
            administrator: "manager".to_string(),
            language: "en".into(),
            debug_for_all: false,
            levels: LEVELS.map(level).to_vec(),
            max_experience,
            protected_experience: 700_000,
            playtime: None,
            closed_message: Vec::new(),
            quotas: Quotas::default(),
            history: Retention::default(),
            registration: Registration::Open,
            fighting: Fighting::Auto,
            workshops: true,
            guests: true,
            is_staged: false,
            classic: false,
            script_limits: mdl::Limits::default(),
            steps_per_second: 200_000,
            linger_seconds: 600,
        }
    }
}

impl Rules {
    pub fn level_index(&self, experience: i32) -> usize {
        self.levels.iter().rposition(|level| level.experience <= experience).unwrap_or(0)
    }

    pub fn level(&self, experience: i32) -> &Level {
        &self.levels[self.level_index(experience)]
    }

    /// The original asked for five, since a newcomer had nowhere else to start.
    pub fn accepts_needed(&self) -> usize {
        if self.classic && self.quotas.min_accepts == 0 { 5 } else { self.quotas.min_accepts }
    }

    pub fn limits(&self) -> mdl::Limits {
        if self.classic { mdl::Limits::classic() } else { self.script_limits }
    }
}
