//! Putting the names in a line into the form that the things here have: without a typing slip, an ending or an extra word.

use super::routes::route_to_room;
use language::Language;
use text::names::without_accents;
use world::{Namespace, Place};

use super::consent::keeps_original_rules;
use super::pointing::{Pointed, has_words, is_in_description, things_in_view};
use super::sight::Sight;
use crate::runtime::{CROWD, Turn};
use crate::words::{bare_name, folded, starts_quoted};

/// Longer lines are left as they are.
const MOST_WORDS: usize = 12;
/// In a shorter word only two letters that have changed places count as a slip, since `coat` is no slip for `cat`.
const SHORTEST_WITH_ANY_SLIP: usize = 5;

/// Something here, with all that it is called in lower case. Its own name is the first.
struct Named {
    thing: Pointed,
    names: Vec<String>,
}

fn words_of(name: &str) -> impl Iterator<Item = &str> {
    name.split([' ', '-'])
}

impl Named {
    fn has_word(&self, word: &str) -> bool {
        self.names.iter().any(|name| name == word || words_of(name).any(|own| own == word))
    }

    fn has_all(&self, typed: &[String]) -> bool {
        self.names
            .iter()
            .any(|name| typed.iter().all(|word| words_of(word).all(|word| words_of(name).any(|own| own == word))))
    }

    fn is_described_as(&self, turn: &Turn, word: &str) -> bool {
        self.thing.description(turn).iter().any(|line| has_words(line, word))
    }
}

/// What the names in a line could refer to.
struct Scene<'a> {
    turn: &'a Turn<'a>,
    language: Language,
    things: Vec<Named>,
}

/// Gives the words with their names corrected, or None if there is nothing to correct. An old world plays as it did.
pub fn corrected(turn: &Turn, typed: &str) -> Option<String> {
    let language = turn.language();
    if typed.is_empty() || starts_quoted(typed) || (keeps_original_rules(turn) && language.is_plain_english()) {
        return None;
    }
    let plain = folded(typed.trim_start_matches(['¿', '¡']).trim_end_matches(['.', '!', '?'])).replace('’', "'");
    let words: Vec<&str> =
        Some(plain.split_whitespace().collect()).filter(|words: &Vec<_>| words.len() <= MOST_WORDS)?;
    let scene = Scene::around(turn, language);
    // `ring bell loudly` ends in an adverb, but `eat the jelly` does not.
    let is_adverb = |last: &str, before: &str| {
        scene.language.is_adverb(last) && !scene.language.is_small_word(before) && !scene.words().any(|own| own == last)
    };
    let named = if let [.., before, last] = words[..]
        && is_adverb(last, before)
    {
        &words[..words.len() - 1]
    } else {
        &words
    };
    let spelled: Vec<String> = named.iter().filter_map(|word| scene.spelled(word)).collect();
    let meant = scene.without_qualities(scene.without_vague_noun(scene.without_pointing_word(spelled)));
    (meant != words).then(|| meant.join(" "))
}

