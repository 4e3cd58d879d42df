//! The commands that scripts add.

use lua::{Cost, Handle, Pattern, Placeholder, Trigger};
use stopwatch::Stopwatch;
use world::{PersonId, Place, Subject};

use super::handles::{handle_of, is_at_home, markup_of, name_of_subject, scripted_thing, value_of};
use super::loading::manifest_of;
use super::running::{Ran, Start, explain, run};
use crate::actions::triggers::mention;
use crate::matching::Match;
use crate::outcome::{Outcome, Stop};
use crate::runtime::{Runtime, Turn};
use crate::scripts::permit::{Denial, Work, permit_for};
use crate::view::at_hand::{match_item, match_occupant, own_items};
use crate::view::limited_lines::need_to_handle;
use crate::view::sight::{Sight, with_open_contents};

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
        _ => {
            turn.is_one_of("words-room", words)
                || turn.bare_name(words) == turn.bare_name(&name_of_subject(world, this))
        }
    }
}

fn meaning(turn: &Turn, this: Subject, placeholder: Placeholder, words: &str) -> Match<Subject> {
    match placeholder {
        Placeholder::This => names(turn, words, this).then_some(this).into(),
        Placeholder::Held => match_item(turn, words, &own_items(turn)).map(Subject::Item),
        Placeholder::Thing => match_item(turn, words, &Sight::of(turn, turn.me()).items()).map(Subject::Item),
        _ => match_occupant(turn, words).map(Subject::Person),
    }
}

/// One verb of a script that fits a line, with the values of its placeholders.
struct Fit {
    index: usize,
    values: Vec<lua::Value>,
    names_self: bool,
    /// The choice that the player must make first, if some words could mean several things.
    choice: Option<Stop>,
}

/// Matches one pattern. Words that could mean several things are accepted only if the line fits in no other way.
fn fit_of(turn: &Turn, this: Subject, line: &str, index: usize, pattern: &Pattern) -> Option<Fit> {
    let (mut names_self, mut ambiguous) = (false, Vec::<(Handle, Stop)>::new());
    let mut values_of = |accepts_several: bool, ambiguous: &mut Vec<(Handle, Stop)>| {
        pattern.matches(line, &mut |placeholder, words| match meaning(turn, this, placeholder, words) {
            Match::None => None,
            Match::One(subject) => {
                names_self |= placeholder == Placeholder::This;
                Some(handle_of(turn.world(), subject))
            }
            Match::Several(choices) => {
                // No placeholder means an exit, so such a handle can stand for the choice.
                let stand_in = Handle::new(lua::Kind::Exit, ambiguous.len() as u64);
                ambiguous.push((stand_in, Stop::Ambiguous { typed: words.trim().into(), choices }));
                accepts_several.then_some(stand_in)
            }
        })
    };
    let values = match values_of(false, &mut ambiguous) {
        None if !ambiguous.is_empty() => values_of(true, &mut ambiguous),
        values => values,
    }?;
    let choice = ambiguous.into_iter().find(|(stand_in, _)| values.contains(&lua::Value::Handle(*stand_in)));
    Some(Fit { index, values, names_self, choice: choice.map(|(_, choice)| choice) })
}

/// Gives the first of a subject's verbs, from `first` on, that fits the line.
fn next_fit(turn: &Turn, this: Subject, line: &str, first: usize) -> Result<Option<Fit>, Denial> {
    let manifest = manifest_of(turn, this, Some(turn.me()))?;
    let Some(manifest) = manifest.filter(|manifest| manifest.verbs.len() > first) else { return Ok(None) };
    let (permit, stopwatch) = (permit_for(turn, this, Some(turn.me()), Work::ReadLua)?, Stopwatch::start());
    let is_away = !is_at_home(turn.world(), this);
    let candidates =
        manifest.verbs.iter().enumerate().skip(first).filter(|(_, pattern)| !is_away || pattern.names_self());
    // Outside its area, a thing takes only a line that names it, even if its pattern lets the name be left out.
    let fit = candidates
        .take_while(|_| !stopwatch.has_used(permit.spare_time))
        .find_map(|(index, pattern)| fit_of(turn, this, line, index, pattern).filter(|fit| fit.names_self || !is_away));
    let was_cut_short = fit.is_none() && stopwatch.has_used(permit.spare_time);
    permit.settle(turn, Cost { steps: manifest.verbs.len() as u32 / 4, time: stopwatch.used() });
    if was_cut_short { Err(Denial::Spent) } else { Ok(fit) }
}

