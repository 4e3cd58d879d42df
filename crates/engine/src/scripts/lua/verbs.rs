//! The commands that scripts add.

use lua::{Handle, Placeholder, Trigger};
use world::{PersonId, Place, Subject};

use super::handles::{handle_of, is_at_home, name_of_subject, scripted_thing, value_of};
use super::loading::manifest_of;
use super::running::{Ran, Start, run};
use crate::actions::triggers::mention;
use crate::outcome::Outcome;
use crate::runtime::{Runtime, Turn};
use crate::view::at_hand::{match_item, match_occupant, own_items};
use crate::view::sight::{Sight, with_open_contents};
use crate::words::bare_name;

/// The scripted things that a player can address, the most particular first.
fn verb_holders(runtime: &Runtime, player: PersonId) -> Vec<Subject> {
    let (world, room) = (runtime.world(), runtime.world().body(player).room);
    let items = with_open_contents(world, world.carried(player).chain(world.contents(Place::Floor(room))));
    let items = items.into_iter().filter(|item| world.item(*item).is_visible()).map(Subject::Item);
    let monsters = world.occupants(room).filter(|person| world.person(*person).lua.is_some()).map(Subject::Person);
    let places = [Subject::Room(room), Subject::Area(world.room(room).area)];
    items.chain(monsters).chain(places).filter(|subject| scripted_thing(world, *subject).is_some()).collect()
}

/// Whether the words name this very thing, and nothing else here better.
fn names(turn: &Turn, words: &str, this: Subject) -> bool {
    let world = turn.world();
    match this {
        Subject::Item(item) => {
            let in_view = Sight::of(turn, turn.me()).items();
            let best = match_item(turn, words, &in_view).one();
            let is_best = best.is_none_or(|best| world.item(best).object == world.item(item).object);
            is_best && in_view.contains(&item) && match_item(turn, words, &[item]).one().is_some()
        }
        Subject::Person(monster) => match_occupant(turn, words).one() == Some(monster),
        _ => ["here", "room", &bare_name(&name_of_subject(world, this))].contains(&bare_name(words).as_str()),
    }
}

fn meaning(turn: &Turn, this: Subject, placeholder: Placeholder, words: &str) -> Option<Handle> {
    let subject = match placeholder {
        Placeholder::This => names(turn, words, this).then_some(this),
        Placeholder::Held => match_item(turn, words, &own_items(turn)).one().map(Subject::Item),
        Placeholder::Thing => match_item(turn, words, &Sight::of(turn, turn.me()).items()).one().map(Subject::Item),
        _ => match_occupant(turn, words).one().map(Subject::Person),
    };
    subject.map(|subject| handle_of(turn.world(), subject))
}

/// True if a verb took the line.
pub fn offer_to_verbs(turn: &mut Turn, line: &str) -> Outcome<bool> {
    let me = turn.me();
    for this in verb_holders(turn, me) {
        let Some(manifest) = scripted_thing(turn.world(), this).and_then(|thing| manifest_of(turn, thing)) else {
            continue;
        };
        for (index, pattern) in manifest.verbs.iter().enumerate() {
            if !pattern.names_self() && !is_at_home(turn.world(), this) {
                continue;
            }
            let Some(matched) =
                pattern.matches(line, &mut |placeholder, words| meaning(turn, this, placeholder, words))
            else {
                continue;
            };
            let values: Vec<lua::Value> =
                [value_of(turn.world(), Subject::Person(me))].into_iter().chain(matched).collect();
            if run(&mut turn.without_actor(), this, Some(me), Start::Trigger(Trigger::Verb(index, &values)), 0)
                != Ran::Passed
            {
                if pattern.names_self() && matches!(this, Subject::Item(_) | Subject::Person(_)) {
                    mention(turn, &[this]);
                }
                return Ok(true);
            }
        }
    }
    Ok(false)
}

/// The patterns here that start with a word, for when a line that starts with it has fitted none.
pub fn patterns_starting(turn: &Turn, word: &str) -> Vec<String> {
    let (world, mut found) = (turn.world(), Vec::new());
    for this in verb_holders(turn, turn.me()).into_iter().filter(|this| is_at_home(world, *this)) {
        let Some(manifest) = scripted_thing(world, this).and_then(|thing| manifest_of(turn, thing)) else { continue };
        // A verb of fixed words may be a secret.
        let patterns = manifest.verbs.iter().filter(|pattern| pattern.first_words().iter().any(|first| first == word));
        let shown = patterns.map(ToString::to_string).filter(|pattern| pattern.contains('{'));
        found.extend(shown.map(|pattern| in_plain_words(&pattern, &name_of_subject(world, this))));
    }
    found
}

/// `hang|put {held} [on {self}]` reads as `hang SOMETHING on hook`.
fn in_plain_words(pattern: &str, name: &str) -> String {
    let bare = pattern.replace(['[', ']'], "");
    let words = bare.split_whitespace().map(|word| match word {
        "{self}" => name,
        "{person}" => "SOMEONE",
        "{number}" => "NUMBER",
        _ if word.starts_with('{') => "SOMETHING",
        _ => word.split('|').next().unwrap_or(word),
    });
    words.collect::<Vec<_>>().join(" ")
}
