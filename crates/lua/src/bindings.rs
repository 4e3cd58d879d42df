//! All that a script can call, each with its help. The sandbox, the checker and the references are made from these.

use self::Request::{Act, Declare, Get};
use crate::arguments::Arguments;
use crate::host::{Action, Property};
use crate::manifest::{Event, View};
use crate::pattern::Pattern;
use crate::tree::Tree;
use crate::value::Kind;

pub(crate) struct Binding {
    /// Whose member it is. A global has no kinds.
    pub kinds: &'static [Kind],
    pub name: &'static str,
    /// As in Luau. `None` for what is read and not called.
    pub parameters: Option<&'static str>,
    /// A Luau type, or nothing.
    pub result: &'static str,
    pub help: &'static str,
    pub request: fn(&mut Arguments) -> Result<Request, String>,
}

/// What a binding asks of the run.
pub(crate) enum Request {
    Get(Property),
    Act(Action),
    Kind,
    IsPlayer,
    Data,
    Ask { text: String, choices: Vec<String> },
    Wait { seconds: f64 },
    Now,
    Plain(String),
    Print(Vec<Tree>),
    After { seconds: f64, timer: String, values: Vec<Tree> },
    Cancel { timer: String, first: Option<Tree> },
    Require { name: String },
    Declare(Declaration),
}

pub(crate) enum Declaration {
    On(Event),
    Before(Event),
    Verb { pattern: Pattern, is_secret: bool },
    View(View),
    Every(f64),
    Timer(String),
}

/// Rows of `KINDS name(parameters) -> type, help => request;`, where a property has no parameters.
macro_rules! bindings {
    ($given:ident; $($kinds:ident $name:literal $(($parameters:literal))? -> $result:literal $help:literal => $request:expr;)*) => {
        &[$(Binding {
            kinds: $kinds,
            name: $name,
            parameters: [$(Some($parameters),)? None][0],
            result: $result,
            help: $help,
            request: |$given| {
                let _ = &$given;
                Ok($request)
            },
        }),*]
    };
}

const GLOBAL: &[Kind] = &[];
const ALL: &[Kind] = &Kind::ALL;
const PERSON: &[Kind] = &[Kind::Player, Kind::Monster];
const PLAYER: &[Kind] = &[Kind::Player];
const MONSTER: &[Kind] = &[Kind::Monster];
const ROOM: &[Kind] = &[Kind::Room];
const ITEM: &[Kind] = &[Kind::Item];
const EXIT: &[Kind] = &[Kind::Exit];
const AREA: &[Kind] = &[Kind::Area];
const PLACES: &[Kind] = &[Kind::Room, Kind::Player, Kind::Monster, Kind::Item];

/// Their last argument, the handler, stays in Lua.
pub(crate) static DECLARATIONS: &[Binding] = bindings! { given;
    GLOBAL "on"("event: string, handler: Handler") -> ""
        "Runs the handler after the event has happened."
        => Declare(Declaration::On(Event::named(&given.name()?)?));
    GLOBAL "before"("event: string, handler: Handler") -> ""
        "Runs the handler before the event. If it returns a text, the action is refused and the player is told that text. It cannot `ask` or `wait`."
        => Declare(Declaration::Before(Event::refusable(&given.name()?)?));
    GLOBAL "verb"("pattern: string, handler: Handler, mark: string?") -> ""
        "Makes a command. The handler gets the player, and a value for each placeholder but `{self}`. If it returns `false`, the line is passed on. Hints mention the verb, unless its mark is `\"secret\"`."
        => Declare(Declaration::Verb { pattern: Pattern::parse(&given.text()?)?, is_secret: given.is_marked("secret")? });
    GLOBAL "view"("field: string, handler: Handler") -> ""
        "The handler gets a viewer and returns their `\"description\"` of this thing, whether a room is `\"dark\"` for them, or an area's `\"status\"`, a text of up to 10 lines for Around and `score`. `nil` leaves the field as it is. It can change nothing."
        => Declare(Declaration::View(View::named(&given.name()?)?));
    GLOBAL "every"("seconds: number, handler: () -> ...any") -> ""
        "Runs the handler again and again, with nobody there too, at most once a second. A period of a minute or more goes on counting through a restart. If several runs were missed, it runs once."
        => Declare(Declaration::Every(given.seconds(1.0)?));
    GLOBAL "timer"("name: string, handler: (...any) -> ...any") -> ""
        "Names a handler for `after` to call."
        => Declare(Declaration::Timer(given.name()?));
};

