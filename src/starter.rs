//! The world that a first start opens.

use world::{Direction, World};

pub fn world() -> World {
    World::rebuilt(|| Direction::North)
}
