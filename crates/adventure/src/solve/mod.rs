//! The best way through a game.
//!
//! Searching a game's states would take for ever, but its shape makes that needless. A *zone* is a set of rooms that
//! can all be walked to from each other. Within one, everything can be done, a trip at a time. Between zones there is
//! no way back, so a game is one chain of zones, and each crossing takes one load and one vehicle. `chain` picks the
//! richest chain that allows a win, and `tasks` plays it by the real rules.

mod chain;
mod tasks;
mod ways;

use crate::{Game, Item};
pub(crate) use ways::Ways;

#[derive(Debug, PartialEq, Eq)]
pub struct Walkthrough {
    pub commands: Vec<String>,
    pub score: i64,
    /// False for a game with no required items, which never ends.
    pub wins: bool,
}

/// A win with the highest score that any win has, or sentences on what prevents one.
///
/// Rooms with negative points are avoided where that is easy, but with them the score may not be the highest.
pub fn solve(game: &Game) -> Result<Walkthrough, Vec<String>> {
    let ways = Ways::new(game);
    let reached = ways.reach(game.start, false);
    let required = game.items.iter().filter(|item| item.is_required());
    let obstacles: Vec<String> = required.filter_map(|item| obstacle(&ways, &reached, item)).collect();
    if !obstacles.is_empty() {
        return Err(obstacles);
    }
    tasks::play(&ways, &chain::best(&ways).map_err(|obstacle| vec![obstacle])?).map_err(|obstacle| vec![obstacle])
}

/// What keeps this item from its deposit room even if nothing else had to be done.
fn obstacle(ways: &Ways, reached: &[bool], item: &Item) -> Option<String> {
    let room = |room| ways.game.room_in_words(room);
    let cause = match (item.start, item.deposit) {
        (None, _) => "is out of play: its start room is missing".into(),
        (_, None) => "cannot be deposited: its deposit room is missing".into(),
        (Some(start), _) if !reached[start] => format!("is unreachable: no way leads to {}", room(start)),
        _ if !item.can_be_moved() => {
            format!("is too heavy: it weighs {}, and 100 is the most that can be carried", item.weight)
        }
        (Some(start), Some(deposit)) if !ways.reach(start, item.drivable)[deposit] => {
            let way = if item.drivable { "no way through rooms that allow cars" } else { "no way" };
            format!("cannot be brought to its deposit room: {way} leads from {} to {}", room(start), room(deposit))
        }
        _ => return None,
    };
    Some(format!("The {} (item {}) {cause}.", item.name, item.number))
}
