//! Keeps someone who is only playing from being led into building, by the everyday sense of a builder's word.

use world::{ItemId, PersonId, Personality, Subject};

use super::command::Command;
use super::community::personality::ask_monster;
use super::play::consuming::switch_named;
use super::play::everyday::answer_everyday;
use super::play::moving::go_out;
use super::play::offers::{doings, suggest_offers};
use super::play::suggestions::one_with_another;
use super::table::is_for_builders;
use crate::actions::looking::look_at_person;
use crate::actions::triggers::mention;
use crate::outcome::Outcome;
use crate::runtime::Turn;
use crate::view::at_hand::{item_at_hand, leading_occupant, occupant};
use crate::view::consent::keeps_original_rules;
use crate::view::nouns::item_noun;
use crate::view::pointing::{Pointed, named_here, pointed_at};
use crate::view::rights::{controls, controls_area};
use crate::words::{after_word, around_word, before_word, cuts, first_word, starts_quoted, unquoted};

/// Someone who can build nothing here is taken to be playing.
pub fn is_only_playing(turn: &Turn) -> bool {
    turn.play().is_some() || !(turn.rules().classic || controls_area(turn, turn.me(), turn.room().area))
}

/// Whether a word is not to be taken for this command, because it is only the start of a builder's word.
pub fn is_cut_short(turn: &Turn, command: &Command, word: &str) -> bool {
    !command.words.contains(&word) && is_for_builders(command) && is_only_playing(turn)
}

/// Refuses a builder's word on its own, which would open a question that swallows the next line.
pub fn need_more_than_the_word(turn: &Turn, command: &Command, argument: &str) -> Outcome {
    let would_ask = argument.is_empty() && command.question.is_some() && is_for_builders(command);
    let word = command.name().trim_start_matches('@').to_string();
    require!(!would_ask || !is_only_playing(turn), message!("word-for-building", word));
    Ok(())
}

/// Whether a line is `tell` to a monster that is here. That is a line of play, and no private message.
pub fn tells_a_monster(turn: &Turn, word: &str, argument: &str) -> bool {
    let is_meant = |name: &str| turn.world().find_player(name).is_none();
    word == "tell" && is_meant(first_word(argument).0) && leading_occupant(turn, argument, true).is_ok()
}

/// Gives the words for `ask` that a line of a play means, if it is `tell the crowd …` or `say hello to the spider`.
fn said_to_a_thing(turn: &Turn, word: &str, argument: &str) -> Option<String> {
    let is_no_player =
        |found: Pointed| !matches!(found, Pointed::Person(person) if !turn.world().person(person).is_monster());
    match word {
        _ if turn.play().is_none() => None,
        "tell" => after_word(argument, turn.words("words-article"))
            .or_else(|| after_word(argument, &["me", "us"]))
            .map(String::from),
        "say" => {
            let (words, whom) = around_word(argument, &["to"]).last()?;
            let is_short = !words.contains(' ') || starts_quoted(words);
            (is_short && named_here(turn, whom).ok()?.is_some_and(is_no_player))
                .then(|| format!("{whom} {}", unquoted(words)))
        }
        _ => None,
    }
}

pub fn speaks_to_a_thing(turn: &Turn, word: &str, argument: &str) -> bool {
    said_to_a_thing(turn, word, argument).is_some()
}

/// Whether a line is `show` with something that the player has, and someone who is here.
pub fn shows_a_thing(turn: &Turn, word: &str, argument: &str) -> bool {
    word == "show"
        && !turn.rules().classic
        && showing(turn, argument).is_some_and(|reading| reading.is_ok() || turn.play().is_some())
}

fn showing(turn: &Turn, words: &str) -> Option<Outcome<(ItemId, PersonId)>> {
    let reading = |(what, whom): (&str, &str)| Ok((item_at_hand(turn, what)?, occupant(turn, whom)?));
    let with_to = around_word(words, &["to"]).map(reading).next();
    with_to.or_else(|| cuts(words).map(|(whom, what)| reading((what, whom))).find(Result::is_ok))
}

fn show(turn: &mut Turn, words: &str) -> Outcome {
    let (item, person) = showing(turn, words).unwrap_or_else(|| Err(refusal!(message!("show-what"))))?;
    let deed = message!("show", item = item_noun(turn.world(), item));
    mention(turn, &[Subject::Person(person)]);
    if !turn.world().person(person).is_monster() {
        turn.tell_deed_towards(person, deed);
        return Ok(());
    }
    turn.tell_deed_towards(person, deed.attribute("monster"));
    if turn.play().is_some() {
        let giving = one_with_another(turn, &[Pointed::Item(item), Pointed::Person(person)]);
        let commands: Vec<_> = giving.into_iter().chain(doings(turn, &Pointed::Person(person))).take(3).collect();
        turn.hint(message!("could-try", commands));
    } else {
        suggest_offers(turn, &Pointed::Person(person));
    }
    Ok(())
}

fn tell(turn: &mut Turn, words: &str) -> Outcome {
    let (monster, _) = leading_occupant(turn, words, true)?;
    let start = turn.savepoint();
    ask_monster(turn, words)?;
    if turn.lines_since(start) <= 1 && turn.world().read::<Personality>(monster).pairs.is_empty() {
        turn.tell(message!("listens", name = turn.noun_of(monster)));
    }
    Ok(())
}

/// Gives the everyday reading of a word that is also a command's, or None if the command is meant.
pub fn everyday_reading(turn: &mut Turn, word: &str, argument: &str) -> Option<Outcome> {
    let names_something = || {
        !argument.is_empty()
            && pointed_at(turn, argument).is_ok_and(|found| found.is_some_and(|found| !is_own(turn, &found)))
    };
    match word {
        "show" if shows_a_thing(turn, word, argument) || turn.play().is_some() => Some(turn.attempt(argument, show)),
        "tell" if tells_a_monster(turn, word, argument) => Some(turn.attempt(argument, tell)),
        "tell" | "say" => said_to_a_thing(turn, word, argument).map(|words| turn.attempt(&words, ask_monster)),
        "blow" => {
            let light = after_word(argument, &["out"]).or(before_word(argument, &["out"]))?;
            Some(switch_named(turn, light, Some(false)))
        }
        "destroy" | "zap" if is_only_playing(turn) && names_something() => answer_everyday(turn, "break", argument),
        "who" if after_word(argument, &["is"]).is_some() && !turn.rules().classic => {
            let name = after_word(argument, &["is"]).unwrap_or_default().trim_end_matches('?');
            let person = occupant(turn, name).ok()?;
            Some(look_at_person(turn, person))
        }
        "kill" | "hit" | "attack" | "punch" if !keeps_original_rules(turn) => {
            let is_a_thing = pointed_at(turn, argument).ok()?.is_some_and(|found| !matches!(found, Pointed::Person(_)));
            is_a_thing.then(|| answer_everyday(turn, "break", argument))?
        }
        "who" if turn.bare_name(argument) == "am i" && !turn.rules().classic => {
            turn.tell(message!("own-name", name = turn.name()));
            Some(Ok(()))
        }
        "leave" if turn.play().is_some() && !argument.is_empty() => Some(go_out(turn)),
        "erase" if is_only_playing(turn) && names_something() => answer_everyday(turn, "rub", argument),
        _ => None,
    }
}

/// A builder may destroy their own things wherever those lie.
fn is_own(turn: &Turn, pointed: &Pointed) -> bool {
    let thing = pointed.subject().and_then(|subject| turn.world().design_of(subject));
    turn.play().is_none() && thing.is_some_and(|thing| controls(turn, thing))
}
