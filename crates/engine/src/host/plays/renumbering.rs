//! Fitting a stored play to a world whose players have other numbers, as after a `world build`.

use std::sync::Arc;

use world::{Account, KeyedRecord, Person, PersonId, PlayMove, PlayState, Record, Sanction, Stored, Target};

use super::seating::user_in_play;

/// `players` gives each of the play's players with their old number and their new one. Any other character in the play
/// becomes nobody's, so that whoever has its number now does not inherit it.
pub fn with_players_renumbered(state: &PlayState, players: &[(PersonId, PersonId)]) -> PlayState {
    let renamed = |user: &str| match players.iter().find(|(old, _)| user_in_play(*old, false) == user) {
        Some((_, new)) => user_in_play(*new, false),
        None if user == user_in_play(PersonId(0), true) => user.to_string(),
        None => format!("was-{user}"),
    };
    let record = |record: &Record| match record {
        Record::Person(person) => {
            Person { user: person.user.as_deref().map(renamed), ..(**person).clone() }.into_record()
        }
        Record::Account(account) => Account { user: renamed(&account.user), ..(**account).clone() }.into_record(),
        Record::Sanction(sanction) => match &sanction.target {
            Target::Account(user) => {
                Sanction { target: Target::Account(renamed(user)), ..(**sanction).clone() }.into_record()
            }
            _ => record.clone(),
        },
        _ => record.clone(),
    };
    let all = |records: &[KeyedRecord]| {
        records.iter().map(|kept| KeyedRecord { key: kept.key, record: kept.record.as_ref().map(record) }).collect()
    };
    let moves = state.moves.iter().map(|made| Arc::new(PlayMove { before: all(&made.before), ..(**made).clone() }));
    PlayState { records: all(&state.records), moves: moves.collect(), ..state.clone() }
}
