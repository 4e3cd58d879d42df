//! What a script declares, and so when it is worth running.

use serde::{Deserialize, Serialize};
use text::diagnostic::suggestion;

use crate::pattern::Pattern;
use crate::value::{Handle, Value};

macro_rules! events {
    ($($variant:ident $name:literal $parameters:literal $hearers:expr;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
        #[serde(rename_all = "lowercase")]
        pub enum Event { $($variant),* }

        impl Event {
            pub const ALL: &[Event] = &[$(Event::$variant),*];

            pub fn name(self) -> &'static str {
                match self { $(Event::$variant => $name),* }
            }

            /// What a handler gets, as Luau parameters.
            pub(crate) fn parameters(self) -> &'static str {
                match self { $(Event::$variant => $parameters),* }
            }

            pub(crate) fn hearers(self) -> &'static str {
                match self { $(Event::$variant => $hearers),* }
            }
        }
    };
}

const AT_THE_BORDER: &str =
    "The room and what is in it. The area, when its border is crossed or the player logs in or quits there.";
const ALL_PRESENT: &str = "The room, what is in it, and the area.";
const THE_THING: &str = "That thing, the room and the area.";
const ITEM_AND_TARGET: &str = "The item, the target, the room and the area.";
const THE_VICTIM: &str = "The victim, the room and the area.";

events! {
    Enter "enter" "player: Player" AT_THE_BORDER;
    Leave "leave" "player: Player" AT_THE_BORDER;
    Go "go" "player: Player, exit: Exit" ALL_PRESENT;
    Say "say" "player: Player, words: string" ALL_PRESENT;
    Look "look" "player: Player, thing: any" THE_THING;
    Get "get" "player: Player, thing: any" THE_THING;
    Drop "drop" "player: Player, thing: any" THE_THING;
    Use "use" "player: Player, thing: any, target: any" "That thing, the room and the area. `use key on door` gives a target. Eating, drinking and switching are uses too.";
    Wear "wear" "player: Player, thing: any" THE_THING;
    Remove "remove" "player: Player, thing: any" THE_THING;
    Open "open" "player: Player, thing: any" THE_THING;
    Close "close" "player: Player, thing: any" THE_THING;
    Lock "lock" "player: Player, thing: any" THE_THING;
    Unlock "unlock" "player: Player, thing: any" THE_THING;
    Put "put" "player: Player, item: Item, target: any" ITEM_AND_TARGET;
    Give "give" "player: Player, item: Item, target: any" ITEM_AND_TARGET;
    Attack "attack" "player: Player, victim: Person" THE_VICTIM;
    Die "die" "player: Player, victim: Person" THE_VICTIM;
    Command "command" "player: Player, line: string" "The room and the area, for each line of play, before it is understood.";
    Unknown "unknown" "player: Player, line: string" "The room, what is in it, and the area, for a line that nothing has understood. If no handler says anything, the player gets a hint. It has no `before`.";
    Reset "reset" "" "The area and all that is in it, once it is back at its start. It cannot be refused, so it has no `before`.";
}

impl Event {
    /// Gives an event that `before` can take.
    pub(crate) fn refusable(name: &str) -> Result<Event, String> {
        match Event::named(name)? {
            Event::Reset => Err("a reset cannot be refused; use `on(\"reset\", …)`".into()),
            Event::Unknown => Err("a line that nothing understood cannot be refused; use `on(\"unknown\", …)`".into()),
            event => Ok(event),
        }
    }

    pub(crate) fn named(name: &str) -> Result<Event, String> {
        let names = || Event::ALL.iter().map(|event| event.name());
        Event::ALL.iter().copied().find(|event| event.name() == name).ok_or_else(|| {
            let hint = match suggestion(name, names()) {
                none if none.is_empty() => format!("; there are {}", text::joined(&names().collect::<Vec<_>>(), "and")),
                nearest => nearest,
            };
            format!("there is no event `{}`{hint}", text::cut(name, 40))
        })
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Vec<Event>", into = "Vec<Event>")]
pub struct Events(u32);

impl Events {
    pub fn contains(self, event: Event) -> bool {
        self.0 & 1 << event as u32 != 0
    }

    pub fn is_empty(&self) -> bool {
        self.0 == 0
    }

    pub fn iter(self) -> impl Iterator<Item = Event> {
        Event::ALL.iter().copied().filter(move |event| self.contains(*event))
    }

    pub(crate) fn insert(&mut self, event: Event) {
        self.0 |= 1 << event as u32;
    }
}

impl From<Vec<Event>> for Events {
    fn from(events: Vec<Event>) -> Events {
        Events(events.into_iter().fold(0, |bits, event| bits | 1 << event as u32))
    }
}

impl From<Events> for Vec<Event> {
    fn from(events: Events) -> Vec<Event> {
        events.iter().collect()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum View {
    Description,
    Dark,
    Status,
}

impl View {
    const ALL: [View; 3] = [View::Description, View::Dark, View::Status];

    pub fn name(self) -> &'static str {
        ["description", "dark", "status"][self as usize]
    }

    pub(crate) fn named(name: &str) -> Result<View, String> {
        let unknown =
            || format!("there is no view `{}`; there are `description`, `dark` and `status`", text::cut(name, 40));
        View::ALL.into_iter().find(|view| view.name() == name).ok_or_else(unknown)
    }
}

/// It holds for as long as the script and its `libraries` are unchanged.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Manifest {
    #[serde(skip_serializing_if = "Events::is_empty")]
    pub on: Events,
    #[serde(skip_serializing_if = "Events::is_empty")]
    pub before: Events,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub verbs: Vec<Pattern>,
    /// The places in `verbs` of those that no hint may mention.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub secret_verbs: Vec<usize>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub views: Vec<View>,
    /// In seconds.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub every: Vec<f64>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub timers: Vec<String>,
    /// The full names of those that the top level loads.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub libraries: Vec<String>,
}

impl Manifest {
    /// False if the script surely has no `every`, so that loading it can wait until someone comes near.
    pub fn may_repeat(source: &str) -> bool {
        source.contains("every") || source.contains("require")
    }
}

/// Which handlers to run, and what they get.
#[derive(Clone, Copy, Debug)]
pub enum Trigger<'a> {
    On(Event, &'a [Value]),
    Before(Event, &'a [Value]),
    /// The verb's place in the manifest; the player, and then what [`Pattern::matches`] gave.
    Verb(usize, &'a [Value]),
    /// With the viewer.
    View(View, Handle),
    /// Its place in the manifest.
    Every(usize),
    Timer {
        name: &'a str,
        values: &'a str,
    },
    /// The source is an expression or statements that this player typed, who is `me` in it.
    Evaluate(Handle),
}
