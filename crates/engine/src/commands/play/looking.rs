//! Looking about.

use language::Noun;
use world::{Direction, Subject};

use super::searching::look_beyond;
use crate::actions::looking::{look_at_detail, look_at_exit, look_at_item, look_at_person, look_at_room};
use crate::actions::triggers::{fire_monsters, mention, mention_items};
use crate::commands::command::Command;
use crate::commands::in_play::report_line;
use crate::matching::{Match, by_prefix};
use crate::outcome::{Outcome, Stop};
use crate::runtime::{CROWD, Turn};
use crate::view::at_hand::{NOT_IN_SIGHT, exit_in_view, item_candidates, match_detail, means_oneself, occupants_named};
use crate::view::choosing::choose_some;
use crate::view::consent::keeps_original_rules;
use crate::view::nearby::{drawn_map, map_around};
use crate::view::nouns::detail_noun;
use crate::view::pointing::{Pointed, exit_called, pointed_at, sentences_about};
use crate::view::room::exits_line;
use crate::view::sight::Sight;
use crate::words::{after_word, first_word};

pub const COMMANDS: &[Command] = &[
    Command::new(&["look", "l"], "[THING | DIRECTION | in CONTAINER]", look)
        .also(&["examine", "x", "read", "inspect", "study", "view", "watch", "peer", "observe"])
        .help("Look around, or closely at a person, an object, an exit or a detail of the room.", "look fireplace"),
    Command::new(&["brief"], "", toggle_brief)
        .help("Leave out the descriptions of rooms, or bring them back.", "brief"),
    Command::added(&["exits"], "", list_exits).help("List the ways out of this room.", "@exits"),
    Command::added(&["map"], "", draw_map).help("Draw the rooms near you that you have been to.", "@map"),
    Command::added(&["wait"], "", wait).help("Let a moment pass.", "@wait"),
];

/// The text map reaches this many rooms each way, which fits 80 columns.
const MAP_REACH: i32 = 2;

fn look(turn: &mut Turn, subject: &str) -> Outcome {
    if subject.is_empty() {
        return look_at_room(turn);
    }
    let (side, beyond) = first_word(subject);
    let is_beyond = ["under", "underneath", "beneath", "below", "behind"].contains(&side.to_lowercase().as_str());
    if is_beyond && !beyond.is_empty() && !keeps_original_rules(turn) {
        return look_beyond(turn, &side.to_lowercase(), beyond);
    }
    if let Some(exit) =
        exit_called(turn, after_word(subject, &["at"]).unwrap_or(subject)).filter(|_| !keeps_original_rules(turn))
    {
        mention(turn, &[Subject::Exit(exit)]);
        return look_at_exit(turn, exit);
    }
    let unprefixed = after_word(
        subject,
        &["at", "in", "inside", "into", "on", "under", "behind", "through", "to", "towards", "out", "over", "closely"],
    );
    let own_name = means_oneself(turn, unprefixed.unwrap_or(subject)).then(|| turn.name());
    let mut readings =
        [Some(subject), unprefixed.filter(|rest| !rest.is_empty()), own_name.as_deref()].into_iter().flatten();
    if readings.try_fold(false, |seen, subject| Ok(seen || look_at_named(turn, subject)?))? {
        return fire_monsters(turn, "look", &[]);
    }
    let subject = unprefixed.filter(|rest| !rest.is_empty()).unwrap_or(subject);
    let words = turn.bare_name(subject);
    if turn.is_one_of("words-room", subject) || words == turn.room().key || words.starts_with("around ") {
        return look_at_room(turn);
    }
    Sight::of(turn, turn.me()).need_light()?;
    if let Some(detail) = match_detail(turn, subject) {
        return look_at_detail(turn, detail).and_then(|()| fire_monsters(turn, "look", &[]));
    }
    let Some(exit) = exit_in_view(turn, subject)? else {
        if let Some(direction) = turn.direction_named(&words).and_then(Direction::word) {
            refuse!(message!("no-way-seen", way = Noun::proper(direction)));
        }
        return match pointed_at(turn, subject)? {
            None | Some(Pointed::PartOf(..)) if words.starts_with("for ") => refuse!(message!("not-in-sight")),
            Some(pointed) => look_at_pointed(turn, pointed),
            None if turn.play().is_some() => Match::None.or_refuse(&turn.language(), subject, &NOT_IN_SIGHT),
            None => Err(refusal!(message!("missing-to-look-at"))),
        };
    };
    mention(turn, &[Subject::Exit(exit)]);
    look_at_exit(turn, exit)
}

