//! A monster's personality, as a BOOK.

use std::sync::Arc;

use persona::book::{self, Book};
use persona::{Learned, Pair};
use world::{PersonId, Personality};

use super::patch::differing_run;
use crate::edit::fields::value::Value;
use crate::outcome::Outcome;
use crate::runtime::Turn;
use crate::runtime::minds::mind_of;

pub fn store_pairs(turn: &mut Turn, monster: PersonId, pairs: &[Pair]) {
    let stored = &turn.world().read::<Personality>(monster).pairs;
    let (old, new) = differing_run(stored, pairs, |old, new| (&old.0, &old.1) == (&new.sentence, &new.reply));
    let taught = pairs[new].iter().map(|pair| Arc::new((pair.sentence.clone(), pair.reply.clone())));
    // The whole personality is written to the disk again.
    turn.charge_for_lines(pairs.len() / 10);
    turn.edit(monster, |personality: &mut Personality| drop(personality.pairs.splice(old, taught)));
}

fn parse(source: &str) -> Outcome<Book> {
    let book = book::parse(source).map_err(|problem| refusal!("That is not a BOOK: {problem}."))?;
    if book.pairs.is_empty() && !source.trim().is_empty() {
        let first_fault = book.warnings.first().map(|warning| format!(" See {warning}.")).unwrap_or_default();
        refuse!("There is no sentence with a reply in that, so nothing changed.{first_fault}");
    }
    Ok(book)
}

/// Returns what the monster would know after reading a BOOK as well. Nothing is stored.
pub fn mind_after_reading(
    turn: &mut Turn,
    monster: PersonId,
    source: &str,
) -> Outcome<(persona::Personality, Learned)> {
    let stored = turn.world().share::<Personality>(monster);
    let (mind, learned, warnings) =
        turn.compute(stored.text_bytes() + source.len(), (stored, source.to_string()), |(stored, source)| {
            let (book, mut mind) = (parse(source)?, mind_of(stored));
            let learned = mind.learn(book.pairs).map_err(|error| refusal!("That cannot be taught: {error}."))?;
            Outcome::Ok((mind, learned, book.warnings))
        })??;
    warnings.iter().take(10).for_each(|warning| turn.warn(format!("Skipped {warning}.")));
    Ok((mind, learned))
}

pub fn book_of(turn: &Turn, monster: PersonId) -> Value {
    let pairs = turn.world().read::<Personality>(monster).pairs.iter();
    let lines: String = pairs.flat_map(|pair| ["\n", &pair.0, "\n..", &pair.1]).skip(1).collect();
    if lines.is_empty() { Value::None } else { Value::Written(lines) }
}

pub fn replace_book(turn: &mut Turn, monster: PersonId, source: &str) -> Outcome {
    let pairs = turn.compute(source.len(), source.to_string(), |source| {
        // Replacing a personality with what is left of a mistyped one would lose the rest.
        let book = parse(source)?;
        if let Some(warning) = book.warnings.first() {
            refuse!("Nothing changed, since this would be lost: {warning}.");
        }
        Ok(book.pairs.into_iter().map(|pair| Arc::new((pair.sentence, pair.reply))).collect())
    })??;
    turn.put(monster, Personality { pairs });
    Ok(())
}
