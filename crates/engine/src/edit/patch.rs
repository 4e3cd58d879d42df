//! Turns changed records into the fields and copies that changed in them, and back.
//!
//! History is kept by field, so that taking one change back leaves later changes to the same room alone.

use std::ops::Range;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value, json};
use world::{Area, Call, Change, Difference, Item, ItemId, Key, Kind, Move, Patch, Personality, Record, Stored, Timer};

use super::authority::is_made_automatically;

/// The kinds of record that building changes.
const BUILT: [Kind; 10] = [
    Kind::Area,
    Kind::Room,
    Kind::Exit,
    Kind::Object,
    Kind::Spell,
    Kind::Person,
    Kind::Personality,
    Kind::Program,
    Kind::Library,
    Kind::Globals,
];
/// These belong to play. They are in history so that what was deleted comes back as it was.
/// Of an item, patches hold only whether it is closed and locked; its place is in a [`Move`].
const OF_PLAY: [Kind; 8] =
    [Kind::Body, Kind::State, Kind::Data, Kind::Boards, Kind::Points, Kind::ExitState, Kind::Timer, Kind::Item];

/// Whether records of a kind also change outside history, so that their having changed never stands in an undo's way.
/// A start does so when it is recorded by itself.
pub fn changes_outside_history(kind: Kind) -> bool {
    OF_PLAY.contains(&kind) || Kind::OF_THE_START.contains(&kind)
}

pub fn difference_of(changes: &[Change]) -> Difference {
    let mut patches = Vec::new();
    for change in
        changes.iter().filter(|change| BUILT.contains(&change.key.kind) || changes_outside_history(change.key.kind))
    {
        if let Some((before, after)) = change.of::<Personality>() {
            let [before, after] = [before, after].map(|known| &known.unwrap_or(Personality::blank()).pairs);
            patches.push(run_of_items(change.key, &["pairs".into()], before, after));
        } else if let Some((before, after)) = change.of::<Item>() {
            let lid = |item: &Item| json!({ "closed": item.closed, "locked": item.locked });
            if let Some((before, after)) = before.zip(after) {
                compare(change.key, &mut Vec::new(), lid(before), lid(after), &mut patches);
            }
        } else if !is_left_out(change) {
            let [before, after] =
                [&change.before, &change.after].map(|record| stored_form(change.key, record.as_ref()));
            compare(change.key, &mut Vec::new(), before, after, &mut patches);
        }
    }
    Difference { patches, moves: changes.iter().filter_map(move_in).collect(), ..Difference::default() }
}

/// History leaves out an area that is made unasked, and MDL's delayed calls, which last only until their player quits.
fn is_left_out(change: &Change) -> bool {
    let timer = change.of::<Timer>().and_then(|(before, after)| before.or(after));
    matches!(change.of::<Area>(), Some((None, Some(area))) if is_made_automatically(area))
        || timer.is_some_and(|timer| matches!(timer.call, Call::Mdl { .. }))
}

/// Returns how the change moved a copy, if it did. Putting a weapon away or opening a box is no move.
fn move_in(change: &Change) -> Option<Move> {
    let (from, to) = change.of::<Item>()?;
    match from.zip(to).filter(|(from, to)| from.place == to.place) {
        None => Some(Move { item: Some(ItemId(change.key.id)), from: from.cloned(), to: to.cloned() }),
        Some((from, to)) => {
            let part =
                Some(Item { count: from.count.abs_diff(to.count), ..to.clone() }).filter(|part| part.count > 0)?;
            let (from, to) = if from.count > to.count { (Some(part), None) } else { (None, Some(part)) };
            Some(Move { item: None, from, to })
        }
    }
}

/// Returns the record as it is stored, or null if it does not exist.
pub fn stored_form(key: Key, record: Option<&Record>) -> Value {
    match record {
        Some(record) => serde_json::to_value(record).unwrap_or_default(),
        None if key.kind.is_sparse() => Value::Object(Map::new()),
        None => Value::Null,
    }
}

