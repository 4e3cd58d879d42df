//! A review of a game for its author.

use std::collections::BTreeSet;

use crate::picture::Picture;
use crate::solve::Ways;
use crate::{Game, solve};

pub struct Report {
    /// What does not stop the game from being won.
    pub warnings: Vec<String>,
    pub maximum_score: i64,
    /// The score of the best win, or what prevents one.
    pub best_win: Result<i64, Vec<String>>,
}

/// Unlike loading, this decodes every picture.
pub fn check(game: &Game) -> Report {
    let mut warnings: Vec<String> = game.warnings.iter().map(ToString::to_string).collect();
    let pictures: BTreeSet<&String> = game.rooms.iter().flat_map(|room| &room.pictures).flatten().collect();
    let unreadable =
        |name: &String| Some(format!("{}: the picture {}", game.folder.shown(name), Picture::load(game, name).err()?));
    warnings.extend(pictures.into_iter().filter_map(unreadable));

    let reached = Ways::new(game).reach(game.start, false);
    let unreachable = (0..game.rooms.len()).filter(|room| !reached[*room]);
    warnings.extend(unreachable.map(|room| format!("{} is unreachable", game.room_in_words(room))));
    let immovable =
        game.items.iter().filter(|item| !item.can_be_moved() && !item.is_required() && item.finding_points > 0);
    warnings.extend(
        immovable.map(|item| format!("the {} (item {}) is too heavy to take for its points", item.name, item.number)),
    );

    let endless = || vec!["No item has deposit points, so the game is an endless tour.".into()];
    let best_win = solve(game).and_then(|best| if best.wins { Ok(best.score) } else { Err(endless()) });
    Report { warnings, maximum_score: game.maximum_score(), best_win }
}
