//! Which of some things a player means, however they put it.

use std::borrow::Cow;

use language::{Message, Value};
use world::Subject;

use super::sight::Sight;
use crate::matching::{CHOICES, LIST_LIMIT, Match, has_all_words, has_word_starting, select_with};
use crate::outcome::{Outcome, Stop};
use crate::runtime::Turn;
use crate::words::{after_word, around_word, folded};

pub struct Candidate<'a, T> {
    pub id: T,
    pub name: &'a str,
    /// Aliases, a title or a plural.
    pub other_names: Vec<Cow<'a, str>>,
    /// What tells it from another of its name. Of two with the same name and note, the first is taken.
    pub note: Value,
    /// What a pronoun may know it as.
    pub subject: Option<Subject>,
}

impl<'a, T> Candidate<'a, T> {
    pub fn new(id: T, name: &'a str) -> Candidate<'a, T> {
        Candidate { id, name, other_names: Vec::new(), note: "".into(), subject: None }
    }

    pub fn map<U>(self, change: impl FnOnce(T) -> U) -> Candidate<'a, U> {
        let Candidate { id, name, other_names, note, subject } = self;
        Candidate { id: change(id), name, other_names, note, subject }
    }
}

/// What a pronoun stands for, if the word is one.
pub fn meant_by_pronoun(turn: &Turn, word: &str) -> Option<Vec<Subject>> {
    let (things, person) = (&turn.session().last_things, turn.session().last_person.map(Subject::Person));
    let language = turn.language();
    if language.words("words-it").has(word) {
        Some(things.last().copied().into_iter().chain(person).collect())
    } else if language.words("words-them").has(word) {
        Some(things.iter().copied().chain(person).collect())
    } else {
        let only_other = || Sight::of(turn, turn.me()).only_other().map(Subject::Person);
        language.words("words-him-or-her").has(word).then(|| person.or_else(only_other).into_iter().collect())
    }
}

/// The original's reading comes first: the exact name, then the start of a word of it. Only what that makes nothing of
/// is read again without its articles and quotes, and with its words in any order.
pub fn choose<T: Copy + PartialEq>(turn: &Turn, typed: &str, candidates: &[Candidate<T>]) -> Match<T> {
    let (literal, bare) = (folded(typed.trim()), turn.bare_name(typed));
    let fitting = |fits: &dyn Fn(&str) -> bool, own_name_only: bool| {
        let fits_any = |candidate: &&Candidate<T>| {
            fits(&folded(candidate.name))
                || !own_name_only && candidate.other_names.iter().any(|name| fits(&folded(name)))
        };
        decide(turn, typed, candidates.iter().filter(fits_any))
    };
    let by_pronoun = || {
        let is = |subject: Subject| candidates.iter().find(|candidate| candidate.subject == Some(subject));
        meant_by_pronoun(turn, &bare).into_iter().flatten().find_map(is).map(|candidate| candidate.id).into()
    };
    fitting(&|name| name == literal, true)
        .or_else(|| fitting(&|name| name == literal || name == bare, false))
        .or_else(by_pronoun)
        .or_else(|| fitting(&|name| !literal.is_empty() && has_word_starting(name, &literal), true))
        .or_else(|| fitting(&|name| !bare.is_empty() && has_word_starting(name, &bare), false))
        .or_else(|| fitting(&|name| has_all_words(name, &bare), false))
}

/// One of those that fit equally well, if there is only one or the player has chosen.
pub fn decide<'a, 'b: 'a, T: Copy + PartialEq + 'a>(
    turn: &Turn,
    typed: &str,
    fitting: impl Iterator<Item = &'a Candidate<'b, T>>,
) -> Match<T> {
    let mut distinct: Vec<&Candidate<T>> = Vec::new();
    for candidate in fitting {
        let is_same = |seen: &&Candidate<T>| {
            seen.id == candidate.id || (folded(seen.name) == folded(candidate.name) && seen.note == candidate.note)
        };
        if distinct.len() == CHOICES {
            break;
        } else if !distinct.iter().any(is_same) {
            distinct.push(candidate);
        }
    }
    let label = |candidate: &Candidate<T>| {
        let namesakes = distinct.iter().filter(|other| folded(other.name) == folded(candidate.name)).count();
        if namesakes > 1 {
            format!("{} ({})", candidate.name, turn.language().fragment(&candidate.note))
        } else {
            candidate.name.to_string()
        }
    };
    let chosen = turn.choice_for(typed).and_then(|choice| distinct.iter().find(|candidate| label(candidate) == choice));
    match chosen.or(distinct.first()) {
        Some(_) if chosen.is_none() && distinct.len() > 1 => {
            Match::Several(distinct.iter().map(|one| label(one)).collect())
        }
        found => found.map(|candidate| candidate.id).into(),
    }
}