pub(crate) static FUNCTIONS: &[Binding] = bindings! { given;
    GLOBAL "after"("seconds: number, timer: string, ...: any") -> ""
        "Calls this script's timer later, with the other values, which may be whatever `data` can hold. The call is stored, so it survives a restart."
        => Request::After { seconds: given.seconds(0.0)?, timer: given.name()?, values: given.rest() };
    GLOBAL "cancel"("timer: string, first: any?") -> ""
        "Drops this thing's pending calls of the timer. With `first`, it drops only those whose first value is that."
        => Request::Cancel { timer: given.name()?, first: given.optional_value() };
    GLOBAL "wait"("seconds: number") -> ""
        "Pauses the run. What it has done so far is kept, and a restart forgets the rest and says so in the log."
        => Request::Wait { seconds: given.seconds(0.0)? };
    GLOBAL "now"("") -> "number"
        "The world's time, in seconds since 1970."
        => Request::Now;
    GLOBAL "plain"("text: string") -> "string"
        "The text in a form that is shown as it stands, in an area with markup. What players type or are called has this form already."
        => Request::Plain(given.text()?);
    GLOBAL "print"("...: any") -> ""
        "Writes to the area's log, showing what is in tables."
        => Request::Print(given.rest());
    GLOBAL "require"("library: string") -> "any"
        "What a library returns: `\"dice\"` of this area, or `\"ann/castle/dice\"` if anyone may read that. It runs with this script's authority."
        => Request::Require { name: given.name()? };
};

