//! What a player means by a name after any verb at all: a thing, a person, a detail, an exit, or a word of a description.

use language::Noun;
use world::{ExitId, ItemId, Namespace, PersonId, Subject};

use super::at_hand::{
    NOT_IN_SIGHT, exit_candidates, exit_in_view, item_candidates, match_detail, match_item, means_oneself,
    person_candidates,
};
use super::choosing::choose;
use super::close_up::scripted_description;
use super::consent::keeps_original_rules;
use super::nouns::{detail_noun, subject_noun, way_word};
use super::sight::Sight;
use crate::matching::Match;
use crate::outcome::Outcome;
use crate::runtime::{CROWD, Turn};
use crate::words::{WordSet, after_word, around_word, before_word, folded};

/// Only so many of the things in view have their descriptions searched for a word.
const MOST_SEARCHED: usize = 30;
/// Words that run to more bytes than this are looked for in no description.
const LONGEST_MENTION: usize = 100;
/// So many small words before a name are tried one by one, as in `up on top of the`.
const MOST_LEADING_WORDS: usize = 6;

#[derive(Clone, Debug, PartialEq)]
pub enum Pointed {
    Item(ItemId),
    Person(PersonId),
    /// This is an index into the room's details.
    Detail(usize),
    Exit(ExitId),
    /// The room's text has these words, and nothing has been built for them.
    Mentioned(String),
    /// These words are in the description of another thing, or name what a monster holds.
    PartOf(String, Box<Pointed>),
}

impl Pointed {
    pub fn subject(&self) -> Option<Subject> {
        match *self {
            Pointed::Item(item) => Some(Subject::Item(item)),
            Pointed::Person(person) => Some(Subject::Person(person)),
            Pointed::Exit(exit) => Some(Subject::Exit(exit)),
            Pointed::Detail(_) | Pointed::Mentioned(_) | Pointed::PartOf(..) => None,
        }
    }

    pub fn noun(&self, turn: &Turn) -> Noun {
        match self {
            Pointed::Item(item) => subject_noun(turn, Subject::Item(*item)),
            Pointed::Person(person) => subject_noun(turn, Subject::Person(*person)),
            Pointed::Exit(exit) => subject_noun(turn, Subject::Exit(*exit)),
            Pointed::Detail(index) => detail_noun(turn, &turn.room().details[*index].keyword, &[]),
            Pointed::Mentioned(words) => detail_noun(turn, words, &[]),
            Pointed::PartOf(words, whole) => detail_noun(turn, words, &whole.description(turn)),
        }
    }

    /// Gives what to type in order to name it.
    pub fn typed_name(&self, turn: &Turn) -> String {
        match self {
            Pointed::Item(item) => turn.world().object_of(*item).key.clone(),
            Pointed::Person(person) => turn.world().person(*person).name.clone(),
            Pointed::Exit(exit) => {
                let alias = turn.world().exit(*exit).aliases.first().cloned();
                alias.unwrap_or_else(|| way_word(turn, *exit, turn.world().exit_name(*exit)))
            }
            Pointed::Detail(index) => turn.room().details[*index].keyword.clone(),
            Pointed::Mentioned(words) | Pointed::PartOf(words, _) => words.clone(),
        }
    }

    /// Gives the builder's text about it. That is only for knowing which words belong to it, since a script may refuse a look.
    pub fn description(&self, turn: &Turn) -> Vec<String> {
        let world = turn.world();
        let written = match self {
            Pointed::Item(item) => &world.object_of(*item).examine,
            Pointed::Person(person) if world.person(*person).is_monster() => &world.person(*person).description,
            Pointed::Detail(index) => &turn.room().details[*index].text,
            Pointed::Exit(exit) => &world.exit(*exit).line,
            _ => return Vec::new(),
        };
        let subject = self.subject().filter(|subject| !matches!(subject, Subject::Exit(_)));
        let scripted = subject.and_then(|subject| scripted_description(turn, subject, turn.me()));
        let as_read = |line: &String| turn.markup_here().plain_text(line);
        scripted.map_or_else(
            || written.lines().iter().map(as_read).collect(),
            |lines| lines.iter().map(text::Line::text).collect(),
        )
    }
}

/// Gives what is built and in view, but for other players: items, monsters, details and exits.
pub fn things_in_view(turn: &Turn) -> Vec<Pointed> {
    let (world, sight) = (turn.world(), Sight::of(turn, turn.me()));
    let monsters = sight.others().filter(|person| world.person(*person).is_monster()).take(CROWD);
    let items = sight.items().into_iter().map(Pointed::Item);
    let (details, exits) = (0..sight.details().len(), sight.exits().filter(|(_, exit)| exit.to.is_some()));
    let places = details.map(Pointed::Detail).chain(exits.map(|(id, _)| Pointed::Exit(id)));
    items.chain(monsters.map(Pointed::Person)).chain(places).collect()
}

