//! A monster's personality, as a BOOK.

use persona::{Pair, book};
use world::{PersonId, Personality};

use crate::edit::fields::value::Value;
use crate::outcome::Outcome;
use crate::runtime::Turn;

pub fn store_pairs(turn: &mut Turn, monster: PersonId, pairs: &[Pair]) {
    turn.put(
        monster,
        Personality { pairs: pairs.iter().map(|pair| (pair.sentence.clone(), pair.reply.clone())).collect() },
    );
}

pub fn parse_book(turn: &mut Turn, source: &str) -> Outcome<Vec<Pair>> {
    let book = book::parse(source).map_err(|problem| refusal!("That is not a BOOK: {problem}."))?;
    book.warnings.iter().take(10).for_each(|warning| turn.warn(format!("Skipped {warning}.")));
    require!(
        !book.pairs.is_empty() || source.trim().is_empty(),
        "There is no sentence with a reply in that, so nothing changed."
    );
    Ok(book.pairs)
}

pub fn book_of(turn: &Turn, monster: PersonId) -> Value {
    let pairs = turn.world().read::<Personality>(monster).pairs.iter();
    let lines: Vec<String> = pairs.map(|(sentence, reply)| format!("{sentence}\n..{reply}")).collect();
    if lines.is_empty() { Value::None } else { Value::Written(lines.join("\n")) }
}

pub fn replace_book(turn: &mut Turn, monster: PersonId, source: &str) -> Outcome {
    // Replacing a personality with what is left of a mistyped one would lose the rest.
    if let Some(warning) = book::parse(source).ok().and_then(|book| book.warnings.into_iter().next()) {
        refuse!("Nothing changed, since this would be lost: {warning}.");
    }
    let pairs = parse_book(turn, source)?;
    store_pairs(turn, monster, &pairs);
    Ok(())
}
