//! A saved game as text.

use serde::{Deserialize, Serialize};

use crate::state::{ItemState, Place};
use crate::{Direction, Game, State};

/// Version 1 held the [`State`] itself, which for a large game did not fit in what a host keeps for a player.
const VERSION: u32 = 2;

#[derive(Serialize, Deserialize)]
struct Saved<S> {
    version: u32,
    layout: String,
    state: S,
}

/// A [`State`] in few bytes.
#[derive(Serialize, Deserialize)]
struct Packed {
    room: usize,
    facing: Direction,
    score: i64,
    moves: u64,
    /// Each of these has a `1` or a `0` for each room or item.
    visited: String,
    found: String,
    deposited: String,
    /// Each item's room by number, or one of the three negative numbers below.
    places: Vec<i64>,
}

const NOWHERE: i64 = -1;
const CARRIED: i64 = -2;
const DRIVEN: i64 = -3;

impl Packed {
    fn of(state: &State) -> Packed {
        let digit = |flag: bool| if flag { '1' } else { '0' };
        let number = |item: &ItemState| match item.place {
            Place::Room(room) => room as i64,
            Place::Nowhere => NOWHERE,
            Place::Carried => CARRIED,
            Place::Driven => DRIVEN,
        };
        Packed {
            room: state.room,
            facing: state.facing,
            score: state.score,
            moves: state.moves,
            visited: state.visited.iter().copied().map(digit).collect(),
            found: state.items.iter().map(|item| digit(item.found)).collect(),
            deposited: state.items.iter().map(|item| digit(item.deposited)).collect(),
            places: state.items.iter().map(number).collect(),
        }
    }

    fn into_state(self) -> Option<State> {
        let is_set = |digits: &str, index: usize| Some(*digits.as_bytes().get(index)? == b'1');
        let item = |(index, number): (usize, &i64)| {
            let place = match *number {
                NOWHERE => Place::Nowhere,
                CARRIED => Place::Carried,
                DRIVEN => Place::Driven,
                room => Place::Room(usize::try_from(room).ok()?),
            };
            Some(ItemState { place, found: is_set(&self.found, index)?, deposited: is_set(&self.deposited, index)? })
        };
        let items = self.places.iter().enumerate().map(item).collect::<Option<_>>()?;
        let visited = self.visited.bytes().map(|digit| digit == b'1').collect();
        Some(State { room: self.room, facing: self.facing, score: self.score, moves: self.moves, visited, items })
    }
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
    serde_json::to_string(&Saved { version: VERSION, layout: layout(game), state: Packed::of(state) })
        .unwrap_or_default()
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
    let state: Option<State> = match saved.version {
        1 => serde_json::from_value(saved.state).ok(),
        _ => serde_json::from_value(saved.state).ok().and_then(Packed::into_state),
    };
    let state = state.ok_or(DAMAGED)?;
    let rooms = game.rooms.len();
    let sound = (state.visited.len(), state.items.len()) == (rooms, game.items.len())
        && state.room < rooms
        && state.items.iter().all(|item| !matches!(item.place, Place::Room(room) if room >= rooms))
        && state.score.unsigned_abs().max(state.moves) < 1 << 60
        && !state.has_won(game);
    if sound { Ok(state) } else { Err(DAMAGED) }
}
