//! Leading a pupil to the copies of areas that a manager has given them.

use language::Value;
use world::{Area, AreaId, PersonId, Visited, World};

use crate::runtime::Turn;

pub fn has_visited(world: &World, player: PersonId, area: AreaId) -> bool {
    world.rooms_in(area).any(|room| world.read::<Visited>(player).has(room))
}

pub fn point_to_hand_out(turn: &mut Turn, pupil: PersonId, copy: AreaId) {
    let command = format!("@visit {}", turn.world().area(copy).name);
    turn.notify(pupil, message!("server-hand-out", command = Value::command(command)));
}

/// Reminds a player who enters the world of each hand-out that they have yet to visit.
pub fn remind_of_hand_outs(turn: &mut Turn) {
    let (world, me) = (turn.world(), turn.me());
    let copies = turn.account_of(me).hand_outs.iter().map(|hand_out| hand_out.copy);
    let is_waiting = |copy: &AreaId| {
        world.has::<Area>(*copy) && world.entrance_of(*copy).is_some() && !has_visited(world, me, *copy)
    };
    for copy in copies.filter(is_waiting).collect::<Vec<_>>() {
        point_to_hand_out(turn, me, copy);
    }
}
