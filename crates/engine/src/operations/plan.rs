//! An area as its builder's page shows it: a map of its rooms, and a list of its things.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use world::{AreaId, Edit, ExitId, RoomId, Thing, World, fingerprint};

use super::forms::{FormTarget, form_target};
use super::paging::{Page, Search};
use super::{Access, Operation};
use crate::atlas::layout::place_these_rooms;
use crate::edit::target::Target;
use crate::outcome::Outcome;
use crate::runtime::Turn;
use crate::view::names::name_for_command;
use crate::view::rights::{controls_area, need_control};

const MOST_DRAWN: usize = 60;
const MOST_THINGS: usize = 500;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Plan {
    /// The area's full name.
    pub area: String,
    /// The names of its walks.
    pub tests: Vec<String>,
    /// Of a large area, the rooms nearest to the player.
    pub rooms: Vec<PlanRoom>,
    pub room_count: usize,
    /// Of a large area, the first things. `things` pages through all of them.
    pub things: Vec<FormTarget>,
    pub thing_count: usize,
    /// This changes with every change to the area's design, and with every undo of one.
    pub revision: String,
    /// The names that its scripts write as `area.data["name"]`, which is how a rule keeps a flag.
    pub flags: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct PlanRoom {
    pub id: u32,
    pub name: String,
    /// Names it in a command.
    pub key: String,
    pub x: i32,
    pub y: i32,
    pub exits: Vec<PlanExit>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct PlanExit {
    pub direction: String,
    pub to: u32,
}

/// Draws the area that the player is in. The result is None in an area that is not theirs to edit.
#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields = nullable))]
pub struct ShowPlan {}

impl Operation for ShowPlan {
    type Output = Option<Plan>;
    const ACCESS: Access = Access::Read;

    fn run(self, turn: &mut Turn) -> Outcome<Option<Plan>> {
        let (world, area) = (turn.world(), turn.room().area);
        if !controls_area(turn, turn.me(), area) {
            return Ok(None);
        }
        let places = place_these_rooms(world, &nearest_rooms(turn, area));
        let things = world.things_in(area).take(MOST_THINGS);
        let (revision, edits_read) = revision_of(world, area);
        let script_bytes = scripts_in(world, area).map(|script| script.len()).sum();
        let plan = Plan {
            area: world.area(area).name.clone(),
            tests: world.area(area).walks.iter().map(|walk| walk.id.clone()).collect(),
            rooms: places.into_iter().map(|(room, place)| plan_room(turn, room, place)).collect(),
            room_count: world.rooms_in(area).count(),
            things: things.map(|thing| form_target(turn, Target::of(thing))).collect(),
            thing_count: world.things_in(area).count(),
            revision,
            flags: flags_in(world, area),
        };
        turn.charge_for_lines(plan.thing_count + edits_read);
        turn.charge_for_bytes(script_bytes);
        Ok(Some(plan))
    }
}

/// Gives the revision, and how many entries of history were read to find it.
fn revision_of(world: &World, area: AreaId) -> (String, usize) {
    let mut edits_read = 0;
    let latest = |thing| {
        world.edits_of(thing).rev().inspect(|_| edits_read += 1).find(|edit| world.read::<Edit>(*edit).stands())
    };
    let things = world.things_in(area).chain([Thing::Area(area)]);
    let revision = fingerprint(things.map(latest).map(|edit| format!("{edit:?}")));
    (format!("{revision:x}"), edits_read)
}

fn scripts_in(world: &World, area: AreaId) -> impl Iterator<Item = &str> {
    world.things_in(area).chain([Thing::Area(area)]).filter_map(|thing| world.lua_of(thing).map(|script| &**script))
}

fn flags_in(world: &World, area: AreaId) -> Vec<String> {
    let scripts = scripts_in(world, area);
    let names = scripts.flat_map(|script| script.split("area.data[\"").skip(1)).filter_map(|rest| rest.split_once('"'));
    let names: BTreeSet<&str> = names.map(|(name, _)| name).filter(|name| name.len() <= 80).take(MOST_THINGS).collect();
    names.into_iter().map(String::from).collect()
}

fn plan_room(turn: &Turn, room: RoomId, (x, y): (i32, i32)) -> PlanRoom {
    let exit = |(end, to): (ExitId, RoomId)| PlanExit { direction: turn.world().exit_name(end).to_string(), to: to.0 };
    PlanRoom {
        id: room.0,
        name: turn.world().room(room).name.clone(),
        key: name_for_command(turn, Thing::Room(room)).to_string(),
        x,
        y,
        exits: linked(turn, room).map(exit).collect(),
    }
}

fn linked<'a>(turn: &'a Turn, room: RoomId) -> impl Iterator<Item = (ExitId, RoomId)> + 'a {
    turn.world().exits(room).filter_map(|(end, exit)| Some((end, exit.to?)))
}

/// The rooms that can be walked to come first.
fn nearest_rooms(turn: &Turn, area: AreaId) -> BTreeSet<RoomId> {
    let (mut found, mut next) = (vec![turn.here()], 0);
    while next < found.len() && found.len() < MOST_DRAWN {
        for (_, to) in linked(turn, found[next]) {
            if turn.world().room(to).area == area && !found.contains(&to) {
                found.push(to);
            }
        }
        next += 1;
    }
    let others: Vec<RoomId> = turn.world().rooms_in(area).filter(|id| !found.contains(id)).take(MOST_DRAWN).collect();
    found.into_iter().chain(others).take(MOST_DRAWN).collect()
}

/// Lists the things of the area that the player is in.
#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields = nullable))]
pub struct ListThings {
    #[serde(flatten)]
    pub search: Search,
}

impl Operation for ListThings {
    type Output = Page<FormTarget>;
    const ACCESS: Access = Access::Read;

    fn run(self, turn: &mut Turn) -> Outcome<Page<FormTarget>> {
        let (world, area) = (turn.world(), turn.room().area);
        need_control(turn, Thing::Area(area))?;
        let found = world.things_in(area).filter(|thing| self.search.finds(&[world.name_of(*thing), thing.noun()]));
        Ok(self.search.page_of(found, |thing| form_target(turn, Target::of(thing))))
    }
}
