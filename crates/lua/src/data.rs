//! The stored form of a script's `data` and of a timer's values, version 1.
//!
//! It is JSON with sorted keys, so equal data has equal text. A list is an array, and a table whose keys are texts is
//! an object. All else is an object with one key that starts with `$`: a handle is `{"$room":12}`, any other table is
//! `{"$pairs":[[key,value],…]}`, a text that is not UTF-8 is `{"$bytes":[195]}`, and infinity is `{"$number":"inf"}`.

use serde::Deserialize;
use serde::de::{MapAccess, Visitor};
use serde_json::Value as Json;
use serde_json::value::RawValue;

use crate::limits::{MAX_DATA_BYTES, MAX_DEPTH};
use crate::tree::{Tree, number_text};
use crate::value::{Handle, Kind};

const PAIRS: &str = "{\"$pairs\":";
const UNREADABLE: &str = "this stored data is damaged, or is from a newer greathall";

/// Stored data as it would be written in Lua. `name_of` gives `None` for a thing that is gone.
pub fn show(stored: &str, name_of: &mut dyn FnMut(Handle) -> Option<String>) -> Result<String, String> {
    Ok(read(stored)?.show(name_of))
}

/// The same data with other handles, for a world that numbers its things differently. It checks the text too.
///
/// Where `renamed` gives `None`, the entry that holds the handle is left out.
pub fn with_handles(stored: &str, renamed: &mut dyn FnMut(Handle) -> Option<Handle>) -> Result<String, String> {
    fn rename(tree: Tree, renamed: &mut dyn FnMut(Handle) -> Option<Handle>) -> Option<Tree> {
        match tree {
            Tree::Handle(handle) => renamed(handle).map(Tree::Handle),
            Tree::Table(entries) => {
                let entry = |(key, value)| Some((rename(key, renamed)?, rename(value, renamed)?));
                Some(Tree::table(entries.into_iter().filter_map(entry).collect()))
            }
            other => Some(other),
        }
    }
    write(&rename(read(stored)?, renamed).unwrap_or(Tree::Nil), usize::MAX)
}