/// Whether a text has these words, as whole words.
pub fn has_words(text: &str, words: &str) -> bool {
    if words.len() > LONGEST_MENTION {
        return false;
    }
    let mut rest = words_in(text);
    loop {
        let (mut found, mut wanted) = (rest.clone(), words_in(words).peekable());
        if wanted.peek().is_none() || rest.next().is_none() {
            return false;
        }
        if wanted.all(|wanted| found.next().is_some_and(|word| is_same_word(word, wanted))) {
            return true;
        }
    }
}

fn words_in(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(|sign: char| !sign.is_alphanumeric()).filter(|word| !word.is_empty())
}

/// Letter case, accents and a plural's `s` make no difference.
fn is_same_word(one: &str, other: &str) -> bool {
    if one.is_ascii() && other.is_ascii() {
        return one.trim_end_matches(['s', 'S']).eq_ignore_ascii_case(other.trim_end_matches(['s', 'S']));
    }
    let [one, other] = [one, other].map(text::names::without_accents);
    one.trim_end_matches('s') == other.trim_end_matches('s')
}

/// As [`has_words`], and in a language that inflects, one word may be there in another form.
pub fn speaks_of(turn: &Turn, text: &str, words: &str) -> bool {
    let language = turn.language();
    let is_alike = |word: &str| language.are_forms_of_one_word(word, words);
    has_words(text, words)
        || (!language.is_plain_english() && words.len() <= LONGEST_MENTION && words_in(text).any(is_alike))
}

/// Gives the sentences of the room's description and of its exits' lines that have these words.
pub fn sentences_about(turn: &Turn, words: &str) -> Vec<String> {
    let scripted = scripted_description(turn, Subject::Room(turn.here()), turn.me());
    let as_read = |line: &String| turn.markup_here().plain_text(line);
    let written = || turn.room().primary.lines().iter().map(as_read).collect();
    let shown: Vec<String> = scripted.map_or_else(written, |lines| lines.iter().map(text::Line::text).collect());
    let sentences =
        shown.iter().flat_map(|line| line.split_inclusive(". ")).map(|sentence| sentence.trim().to_string());
    let exits = Sight::of(turn, turn.me()).exits().flat_map(|(_, exit)| exit.line.lines()).map(as_read);
    sentences.chain(exits).filter(|sentence| speaks_of(turn, sentence, words)).take(2).collect()
}

pub fn is_in_description(turn: &Turn, words: &str) -> bool {
    turn.words("words-surroundings").has(words)
        || speaks_of(turn, &turn.room().name, words)
        || !sentences_about(turn, words).is_empty()
}

/// Gives the exit that has just this name, if nothing else here has it as a whole word. So `door` is never the doormat.
pub fn exit_called(turn: &Turn, name: &str) -> Option<ExitId> {
    let (world, sight, name) = (turn.world(), Sight::of(turn, turn.me()), turn.bare_name(name));
    let exits = exit_candidates(turn);
    let mut called = exits.iter().filter(|exit| exit.other_names.iter().any(|other| *other == name && name.len() > 2));
    let exit = called.next().filter(|_| called.next().is_none())?;
    let items = item_candidates(world, &sight.items()).into_iter().map(|candidate| candidate.map(drop));
    let people = person_candidates(world, sight.others()).into_iter().map(|candidate| candidate.map(drop));
    let is_taken = items
        .chain(people)
        .any(|thing| has_words(thing.name, &name) || thing.other_names.iter().any(|other| *other == name))
        || sight.details().iter().any(|detail| has_words(&detail.keyword, &name));
    (!is_taken).then_some(exit.id)
}

/// Finds what a name means among all that is built and in view.
pub fn named_here(turn: &Turn, name: &str) -> Outcome<Option<Pointed>> {
    let (world, sight, bare) = (turn.world(), Sight::of(turn, turn.me()), turn.bare_name(name));
    if means_oneself(turn, name) {
        return Ok(Some(Pointed::Person(turn.me())));
    }
    if let Some(index) = sight.details().iter().position(|detail| folded(&detail.keyword) == bare) {
        return Ok(Some(Pointed::Detail(index)));
    }
    if let Some(exit) = exit_called(turn, name) {
        return Ok(Some(Pointed::Exit(exit)));
    }
    let items = item_candidates(world, &sight.items()).into_iter().map(|candidate| candidate.map(Subject::Item));
    let people = person_candidates(world, sight.others()).into_iter().map(|candidate| candidate.map(Subject::Person));
    Ok(match choose(turn, name, &items.chain(people).collect::<Vec<_>>()) {
        Match::None => match match_detail(turn, name) {
            Some(index) => Some(Pointed::Detail(index)),
            None => exit_in_view(turn, name)?.map(Pointed::Exit),
        },
        found => match found.require(name, "")? {
            Subject::Item(item) => Some(Pointed::Item(item)),
            Subject::Person(person) => Some(Pointed::Person(person)),
            _ => None,
        },
    })
}

