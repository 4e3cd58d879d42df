//! A saved game as text.

use serde::{Deserialize, Serialize};

use crate::state::Place;
use crate::{Game, State};

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Saved<S> {
    version: u32,
    layout: String,
    state: S,
}

/// Changes when the game's rules do, but not when its wording or pictures do.
fn layout(game: &Game) -> String {
    let index = |room: Option<usize>| room.map_or(-1, |room| room as i64);
    let rooms = game.rooms.iter().flat_map(|room| room.links.map(index).into_iter().chain([room.points]));
    let items = game.items.iter().flat_map(|item| {
        [item.number, index(item.start), index(item.deposit), item.finding_points, item.deposit_points, item.weight]
    });
    // FNV-1a, which unlike the standard hasher is the same in every release.
    let hash = rooms
        .chain(items)
        .fold(0xcbf2_9ce4_8422_2325_u64, |hash, value| (hash ^ value as u64).wrapping_mul(0x100_0000_01b3));
    format!("{hash:016x}")
}

pub fn encode(game: &Game, state: &State) -> String {
    serde_json::to_string(&Saved { version: VERSION, layout: layout(game), state }).unwrap_or_default()
}

/// The error is for the player.
pub fn decode(game: &Game, saved: &str) -> Result<State, &'static str> {
    const DAMAGED: &str = "That save is damaged.";
    let saved: Saved<serde_json::Value> = serde_json::from_str(saved).map_err(|_| DAMAGED)?;
    if saved.version > VERSION {
        return Err("That save was made by a newer greathall.");
    }
    if saved.layout != layout(game) {
        return Err("That save is from another game of this name, or its rooms or items have changed since.");
    }
    let state: State = serde_json::from_value(saved.state).map_err(|_| DAMAGED)?;
    let rooms = game.rooms.len();
    let sound = (state.visited.len(), state.items.len()) == (rooms, game.items.len())
        && state.room < rooms
        && state.items.iter().all(|item| !matches!(item.place, Place::Room(room) if room >= rooms))
        && state.score.unsigned_abs().max(state.moves) < 1 << 60
        && !state.has_won(game);
    if sound { Ok(state) } else { Err(DAMAGED) }
}