/// A handle as it appears in stored data.
pub fn stored_handle(handle: Handle) -> String {
    format!(r#"{{"${}":{}}}"#, handle.kind.name(), handle.id)
}

/// Whether a stored list has this stored value first. A list with gaps is stored as pairs, in the order of its keys.
pub(crate) fn starts_with(list: &str, first: &str) -> bool {
    let entries = list.strip_prefix('[').or_else(|| list.strip_prefix(PAIRS)?.strip_prefix("[[1,"));
    entries.and_then(|entries| entries.strip_prefix(first)).is_some_and(|rest| rest.starts_with([',', ']']))
}

/// An error reads on from "data": `.bag.key cannot hold a function`.
pub(crate) fn write(tree: &Tree, limit: usize) -> Result<String, String> {
    let mut json = String::new();
    write_into(tree, &mut json)?;
    if json.len() > limit {
        return Err(format!(" would take {} bytes, and the limit is {} KiB", json.len(), limit >> 10));
    }
    Ok(json)
}

fn write_into(tree: &Tree, json: &mut String) -> Result<(), String> {
    match tree {
        Tree::Nil => json.push_str("null"),
        Tree::Bool(flag) => json.push_str(if *flag { "true" } else { "false" }),
        Tree::Number(number) if number.is_finite() => json.push_str(&number_text(*number)),
        Tree::Number(number) => json.extend([r#"{"$number":""#, &number_text(*number), "\"}"]),
        Tree::Text(bytes) => match str::from_utf8(bytes) {
            Ok(text) if needs_no_escape(text) => json.extend(["\"", text, "\""]),
            Ok(text) => json.push_str(&Json::from(text).to_string()),
            Err(_) => json.extend([r#"{"$bytes":"#, &Json::from(bytes.as_slice()).to_string(), "}"]),
        },
        Tree::Handle(handle) => json.push_str(&stored_handle(*handle)),
        Tree::Unread(value) => json.push_str(value.json()),
        Tree::Other(what) => return Err(format!(" cannot hold {what}")),
        Tree::Table(entries) => write_table(entries, json)?,
    }
    Ok(())
}

fn needs_no_escape(text: &str) -> bool {
    text.bytes().all(|byte| byte >= b' ' && byte != b'"' && byte != b'\\')
}

fn write_table(entries: &[(Tree, Tree)], json: &mut String) -> Result<(), String> {
    let is_plain = |key: &Tree| matches!(key, Tree::Text(key) if !key.starts_with(b"$") && str::from_utf8(key).is_ok());
    let is_object = entries.iter().all(|(key, _)| is_plain(key));
    let is_list = !is_object && Tree::is_list(entries);
    let [open, before_key, after_key, after_value, close] = match (is_object, is_list) {
        (true, _) => ["{", "", ":", "", "}"],
        (_, true) => ["[", "", "", "", "]"],
        _ => [r#"{"$pairs":["#, "[", ",", "]", "]}"],
    };
    json.push_str(open);
    for (place, (key, value)) in entries.iter().enumerate() {
        json.extend([if place == 0 { "" } else { "," }, before_key]);
        if !is_list {
            write_into(key, json)?;
        }
        json.push_str(after_key);
        write_into(value, json).map_err(|fault| match key {
            Tree::Text(name) => format!(".{}{fault}", text::cut(&String::from_utf8_lossy(name), 20)),
            Tree::Number(place) => format!("[{}]{fault}", number_text(*place)),
            _ => format!("[…]{fault}"),
        })?;
        json.push_str(after_value);
    }
    json.push_str(close);
    Ok(())
}

pub(crate) fn read(stored: &str) -> Result<Tree, String> {
    // Other handles may have made it longer than a script could.
    if stored.len() > 2 * MAX_DATA_BYTES {
        return Err("this stored data is too large".into());
    }
    Some(read_value(stored)?).filter(|tree| matches!(tree, Tree::Table(_))).ok_or_else(|| UNREADABLE.into())
}

fn damaged(error: serde_json::Error) -> String {
    format!("this stored data is damaged: {error}")
}

/// Reads any one value of stored data.
pub(crate) fn read_value(json: &str) -> Result<Tree, String> {
    tree_of(serde_json::from_str(json).map_err(damaged)?, 0).ok_or_else(|| UNREADABLE.into())
}

pub(crate) fn is_table(json: &str) -> bool {
    json.starts_with(PAIRS) || (json.starts_with(['[', '{']) && !json.starts_with("{\"$"))
}

/// Reads the keys of a table, sorted, and leaves each value as its text.
pub(crate) fn read_entries(json: &str) -> Result<Vec<(Tree, &str)>, String> {
    #[derive(Deserialize)]
    struct Pairs<'a> {
        #[serde(rename = "$pairs", borrow)]
        pairs: Vec<(&'a RawValue, &'a RawValue)>,
    }
    let mut entries: Vec<(Tree, &str)> = if json.starts_with('[') {
        let items: Vec<&RawValue> = serde_json::from_str(json).map_err(damaged)?;
        (1..).zip(items).map(|(place, item)| (Tree::Number(f64::from(place)), item.get())).collect()
    } else if json.starts_with(PAIRS) {
        let pairs = serde_json::from_str::<Pairs>(json).map_err(damaged)?.pairs.into_iter();
        pairs.map(|(key, value)| Ok((read_value(key.get())?, value.get()))).collect::<Result<_, String>>()?
    } else {
        serde::Deserializer::deserialize_map(&mut serde_json::Deserializer::from_str(json), Fields).map_err(damaged)?
    };
    entries.sort_by(|(one, _), (other, _)| one.order(other));
    Ok(entries)
}

/// Collects the fields of a JSON object in a list, which is several times faster than building a map.
struct Fields;

impl<'a> Visitor<'a> for Fields {
    type Value = Vec<(Tree, &'a str)>;

    fn expecting(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str("a table")
    }

    fn visit_map<Map: MapAccess<'a>>(self, mut map: Map) -> Result<Self::Value, Map::Error> {
        let mut fields = Vec::new();
        while let Some((key, value)) = map.next_entry::<String, &RawValue>()? {
            fields.push((Tree::Text(key.into()), value.get()));
        }
        Ok(fields)
    }
}

fn tree_of(json: Json, depth: usize) -> Option<Tree> {
    // The values of a timer are one level of their own.
    let inner = |json| if depth > MAX_DEPTH { None } else { tree_of(json, depth + 1) };
    Some(match json {
        Json::Null => Tree::Nil,
        Json::Bool(flag) => Tree::Bool(flag),
        Json::Number(number) => Tree::Number(number.as_f64()?),
        Json::String(text) => Tree::Text(text.into()),
        Json::Array(items) => Tree::list(items.into_iter().map(inner).collect::<Option<Vec<_>>>()?),
        Json::Object(fields) if !fields.keys().any(|key| key.starts_with('$')) => {
            let field = |(key, value): (String, Json)| Some((Tree::Text(key.into()), inner(value)?));
            Tree::table(fields.into_iter().map(field).collect::<Option<_>>()?)
        }
        Json::Object(fields) => {
            let [(tag, value)] = <[_; 1]>::try_from(fields.into_iter().collect::<Vec<_>>()).ok()?;
            match &tag[1..] {
                "number" => Tree::Number(value.as_str()?.parse().ok()?),
                "bytes" => Tree::Text(serde_json::from_value(value).ok()?),
                "pairs" => {
                    let is_key = |key: &Tree| !matches!(key, Tree::Nil | Tree::Table(_)) && key.eq(key);
                    let pair = |pair| {
                        let Json::Array(pair) = pair else { return None };
                        let [key, value] = <[Json; 2]>::try_from(pair).ok()?;
                        Some((inner(key).filter(is_key)?, inner(value)?))
                    };
                    let Json::Array(pairs) = value else { return None };
                    Tree::table(pairs.into_iter().map(pair).collect::<Option<_>>()?)
                }
                kind => Tree::Handle(Handle::new(
                    Kind::ALL.into_iter().find(|known| known.name() == kind)?,
                    value.as_u64()?,
                )),
            }
        }
    })
}

/// The values of a timer. A handle that was left out has become a gap.
pub(crate) fn read_list(stored: &str) -> Result<Vec<Tree>, String> {
    let mut values = Vec::new();
    let Tree::Table(entries) = read(stored)? else { return Ok(values) };
    for (key, value) in entries {
        if let Tree::Number(place @ 1.0..=4096.0) = key {
            values.resize(place as usize - 1, Tree::Nil);
            values.push(value);
        }
    }
    Ok(values)
}
