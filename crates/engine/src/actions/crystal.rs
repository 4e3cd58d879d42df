//! Gazing into a crystal ball.

use world::{ItemId, ObjectId, PersonId, Place, RoomId, Thing};

use super::triggers::fire;
use crate::matching::keyword;
use crate::outcome::Outcome;
use crate::runtime::session::Activity;
use crate::runtime::{OpenQuestion, Turn};
use crate::view::markup::Markup;
use crate::view::names::match_room;
use crate::view::people::unhidden_occupants;
use crate::view::rights::may_enter;
use crate::view::room::{company_sentence, object_lines};
use crate::view::sight::Sight;
use crate::view::wording::{always_worded, written};
use crate::words::first_word;

const GAZING: Activity = Activity::exposed("gazing into a crystal ball");
const EERIE_SOUNDS: [&str; 4] = [
    "A voice with no words in it murmurs close to your ear.",
    "Something far away seems to be calling.",
    "The air hums, like a wet finger on a glass.",
    "You hear a sigh, and nobody sighing.",
];

pub fn start_gazing(turn: &mut Turn, ball: ObjectId) -> Outcome {
    turn.hint("Name a room to see it. Then give a direction, poof ROOM or say; anything else ends the vision.");
    keep_gazing(turn, ball, None)
}

fn keep_gazing(turn: &mut Turn, ball: ObjectId, viewed: Option<RoomId>) -> Outcome {
    let then = move |turn: &mut Turn, line: Option<&str>| {
        let line = line.filter(|_| turn.world().holds(turn.me(), Some(ball))).unwrap_or_default().trim();
        match next_view(turn, ball, viewed, line) {
            Some(room) => keep_gazing(turn, ball, Some(room)),
            None => {
                turn.tell_lines(always_worded(
                    Markup::of(turn, Thing::Object(ball)),
                    &turn.world().object(ball).extra1,
                    None,
                    "The crystal clouds over.",
                ));
                fire(turn, Thing::Object(ball), "use succeed", &[])
            }
        }
    };
    turn.open(OpenQuestion::new("(crystal) ", then).during(GAZING))
}

/// Acts on a line, and gives the room that the ball then shows.
fn next_view(turn: &mut Turn, ball: ObjectId, viewed: Option<RoomId>, line: &str) -> Option<RoomId> {
    let named = |turn: &Turn, name: &str| match_room(turn, name).one().filter(|_| !name.is_empty());
    let (word, rest) = first_word(line);
    let room =
        match (viewed, viewed.and_then(|room| turn.world().find_exit(room, line)), keyword(word, &["poof", "say"])) {
            (None, ..) => named(turn, line)?,
            (Some(viewed), _, word) if word != Some("poof") && !may_enter(turn, turn.me(), viewed) => return None,
            (Some(viewed), Some(exit), _) => {
                let Some(to) = turn.world().destination(exit) else {
                    turn.tell("The vision finds no way there.");
                    return Some(viewed);
                };
                to
            }
            (Some(_), _, Some("poof")) => named(turn, rest)?,
            (Some(viewed), _, Some("say")) => {
                let sound = turn.pick(&EERIE_SOUNDS);
                turn.tell_room(viewed, &[], sound);
                turn.tell("Your words sink into the crystal.");
                return Some(viewed);
            }
            _ => return None,
        };
    if !may_enter(turn, turn.me(), room) || Sight::of_room(turn, turn.me(), room).is_dark {
        turn.tell("The crystal shows only darkness.");
        return Some(room);
    }
    show_vision(turn, ball, room);
    Some(room)
}

fn show_vision(turn: &mut Turn, ball: ObjectId, room: RoomId) {
    let chill = always_worded(
        Markup::of(turn, Thing::Object(ball)),
        &turn.world().object(ball).extra2,
        None,
        "A chill passes over you, as if you were being watched.",
    );
    turn.tell_room_lines(room, &[turn.me()], chill);
    turn.tell_lines(written(Markup::of(turn, Thing::Room(room)), &turn.world().room(room).primary, None));

    let (visible, everyone): (Vec<PersonId>, _) =
        (unhidden_occupants(turn.world(), room).collect(), turn.world().slots(room).len());
    if everyone > visible.len() {
        turn.tell("You sense that somebody is hiding there.");
    } else if everyone == 0 {
        turn.tell("The place is deserted.");
    }
    if turn.roll() > 50 {
        turn.tell_lines(company_sentence(turn, &visible, "there").into_iter().collect());
    } else {
        let shapes = ["no figures", "one dim figure", "two dim figures", "three dim figures", "many dim figures"];
        turn.tell(format!("You make out {}.", shapes[everyone.min(4)]));
    }

    let floor: Vec<ItemId> = turn.world().contents(Place::Floor(room)).collect();
    if turn.roll() <= 50 {
        if floor.iter().any(|item| !turn.world().item(*item).is_visible()) {
            turn.tell("You sense that something is hidden there.");
        }
    } else if turn.roll() > 50 {
        turn.tell_lines(object_lines(turn.world(), Sight::of_room(turn, turn.me(), room)));
    } else {
        turn.tell(if !floor.is_empty() { "Some things lie about." } else { "Nothing lies about." });
    }
}