/// Gives true if a verb took the line. If none did, and one would have but for a name that fits several things, it
/// stops with that choice.
pub fn offer_to_verbs(turn: &mut Turn, line: &str) -> Outcome<bool> {
    let (me, mut choice) = (turn.me(), None);
    for this in verb_holders(turn, me) {
        let mut first = 0;
        loop {
            let fit = match next_fit(turn, this, line, first) {
                Ok(Some(fit)) => fit,
                // A verb of this place may guard something, so the line must not go past it.
                Err(denial) if is_at_home(turn.world(), this) => refuse!(explain(denial)),
                Ok(None) | Err(_) => break,
            };
            if fit.choice.is_some() {
                (choice, first) = (choice.or(fit.choice), fit.index + 1);
                continue;
            }
            need_to_handle(turn, this)?;
            let shielded = |value| match value {
                lua::Value::Text(words) => lua::Value::from(&*markup_of(turn, this).shielded(&words)),
                other => other,
            };
            let player = value_of(turn.world(), Subject::Person(me));
            let values: Vec<lua::Value> = [player].into_iter().chain(fit.values.into_iter().map(shielded)).collect();
            match run(&mut turn.without_actor(), this, Some(me), Start::Trigger(Trigger::Verb(fit.index, &values)), 0) {
                Ran::Passed => first = fit.index + 1,
                // A stranger's thing must not be able to keep anyone from putting it down.
                Ran::Denied(_) if !is_at_home(turn.world(), this) => break,
                Ran::Denied(denial) => refuse!(explain(denial)),
                _ => {
                    if fit.names_self && matches!(this, Subject::Item(_) | Subject::Person(_)) {
                        mention(turn, &[this]);
                    }
                    return Ok(true);
                }
            }
        }
    }
    choice.map_or(Ok(false), Err)
}

/// The patterns here that start with a word, each with the thing whose verb it is.
pub fn patterns_starting(turn: &Turn, word: &str) -> Vec<(Subject, String)> {
    let mut found = Vec::new();
    for this in verb_holders(turn, turn.me()) {
        let Some(manifest) = manifest_of(turn, this, Some(turn.me())).ok().flatten() else { continue };
        let patterns = manifest.verbs.iter().filter(|pattern| pattern.first_words().iter().any(|first| first == word));
        found.extend(patterns.map(|pattern| (this, pattern.to_string())));
    }
    found
}

/// A pattern to suggest when a line that starts with this word has fitted none.
pub fn suggested_pattern(turn: &Turn, word: &str) -> Option<String> {
    // A verb of fixed words may be a secret.
    let is_secret = |this, pattern: &String| {
        let manifest = manifest_of(turn, this, Some(turn.me())).ok().flatten();
        manifest.is_some_and(|manifest| {
            manifest.secret_verbs.iter().any(|index| manifest.verbs[*index].to_string() == *pattern)
        })
    };
    let may_show = |(this, pattern): &(Subject, String)| {
        is_at_home(turn.world(), *this) && pattern.contains('{') && !is_secret(*this, pattern)
    };
    let (this, pattern) = patterns_starting(turn, word).into_iter().find(may_show)?;
    Some(in_plain_words(turn, &pattern, &name_of_subject(turn.world(), this)))
}

/// Gives the verbs of a thing's script that name the thing and are not secret, in plain words.
pub fn verbs_offered_by(turn: &Turn, this: Subject) -> Vec<String> {
    let is_scripted =
        matches!(this, Subject::Item(_) | Subject::Person(_)) && scripted_thing(turn.world(), this).is_some();
    let Some(manifest) = is_scripted.then(|| manifest_of(turn, this, Some(turn.me())).ok()?).flatten() else {
        return Vec::new();
    };
    let offered = manifest
        .verbs
        .iter()
        .enumerate()
        .filter(|(index, verb)| verb.names_self() && !manifest.secret_verbs.contains(index));
    offered.map(|(_, verb)| in_plain_words(turn, &verb.to_string(), &name_of_subject(turn.world(), this))).collect()
}

pub fn hears_of_use(turn: &Turn, this: Subject) -> bool {
    let manifest = scripted_thing(turn.world(), this).and_then(|_| manifest_of(turn, this, Some(turn.me())).ok()?);
    manifest.is_some_and(|manifest| manifest.on.contains(lua::Event::Use))
}

/// `hang|put {held} [on {self}]` reads as `hang SOMETHING on hook`.
fn in_plain_words(turn: &Turn, pattern: &str, name: &str) -> String {
    // A part that may be left out is shown only if it names the thing itself.
    let is_shown = |(index, part): &(usize, &str)| index % 2 == 0 || part.contains("{self}");
    let bare =
        pattern.split(['[', ']']).enumerate().filter(is_shown).map(|(_, part)| part).collect::<Vec<_>>().join(" ");
    let gap = |message| turn.language().text(message);
    let words = bare.split_whitespace().map(|word| match word {
        "{self}" => name.to_string(),
        "{person}" => gap(message!("gap-person")),
        "{number}" => gap(message!("gap-number")),
        _ if word.starts_with('{') => gap(message!("gap-thing")),
        _ => word.split('|').next().unwrap_or(word).to_string(),
    });
    words.collect::<Vec<_>>().join(" ")
}