pub fn look_at_pointed(turn: &mut Turn, pointed: Pointed) -> Outcome {
    pointed.subject().into_iter().for_each(|subject| mention(turn, &[subject]));
    match pointed {
        Pointed::Item(item) => look_at_item(turn, item),
        Pointed::Detail(detail) => look_at_detail(turn, detail),
        Pointed::Person(person) => look_at_person(turn, person),
        Pointed::Exit(exit) => look_at_exit(turn, exit),
        Pointed::Mentioned(words) => look_at_mentioned(turn, &words),
        Pointed::PartOf(_, whole) => look_at_pointed(turn, *whole),
    }
}

/// All that is known of it is what the room's text says.
fn look_at_mentioned(turn: &mut Turn, words: &str) -> Outcome {
    let sentences = sentences_about(turn, words);
    require!(
        !sentences.is_empty() && !keeps_original_rules(turn),
        message!("nothing-special", thing = detail_noun(turn, words, &[]))
    );
    turn.tell(sentences.join(" "));
    report_line(turn, &format!("look {words}"));
    Ok(())
}

/// Shows every detail, person and item that the words fit. False if there is none.
fn look_at_named(turn: &mut Turn, subject: &str) -> Outcome<bool> {
    let sight = Sight::of(turn, turn.me());
    let detail = by_prefix(subject, sight.details().iter().map(|detail| detail.keyword.as_str()).enumerate()).one();
    let items = choose_some(turn, subject, &item_candidates(turn.world(), &sight.items()), &NOT_IN_SIGHT);
    let (people, items) = match (occupants_named(turn, subject), items) {
        // Whoever was looked at before is not `it` if something has been since.
        (_, Ok(items)) if turn.is_one_of("words-it", subject) => (Vec::new(), items),
        (Err(choice @ Stop::Ambiguous { .. }), Err(_)) | (Err(_), Err(choice @ Stop::Ambiguous { .. }))
            if detail.is_none() =>
        {
            return Err(choice);
        }
        (people, items) => (people.unwrap_or_default(), items.unwrap_or_default()),
    };
    detail.map_or(Ok(()), |detail| look_at_detail(turn, detail))?;
    for person in people.iter().take(CROWD) {
        mention(turn, &[Subject::Person(*person)]);
        look_at_person(turn, *person)?;
    }
    if !items.is_empty() {
        mention_items(turn, items.iter().copied());
    }
    items.iter().try_for_each(|item| look_at_item(turn, *item))?;
    Ok(detail.is_some() || !people.is_empty() || !items.is_empty())
}

fn toggle_brief(turn: &mut Turn, _: &str) -> Outcome {
    turn.session_mut()?.settings.brief ^= true;
    turn.tell(if turn.session().settings.brief { message!("brief-on") } else { message!("brief-off") });
    Ok(())
}

fn list_exits(turn: &mut Turn, _: &str) -> Outcome {
    let sight = Sight::of(turn, turn.me());
    sight.need_light()?;
    turn.tell(exits_line(sight));
    Ok(())
}

fn draw_map(turn: &mut Turn, _: &str) -> Outcome {
    turn.tell(drawn_map(turn.world(), &turn.language(), &map_around(turn, turn.me(), MAP_REACH)));
    Ok(())
}

fn wait(turn: &mut Turn, _: &str) -> Outcome {
    turn.tell(message!("wait"));
    Ok(())
}
