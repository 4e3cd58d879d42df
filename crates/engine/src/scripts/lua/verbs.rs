//! The commands that scripts add.

use lua::{Cost, Handle, Placeholder, Trigger};
use stopwatch::Stopwatch;
use world::{PersonId, Place, Subject};

use super::handles::{handle_of, is_at_home, name_of_subject, scripted_thing, value_of};
use super::loading::manifest_of;
use super::running::{Ran, Start, explain, run};
use crate::actions::triggers::mention;
use crate::outcome::Outcome;
use crate::runtime::{Runtime, Turn};
use crate::scripts::permit::{Denial, Work, permit_for};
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

/// One verb of a script that fits a line, with the values of its placeholders.
struct Fit {
    index: usize,
    values: Vec<lua::Value>,
    names_self: bool,
}

/// Gives the first of a subject's verbs, from `first` on, that fits the line.
fn next_fit(turn: &Turn, this: Subject, line: &str, first: usize) -> Result<Option<Fit>, Denial> {
    let manifest = manifest_of(turn, this, Some(turn.me()))?;
    let Some(manifest) = manifest.filter(|manifest| manifest.verbs.len() > first) else { return Ok(None) };
    let (permit, stopwatch) = (permit_for(turn, this, Some(turn.me()), Work::ReadLua)?, Stopwatch::start());
    let is_away = !is_at_home(turn.world(), this);
    let candidates =
        manifest.verbs.iter().enumerate().skip(first).filter(|(_, pattern)| !is_away || pattern.names_self());
    let fit = candidates.take_while(|_| !stopwatch.has_used(permit.spare_time)).find_map(|(index, pattern)| {
        let mut names_self = false;
        let values = pattern.matches(line, &mut |placeholder, words| {
            meaning(turn, this, placeholder, words).inspect(|_| names_self |= placeholder == Placeholder::This)
        })?;
        // Outside its area, a thing takes only a line that names it, even if its pattern lets the name be left out.
        (names_self || !is_away).then_some(Fit { index, values, names_self })
    });
    let was_cut_short = fit.is_none() && stopwatch.has_used(permit.spare_time);
    permit.settle(turn, Cost { steps: manifest.verbs.len() as u32 / 4, time: stopwatch.used() });
    if was_cut_short { Err(Denial::Spent) } else { Ok(fit) }
}

/// Gives true if a verb took the line.
pub fn offer_to_verbs(turn: &mut Turn, line: &str) -> Outcome<bool> {
    let me = turn.me();
    for this in verb_holders(turn, me) {
        let mut first = 0;
        loop {
            let fit = match next_fit(turn, this, line, first) {
                Ok(Some(fit)) => fit,
                // A verb of this place may guard something, so the line must not go past it.
                Err(denial) if is_at_home(turn.world(), this) => refuse!("{}", explain(denial)),
                Ok(None) | Err(_) => break,
            };
            let values = [vec![value_of(turn.world(), Subject::Person(me))], fit.values].concat();
            match run(&mut turn.without_actor(), this, Some(me), Start::Trigger(Trigger::Verb(fit.index, &values)), 0) {
                Ran::Passed => first = fit.index + 1,
                // A stranger's thing must not be able to keep anyone from putting it down.
                Ran::Denied(_) if !is_at_home(turn.world(), this) => break,
                Ran::Denied(denial) => refuse!("{}", explain(denial)),
                _ => {
                    if fit.names_self && matches!(this, Subject::Item(_) | Subject::Person(_)) {
                        mention(turn, &[this]);
                    }
                    return Ok(true);
                }
            }
        }
    }
    Ok(false)
}

/// The patterns here that start with a word, for when a line that starts with it has fitted none.
pub fn patterns_starting(turn: &Turn, word: &str) -> Vec<String> {
    let (world, mut found) = (turn.world(), Vec::new());
    for this in verb_holders(turn, turn.me()).into_iter().filter(|this| is_at_home(world, *this)) {
        let Some(manifest) = manifest_of(turn, this, Some(turn.me())).ok().flatten() else { continue };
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