pub(crate) static MEMBERS: &[Binding] = bindings! { given;
    ALL "id" -> "number" "Tells it from others of its kind, whatever their names." => Get(Property::Id);
    ALL "name" -> "string" "Its name. A handle that is joined into a text gives this too." => Get(Property::Name);
    ALL "kind" -> "string" "`\"player\"`, `\"monster\"`, `\"room\"`, `\"item\"`, `\"exit\"` or `\"area\"`." => Request::Kind;
    ALL "data" -> "any"
        "A table that is remembered, of booleans, numbers, texts, handles and tables of those. Each area sees only its own."
        => Request::Data;
    ALL "exists" -> "boolean" "False once the thing is gone." => Get(Property::Exists);

    PERSON "room" -> "Room" "Where they are." => Get(Property::Room);
    PERSON "items" -> "{ Item }" "What they hold and wear." => Get(Property::Items);
    PERSON "is_player" -> "boolean" "False for a monster." => Request::IsPlayer;
    PERSON "health" -> "number" "Their health." => Get(Property::Health);
    PERSON "experience" -> "number" "Their experience." => Get(Property::Experience);
    PERSON "tell"("text: string") -> "" "Shows them a text."
        => Act(Action::Tell { text: given.text()?, except: None });
    PERSON "ask"("question: string, choices: { string }?") -> "string"
        "Waits for a player's answer: one of the choices, or any text if there are none. If they walk off or leave, the run ends there."
        => Request::Ask { text: given.text()?, choices: given.choices()? };
    PERSON "has"("name: string") -> "Item?" "An item of that name that they have, or `nil`."
        => Act(Action::Has { name: given.name()? });
    PERSON "count"("name: string") -> "number" "How many of that item they have."
        => Act(Action::Count { name: given.name()? });
    PERSON "give"("name: string, count: number?") -> "Item?"
        "Makes a new copy of an object and hands it over, or puts it on the floor if their hands are full."
        => Act(Action::Give { name: given.name()?, count: given.count(1)? });
    PERSON "take"("name: string, count: number?") -> "boolean"
        "Destroys that many of their items and gives `true`. If they have too few, it takes none and gives `false`."
        => Act(Action::Take { name: given.name()?, count: given.count(1)? });
    PERSON "wear"("item: Item") -> "" "Puts an item on them."
        => Act(Action::Wear { item: given.handle(ITEM)? });
    PERSON "move"("room: Room | string") -> "" "Moves them to a room. One outside the area needs a trusted script."
        => Act(Action::Move { to: given.place(ROOM)? });
    PERSON "hurt"("points: number") -> "" "Takes health away. It needs a trusted script."
        => Act(Action::Hurt { points: given.amount()? });
    PERSON "heal"("points: number") -> "" "Gives health back. It needs a trusted script."
        => Act(Action::Heal { points: given.amount()? });
    PERSON "reward"("points: number") -> "" "Gives experience. It needs what `set experience` needs."
        => Act(Action::Reward { points: given.points()? });

    PLAYER "points" -> "number" "The points that this area's scripts have awarded them." => Get(Property::Points);
    PLAYER "award"("points: number") -> "" "Adds to their `points`, which `score` and the ending show."
        => Act(Action::Award { points: given.points()? });
    PLAYER "show"("picture: string, caption: string?") -> ""
        "Shows them one of the area's pictures. A terminal or a screen reader gets the caption. In the dark they see neither."
        => Act(Action::ShowPicture { name: given.name()?, caption: given.optional_text()? });
    PLAYER "play"("sound: string, caption: string?") -> ""
        "Plays one of the area's sounds once, if their sound is on. The caption is for those who do not hear it."
        => Act(Action::PlaySound { name: given.name()?, caption: given.optional_text()? });
    PLAYER "finish"("ending: string, text: string?") -> ""
        "Ends the game as `\"won\"` or `\"lost\"`, with a last text. In a play it ends for the whole party. In the shared world the player goes back to the entrance."
        => Act(Action::Finish { has_won: given.one_of(&["won", "lost"])? == "won", text: given.optional_text()? });

    PLAYER "perform"("line: string") -> ""
        "Runs one command of play as that player, as soon as this handler has ended or paused. It never speaks or builds. In the shared world it can only look about, move within the area and handle the area's own things."
        => Act(Action::Perform { line: given.line()? });

    MONSTER "title" -> "string" "What it is shown as. Set it to retitle this one monster, and to `nil` to take that back." => Get(Property::Title);
    MONSTER "attack"("victim: Person") -> "boolean"
        "Strikes one blow at someone in its room, with the weapon that it wields or else unarmed, and gives whether that did harm. A blow at a player always misses unless the script may `hurt` them."
        => Act(Action::Attack { victim: given.handle(PERSON)? });
    MONSTER "remove"("") -> ""
        "Takes it out of play, and leaves what it had on the floor. A reset brings back one that was not spawned."
        => Act(Action::Remove);
    MONSTER "say"("text: string") -> "" "Speaks to the room." => Act(Action::Say { text: given.text()? });
    MONSTER "emote"("text: string") -> "" "Shows the room the monster's name and then the text."
        => Act(Action::Emote { text: given.text()? });
    MONSTER "go"("exit: string") -> "any" "Walks through an exit of its room." => Act(Action::Go { exit: given.name()? });

    ROOM "people" -> "{ Person }" "The players and monsters in it." => Get(Property::People);
    ROOM "players" -> "{ Player }" "The players in it." => Get(Property::Players);
    ROOM "items" -> "{ Item }" "What lies in it." => Get(Property::Items);
    ROOM "exits" -> "{ Exit }" "Its exits." => Get(Property::Exits);
    ROOM "tell"("text: string, except: Person?") -> "" "Shows a text to everyone in it, or to all but one."
        => Act(Action::Tell { text: given.text()?, except: given.optional_handle(PERSON)? });
    ROOM "has"("name: string") -> "Item?" "An item of that name that lies in it, or `nil`."
        => Act(Action::Has { name: given.name()? });
    ROOM "create"("name: string, count: number?") -> "Item" "Makes a new copy of an object there."
        => Act(Action::Create { name: given.name()?, count: given.count(1)? });
    ROOM "exit"("name: string") -> "Exit" "Its exit of that name, such as `\"north\"`."
        => Act(Action::Exit { name: given.name()? });

    ITEM "title" -> "string" "What it is shown as. Set it to retitle this one copy, and to `nil` to take that back." => Get(Property::Title);
    ITEM "room" -> "Room" "The room that it is in, however deep in hands and containers." => Get(Property::Room);
    ITEM "place" -> "any" "The room, person or container that has it." => Get(Property::Place);
    ITEM "items" -> "{ Item }" "What is in it or on it." => Get(Property::Items);
    ITEM "count" -> "number" "How many are in the heap." => Get(Property::Count);
    ITEM "is_open" -> "boolean" "Whether it is open." => Get(Property::IsOpen);
    ITEM "is_locked" -> "boolean" "Whether it is locked." => Get(Property::IsLocked);
    ITEM "is_worn" -> "boolean" "Whether someone is wearing it." => Get(Property::IsWorn);
    ITEM "is_hidden" -> "boolean" "Whether it must be searched for." => Get(Property::IsHidden);
    ITEM "is_on" -> "boolean" "Whether it is turned on." => Get(Property::IsOn);
    ITEM "is"("name: string") -> "boolean"
        "Whether it is a copy of this area's object of that name. Comparing `name` would let a stranger's namesake pass."
        => Act(Action::Is { name: given.name()? });
    ITEM "has"("name: string") -> "Item?" "An item of that name in it or on it, or `nil`."
        => Act(Action::Has { name: given.name()? });
    ITEM "move"("place: Room | Person | Item | string") -> "" "Moves it to a room, a person or a container."
        => Act(Action::Move { to: given.place(PLACES)? });
    ITEM "destroy"("") -> "" "Destroys this copy." => Act(Action::Destroy);
    ITEM "open"("") -> "" "Opens it." => Act(Action::Open);
    ITEM "close"("") -> "" "Closes it." => Act(Action::Close);
    ITEM "lock"("") -> "" "Locks it, with no key." => Act(Action::Lock);
    ITEM "unlock"("") -> "" "Unlocks it, with no key." => Act(Action::Unlock);
    ITEM "turn_on"("") -> "" "Turns on a switchable thing." => Act(Action::Switch { is_on: true });
    ITEM "turn_off"("") -> "" "Turns it off." => Act(Action::Switch { is_on: false });
    ITEM "show"("") -> "" "Brings it into view." => Act(Action::Show);
    ITEM "hide"("") -> "" "Hides it where it lies on a floor, for a `search` to find." => Act(Action::Hide);

    EXIT "to" -> "Room" "Where it leads. Set it to another room of the area, and to `nil` to take that back." => Get(Property::To);
    EXIT "is_open" -> "boolean" "Whether it is open." => Get(Property::IsOpen);
    EXIT "is_locked" -> "boolean" "Whether it is locked." => Get(Property::IsLocked);
    EXIT "is_hidden" -> "boolean" "Whether it is hidden." => Get(Property::IsHidden);
    EXIT "open"("") -> "" "Opens it, even if players cannot." => Act(Action::Open);
    EXIT "close"("") -> "" "Closes it, even if players cannot." => Act(Action::Close);
    EXIT "lock"("") -> "" "Locks it, with no key." => Act(Action::Lock);
    EXIT "unlock"("") -> "" "Unlocks it, with no key." => Act(Action::Unlock);
    EXIT "show"("") -> "" "Lets players see it." => Act(Action::Show);
    EXIT "hide"("") -> "" "Hides it." => Act(Action::Hide);

    AREA "players" -> "{ Player }" "The players in it." => Get(Property::Players);
    AREA "room"("name: string") -> "Room" "Its room of that name." => Act(Action::Room { name: given.name()? });
    AREA "monster"("name: string") -> "Monster" "Its monster of that name."
        => Act(Action::Monster { name: given.name()? });
    AREA "spawn"("name: string, room: Room | string") -> "Monster?"
        "Makes another of its monster of that name in one of its rooms, with the same script and empty `data` of its own. It gives `nil` while the area has 50 spawned monsters."
        => Act(Action::Spawn { name: given.name()?, room: given.place(ROOM)? });
    AREA "tell"("text: string") -> "" "Shows a text to everyone in it."
        => Act(Action::Tell { text: given.text()?, except: None });
    AREA "score"("board: string, player: Player, points: number") -> ""
        "Enters a result on a board, which keeps each player's best. `@scores` shows it."
        => Act(Action::Score { board: given.name()?, player: given.handle(PLAYER)?, points: given.points()? });
    AREA "top"("board: string, count: number?") -> "{ { name: string, points: number } }"
        "The best rows of a board, best first: ten, unless you give a count."
        => Act(Action::Top { board: given.name()?, count: given.count(10)? });
};

