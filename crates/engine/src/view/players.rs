//! Which player is meant. Private words and punishments go by this alone, so a name that is not exact, or that could
//! be another player's too, is put to whoever typed it.

use world::{NAME_LIMIT, Person, PersonId, bare_id};

use crate::matching::{CHOICES, Match, has_word_starting};
use crate::outcome::{Outcome, Stop};
use crate::runtime::Turn;
use crate::words::{cuts, first_name, folded, starts_quoted, unquoted};

fn label(turn: &Turn, user: &str) -> String {
    match turn.world().character(user) {
        Some(player) => format!("{} (account {user})", turn.name_of(player)),
        None => format!("the account {user}"),
    }
}

/// The accounts that a name is exactly: as a character's name, and as an id.
fn users_called(turn: &Turn, name: &str) -> Vec<String> {
    let by_name = turn.world().find_player(name).map(|player| turn.user_of(player).to_string());
    by_name.into_iter().chain(turn.world().known_user(name)).collect()
}

/// An account at the start of a line, and the words that follow. With `whole`, none may follow.
fn resolve<'a>(turn: &Turn, line: &'a str, whole: bool) -> Outcome<(String, &'a str)> {
    let (first, after_first) = if whole { (unquoted(line), "") } else { first_name(line) };
    let first = first.trim_end_matches([',', ':']);
    let mut readings: Vec<(&str, &str)> = vec![(first, after_first)];
    if !whole && !starts_quoted(line) {
        readings.extend(cuts(line).take(NAME_LIMIT / 2).chain([(line.trim(), "")]));
    }
    // The longest reading of each account comes first.
    let exact =
        readings.iter().rev().flat_map(|(name, rest)| users_called(turn, name).into_iter().map(|user| (user, *rest)));
    let mut found: Vec<(String, &str)> = Vec::new();
    for (user, rest) in exact {
        found.extend((!found.iter().any(|(seen, _)| *seen == user)).then_some((user, rest)));
    }
    if found.len() == 1 {
        return Ok(found.remove(0));
    }
    if found.is_empty() && !first.is_empty() {
        let start = folded(first);
        let fits = |person: &&Person| {
            has_word_starting(&folded(&person.name), &start)
                || person.user.iter().any(|user| bare_id(user).starts_with(&*start))
        };
        let players = turn.world().all::<Person>().map(|(_, person)| person).filter(fits);
        found.extend(players.filter_map(|person| Some((person.user.clone()?, after_first))).take(CHOICES));
    }
    let choices: Vec<String> = found.iter().map(|(user, _)| label(turn, user)).collect();
    match choices.iter().position(|choice| Some(choice.as_str()) == turn.choice_for(first)) {
        Some(chosen) => Ok(found.remove(chosen)),
        None if found.is_empty() => Match::None.or_refuse(&turn.language(), first, &message!("server-no-such-player")),
        None => Err(Stop::Ambiguous { typed: first.to_string(), choices }),
    }
}

pub fn leading_user<'a>(turn: &Turn, line: &'a str) -> Outcome<(String, &'a str)> {
    resolve(turn, line, false)
}

/// An account id, by the id itself or by its character's name.
pub fn user_named(turn: &Turn, typed: &str) -> Outcome<String> {
    resolve(turn, typed, true).map(|(user, _)| user)
}

pub fn leading_player<'a>(turn: &Turn, line: &'a str) -> Outcome<(PersonId, &'a str)> {
    let (user, rest) = leading_user(turn, line)?;
    Ok((turn.world().character(&user).ok_or_else(|| refusal!("The account {user} has no character."))?, rest))
}
