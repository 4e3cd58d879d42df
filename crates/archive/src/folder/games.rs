//! What the games behind doors keep in a world: high scores, and each player's saves.

use door::{ScoreEntry, ScoreTable};
use world::{Saves, ScoreBoard};

use super::document::*;
use super::values::PHRASE;

pub(super) fn read_scores(value: &Value) -> Result<Vec<ScoreBoard>> {
    list(value)?.iter().map(read_board).collect()
}

fn read_board(value: &Value) -> Result<ScoreBoard> {
    let mut fields = Table::of(value)?;
    let (key, mut table) =
        (PHRASE.line(fields.require("game")?)?, ScoreTable::new(&PHRASE.line(fields.require("title")?)?));
    for entry in list(fields.require("entries")?)? {
        table.enter(read_entry(entry)?);
    }
    fields.finish("a table of scores").map(|()| ScoreBoard { key, table })
}

fn read_entry(value: &Value) -> Result<ScoreEntry> {
    let mut fields = Table::of(value)?;
    let [name, result, date] = ["name", "result", "date"].map(|key| PHRASE.line(fields.require(key)?));
    let order = fields.require("order")?;
    let number = |value: &Value| {
        value.get_ref().as_integer().and_then(|integer| i64::from_str_radix(integer.as_str(), integer.radix()).ok())
    };
    let numbers: Option<Vec<i64>> = list(order)?.iter().map(number).collect();
    let order =
        numbers.and_then(|numbers| numbers.try_into().ok()).ok_or_else(|| expected(order, "two whole numbers"))?;
    fields.finish("a score")?;
    Ok(ScoreEntry { name: name?, result: result?, date: date?, order })
}

pub(super) fn write_scores<'a>(boards: impl Iterator<Item = &'a ScoreBoard>) -> String {
    let entry = |ScoreEntry { name, result, date, order }: &ScoreEntry| {
        let [name, result, date] = [name, result, date].map(|text| write_string(text));
        format!("{{ name = {name}, result = {result}, date = {date}, order = {order:?} }}")
    };
    let board = |ScoreBoard { key, table }: &ScoreBoard| {
        let fields = [
            ("game", write_string(key)),
            ("title", write_string(&table.title)),
            ("entries", write_list(table.entries.iter().map(entry))),
        ];
        format!("\n[[scores]]\n{}", fields.map(|(key, value)| write_entry(key, value)).concat())
    };
    boards.map(board).collect()
}

pub(super) fn read_saves(value: &Value) -> Result<Saves> {
    let values =
        Table::of(value)?.entries.into_iter().map(|(key, _, value)| Ok((key.to_string(), string(value)?.to_string())));
    Ok(Saves { values: values.collect::<Result<_>>()? })
}

pub(super) fn write_saves(saves: &Saves) -> String {
    saves
        .values
        .iter()
        .map(|(key, value)| write_entry(&format!("saves.{}", write_key(key)), write_string(value)))
        .collect()
}
