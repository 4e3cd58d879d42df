//! The replies that a builder has written for a thing, which answer a verb without any script.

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
use crate::words::{bare_name, cuts};

/// Gives the reply to a verb or to one of its synonyms. `detail` is the keyword that follows it in a room's replies.
fn reply_in<'a>(replies: &'a Replies, verb: &str, detail: &str) -> Option<&'a str> {
    let mut verbs = [verb].into_iter().chain(synonyms_of(verb).iter().copied());
    verbs.find_map(|verb| replies.0.get(format!("{verb} {detail}").trim_end())).map(String::as_str)
}

/// Gives the reply that a thing has for a verb, with the thing whose voice it is.
pub fn reply_of(turn: &Turn, pointed: &Pointed, verb: &str) -> Option<(Thing, String)> {
    let (world, room) = (turn.world(), turn.room());
    let (thing, replies, detail) = match pointed {
        Pointed::Item(item) => (Thing::Object(world.item(*item).object), &world.object_of(*item).replies, ""),
        Pointed::Person(person) => (Thing::Monster(*person), &world.person(*person).replies, ""),
        Pointed::Detail(index) => (Thing::Room(turn.here()), &room.replies, room.details[*index].keyword.as_str()),
        Pointed::Mentioned(words) => (Thing::Room(turn.here()), &room.replies, words.as_str()),
        Pointed::Exit(exit) => (Thing::Room(turn.here()), &room.replies, world.exit_name(*exit)),
    };
    Some((thing, reply_in(replies, verb, detail)?.to_string()))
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
    if let Some(reply) = reply_in(&turn.room().replies, &bare_name(line), "") {
        tell_reply(turn, (Thing::Room(turn.here()), reply.to_string()));
        return Ok(true);
    }
    let readings: Vec<(&str, &str)> = cuts(line).take(2).collect();
    for (verb, words) in readings.into_iter().rev() {
        let verb = bare_name(verb);
        let found = match pointed_at(turn, words) {
            Ok(Some(pointed)) if !is_part_of_an_action(turn, &pointed, &verb) => {
                reply_of(turn, &pointed, &verb).map(|reply| (pointed.subject(), reply))
            }
            Ok(None) if names_nothing(words) => {
                reply_in(&turn.room().replies, &verb, "").map(|reply| (None, (Thing::Room(turn.here()), reply.into())))
            }
            Err(choice) if any_command(&verb).is_none() && !verb.contains(' ') => return Err(choice),
            _ => None,
        };
        // Outside its own area a thing cannot take over a command, or nobody could drop it.
        let is_command =
            any_command(verb.split(' ').next().unwrap_or_default()).is_some() && synonyms_of(&verb).is_empty();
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
