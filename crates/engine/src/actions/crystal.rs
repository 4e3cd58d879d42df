//! Gazing into a crystal ball.

use language::Message;
use world::{Direction, ItemId, ObjectId, PersonId, Place, RoomId, Thing};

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

const GAZING: Activity = Activity::of_play("doing-gazing");
const EERIE_SOUNDS: [Message; 4] =
    [message!("crystal-murmur"), message!("crystal-call"), message!("crystal-hum"), message!("crystal-sigh")];

pub fn start_gazing(turn: &mut Turn, ball: ObjectId) -> Outcome {
    turn.hint(message!("crystal-help"));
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
                    turn.line(message!("crystal-clouds")),
                ));
                fire(turn, Thing::Object(ball), "use succeed", &[])
            }
        }
    };
    turn.open(OpenQuestion::new(turn.question(message!("prompt-crystal")), then).during(GAZING))
}

/// Acts on a line, and gives the room that the ball then shows.
fn next_view(turn: &mut Turn, ball: ObjectId, viewed: Option<RoomId>, line: &str) -> Option<RoomId> {
    let named = |turn: &Turn, name: &str| match_room(turn, name).one().filter(|_| !name.is_empty());
    let meant = turn.language().meaning_of(line, &mut |_, _| None);
    let (word, rest) = first_word(meant.as_deref().unwrap_or(line));
    let way = turn.direction_named(line).and_then(Direction::word).unwrap_or(line);
    let room =
        match (viewed, viewed.and_then(|room| turn.world().find_exit(room, way)), keyword(word, &["poof", "say"])) {
            (None, ..) => named(turn, line)?,
            (Some(viewed), _, word) if word != Some("poof") && !may_enter(turn, turn.me(), viewed) => return None,
            (Some(viewed), Some(exit), _) => {
                let Some(to) = turn.world().destination(exit) else {
                    turn.tell(message!("crystal-no-way"));
                    return Some(viewed);
                };
                to
            }
            (Some(_), _, Some("poof")) => named(turn, rest)?,
            (Some(viewed), _, Some("say")) => {
                let sound = turn.pick(&EERIE_SOUNDS);
                turn.tell_room(viewed, &[], sound);
                turn.tell(message!("crystal-speak"));
                return Some(viewed);
            }
            _ => return None,
        };
    if !may_enter(turn, turn.me(), room) || Sight::of_room(turn, turn.me(), room).is_dark {
        turn.tell(message!("crystal-dark"));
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
        turn.language_in(room).line(message!("crystal-chill")),
    );
    turn.tell_room_lines(room, &[turn.me()], chill);
    turn.tell_lines(written(Markup::of(turn, Thing::Room(room)), &turn.world().room(room).primary, None));

    let (visible, everyone): (Vec<PersonId>, _) =
        (unhidden_occupants(turn.world(), room).collect(), turn.world().slots(room).len());
    if everyone > visible.len() {
        turn.tell(message!("crystal-hider"));
    } else if everyone == 0 {
        turn.tell(message!("crystal-deserted"));
    }
    if turn.roll() > 50 {
        let sentence = message!("company-there");
        company_sentence(turn, &visible, sentence).into_iter().for_each(|sentence| turn.tell(sentence));
    } else {
        turn.tell(message!("crystal-figures", count = everyone));
    }

    let floor: Vec<ItemId> = turn.world().contents(Place::Floor(room)).collect();
    if turn.roll() <= 50 {
        if floor.iter().any(|item| !turn.world().item(*item).is_visible()) {
            turn.tell(message!("crystal-hidden-thing"));
        }
    } else if turn.roll() > 50 {
        turn.tell_lines(object_lines(&turn.language(), Sight::of_room(turn, turn.me(), room)));
    } else {
        turn.tell(if !floor.is_empty() { message!("crystal-things") } else { message!("crystal-no-things") });
    }
}