/// Gives the ways of reading what follows a verb as one name, the most literal first. So `on the door with my fist` can
/// mean the door.
fn names_in<'a>(turn: &Turn, words: &'a str) -> Vec<&'a str> {
    let language = turn.language();
    let [before, after, every, of] =
        ["words-before-name", "words-after-name", "words-every", "words-of"].map(|list| language.words(list));
    let mut names = vec![words];
    while names.len() <= MOST_LEADING_WORDS
        && let Some(rest) = names.last().and_then(|name| after_word(name, before).or(after_word(name, every)))
    {
        names.push(rest);
    }
    let bare = names.last().copied().unwrap_or_default();
    names.extend(before_word(bare, before));
    names.extend(around_word(bare, after).map(|(name, _)| name).take(3));
    // `hands of the clock` means the hands, and `lump of coal` the coal.
    names.extend(around_word(bare, of).take(1).flat_map(|(part, whole)| [part, whole]));
    names.retain(|name| !turn.bare_name(name).is_empty() && !before.has(&turn.bare_name(name)));
    names
}

/// Whether the words after a verb name nothing, as the `down` of `lie down` does.
pub fn names_nothing(turn: &Turn, words: &str) -> bool {
    names_in(turn, words).iter().all(|name| turn.is_one_of("words-here", name))
}

/// Finds what the words after a verb name among the things that are built.
pub fn built_thing_named(turn: &Turn, words: &str) -> Outcome<Option<Pointed>> {
    names_in(turn, words).into_iter().find_map(|name| named_here(turn, name).transpose()).transpose()
}

/// Finds the monster that holds a thing of this name, or the thing whose description has these words.
pub fn whole_of(turn: &Turn, name: &str) -> Option<Pointed> {
    let (world, things) = (turn.world(), things_in_view(turn));
    let holds_it = |thing: &&Pointed| match thing {
        Pointed::Person(monster) => !match_item(turn, name, &world.carried(*monster).collect::<Vec<_>>()).is_none(),
        _ => false,
    };
    // A note may speak of a key that lies elsewhere, and is not that key.
    let is_elsewhere = world.named_in(turn.room().area, Namespace::Object, name).is_some();
    let is_searched = !is_elsewhere && name.len() <= LONGEST_MENTION && !turn.language().is_small_word(name);
    let describes_it = |thing: &&Pointed| thing.description(turn).iter().any(|line| speaks_of(turn, line, name));
    let described = || things.iter().take(if is_searched { MOST_SEARCHED } else { 0 }).find(describes_it);
    things.iter().find(holds_it).or_else(described).cloned()
}

/// Finds what the words after a verb are about.
pub fn pointed_at(turn: &Turn, words: &str) -> Outcome<Option<Pointed>> {
    if let Some(found) = built_thing_named(turn, words)? {
        return Ok(Some(found));
    }
    let is_dark = Sight::of(turn, turn.me()).is_dark;
    let bare = names_in(turn, words).into_iter().rev().map(|name| turn.bare_name(name));
    let mut bare: Vec<String> = bare.filter(|name| (3..=LONGEST_MENTION).contains(&name.len()) && !is_dark).collect();
    bare.dedup();
    let mentioned = bare.iter().find(|name| is_in_description(turn, name)).cloned().map(Pointed::Mentioned);
    let part = |name: &String| Some(Pointed::PartOf(name.clone(), Box::new(whole_of(turn, name)?)));
    Ok(mentioned.or_else(|| bare.iter().filter(|_| !keeps_original_rules(turn)).find_map(part)))
}

/// As [`pointed_at`], for a verb that needs something.
pub fn need_pointed(turn: &Turn, words: &str) -> Outcome<Pointed> {
    let found = pointed_at(turn, words)?;
    if found.is_none() {
        Sight::of(turn, turn.me()).need_light()?;
    }
    Match::from(found).or_refuse(&turn.language(), names_in(turn, words).last().unwrap_or(&words), &NOT_IN_SIGHT)
}
