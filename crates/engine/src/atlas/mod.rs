//! A world seen from above: checking how it hangs together, and drawing it.

pub(crate) mod check;
mod drawing;
mod layout;
pub(crate) mod nearby;

pub use check::{Finding, findings};
pub use drawing::{graphviz, svg};
pub(crate) use nearby::COMMANDS;

use crate::prelude::*;

/// The exits that someone could pass through, by walking or by falling, with where they lead.
fn passages(room: &Room) -> impl Iterator<Item = (Direction, &Exit, RoomId)> {
    room.exits.iter().filter_map(|(direction, exit)| {
        let walkable = !matches!(exit.kind, ExitKind::Closed | ExitKind::Accept);
        (walkable || is_trapdoor(room, direction)).then_some((direction, exit, exit.to?))
    })
}

fn is_trapdoor(room: &Room, direction: Direction) -> bool {
    room.trapdoor == Some(direction) && room.trap_chance > 0
}

/// A step on the page, where y grows downwards. Up and down are drawn as diagonals.
fn offset(direction: Direction) -> (i32, i32) {
    match direction {
        Direction::North => (0, -1),
        Direction::South => (0, 1),
        Direction::East => (1, 0),
        Direction::West => (-1, 0),
        Direction::Up => (1, -1),
        Direction::Down => (-1, 1),
    }
}
