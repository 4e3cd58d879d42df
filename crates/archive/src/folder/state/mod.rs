//! `state.toml`: how a world stands now, where that differs from the starts that the other files hold, and all else
//! that scripts have stored.

mod read;
mod worlds;
mod write;

pub(super) use read::read_state;
pub(super) use worlds::{world_at_rest, world_at_start};
pub(super) use write::StateWriter;

pub(super) const STATE_FILE: &str = "state.toml";