impl<'a> Scene<'a> {
    fn around(turn: &'a Turn<'a>, language: Language) -> Scene<'a> {
        let (world, mut things) = (turn.world(), things_in_view(turn));
        let monsters =
            things.iter().filter_map(|thing| if let Pointed::Person(monster) = thing { Some(*monster) } else { None });
        things.extend(
            monsters.flat_map(|monster| world.contents(Place::Hands(monster))).map(Pointed::Item).collect::<Vec<_>>(),
        );
        let named = |thing: Pointed| {
            let others = match thing {
                Pointed::Item(item) => [
                    &world.object_of(item).aliases[..],
                    &[world.title_of_item(item).into(), world.object_of(item).plural.clone()],
                ]
                .concat(),
                Pointed::Person(monster) => [&world.person(monster).aliases[..], &[turn.name_of(monster)]].concat(),
                Pointed::Exit(id) => {
                    let is_door = world.is_closable(id) || world.exit_state(id).closed;
                    let doors = language.words("words-door").all().filter(|_| is_door).map(String::from);
                    let beyond = world.destination(id).map(|to| world.room(to).name.clone());
                    world.exit(id).aliases.iter().cloned().chain(doors).chain(beyond).collect()
                }
                _ => Vec::new(),
            };
            let names = [thing.typed_name(turn)]
                .into_iter()
                .chain(others)
                .filter(|name| !name.is_empty())
                .map(|name| bare_name(&language, &name));
            Named { names: names.collect(), thing }
        };
        let things = things.into_iter().map(named).collect();
        Scene { turn, language, things }
    }

    fn words(&self) -> impl Iterator<Item = &str> {
        let names = || self.things.iter().flat_map(|thing| &thing.names);
        names()
            .flat_map(|name| name.split(' '))
            .chain(names().flat_map(|name| name.split('-')).filter(|word| !word.contains(' ')))
    }

    fn is_a_players_name(&self, word: &str) -> bool {
        let is_called =
            |person| words_of(&folded(&self.turn.world().person(person).name)).any(|own| own.starts_with(word));
        Sight::of(self.turn, self.turn.me()).people().any(is_called) || self.turn.world().find_player(word).is_some()
    }

    /// Gives the word as the things here spell it. It gives None for a word that adds nothing, such as an adverb.
    fn spelled(&self, typed: &str) -> Option<String> {
        let (word, comma) = typed.split_at(typed.trim_end_matches(',').len());
        let language = &self.language;
        // A script's pattern knows only the English articles and numbers.
        if language.words("words-article").has_translated(word) {
            return None;
        }
        if let Some(place) = language
            .words("words-number")
            .position(word)
            .filter(|_| language.words("words-number").has_translated(word))
        {
            return Some((place + 1).to_string());
        }
        if self.words().any(|own| own.starts_with(word))
            || !word.starts_with(char::is_alphabetic)
            || self.is_a_players_name(word)
        {
            return Some(typed.to_string());
        }
        let is_an_article =
            || language.words("words-article").all().any(|article| article.len() > 2 && is_swapped(word, article));
        if language.words("words-filler").has(word) || (is_an_article() && !language.is_small_word(word)) {
            return None;
        }
        Some(
            self.nearest(word)
                .or_else(|| self.inflected_player(word))
                .map_or_else(|| typed.to_string(), |meant| meant + comma),
        )
    }

    /// A player's name may have an ending, but is never taken to be mistyped.
    fn inflected_player(&self, word: &str) -> Option<String> {
        let others = Sight::of(self.turn, self.turn.me()).others().take(if self.language.is_plain_english() {
            0
        } else {
            CROWD
        });
        let names = others.map(|other| folded(&self.turn.world().person(other).name).into_owned());
        let forms = names.filter_map(|name| Some((self.language.inflection_distance(word, &name)?, name)));
        forms.min().filter(|_| !self.language.is_small_word(word)).map(|(_, name)| name)
    }

    fn nearest(&self, word: &str) -> Option<String> {
        let (plain, turn) = (without_accents(word), self.turn);
        if self.language.is_small_word(word) && !self.language.words("words-stairs").has(word) {
            return None;
        }
        let unaccented = self.words().find(|own| without_accents(own) == plain);
        let joined = || {
            self.things.iter().flat_map(|thing| &thing.names).find(|name| words_of(name).collect::<String>() == word)
        };
        let inflected = |most: usize| {
            let forms = self.words().filter_map(|own| Some((self.language.inflection_distance(word, own)?, own)));
            forms.filter(|(distance, _)| *distance <= most).min_by_key(|(distance, _)| *distance).map(|(_, own)| own)
        };
        // A word that names something elsewhere is no form of another, and one that the room's text has is no slip.
        let is_elsewhere = turn.world().named_in(turn.room().area, Namespace::Object, word).is_some();
        let mistyped = || {
            self.words()
                .find(|own| is_slip_for(&plain, &without_accents(own)))
                .filter(|_| !is_in_description(turn, word))
        };
        let sure = unaccented.or_else(|| joined().map(String::as_str)).or_else(|| inflected(0));
        let is_a_place = || {
            turn.play().is_some()
                && route_to_room(turn, &[word]).is_some_and(|route| !route.is_one_step() && route.first_exit.is_some())
        };
        sure.or_else(|| inflected(usize::MAX).or_else(mistyped).filter(|_| !is_elsewhere && !is_a_place()))
            .map(String::from)
    }

    /// Leaves out a pronoun that only points at the noun after it, as in Finnish `se laatikko`.
    fn without_pointing_word(&self, mut words: Vec<String>) -> Vec<String> {
        if let [first, noun] = &words[..]
            && self.language.words("words-it").has_translated(first)
            && self.words().any(|own| own == noun)
        {
            words.remove(0);
        }
        words
    }

    /// Turns `brass thing` into the name of the thing that is described as brass.
    fn without_vague_noun(&self, mut words: Vec<String>) -> Vec<String> {
        let is_vague =
            |word: &String| self.language.words("words-vague").has(word) && !self.words().any(|own| own == word);
        let Some(at) = words.iter().position(is_vague) else { return words };
        for beside in [at.wrapping_sub(1), at + 1] {
            let Some(word) = words.get(beside).filter(|word| !self.language.is_small_word(word)) else { continue };
            let is_meant = |thing: &&Named| thing.has_word(word) || thing.is_described_as(self.turn, word);
            // What a monster holds comes last, and the monster's own description may speak of it.
            if let Some(name) = self.things.iter().rfind(is_meant).map(|thing| thing.names[0].clone()) {
                words.splice(at.min(beside)..=at.max(beside), [name]);
                break;
            }
        }
        words
    }

    /// Leaves out the words that only describe a noun beside them, as `big grey` does in `big grey cat`.
    fn without_qualities(&self, mut words: Vec<String>) -> Vec<String> {
        // The noun is met first, and then the words that stand farther and farther from it.
        let is_noun_last = !self.language.puts_noun_first();
        if is_noun_last {
            words.reverse();
        }
        let (mut kept, mut name) = (Vec::new(), Vec::new());
        for word in words {
            let longer = [&name[..], std::slice::from_ref(&word)].concat();
            if self.things.iter().any(|thing| thing.has_all(&longer)) {
                name = longer;
            } else if !name.is_empty() && self.only_describes(&word, &name) {
                continue;
            } else {
                name =
                    self.things.iter().any(|thing| thing.has_word(&word)).then(|| word.clone()).into_iter().collect();
            }
            kept.push(word);
        }
        if is_noun_last {
            kept.reverse();
        }
        kept
    }

    fn only_describes(&self, word: &str, name: &[String]) -> bool {
        let (turn, language) = (self.turn, &self.language);
        let Some(thing) = self.things.iter().find(|thing| thing.has_all(name)) else { return false };
        let is_someone = |other: &Named| matches!(other.thing, Pointed::Person(_)) && other.has_word(word);
        if language.is_small_word(word) || word.ends_with(',') || word.starts_with(|first: char| first.is_ascii_digit())
        {
            return false;
        }
        let whole =
            if language.puts_noun_first() { format!("{} {word}", name[0]) } else { format!("{word} {}", name[0]) };
        if turn.world().named_in(turn.room().area, Namespace::Object, &whole).is_some() {
            return false;
        }
        let is_said_of_it = || thing.has_word(word) || thing.is_described_as(turn, word);
        language.words("grammar-qualities").has(word)
            || is_in_description(turn, &whole)
            || (!self.things.iter().any(is_someone) && !self.is_a_players_name(word) && is_said_of_it())
    }
}

/// Whether two letters of a word have changed places.
pub fn is_swapped(typed: &str, word: &str) -> bool {
    typed.len() == word.len()
        && typed.chars().all(|letter| word.contains(letter))
        && text::is_one_slip_from(typed, word)
}

fn is_slip_for(typed: &str, word: &str) -> bool {
    let (typed_length, length) = (typed.chars().count(), word.chars().count());

    let is_long_enough = typed_length.max(length) >= SHORTEST_WITH_ANY_SLIP || (is_swapped(typed, word) && length > 2);
    is_long_enough && typed.chars().next() == word.chars().next() && text::is_one_slip_from(typed, word)
}
