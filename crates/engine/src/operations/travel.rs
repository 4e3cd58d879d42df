//! Jumping to a workshop, to an area, or between one's own rooms.
//!
//! These jumps work only between the start room and what players have built, so they are no way out of a puzzle.

use serde::{Deserialize, Serialize};
use world::{AreaId, ExitKind, NAME_LIMIT, Namespace, Owner, PersonId, Privileges, Room, RoomId, Text, Thing};

use super::create::add_room;
use super::{Access, Operation};
use crate::actions::accounts::edit_own_account;
use crate::actions::hiding::need_to_be_in_view;
use crate::actions::moving::teleport;
use crate::edit::apply::{as_one_change, unused_name};
use crate::edit::quotas::need_room_quota;
use crate::outcome::{Outcome, Stop};
use crate::runtime::Turn;
use crate::view::names::{any_area, any_person};
use crate::view::rights::is_own;

pub(crate) const NO_WORKSHOPS: &str =
    "This world has no workshops. Look for an unbuilt exit, and form and link a room there.";
const FIRST_DESCRIPTION: &str = "Bare boards, a clean bench, and the smell of sawdust. Anything could be made here.";

/// A button must not move a player from under an open menu. That a script moved them on after the jump is no failure.
fn jump_by_button(turn: &mut Turn, jump: impl FnOnce(&mut Turn) -> Outcome) -> Outcome {
    require!(!turn.is_being_asked(turn.me()), "Answer the question in the story first.");
    jump(turn).or_else(|stop| if stop.is_refusal() { Err(stop) } else { Ok(()) })
}

/// Takes the player to their workshop, which is made the first time.
#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields = nullable))]
pub struct GoToWorkshop {}

impl Operation for GoToWorkshop {
    type Output = ();
    const ACCESS: Access = Access::Act;

    fn run(self, turn: &mut Turn) -> Outcome {
        jump_by_button(turn, |turn| go_to_workshop(turn).map(drop))
    }
}

/// Returns whether the workshop has just been made.
pub(crate) fn go_to_workshop(turn: &mut Turn) -> Outcome<bool> {
    need_to_be_in_view(turn)?;
    require!(turn.rules().workshops, "{NO_WORKSHOPS}");
    need_to_jump(turn)?;
    if let Some(room) = turn.world().workshop_of(turn.account_of(turn.me())) {
        return teleport(turn, room).map(|()| false);
    }
    let owner = turn.as_owner();
    let area = turn.world_mut().ensure_default_area(&owner);
    need_room_quota(turn, area)?;
    let owner = text::cut(&turn.name(), NAME_LIMIT - "'s Workshop".len()).trim_end().to_string();
    let mut names =
        [format!("{owner}'s Workshop")].into_iter().chain((turn.me().0..).map(|number| format!("Workshop {number}")));
    let name = names.find(|name| unused_name(turn, area, Namespace::Room, name).is_ok()).unwrap_or_default();
    let room = as_one_change(turn, None, |turn| {
        Ok((add_room(turn, area, &name, Text::written(FIRST_DESCRIPTION), false)?, format!("made room {name}")))
    })?;
    edit_own_account(turn, |account| account.workshop = Some(room));
    teleport(turn, room).map(|()| true)
}

/// Takes the player to the entrance of an area, or to another player's workshop.
#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields = nullable))]
pub struct VisitPlace {
    /// The name of an area or of a player.
    pub place: String,
}

impl Operation for VisitPlace {
    type Output = ();
    const ACCESS: Access = Access::Act;

    fn run(self, turn: &mut Turn) -> Outcome {
        jump_by_button(turn, |turn| visit_place(turn, &self.place))
    }
}

pub(crate) fn visit_place(turn: &mut Turn, name: &str) -> Outcome {
    need_to_be_in_view(turn)?;
    let room = place_to_visit(turn, name)?;
    need_to_jump(turn)?;
    teleport(turn, room)
}

/// Takes a builder from one of their rooms to another.
#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields = nullable))]
pub struct GoToRoom {
    /// The room's id.
    pub room: u32,
}

impl Operation for GoToRoom {
    type Output = ();
    const ACCESS: Access = Access::Act;

    fn run(self, turn: &mut Turn) -> Outcome {
        jump_by_button(turn, |turn| go_to_room(turn, RoomId(self.room)))
    }
}

pub(crate) fn go_to_room(turn: &mut Turn, room: RoomId) -> Outcome {
    require!(turn.world().has::<Room>(room), "That room no longer exists.");
    let are_both_own = [turn.here(), room].iter().all(|room| is_own(turn, Thing::Room(*room)));
    require!(
        are_both_own || turn.has(Privileges::POOF),
        "Without the Poof privilege you can jump only from one room of your own to another."
    );
    teleport(turn, room)
}

/// An imported world's areas are not players' places: jumping in or out would skip its puzzles.
pub(crate) fn can_be_visited(turn: &Turn, id: AreaId) -> bool {
    let area = turn.world().area(id);
    let has_player = area.owner.user().is_some_and(|user| turn.world().account(user).is_some());
    has_player
        || area.includes(turn.user())
        || (!area.is_default() && area.owner != Owner::System)
        || area.entrance.is_some()
}

/// A player's name means their workshop, or failing that their first area with a room.
fn place_to_visit(turn: &Turn, name: &str) -> Outcome<RoomId> {
    require!(turn.rules().workshops, "{NO_WORKSHOPS}");
    let world = turn.world();
    let entrance = |area: AreaId| {
        world.entrance_of(area).filter(|_| can_be_visited(turn, area) && world.area(area).owner != Owner::Disowned)
    };
    let by_account = world.known_user(name).and_then(|user| world.character(&user));
    let is_player = |person: &PersonId| !world.person(*person).is_monster();
    let person = match (world.find_player(name).or(by_account), any_area(turn, name)) {
        (Some(person), _) => person,
        (None, Err(Stop::Refused(_))) => Some(any_person(turn, name)?)
            .filter(is_player)
            .ok_or_else(|| refusal!("There is no such player or area."))?,
        (None, area) => return entrance(area?).ok_or_else(|| refusal!("That area has no entrance for visitors.")),
    };
    let (account, owner) = (turn.account_of(person), Owner::User(turn.user_of(person).to_string()));
    let chosen = world.default_area(&owner).and_then(|area| world.area(area).entrance.and_then(|_| entrance(area)));
    let named = || world.areas_owned_by(&owner).filter(|area| !world.area(*area).is_default()).find_map(entrance);
    chosen
        .or(world.workshop_of(account))
        .or_else(named)
        .ok_or_else(|| refusal!("{} has no workshop.", turn.name_of(person)))
}

/// A visitor can always leave a player's place, whatever its builder has done with it since.
pub(crate) fn need_to_jump(turn: &Turn) -> Outcome {
    let (world, room) = (turn.world(), turn.room());
    let ways = || world.exits(turn.here()).map(|(_, exit)| exit).filter(|exit| exit.to.is_some() && exit.is_passable());
    let is_scripted = room.lua.is_some() || world.area(room.area).lua.is_some();
    let is_stranded = room.owner == Owner::Disowned && (ways().next().is_none() || !world.is_from_dump());
    let is_next_to_start = ways().any(|exit| exit.kind == ExitKind::Open && exit.to == Some(RoomId::START));
    let is_players = can_be_visited(turn, room.area) || (is_scripted && room.owner != Owner::System);
    require!(
        turn.here() == RoomId::START || is_next_to_start || is_players || is_stranded,
        message!("server-cannot-jump", room = &world.room(RoomId::START).name)
    );
    Ok(())
}