fn compare(key: Key, path: &mut Vec<String>, before: Value, after: Value, patches: &mut Vec<Patch>) {
    if before == after {
        return;
    }
    let path_words: Vec<&str> = path.iter().map(String::as_str).collect();
    let has_fields = match path_words[..] {
        [] => before.is_object() && after.is_object(),
        ["view1" | "view2" | "spells" | "pictures" | "sounds"] => true,
        ["details"] => return patches.push(run_of_items(key, path, &items(before), &items(after))),
        _ => false,
    };
    if !has_fields {
        return patches.push(Patch { key, path: path.clone(), offset: None, before, after });
    }
    let [mut before, mut after] =
        [before, after].map(|value| if let Value::Object(fields) = value { fields } else { Map::new() });
    let names: std::collections::BTreeSet<String> = before.keys().chain(after.keys()).cloned().collect();
    for name in names {
        let (old, new) = (before.remove(&name).unwrap_or_default(), after.remove(&name).unwrap_or_default());
        path.push(name);
        compare(key, path, old, new, patches);
        path.pop();
    }
}

fn items(list: Value) -> Vec<Value> {
    if let Value::Array(items) = list { items } else { Vec::new() }
}

/// Returns the middle of each of two lists, where they differ.
pub fn differing_run<A, B>(old: &[A], new: &[B], is_same: impl Fn(&A, &B) -> bool) -> (Range<usize>, Range<usize>) {
    let same_end = old.iter().rev().zip(new.iter().rev()).take_while(|(old, new)| is_same(old, new)).count();
    let (old, new) = (&old[..old.len() - same_end], &new[..new.len() - same_end]);
    let start = old.iter().zip(new).take_while(|(old, new)| is_same(old, new)).count();
    (start..old.len(), start..new.len())
}

fn run_of_items<T: PartialEq + Serialize>(key: Key, path: &[String], before: &[T], after: &[T]) -> Patch {
    let (old, new) = differing_run(before, after, T::eq);
    let offset = Some(old.start);
    let [before, after] = [&before[old], &after[new]].map(|run| serde_json::to_value(run).unwrap_or_default());
    Patch { key, path: path.to_vec(), offset, before, after }
}

/// Does as [`reverse`] does, for a patch of a list. A personality's list can be too long to turn into its stored form
/// and back.
pub fn reverse_run<T: PartialEq + DeserializeOwned>(list: &mut Vec<T>, patch: &Patch) -> bool {
    let [Ok(before), Ok(run)] = [&patch.before, &patch.after].map(<Vec<T> as serde::Deserialize>::deserialize) else {
        return false;
    };
    // Later changes may have shifted the run, so it is looked for elsewhere too.
    let holds_run = |start: &usize| list.get(*start..start + run.len()) == Some(&run);
    let start = patch.offset.map(|offset| offset.min(list.len())).into_iter().chain(0..list.len()).find(holds_run);
    start.map(|start| drop(list.splice(start..start + run.len(), before))).is_some()
}

/// Puts a patch's `before` in place of its `after`. Returns false if something else is there by now, unless
/// `regardless` is set.
pub fn reverse(record: &mut Value, patch: &Patch, regardless: bool) -> bool {
    let present = patch.path.iter().fold(&*record, |value, name| &value[name]);
    let value = match patch.offset {
        _ if record.is_null() && !patch.path.is_empty() => return false,
        Some(_) => {
            let mut list = items(present.clone());
            if !reverse_run(&mut list, patch) {
                return false;
            }
            list.into()
        }
        None if regardless || *present == patch.after || *present == patch.before => patch.before.clone(),
        None => return false,
    };
    put(record, &patch.path, value);
    true
}

/// Sets a field. Null takes the field out, which gives it its default.
fn put(record: &mut Value, path: &[String], value: Value) {
    let Some((name, deeper)) = path.split_first() else { return *record = value };
    let mut fields = if let Value::Object(fields) = record.take() { fields } else { Map::new() };
    put(fields.entry(name).or_insert(Value::Null), deeper, value);
    fields.retain(|_, value| !value.is_null());
    *record = fields.into();
}
