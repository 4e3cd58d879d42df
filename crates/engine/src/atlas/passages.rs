//! The ways that lead out of a room.

use world::{Direction, ExitId, RoomId, World};

/// The exits that someone could pass through, by walking or by falling, with where they lead.
pub fn passages(world: &World, room: RoomId) -> impl Iterator<Item = (ExitId, RoomId)> {
    world.exits(room).filter_map(|(id, exit)| (exit.is_passable() || is_trapdoor(world, id)).then_some((id, exit.to?)))
}

pub fn is_trapdoor(world: &World, exit: ExitId) -> bool {
    world.room(exit.room).trapdoor == Some(exit.direction) && world.room(exit.room).trap_chance > 0
}

/// A step on the page, where y grows downwards. What is not level is drawn as a diagonal.
pub fn offset(direction: Direction) -> (i32, i32) {
    direction.step().unwrap_or(match direction {
        Direction::Up => (1, -1),
        Direction::Down => (-1, 1),
        Direction::Out => (-1, -1),
        _ => (1, 1),
    })
}