/// A list such as `lamp, key`, `lamp and key`, `gold*`, `all` or `them`. Gives each once, in the candidates' order.
pub fn choose_some<T: Copy + PartialEq>(
    turn: &Turn,
    list: &str,
    candidates: &[Candidate<T>],
    missing: &Message,
) -> Outcome<Vec<T>> {
    let (language, bare) = (turn.language(), turn.bare_name(list));
    let [except, every, and] = ["words-except", "words-every", "words-and"].map(|list| language.words(list));
    let position = |typed: &str| {
        let id = choose(turn, typed, candidates).or_refuse(&language, typed, missing)?;
        Ok(candidates.iter().position(|candidate| candidate.id == id).unwrap_or(0))
    };
    // `all` takes one of each kind, as in the original.
    let is_first = |index: &usize| {
        let same =
            |other: &Candidate<T>| other.name == candidates[*index].name && other.note == candidates[*index].note;
        *index == 0 || !same(&candidates[*index - 1])
    };
    let all = || (0..candidates.len()).filter(is_first).map(|index| (index, candidates[index].name));
    require!(bare.split(' ').filter(|word| except.has(word)).count() <= 2, message!("list-too-many-exceptions"));
    let positions = match select_with(list, all, position) {
        Ok(_) if language.words("words-them").has(&bare) => {
            let meant = meant_by_pronoun(turn, "them").unwrap_or_default();
            let positions = (0..candidates.len())
                .filter(|index| candidates[*index].subject.is_some_and(|one| meant.contains(&one)));
            Some(positions.collect())
                .filter(|found: &Vec<usize>| !found.is_empty())
                .map_or_else(|| select_with(list, all, position), Ok)?
        }
        Err(Stop::Refused(_)) if turn.is_one_of("words-everything", list) || every.has(&bare) => {
            select_with("all", all, position)?
        }
        Err(Stop::Refused(_)) if around_word(&bare, except).next().is_some() => {
            let (whole, left_out) = around_word(&bare, except).next().unwrap_or_default();
            let left_out = choose_some(turn, after_word(left_out, &["for"]).unwrap_or(left_out), candidates, missing)?;
            let is_left_out = |id: &T| {
                let name_of =
                    |id: &T| candidates.iter().find(|candidate| candidate.id == *id).map(|candidate| candidate.name);
                left_out.iter().any(|other| name_of(other) == name_of(id))
            };
            let chosen: Vec<T> =
                choose_some(turn, whole, candidates, missing)?.into_iter().filter(|id| !is_left_out(id)).collect();
            require!(!chosen.is_empty(), message!("list-nothing-else"));
            return Ok(chosen);
        }
        Err(Stop::Refused(_)) if after_word(&bare, every).is_some() && around_word(&bare, and).next().is_none() => {
            let kind = after_word(&bare, every).unwrap_or_default();
            let kind = after_word(kind, language.words("words-of")).unwrap_or(kind);
            let fits =
                |name: &str| [kind, kind.trim_end_matches('s')].iter().any(|kind| has_all_words(&folded(name), kind));
            let is_of_kind =
                |candidate: &Candidate<T>| fits(candidate.name) || candidate.other_names.iter().any(|name| fits(name));
            let positions: Vec<usize> =
                (0..candidates.len()).filter(|index| is_of_kind(&candidates[*index])).take(LIST_LIMIT).collect();
            if positions.is_empty() { vec![position(kind)?] } else { positions }
        }
        Err(Stop::Refused(_)) if around_word(&bare, and).next().is_some() => {
            let words: Vec<&str> = bare.split(' ').map(|word| if and.has(word) { "," } else { word }).collect();
            select_with(&words.join(" ").replace(", ,", ","), all, position)?
        }
        positions => positions?,
    };
    require!(!positions.is_empty(), message!("list-empty"));
    Ok(positions.into_iter().map(|index| candidates[index].id).collect())
}
