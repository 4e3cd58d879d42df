//! What to type instead of a line that has failed, judged by the things and places that its words name.

use language::Value;

use super::offers::{doings, without_repeats};
use crate::runtime::Turn;
use crate::view::corrections::corrected;
use crate::view::nouns::way_value;
use crate::view::pointing::{Pointed, has_words, named_here, things_in_view, whole_of};
use crate::view::routes::{Route, nouns_in, route_to_room, route_to_thing};
use crate::view::sight::word_for;

/// Only so many words of a line are tried as names.
const MOST_WORDS_TRIED: usize = 12;
const MOST_SUGGESTED: usize = 5;
const SHORTEST_PART: usize = 4;

/// Finds what one word names. It may be a compound of a name, as `snowball` is of `snow`.
fn thing_named_by(turn: &Turn, word: &str) -> Option<Pointed> {
    let language = turn.language();
    let name = corrected(turn, word).unwrap_or_else(|| word.into());
    let is_whole = |thing: &Pointed| {
        matches!(thing, Pointed::Exit(_))
            || !language.is_small_word(word)
            || language.words("words-it").has(word)
            || has_words(&thing.typed_name(turn), word)
    };
    let is_part = |thing: &Pointed| {
        let (own, word) = (thing.typed_name(turn).to_lowercase(), word.to_lowercase());
        let noun = own.rsplit(' ').next().filter(|noun| noun.chars().count() >= SHORTEST_PART);
        noun.is_some_and(|noun| word.starts_with(noun) || word.ends_with(noun))
    };
    named_here(turn, &name).ok().flatten().filter(is_whole).or_else(|| things_in_view(turn).into_iter().find(is_part))
}

/// Gives the things that single words of a line name.
pub fn things_named_in(turn: &Turn, line: &str) -> Vec<Pointed> {
    let (language, mut things) = (turn.language(), Vec::new());
    let is_tried = |word: &&str| {
        (word.len() > 2 && !language.words("words-article").has(word)) || language.words("words-it").has(word)
    };
    for word in line.split(|sign: char| !sign.is_alphanumeric() && sign != '-').filter(is_tried).take(MOST_WORDS_TRIED)
    {
        things.extend(thing_named_by(turn, word).filter(|found| !things.contains(found)));
    }
    things
}

/// For `lure cat with fish`, this gives `give fish to cat`.
pub fn one_with_another(turn: &Turn, things: &[Pointed]) -> Option<Value> {
    let world = turn.world();
    let is_held = |thing: &&Pointed| matches!(thing, Pointed::Item(item) if world.carrier_of(world.item(*item).place) == Some(turn.me()));
    let tool = things.iter().rfind(is_held)?;
    let other = things.iter().find(|thing| *thing != tool && thing.subject().is_some())?;
    let command = match *other {
        Pointed::Person(person) if person == turn.me() => return None,
        Pointed::Person(_) => message!("command-give"),

        _ => message!("command-use-on"),
    };
    Some(Value::command(command.with("name", tool.typed_name(turn)).with("other", other.typed_name(turn))))
}

/// Says which exit starts a route. It gives false for a route that leads nowhere.
pub fn tell_route(turn: &mut Turn, route: &Route, is_to_a_thing: bool) -> bool {
    let Some(exit) = route.first_exit else { return false };
    let way = way_value(exit, word_for(turn.world(), exit).unwrap_or_default());
    let sentence = if is_to_a_thing { message!("route-to-thing") } else { message!("route-to-room") };
    let room = turn.world().room(route.room).name.clone();
    turn.hint(sentence.with("room", room).with("command", Value::command(message!("command-go", way))));
    true
}

/// Suggests what can be done with the things that some words name, or says where they are. It gives false if they name
/// nothing. `first` is a line to suggest before the others.
pub fn suggest_for_words(turn: &mut Turn, words: &str, first: Option<Value>) -> bool {
    let mut things = things_named_in(turn, words);
    let mut unknown = nouns_in(turn, words);
    unknown.retain(|word| thing_named_by(turn, word).is_none());
    let described = unknown.iter().find_map(|word| whole_of(turn, &word.to_lowercase()));
    let elsewhere = || {
        let to_thing = route_to_thing(turn, &unknown).map(|route| (route, true));
        to_thing.or_else(|| route_to_room(turn, &unknown).map(|route| (route, false)))
    };
    let route = (turn.play().is_some() && !unknown.is_empty()).then(elsewhere).flatten();
    let has_told = route.is_some_and(|(route, is_to_a_thing)| tell_route(turn, &route, is_to_a_thing));
    things.extend(described.filter(|thing| !has_told && !things.contains(thing)));
    things.retain(|thing| *thing != Pointed::Person(turn.me()));
    things.truncate(3);
    let each = if things.len() > 1 { 2 } else { MOST_SUGGESTED };
    let singly = things.iter().flat_map(|thing| doings(turn, thing).into_iter().take(each));
    let commands =
        without_repeats(turn, first.into_iter().chain(one_with_another(turn, &things)).chain(singly), MOST_SUGGESTED);
    if !commands.is_empty() {
        turn.hint(message!("could-try", commands));
    }
    has_told || !commands.is_empty()
}
