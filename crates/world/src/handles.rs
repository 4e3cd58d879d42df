//! The handles in scripts' stored data, which have to be rewritten whenever that data goes to another world.
//!
//! The data is JSON in which a handle is such as `{"$room":12}`, and a table with other keys than texts is
//! `{"$pairs":[[key,value],…]}`.

use serde_json::{Value, json};

use crate::*;

const KINDS: [&str; 6] = ["$room", "$item", "$monster", "$player", "$exit", "$area"];

/// Gives the subject that a handle of a kind, such as `$room`, stands for.
pub fn subject_of_handle(kind: &str, id: &Value) -> Option<Subject> {
    let number = u32::try_from(id.as_u64()?).ok()?;
    Some(match kind {
        "$room" => Subject::Room(RoomId(number)),
        "$item" => Subject::Item(ItemId(number)),
        "$exit" => Subject::Exit(ExitId::from_number(number)),
        "$area" => Subject::Area(AreaId(number)),
        _ => Subject::Person(PersonId(number)),
    })
}

impl Subject {
    pub fn number(self) -> u32 {
        match self {
            Subject::Room(RoomId(number))
            | Subject::Item(ItemId(number))
            | Subject::Person(PersonId(number))
            | Subject::Area(AreaId(number)) => number,
            Subject::Exit(exit) => exit.number(),
        }
    }
}

/// Gives the same data with another id in each handle. Where `change` gives None, the entry that holds the handle is
/// left out. Text that has no handles, or is not JSON, stays as it is.
pub fn with_handle_ids(encoded: &str, mut change: impl FnMut(&str, &Value) -> Option<Value>) -> String {
    let parsed = KINDS.iter().any(|kind| encoded.contains(kind)).then(|| serde_json::from_str(encoded).ok()).flatten();
    parsed.map_or_else(|| encoded.into(), |value| rewrite(value, &mut change).unwrap_or(json!({})).to_string())
}

/// Does as [`with_handle_ids`] does, from one world's numbers to another's.
pub fn with_subjects(encoded: &str, mut change: impl FnMut(Subject) -> Option<Subject>) -> String {
    with_handle_ids(encoded, |kind, id| Some(change(subject_of_handle(kind, id)?)?.number().into()))
}

fn rewrite(value: Value, change: &mut dyn FnMut(&str, &Value) -> Option<Value>) -> Option<Value> {
    let fields = match value {
        Value::Array(items) => return Some(items.into_iter().filter_map(|item| rewrite(item, change)).collect()),
        Value::Object(fields) => fields,
        plain => return Some(plain),
    };
    if let Some((kind, id)) = fields.iter().next().filter(|(key, _)| fields.len() == 1 && KINDS.contains(&key.as_str()))
    {
        return Some(json!({ kind: change(kind, id)? }));
    }
    let entry = |(key, value): (String, Value)| {
        let mut value = rewrite(value, change)?;
        if let Some(pairs) = value.as_array_mut().filter(|_| key == "$pairs") {
            pairs.retain(|pair| pair.as_array().is_some_and(|pair| pair.len() == 2));
        }
        Some((key, value))
    };
    Some(Value::Object(fields.into_iter().filter_map(entry).collect()))
}
