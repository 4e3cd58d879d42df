//! The replies that a builder has written for a thing, which answer a verb without any script.

use language::Slot;
use world::{Replies, Subject, Thing};

use super::everyday::synonyms_of;
use crate::actions::triggers::mention;
use crate::actions::voices::{Audience, tell_as_script};
use crate::commands::table::any_command;
use crate::outcome::Outcome;
use crate::runtime::Turn;
use crate::view::markup::Markup;
use crate::view::people::monsters_in;
use crate::view::pointing::{Pointed, names_nothing, pointed_at};
use crate::view::sight::Sight;
use crate::words::{cuts, first_word};

/// This stands for the thing in a line that is made only to learn what its verb means.
const ANY_NAME: &str = "\u{2026}name";

/// Gives the English for the key of a reply, which may be in the language of the place.
fn in_english(turn: &Turn, key: &str) -> Option<String> {
    let language = Some(turn.language()).filter(|language| language.is_translated_verb(first_word(key).0))?;
    let mut any_thing = |slot, words: &str| {
        (!matches!(slot, Slot::Way | Slot::Command) && !words.contains(' ')).then(|| words.to_string())
    };
    let own = language.own_meaning_of(key, &mut any_thing).map(|meaning| meaning.line);
    own.or_else(|| language.meaning_of(key, &mut any_thing))
}

/// Gives the English for a verb that a thing has a reply to.
pub fn verb_in_english(turn: &Turn, verb: &str) -> String {
    let line = in_english(turn, &format!("{verb} {ANY_NAME}"));
    line.and_then(|line| line.rsplit_once(' ').map(|(verb, _)| verb.to_string())).unwrap_or(verb.into())
}

/// Gives the reply to a verb or to one of its synonyms. `detail` is the keyword that follows it in a room's replies, and is
/// None for a thing's.
fn reply_in<'a>(turn: &Turn, replies: &'a Replies, verb: &str, detail: Option<&str>) -> Option<&'a str> {
    let verbs = [verb].into_iter().chain(synonyms_of(verb).iter().copied());
    let keys: Vec<String> =
        verbs.map(|verb| format!("{verb} {}", detail.unwrap_or_default()).trim_end().into()).collect();
    let english = |key: &str| if detail.is_some() { in_english(turn, key) } else { Some(verb_in_english(turn, key)) };
    let translated = || {
        replies.0.iter().find(|(key, _)| english(key).is_some_and(|key| keys.contains(&key))).map(|(_, reply)| reply)
    };
    let is_translated = !turn.language().is_plain_english();
    keys.iter()
        .find_map(|key| replies.0.get(key))
        .or_else(|| is_translated.then(translated).flatten())
        .map(String::as_str)
}

/// Gives the reply that a thing has for a verb, with the thing whose voice it is.
pub fn reply_of(turn: &Turn, pointed: &Pointed, verb: &str) -> Option<(Thing, String)> {
    let (world, room) = (turn.world(), turn.room());
    let (thing, replies, detail) = match pointed {
        Pointed::Item(item) => (Thing::Object(world.item(*item).object), &world.object_of(*item).replies, None),
        Pointed::Person(person) => (Thing::Monster(*person), &world.person(*person).replies, None),
        Pointed::Detail(index) => {
            (Thing::Room(turn.here()), &room.replies, Some(room.details[*index].keyword.as_str()))
        }
        Pointed::Mentioned(words) | Pointed::PartOf(words, _) => {
            (Thing::Room(turn.here()), &room.replies, Some(words.as_str()))
        }
        Pointed::Exit(exit) => (Thing::Room(turn.here()), &room.replies, Some(world.exit_name(*exit))),
    };
    Some((thing, reply_in(turn, replies, verb, detail)?.to_string()))
}

pub fn tell_reply(turn: &mut Turn, (thing, reply): (Thing, String)) {
    tell_as_script(turn, thing, Audience::One(turn.me()), Markup::of(turn, thing).line(&reply));
}

/// Whether the reply belongs to something that the thing's own fields make happen, and is shown by that.
fn is_part_of_an_action(turn: &Turn, pointed: &Pointed, verb: &str) -> bool {
    let Pointed::Item(item) = pointed else { return false };
    let (object, verb) = (turn.world().object_of(*item), synonyms_of(verb).first().copied().unwrap_or(verb));
    (object.edible && verb == "eat")
        || (object.drinkable && verb == "drink")
        || (object.switchable && verb.starts_with("turn o"))
}

/// Gives true if a reply has answered the line. A verb may have two words, as `look under` has.
pub fn offer_to_replies(turn: &mut Turn, line: &str) -> Outcome<bool> {
    let (world, sight) = (turn.world(), Sight::of(turn, turn.me()));
    let has_any = !turn.room().replies.0.is_empty()
        || sight.items().iter().any(|item| !world.object_of(*item).replies.0.is_empty())
        || monsters_in(world, turn.here()).any(|monster| !world.person(monster).replies.0.is_empty());
    if !has_any {
        return Ok(false);
    }
    if let Some(reply) = reply_in(turn, &turn.room().replies, &turn.bare_name(line), Some("")) {
        tell_reply(turn, (Thing::Room(turn.here()), reply.to_string()));
        return Ok(true);
    }
    let readings: Vec<(&str, &str)> = cuts(line).take(2).collect();
    for (verb, words) in readings.into_iter().rev() {
        let verb = turn.bare_name(verb);
        let english = verb_in_english(turn, &verb);
        let found = match pointed_at(turn, words) {
            Ok(Some(pointed)) if !is_part_of_an_action(turn, &pointed, &english) => {
                reply_of(turn, &pointed, &verb).map(|reply| (pointed.subject(), reply))
            }
            Ok(None) if names_nothing(turn, words) => reply_in(turn, &turn.room().replies, &verb, Some(""))
                .map(|reply| (None, (Thing::Room(turn.here()), reply.into()))),
            Err(choice) if any_command(&english).is_none() && !verb.contains(' ') => return Err(choice),
            _ => None,
        };
        // Outside its own area a thing cannot take over a command, or nobody could drop it.
        let is_command = any_command(first_word(&english).0).is_some() && synonyms_of(&english).is_empty();
        let may_answer = |(_, (thing, _)): &(Option<Subject>, (Thing, String))| {
            turn.world().area_of(*thing) == turn.room().area || !is_command || verb == "read"
        };
        if let Some((subject, reply)) = found.filter(may_answer) {
            subject.into_iter().for_each(|subject| mention(turn, &[subject]));
            tell_reply(turn, reply);
            return Ok(true);
        }
    }
    Ok(false)
}