/// These members can be set too. Their help is with [`MEMBERS`].
pub(crate) static SETTERS: &[Binding] = bindings! { given;
    ITEM "title"("new value: string?") -> "" "" => Act(Action::Retitle { title: given.optional_name()? });
    MONSTER "title"("new value: string?") -> "" "" => Act(Action::Retitle { title: given.optional_name()? });
    EXIT "to"("new value: Room | string?") -> "" "" => Act(Action::Redirect { to: given.optional_place(ROOM)? });
};

/// The names, types and help of the values that each run is given.
pub(crate) const VARIABLES: [[&str; 3]; 2] = [
    ["self", "any", "The thing whose script this is. For an object it is this copy."],
    ["area", "Area", "Its area, where the script's names are looked up."],
];

/// What is left of Lua's own globals.
#[rustfmt::skip]
pub(crate) const STANDARD: [&str; 25] = [
    "_VERSION", "assert", "error", "getmetatable", "ipairs", "next", "pairs", "pcall", "rawequal", "rawget", "rawlen", "rawset",
    "select", "setmetatable", "tonumber", "tostring", "type", "typeof", "unpack", "xpcall",
    "bit32", "math", "string", "table", "utf8",
];

pub(crate) fn members(kind: Kind) -> impl Iterator<Item = &'static Binding> {
    MEMBERS.iter().filter(move |member| member.kinds.contains(&kind))
}

pub(crate) fn globals() -> impl Iterator<Item = &'static str> {
    let ours = DECLARATIONS.iter().chain(FUNCTIONS).map(|binding| binding.name);
    ours.chain(VARIABLES.map(|[name, ..]| name)).chain(STANDARD)
}
