//! Who may do what.

use world::{AreaId, ExitId, Owner, PersonId, Privileges, RoomId, Thing};

use crate::outcome::Outcome;
use crate::runtime::{Runtime, Turn};

/// By owning, or by a privilege. A member of an area has no such power over it.
pub fn commands_owner(runtime: &Runtime, player: PersonId, owner: &Owner) -> bool {
    let privileges = runtime.privileges_of(player);
    owner.is(runtime.user_of(player))
        || privileges.has(Privileges::MANAGER)
        || (privileges.has(Privileges::OWNER) && *owner != Owner::System)
}

pub fn controls_area(runtime: &Runtime, player: PersonId, area: AreaId) -> bool {
    let area = runtime.world().area(area);
    commands_owner(runtime, player, &area.owner) || area.members.contains(runtime.user_of(player))
}

pub fn controls(turn: &Turn, thing: Thing) -> bool {
    controls_area(turn, turn.me(), turn.world().area_of(thing))
}

/// Whether the player controls the thing, or would after switching on every privilege that they have been given.
pub fn could_control(turn: &Turn, thing: Thing) -> bool {
    let authorised = turn.authorised(turn.me());
    is_own(turn, thing)
        || authorised.has(Privileges::MANAGER)
        || (authorised.has(Privileges::OWNER) && *turn.world().owner_of(thing) != Owner::System)
}

/// Whether the thing is controlled or public.
pub fn may_use(turn: &Turn, thing: Thing) -> bool {
    controls(turn, thing) || *turn.world().owner_of(thing) == Owner::Public
}

pub fn need_control(turn: &Turn, thing: Thing) -> Outcome {
    require!(turn.world().exists(thing), "That {} no longer exists.", thing.noun());
    require!(controls(turn, thing), "The {} is not yours.", turn.world().describe(thing));
    Ok(())
}

/// For what a member of its area may not do: giving it away, or taking it out.
pub fn need_ownership(turn: &Turn, thing: Thing) -> Outcome {
    need_control(turn, thing)?;
    let (world, owner) = (turn.world(), turn.world().owner_of(thing));
    require!(commands_owner(turn, turn.me(), owner), "Only {owner} can do that to the {}.", world.describe(thing));
    Ok(())
}

pub fn need_use(turn: &Turn, thing: Thing) -> Outcome {
    require!(may_use(turn, thing), "The {} is neither yours nor public.", turn.world().describe(thing));
    Ok(())
}

/// A workshop is a room that you control and stand in.
pub fn need_workshop(turn: &Turn) -> Outcome {
    require!(
        controls(turn, Thing::Room(turn.here())),
        "You can do that only in a room of your own. See: help building"
    );
    Ok(())
}

/// The player owns its area, or is a member. Privileges do not count.
pub fn is_own(turn: &Turn, thing: Thing) -> bool {
    turn.world().area(turn.world().area_of(thing)).includes(turn.user())
}

/// Its room is yours to control, or the room that it leads to is your own.
pub fn may_alter_exit(turn: &Turn, exit: ExitId) -> bool {
    controls(turn, Thing::Room(exit.room)) || turn.world().exit(exit).to.is_some_and(|to| is_own(turn, Thing::Room(to)))
}

/// Whether a listing of players, or code that the player tries out, names the room that someone is in.
pub fn room_is_open_knowledge(turn: &Turn, room: RoomId) -> bool {
    let is_common = matches!(turn.world().room(room).owner, Owner::Public | Owner::Disowned);
    is_common || room == turn.here() || is_own(turn, Thing::Room(room))
}

/// Whether a closed area keeps someone out. Everyone must be able to reach the start room and the void.
pub fn may_enter(runtime: &Runtime, person: PersonId, room: RoomId) -> bool {
    [RoomId::START, RoomId::VOID].contains(&room) || may_enter_area(runtime, person, runtime.world().room(room).area)
}

pub fn may_enter_area(runtime: &Runtime, person: PersonId, id: AreaId) -> bool {
    let world = runtime.world();
    let is_inside = world.body(person).slot.is_some() && world.room(world.body(person).room).area == id;
    let is_welcome = || match &world.person(person).user {
        Some(user) => world.area(id).includes(user) || runtime.privileges_of(person).has(Privileges::MANAGER),
        None => *world.owner_of(Thing::Monster(person)) == world.area(id).owner,
    };
    !world.area(id).closed || is_inside || is_welcome()
}

pub fn need_to_enter(runtime: &Runtime, person: PersonId, room: RoomId) -> Outcome {
    let area = runtime.world().area(runtime.world().room(room).area);
    require!(may_enter(runtime, person, room), message!("server-area-closed", area = &area.name));
    Ok(())
}

/// The administrator can be touched by nobody else, or any manager could take that account over.
pub fn need_authority_over(turn: &Turn, user: &str) -> Outcome {
    require!(
        !turn.is_administrator_id(user) || turn.is_administrator(turn.me()),
        "Only the administrator can do that to the administrator."
    );
    Ok(())
}
