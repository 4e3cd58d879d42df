//! Points, and the ways in which a game ends.

use language::{Message, Value};
use text::Style;
use world::{AreaId, Ending, Only, Person, PersonId, Points, Story};

use super::levels::heal;
use super::moving::transport;
use crate::outcome::Outcome;
use crate::runtime::{Runtime, Turn};
use crate::view::markup::Markup;

const MOST_POINTS: i64 = 1_000_000_000;

pub fn points_of(runtime: &Runtime, area: AreaId, player: PersonId) -> i64 {
    runtime.world().read::<Points>(area).by_player.get(&player).copied().unwrap_or(0)
}

pub fn award<Actor>(turn: &mut Turn<Actor>, area: AreaId, player: PersonId, points: i64) {
    let total = points_of(turn, area, player).saturating_add(points).clamp(-MOST_POINTS, MOST_POINTS);
    turn.edit(area, |points: &mut Points| match total {
        0 => _ = points.by_player.remove(&player),
        _ => _ = points.by_player.insert(player, total),
    });
}

pub fn has_ended(runtime: &Runtime) -> bool {
    runtime.play().is_some() && runtime.world().read::<Story>(Only).ending.is_some()
}

/// Ends a play for its whole party. The ending is shown when the step is over, so that it comes last.
/// In the shared world the actor is told how it went, and goes back to the entrance with no points.
pub fn finish(turn: &mut Turn, area: AreaId, ending: Ending, text: &str) -> Outcome {
    if turn.play().is_some() {
        turn.edit(Only, |story: &mut Story| (story.ending, story.ending_text) = (Some(ending), text.into()));
        return Ok(());
    }
    let points = points_of(turn, area, turn.me());
    text.lines().for_each(|line| turn.tell(Markup::of_area(turn, area).line(line)));
    turn.heading(headline(ending));
    if points != 0 {
        turn.tell(message!("scored", points));
        award(turn, area, turn.me(), -points);
    }
    turn.world().entrance_of(area).map_or(Ok(()), |entrance| transport(turn, entrance))
}

/// Finishes the game if the actor has come into a room that ends it, and no script has done so already.
pub fn finish_on_arrival(turn: &mut Turn) -> Outcome {
    let area = turn.room().area;
    // Outside a play, an entrance that ended the game would be left and entered for ever.
    let is_endless = turn.play().is_none() && turn.world().entrance_of(area) == Some(turn.here());
    match turn.room().ending {
        Some(ending) if turn.is_playing(turn.me()) && !has_ended(turn) && !is_endless => finish(turn, area, ending, ""),
        _ => Ok(()),
    }
}

/// In a play, death loses the game for a lone player. In a party they wake at the entrance, and the game goes on.
pub fn follow_death_in_play(turn: &mut Turn) -> Outcome {
    let area = turn.room().area;
    if has_ended(turn) {
        return Ok(());
    }
    if turn.player_count() == 1 {
        return finish(turn, area, Ending::Lost, "");
    }
    heal(turn, turn.me(), turn.level_of(turn.me()).good_health() - turn.body().health);
    turn.hint(message!("wake-at-entrance"));
    turn.world().entrance_of(area).map_or(Ok(()), |entrance| transport(turn, entrance))
}

fn headline(ending: Ending) -> Message {
    match ending {
        Ending::Won => message!("won"),
        Ending::Lost => message!("lost"),
    }
}

/// Tells the actor their points and the play's moves, and in a party the others' points.
pub fn show_progress(turn: &mut Turn) {
    let (area, moves) = (turn.room().area, turn.world().read::<Story>(Only).moves as usize);

    if turn.world().read::<Points>(area).by_player.is_empty() {
        return turn.tell(message!("moves-made", moves));
    }
    turn.tell(message!("points-and-moves", moves, points = points_of(turn, area, turn.me())));
    let others = turn.world().all::<Person>().filter(|(other, person)| *other != turn.me() && !person.is_monster());
    let lines = others.map(|(other, person)| {
        turn.line(message!("points-of-another", name = &person.name, points = points_of(turn, area, other)))
    });
    turn.tell_lines(lines.collect());
}

pub fn show_ending(turn: &mut Turn) {
    let story = turn.world().share::<Story>(Only);
    let Some(ending) = story.ending else { return };
    story.ending_text.lines().for_each(|line| turn.tell(turn.markup_here().line(line)));
    turn.tell(turn.language().styled(Style::Title, headline(ending)));
    show_progress(turn);
    offer_ways_on(turn);
}

pub fn offer_ways_on(turn: &mut Turn) {
    let Some(play) = turn.play() else { return };
    let [restart, undo, leave] =
        [message!("command-restart"), message!("command-undo"), message!("command-hall")].map(Value::command);
    turn.hint(match (play.moves_to_undo > 0, play.is_guests) {
        (false, true) => message!("ways-on", restart),
        (true, true) => message!("ways-on-undo", restart, undo),
        (false, false) => message!("ways-on-leave", restart, leave),
        (true, false) => message!("ways-on-undo-leave", restart, undo, leave),
    });
}
