//! All that a script can ask of the world. An `Err` says why not, and becomes a Lua error at the line that asked.

use std::sync::Arc;

use crate::value::{Handle, Value};

pub trait Libraries {
    /// The module that `require(name)` means in the script, or in the library called `from`.
    fn library(&mut self, name: &str, from: Option<&str>) -> Result<Library, String>;
}

#[derive(Clone, Debug)]
pub struct Library {
    /// The same however it was asked for, such as `ann/castle/dice`.
    pub name: String,
    pub source: Arc<str>,
}

pub struct NoLibraries;

impl Libraries for NoLibraries {
    fn library(&mut self, name: &str, _from: Option<&str>) -> Result<Library, String> {
        Err(format!("there is no library called {name}"))
    }
}

/// The world as one script sees it. It is asked only what the handle's kind has, but the thing may be gone.
pub trait Host: Libraries {
    fn get(&mut self, of: Handle, property: Property) -> Result<Value, String>;

    fn act(&mut self, on: Handle, action: Action) -> Result<Value, String>;

    /// What this script's area has stored for the thing, if anything.
    fn data(&mut self, of: Handle) -> Result<Option<String>, String>;

    /// Called when a run ends or pauses, for each thing whose data it changed. `None` is empty data.
    fn store(&mut self, of: Handle, data: Option<String>) -> Result<(), String>;

    /// Seconds since 1970.
    fn now(&mut self) -> f64;

    fn print(&mut self, text: &str);

    /// Gives a text in a form that is never read as markup.
    fn plain(&mut self, text: String) -> String {
        text
    }

    /// Keeps `values`, to be given back in [`Trigger::Timer`](crate::Trigger::Timer).
    fn after(&mut self, seconds: f64, timer: &str, values: String) -> Result<(), String>;

    /// Drops those of this thing's pending calls of the timer whose values pass the test.
    fn cancel(&mut self, timer: &str, is_meant: &dyn Fn(&str) -> bool) -> Result<(), String>;

    /// Only judges. The pause itself comes as [`Ending::Paused`](crate::Ending::Paused).
    fn may_pause(&mut self, pause: &Pause) -> Result<(), String>;

    /// Steps for unusual work since this was last asked, such as telling a crowd. It is asked after each call.
    fn take_steps(&mut self) -> u32 {
        0
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Property {
    Id,
    Name,
    /// Never an error.
    Exists,
    Room,
    Items,
    Health,
    Experience,
    Points,
    People,
    Players,
    Exits,
    Place,
    Count,
    IsOpen,
    IsLocked,
    IsWorn,
    IsHidden,
    IsOn,
    Title,
    To,
}

/// Texts are printable, and a count is at least 1.
#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Is {
        name: String,
    },
    Has {
        name: String,
    },
    Count {
        name: String,
    },
    Exit {
        name: String,
    },
    Room {
        name: String,
    },
    Monster {
        name: String,
    },
    /// Gives records of `name` and `points`.
    Top {
        board: String,
        count: u32,
    },
    Tell {
        text: String,
        except: Option<Handle>,
    },
    Say {
        text: String,
    },
    Emote {
        text: String,
    },
    Go {
        exit: String,
    },
    Give {
        name: String,
        count: u32,
    },
    Take {
        name: String,
        count: u32,
    },
    Create {
        name: String,
        count: u32,
    },
    Wear {
        item: Handle,
    },
    Move {
        to: Place,
    },
    Destroy,
    Open,
    Close,
    Lock,
    Unlock,
    Show,
    Hide,
    Switch {
        is_on: bool,
    },
    Score {
        board: String,
        player: Handle,
        points: i64,
    },
    Award {
        points: i64,
    },
    ShowPicture {
        name: String,
        caption: Option<String>,
    },
    PlaySound {
        name: String,
        caption: Option<String>,
    },
    Finish {
        has_won: bool,
        text: Option<String>,
    },
    Hurt {
        points: u32,
    },
    Heal {
        points: u32,
    },
    Reward {
        points: i64,
    },
    /// None gives the thing back the title that it was built with.
    Retitle {
        title: Option<String>,
    },
    /// None leads the exit back to the room that it was built to.
    Redirect {
        to: Option<Place>,
    },
    Spawn {
        name: String,
        room: Place,
    },
    Remove,
    Attack {
        victim: Handle,
    },
    Perform {
        line: String,
    },
}

impl Action {
    /// A `view` may do only these.
    pub fn only_reads(&self) -> bool {
        use Action::{Count, Exit, Has, Is, Monster, Room, Top};
        matches!(self, Is { .. } | Has { .. } | Count { .. } | Exit { .. } | Room { .. } | Monster { .. } | Top { .. })
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Place {
    /// A room; for an item also a person or another item.
    Handle(Handle),
    RoomNamed(String),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Pause {
    Ask(PlayerQuestion),
    Wait { seconds: f64 },
}

#[derive(Clone, Debug, PartialEq)]
pub struct PlayerQuestion {
    pub player: Handle,
    pub text: String,
    /// Empty if any text will do.
    pub choices: Vec<String>,
}

impl PlayerQuestion {
    /// What `ask` returns for a typed line: a choice by its text, its number or its start. `None` means ask again.
    pub fn answer(&self, typed: &str) -> Option<String> {
        if self.choices.is_empty() {
            return Some(typed.trim().into());
        }
        let plain = |text: &str| text.trim().trim_end_matches(['.', '!', '?']).to_lowercase();
        let only = |matches: &dyn Fn(&str) -> bool| {
            let mut found = self.choices.iter().filter(|choice| matches(choice));
            found.next().filter(|_| found.next().is_none())
        };
        let wanted = plain(typed);
        (self.choices.iter().find(|choice| *choice == typed.trim()))
            .or_else(|| only(&|choice| plain(choice) == wanted))
            .or_else(|| self.choices.get(wanted.parse::<usize>().ok()?.checked_sub(1)?))
            .or_else(|| only(&|choice| !wanted.is_empty() && plain(choice).starts_with(&wanted)))
            .cloned()
    }
}
