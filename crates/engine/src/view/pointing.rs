//! What a player means by a name after any verb at all: a thing, a person, a detail, an exit, or a word of the description.

use world::{ExitId, ItemId, PersonId, Subject};

use super::at_hand::{exit_candidates, exit_in_view, item_candidates, match_detail, means_oneself, person_candidates};
use super::choosing::choose;
use super::close_up::scripted_description;
use super::markup::Markup;
use super::sight::Sight;
use super::wording::the_subject;
use crate::matching::Match;
use crate::outcome::Outcome;
use crate::runtime::Turn;
use crate::words::{after_word, around_word, bare_name, before_word, folded};

const PARTICLES: [&str; 29] = [
    "under", "behind", "beside", "by", "on", "onto", "at", "to", "up", "down", "in", "into", "inside", "over", "off",
    "out", "of", "around", "round", "through", "about", "with", "from", "against", "away", "open", "back", "for",
    "across",
];
const LINKS: [&str; 15] =
    ["off", "for", "by", "with", "using", "on", "onto", "at", "to", "in", "into", "from", "against", "over", "through"];
/// Every room has these, whatever its description says.
const SURROUNDINGS: [&str; 8] = ["floor", "ground", "wall", "walls", "ceiling", "sky", "air", "room"];

#[derive(Clone, Debug, PartialEq)]
pub enum Pointed {
    Item(ItemId),
    Person(PersonId),
    /// This is an index into the room's details.
    Detail(usize),
    Exit(ExitId),
    /// The room's text has these words, and nothing has been built for them.
    Mentioned(String),
}

impl Pointed {
    pub fn subject(&self) -> Option<Subject> {
        match *self {
            Pointed::Item(item) => Some(Subject::Item(item)),
            Pointed::Person(person) => Some(Subject::Person(person)),
            Pointed::Exit(exit) => Some(Subject::Exit(exit)),
            Pointed::Detail(_) | Pointed::Mentioned(_) => None,
        }
    }

    /// Gives words such as "the lamp" or "Aino".
    pub fn in_words(&self, turn: &Turn) -> String {
        match self {
            Pointed::Detail(index) => format!("the {}", turn.room().details[*index].keyword),
            Pointed::Mentioned(words) => format!("the {words}"),
            _ => self.subject().map(|subject| the_subject(turn, subject)).unwrap_or_default(),
        }
    }
}

/// Whether a text has these words, as whole words.
pub fn has_words(text: &str, words: &str) -> bool {
    let split = |text: &str| -> Vec<String> {
        let words = text.split(|sign: char| !sign.is_alphanumeric()).filter(|word| !word.is_empty());
        words.map(|word| folded(word).trim_end_matches('s').to_string()).collect()
    };
    let wanted = split(words);
    !wanted.is_empty() && split(text).windows(wanted.len()).any(|window| window == wanted)
}

/// Gives the sentences of the room's description and of its exits' lines that have these words.
pub fn sentences_about(turn: &Turn, words: &str) -> Vec<String> {
    let scripted = scripted_description(turn, Subject::Room(turn.here()), turn.me());
    let as_read = |line: &String| Markup::of_area(turn, turn.room().area).plain_text(line);
    let written = || turn.room().primary.lines().iter().map(as_read).collect();
    let shown: Vec<String> = scripted.map_or_else(written, |lines| lines.iter().map(text::Line::text).collect());
    let sentences =
        shown.iter().flat_map(|line| line.split_inclusive(". ")).map(|sentence| sentence.trim().to_string());
    let exits = Sight::of(turn, turn.me()).exits().flat_map(|(_, exit)| exit.line.lines()).map(as_read);
    sentences.chain(exits).filter(|sentence| has_words(sentence, words)).take(2).collect()
}

fn is_in_description(turn: &Turn, words: &str) -> bool {
    SURROUNDINGS.contains(&words) || has_words(&turn.room().name, words) || !sentences_about(turn, words).is_empty()
}

/// Gives the exit that has just this name, if nothing else here has it as a whole word. So `door` is never the doormat.
pub fn exit_called(turn: &Turn, name: &str) -> Option<ExitId> {
    let (world, sight, name) = (turn.world(), Sight::of(turn, turn.me()), bare_name(name));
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

/// Finds a thing by the last word of a longer name, such as `brass handle` or `lump of coal`. The words before it must be
/// in the thing's own text or the room's, so that `red key` never finds a blue one.
fn described_as(turn: &Turn, name: &str) -> Option<Pointed> {
    let name = bare_name(name);
    let (qualities, noun) = name.rsplit_once(' ')?;
    let found = named_here(turn, noun).ok()??;
    let text = match &found {
        Pointed::Item(item) => &turn.world().object_of(*item).examine,
        Pointed::Person(person) => &turn.world().person(*person).description,
        Pointed::Detail(index) => &turn.room().details[*index].text,
        _ => return None,
    };
    let is_said_of_it = |word: &str| text.lines().iter().any(|line| has_words(line, word));
    (qualities.ends_with(" of") || qualities.split(' ').all(is_said_of_it) || is_in_description(turn, &name))
        .then_some(found)
}

/// Finds what a name means among all that is built and in view.
pub fn named_here(turn: &Turn, name: &str) -> Outcome<Option<Pointed>> {
    let (world, sight) = (turn.world(), Sight::of(turn, turn.me()));
    if means_oneself(name) {
        return Ok(Some(Pointed::Person(turn.me())));
    }
    let is_exact = |keyword: &str| folded(keyword) == bare_name(name);
    if let Some(index) = sight.details().iter().position(|detail| is_exact(&detail.keyword)) {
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
fn names_in(words: &str) -> Vec<&str> {
    let mut names = vec![words];
    while let Some(rest) = names.last().and_then(|name| after_word(name, &PARTICLES)) {
        names.push(rest);
    }
    let bare = names.last().copied().unwrap_or_default();
    names.extend(before_word(bare, &PARTICLES));
    names.extend(around_word(bare, &LINKS).map(|(name, _)| name).take(3));
    // An adverb, as in `ring the bell loudly`, changes nothing.
    names.extend(bare.rsplit_once(' ').filter(|(_, last)| last.ends_with("ly")).map(|(name, _)| name));
    names.retain(|name| !bare_name(name).is_empty() && !PARTICLES.contains(&bare_name(name).as_str()));
    names
}

/// Whether the words after a verb name nothing, as the `down` of `lie down` does.
pub fn names_nothing(words: &str) -> bool {
    names_in(words).iter().all(|name| ["here", "there"].contains(&bare_name(name).as_str()))
}

/// Finds what the words after a verb are about.
pub fn pointed_at(turn: &Turn, words: &str) -> Outcome<Option<Pointed>> {
    let names = names_in(words);
    for name in &names {
        if let Some(found) = named_here(turn, name)? {
            return Ok(Some(found));
        }
    }
    if let Some(found) = names.iter().find_map(|name| described_as(turn, name)) {
        return Ok(Some(found));
    }
    let is_dark = Sight::of(turn, turn.me()).is_dark;
    let mut bare = names.iter().rev().map(|name| bare_name(name)).filter(|name| name.len() > 2 && !is_dark);
    Ok(bare.find(|name| is_in_description(turn, name)).map(Pointed::Mentioned))
}

/// As [`pointed_at`], for a verb that needs something.
pub fn need_pointed(turn: &Turn, words: &str) -> Outcome<Pointed> {
    let found = pointed_at(turn, words)?;
    if found.is_none() {
        Sight::of(turn, turn.me()).need_light()?;
    }
    Match::from(found).require(names_in(words).last().unwrap_or(&words), "You see no {} here.")
}
