//! A player's situation as data, for clients with panels, maps and completion.

use language::Language;
use serde::Serialize;
use text::{CompactString, Line};
use world::{
    Container, Ending, ExitId, ItemId, MediaKind, Only, PersonId, Place, Points, Privileges, Story, Thing, World,
};

use super::close_up::preposition;
use super::markup::Markup;
use super::nouns::{item_noun, typed_way_word, way_word};
use super::people::{condition, listed_name, rank};
use super::rights::controls_area;
use super::sight::Sight;
use crate::runtime::{CROWD, Runtime};

const STATUS_LINES: usize = 10;
const STATUS_WIDTH: usize = 200;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Facts {
    pub name: String,
    pub room: RoomFacts,
    pub vitals: Vitals,
    pub belongings: Vec<Belonging>,
    /// The others in view; of a crowd, the first thirty.
    pub people: Vec<PersonFacts>,
    pub objects: Vec<ObjectFacts>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_manager: bool,
    /// The area's script tells this of how the player stands, such as a quest log.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub status: Vec<String>,
    /// This is there only in a play.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub play: Option<PlayFacts>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct PlayFacts {
    pub title: String,
    pub is_trial: bool,
    pub is_guest: bool,
    pub points: i64,
    pub moves: u32,
    pub ending: Option<Ending>,
    pub can_undo: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct RoomFacts {
    pub id: u32,
    pub name: String,
    pub owner: String,
    pub area: String,
    /// Then there are no exits, details, people or objects to tell of.
    pub is_dark: bool,
    /// Only those that the `Exits:` line shows.
    pub exits: Vec<ExitFacts>,
    pub details: Vec<String>,
    /// Whether the player can build in it.
    pub is_workshop: bool,
    /// This is the hash of the sound that loops here.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub sound: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
pub struct ExitFacts {
    /// Such as `north`, `northeast` or `rope ladder`.
    pub direction: String,
    /// What to type to take it.
    pub command: String,
    /// This is what to show for it, if the area's own messages have another word than the one that is typed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub label: Option<String>,
    pub to: u32,
    /// Only for one that can be shut, or is.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub lid: Option<Lid>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Lid {
    pub closed: bool,
    /// Known only to someone who has the key.
    pub locked: bool,
    pub has_key: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Vitals {
    pub health: i32,
    pub max_health: i32,
    /// The health that counts as fully fit.
    pub good_health: i32,
    pub condition: String,
    pub experience: i32,
    pub level: String,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Belonging {
    #[serde(flatten)]
    pub item: ObjectFacts,
    pub worn: bool,
    pub wielded: bool,
    pub can_wear: bool,
    pub can_wield: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct PersonFacts {
    #[cfg_attr(feature = "typescript", ts(as = "String"))]
    pub name: CompactString,
    pub monster: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
pub struct ObjectFacts {
    pub name: String,
    /// Using it opens a game.
    pub is_door: bool,
    /// Only for a heap: such as `3 coins`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub heap: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub lid: Option<Lid>,
    /// Only for a container: `in` or `on`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub holds: Option<&'static str>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub contents: Vec<ObjectFacts>,
    /// It cannot be taken, and is here only for what it holds.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_scenery: bool,
    /// It is fixed in place.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_fixed: bool,
    /// Of `eat`, `drink`, `turn on` and `turn off`, those that would work.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub verbs: Vec<&'static str>,
}

fn object_facts(world: &World, language: &Language, id: ItemId, viewer: PersonId) -> ObjectFacts {
    let (item, object) = (world.item(id), world.object_of(id));
    let has_key = world.holds(viewer, object.lock);
    let inside = world.contents(Place::Inside(id)).filter(|_| !item.closed);
    let switching = if item.is_on { "turn off" } else { "turn on" };
    let verbs = [(object.edible, "eat"), (object.drinkable, "drink"), (object.switchable, switching)];
    ObjectFacts {
        name: world.title_of_item(id).into(),
        is_door: object.door.is_some(),
        heap: (item.count > 1).then(|| language.form("-a", item_noun(world, id))),
        lid: (object.is_closable() || item.closed).then_some(Lid {
            closed: item.closed,
            locked: item.locked && has_key,
            has_key,
        }),
        holds: (object.container != Container::None).then(|| preposition(object)),
        contents: inside.map(|inner| object_facts(world, language, inner, viewer)).collect(),
        is_scenery: object.scenery,
        is_fixed: object.sticky,
        verbs: verbs.into_iter().filter(|(applies, _)| *applies).map(|(_, verb)| verb).collect(),
    }
}

fn exit_facts(runtime: &Runtime, language: &Language, id: ExitId, word: &str, viewer: PersonId) -> ExitFacts {
    let world = runtime.world();
    let (state, has_key) = (world.exit_state(id), world.holds(viewer, world.lock_of(id)));
    let command = typed_way_word(runtime, id, word);
    ExitFacts {
        direction: world.exit_name(id).to_string(),
        label: language.has_own().then(|| way_word(runtime, id, word)).filter(|label| *label != command),
        command,
        to: world.destination(id).map_or(0, |to| to.0),
        lid: (state.closed || world.is_closable(id)).then_some(Lid {
            closed: state.closed,
            locked: state.locked && has_key,
            has_key,
        }),
    }
}

/// Gives what the script of the player's area tells them of how they stand.
pub fn status_lines(runtime: &Runtime, player: PersonId) -> Vec<Line> {
    let world = runtime.world();
    let area = world.room(world.body(player).room).area;
    let status = world.lua_of(Thing::Area(area)).and_then(|_| (runtime.hooks().status)(runtime, area, player));
    let lines = status.iter().flat_map(|status| status.lines()).filter(|line| !line.trim().is_empty());
    lines.take(STATUS_LINES).map(|line| Markup::of_area(runtime, area).line(text::cut(line, STATUS_WIDTH))).collect()
}

/// Nothing here is more than a look, `health`, `inventory` and `show details` would tell.
pub fn facts_of(runtime: &Runtime, player: PersonId) -> Facts {
    let (world, sight, level) = (runtime.world(), Sight::of(runtime, player), runtime.level_of(player));
    let (person, room, language) = (world.person(player), world.room(sight.room), runtime.language_of(player));
    let belonging = |id: ItemId| Belonging {
        item: object_facts(world, &language, id, player),
        worn: world.item(id).is_worn(),
        wielded: world.item(id).wielded,
        can_wear: world.object_of(id).kind.is_worn() || world.object_of(id).wearable,
        can_wield: world.object_of(id).kind.is_wielded(),
    };
    let is_listed = |item: &ItemId| {
        let object = world.object_of(*item);
        let shows_things = object.container == Container::On && world.contents(Place::Inside(*item)).len() > 0;
        shows_things || !(object.scenery || object.line.is_none())
    };
    let other =
        |other| PersonFacts { name: listed_name(runtime, other).name, monster: world.person(other).is_monster() };
    Facts {
        name: person.name.clone(),
        is_manager: runtime.privileges_of(player).has(Privileges::MANAGER),
        status: status_lines(runtime, player).iter().map(Line::text).collect(),
        play: runtime.play().map(|play| PlayFacts {
            title: play.title.clone(),
            is_trial: play.is_trial,
            is_guest: play.is_guests,
            points: world.read::<Points>(room.area).by_player.get(&player).copied().unwrap_or(0),
            moves: world.read::<Story>(Only).moves,
            ending: world.read::<Story>(Only).ending,
            can_undo: play.moves_to_undo > 0,
        }),
        room: RoomFacts {
            id: sight.room.0,
            name: room.name.clone(),
            owner: room.owner.to_string(),
            // An area's name holds its owner's, which a guest must not learn.
            area: runtime.play().map_or(&world.area(room.area).name, |play| &play.title).clone(),
            is_dark: sight.is_dark,
            exits: sight.ways_out().map(|(id, word)| exit_facts(runtime, &language, id, word, player)).collect(),
            details: sight.details().iter().map(|detail| detail.keyword.clone()).collect(),
            is_workshop: controls_area(runtime, player, room.area),
            sound: world.media_of(Thing::Room(sight.room), MediaKind::Sound).map(|file| file.hash.clone()),
        },
        vitals: Vitals {
            health: world.body(player).health,
            max_health: level.health,
            good_health: level.good_health(),
            condition: language.text(condition(runtime, player)),
            experience: person.experience,
            level: language.text(rank(level)),
        },
        belongings: world.carried(player).map(belonging).collect(),
        people: sight.others().take(CROWD).map(other).collect(),
        objects: sight.floor().filter(is_listed).map(|item| object_facts(world, &language, item, player)).collect(),
    }
}

/// The names that completion offers after a command.
pub fn names_in_view(facts: Facts) -> Vec<String> {
    let mut pending: Vec<ObjectFacts> =
        facts.belongings.into_iter().map(|held| held.item).chain(facts.objects).collect();
    let mut names: Vec<String> =
        facts.people.into_iter().map(|person| person.name.into()).chain(facts.room.details).collect();
    while let Some(ObjectFacts { name, contents, .. }) = pending.pop() {
        names.push(name);
        pending.extend(contents);
    }
    names.extend(facts.room.exits.into_iter().map(|exit| exit.command));
    names
}
