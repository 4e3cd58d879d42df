//! A first room for everyone. In the original a newcomer needed an unbuilt exit, and those ran out.
//!
//! These jumps work only between the start room and what players have built, so they are no way out of a puzzle.

use text::Table;
use world::{Account, AreaId, ExitKind, Kind, NAME_LIMIT, Namespace, Owner, PersonId, RoomId, Text};

use super::rooms::form_room;
use crate::actions::accounts::edit_own_account;
use crate::actions::moving::teleport;
use crate::commands::command::Command;
use crate::edit::apply::unused_name;
use crate::edit::quotas::need_room_quota;
use crate::outcome::{Outcome, Stop};
use crate::runtime::Turn;
use crate::view::names::{any_area, any_person};

pub const COMMANDS: &[Command] = &[
    Command::added(&["workshop"], "[here]", workshop).not_while_hiding().help(
        "Go to your own workshop, which is made the first time. It works in or next to the start room, and in players' rooms. \
         With here, make this room of yours the one that visitors arrive in.",
        "@workshop",
    ),
    Command::added(&["visit"], "[PLAYER | AREA]", visit)
        .not_while_hiding()
        .help("List the players' workshops, or go to one, or to an area such as ann/castle.", "@visit Aino"),
    Command::added(&["hall"], "", return_to_start)
        .not_while_hiding()
        .help("Go back from a player's rooms to the start room.", "@hall"),
];

pub const NO_WORKSHOPS: &str = "This world has no workshops. Look for an unbuilt exit, and form and link a room there.";
const FIRST_DESCRIPTION: &str = "Bare boards, a clean bench, and the smell of sawdust. Anything could be made here.";

fn workshop(turn: &mut Turn, argument: &str) -> Outcome {
    require!(turn.rules().workshops, "{NO_WORKSHOPS}");
    if argument.eq_ignore_ascii_case("here") {
        let here = turn.here();
        require!(turn.room().owner.is(turn.user()), "This room is not yours.");
        edit_own_account(turn, |account| account.workshop = Some(here));
        turn.tell("Your visitors will arrive here.");
        return Ok(());
    }
    need_to_jump(turn)?;
    if let Some(room) = turn.world().workshop_of(turn.account_of(turn.me())) {
        return teleport(turn, room);
    }
    let owner = turn.as_owner();
    let area = turn.world_mut().ensure_default_area(&owner);
    need_room_quota(turn, area)?;
    let owner = text::cut(&turn.name(), NAME_LIMIT - "'s Workshop".len()).trim_end().to_string();
    let mut names =
        [format!("{owner}'s Workshop")].into_iter().chain((turn.me().0..).map(|number| format!("Workshop {number}")));
    let name = names.find(|name| unused_name(turn, area, Namespace::Room, name).is_ok()).unwrap_or_default();
    let room = form_room(turn, area, &name, Text::written(FIRST_DESCRIPTION))?;
    edit_own_account(turn, |account| account.workshop = Some(room));
    teleport(turn, room)?;
    turn.hint("This room is yours, and others can @visit it. Some things to try:");
    turn.suggest("  Describe it: ", "set room primary Sunlight falls on a cluttered bench.");
    turn.suggest("  Make something: ", "make mug");
    turn.suggest("  Learn more: ", "help building");
    turn.suggest("  Go back: ", "@hall");
    Ok(())
}

fn visit(turn: &mut Turn, name: &str) -> Outcome {
    if !name.is_empty() {
        let room = place_to_visit(turn, name)?;
        need_to_jump(turn)?;
        teleport(turn, room)?;
        turn.suggest("To go back: ", "@hall");
        return Ok(());
    }
    let mut table = Table::new(&["Builder", "Rooms", "Workshop"]);
    for (_, account) in turn.world().all::<Account>().rev() {
        if let Some((person, room)) = turn.world().character(&account.user).zip(turn.world().workshop_of(account)) {
            let rooms =
                turn.world().owned_keys(&turn.world().room(room).owner).filter(|key| key.kind == Kind::Room).count();
            table.row([turn.name_of(person), rooms.to_string(), turn.world().room(room).name.clone()]);
        }
    }
    turn.tell_listing(table, "Nobody has a workshop yet. Type @workshop to be the first.");
    Ok(())
}

fn return_to_start(turn: &mut Turn, _: &str) -> Outcome {
    require!(turn.here() != RoomId::START, "You are there already.");
    need_to_jump(turn)?;
    teleport(turn, RoomId::START)
}

/// An imported world's areas are not players' places: jumping in or out would skip its puzzles.
pub fn can_be_visited(turn: &Turn, id: AreaId) -> bool {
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
pub fn need_to_jump(turn: &Turn) -> Outcome {
    let (world, room) = (turn.world(), turn.room());
    let ways = || world.exits(turn.here()).map(|(_, exit)| exit).filter(|exit| exit.to.is_some() && exit.is_passable());
    let is_scripted = room.lua.is_some() || world.area(room.area).lua.is_some();
    let is_stranded = room.owner == Owner::Disowned && (ways().next().is_none() || !world.is_from_dump());
    let is_next_to_start = ways().any(|exit| exit.kind == ExitKind::Open && exit.to == Some(RoomId::START));
    let is_players = can_be_visited(turn, room.area) || (is_scripted && room.owner != Owner::System);
    require!(
        turn.here() == RoomId::START || is_next_to_start || is_players || is_stranded,
        "That works only in or next to {}, and in players' own rooms.",
        world.room(RoomId::START).name
    );
    Ok(())
}
