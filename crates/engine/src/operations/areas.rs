//! Listing areas, describing one, sharing it, and looking through areas for mistakes.

use serde::{Deserialize, Serialize};
use text::Table;
use world::{Area, AreaId, Owner, Privileges, Room, Thing, World};

use super::accounts::account_called;
use super::paging::{Page, Search};
use super::travel::can_be_visited;
use super::{Access, Operation};
use crate::atlas::check::{findings, findings_in};
use crate::edit::apply::apply;
use crate::outcome::Outcome;
use crate::runtime::Turn;
use crate::view::names::any_area;
use crate::view::players::user_named;
use crate::view::rights::{need_control, need_ownership};

const MOST_MEMBERS: usize = 100;

pub(super) fn controlled_area(turn: &Turn, name: &str) -> Outcome<AreaId> {
    let area = any_area(turn, name)?;
    need_control(turn, Thing::Area(area)).map(|()| area)
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct AreaRow {
    /// The area's full name.
    pub area: String,
    pub owner: String,
    pub members: Vec<String>,
    /// The name of the room where visitors arrive.
    pub entrance: Option<String>,
    pub is_closed: bool,
    pub rooms: usize,
    /// How many things of each kind it holds, rooms among them. A kind that it lacks is left out.
    pub contents: Vec<KindCount>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct KindCount {
    pub kind: &'static str,
    pub count: usize,
}

pub(crate) fn area_row(world: &World, id: AreaId) -> AreaRow {
    let area = world.area(id);
    let count = |kind| KindCount { kind, count: world.things_in(id).filter(|thing| thing.noun() == kind).count() };
    let counts = ["room", "object", "monster", "spell", "library"].map(count);
    AreaRow {
        area: area.name.clone(),
        owner: area.owner.to_string(),
        members: area.members.iter().cloned().collect(),
        entrance: world.entrance_of(id).map(|room| world.room(room).name.clone()),
        is_closed: area.closed,
        rooms: counts[0].count,
        contents: counts.into_iter().filter(|kind| kind.count > 0).collect(),
    }
}

impl AreaRow {
    pub fn things(&self) -> usize {
        self.contents.iter().map(|kind| kind.count).sum()
    }

    /// Lays areas out as `greathall area list` prints them, and as `/api/areas` gives them.
    pub fn table(rows: &[AreaRow]) -> Table {
        let mut table = Table::new(&["Area", "Rooms", "Things", "Shared with"]);
        for row in rows {
            let others = row.things() - row.rooms;
            table.row([row.area.clone(), row.rooms.to_string(), others.to_string(), row.members.join(", ")]);
        }
        table
    }
}

/// Lists every area with something in it, or those that an account owns or shares. It needs no engine.
pub fn areas_with_things(world: &World, user: Option<&str>) -> Vec<AreaRow> {
    let areas = user.map_or_else(|| world.ids::<Area>(), |user| world.areas_of(user).collect());
    areas.into_iter().map(|id| area_row(world, id)).filter(|row| row.things() > 0).collect()
}

/// Lists the areas that the actor owns or shares.
pub struct ListOwnAreas;

impl Operation for ListOwnAreas {
    type Output = Vec<AreaRow>;
    const ACCESS: Access = Access::Read;

    fn run(self, turn: &mut Turn) -> Outcome<Vec<AreaRow>> {
        Ok(areas_with_things(turn.world(), Some(turn.user())))
    }
}

/// Lists the areas that can be visited: all of them, newest first, or those that an account owns or shares.
#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields = nullable))]
pub struct ListAreas {
    pub account: Option<String>,
    #[serde(flatten)]
    pub search: Search,
}

impl Operation for ListAreas {
    type Output = Page<AreaRow>;
    const ACCESS: Access = Access::Act;

    fn run(self, turn: &mut Turn) -> Outcome<Page<AreaRow>> {
        let world = turn.world();
        let areas: Vec<AreaId> = match self.account {
            Some(name) => world.areas_of(&account_called(turn, &name)?).collect(),
            None => {
                world.ids::<Area>().into_iter().rev().filter(|id| world.area(*id).owner != Owner::Disowned).collect()
            }
        };
        let is_listed = |id: &AreaId| {
            self.search.finds(&[&world.area(*id).name]) && world.entrance_of(*id).is_some() && can_be_visited(turn, *id)
        };
        let page = self.search.page_of(areas.into_iter().filter(is_listed), |id| area_row(world, id));
        turn.charge_for_lines(page.total / 10);
        Ok(page)
    }
}

/// Describes the area that the player is in.
#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields = nullable))]
pub struct ShowArea {}

impl Operation for ShowArea {
    type Output = AreaRow;
    const ACCESS: Access = Access::Act;

    fn run(self, turn: &mut Turn) -> Outcome<AreaRow> {
        Ok(describe_area(turn, turn.room().area))
    }
}

pub(crate) fn describe_area(turn: &mut Turn, id: AreaId) -> AreaRow {
    let row = area_row(turn.world(), id);
    turn.charge_for_lines(row.things() / 10);
    row
}

/// Lets another player build in the area that the actor is in, or stops that. The result is that player's account.
#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields = nullable))]
pub struct ShareArea {
    /// A player's name, as the builder typed it.
    pub player: String,
    pub shared: bool,
}

impl Operation for ShareArea {
    type Output = String;
    const ACCESS: Access = Access::Act;

    fn run(self, turn: &mut Turn) -> Outcome<String> {
        let user = user_named(turn, &self.player)?;
        set_membership(turn, turn.room().area, &user, self.shared).map(|()| user)
    }
}

pub(crate) fn set_membership(turn: &mut Turn, id: AreaId, user: &str, is_member: bool) -> Outcome {
    let area = turn.world().share::<Area>(id);
    need_ownership(turn, Thing::Area(id))?;
    require!(!area.owner.is(user), "{user} owns the area.");
    let standing = if is_member { "already a" } else { "not a" };
    require!(area.members.contains(user) != is_member, "{user} is {standing} member.");
    require!(!is_member || area.members.len() < MOST_MEMBERS, "An area can have {MOST_MEMBERS} members at most.");
    let summary = format!("{} area {} with {user}", if is_member { "shared" } else { "stopped sharing" }, area.name);
    apply(turn, summary, None, |turn| {
        turn.edit(id, |area: &mut Area| match is_member {
            true => area.members.insert(user.to_string()),
            false => area.members.remove(user),
        });
        Ok(())
    })?;
    if let Some(player) = turn.world().character(user).filter(|player| is_member && !turn.ignores(*player, turn.me())) {
        turn.notify(player, format!("{} has shared an area with you. To go there: @visit {}", turn.name(), area.name));
    }
    Ok(())
}

/// Looks through the actor's own areas for what they have overlooked. Each row is one sentence.
#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields = nullable))]
pub struct FindMistakes {
    /// A manager may have the whole world looked through.
    pub everywhere: Option<bool>,
    #[serde(flatten)]
    pub search: Search,
}

impl Operation for FindMistakes {
    type Output = Page<String>;
    const ACCESS: Access = Access::Act;

    fn run(self, turn: &mut Turn) -> Outcome<Page<String>> {
        let world = turn.world();
        let (found, rooms) = if self.everywhere == Some(true) {
            turn.need(Privileges::MANAGER)?;
            (findings(world), world.count::<Room>())
        } else {
            let areas: Vec<AreaId> = world.areas_of(turn.user()).collect();
            (findings_in(world, &areas), areas.iter().map(|area| world.rooms_in(*area).count()).sum())
        };
        // The search is paid for as a script would be.
        turn.charge_for_lines(2 * rooms);
        let found = found.into_iter().filter(|finding| self.search.finds(&[&finding.message]));
        Ok(self.search.page_of(found, |finding| text::capitalised(&finding.message) + "."))
    }
}
