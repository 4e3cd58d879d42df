//! From changed records to the fields and copies that changed in them, and back.
//!
//! History is kept by field, so that taking one change back leaves later changes to the same room alone.

use serde_json::{Map, Value};

use crate::prelude::*;

/// The kinds of record that building changes.
const BUILT: [Kind; 9] = [
    Kind::Room,
    Kind::Object,
    Kind::Spell,
    Kind::Person,
    Kind::Body,
    Kind::Personality,
    Kind::Program,
    Kind::State,
    Kind::Globals,
];

pub(super) fn patches_in(changes: &[Change]) -> Vec<Patch> {
    let mut patches = Vec::new();
    for change in changes.iter().filter(|change| BUILT.contains(&change.key.kind)) {
        let (before, after) =
            (stored_form(change.key, change.before.as_ref()), stored_form(change.key, change.after.as_ref()));
        compare(change.key, &mut Vec::new(), before, after, &mut patches);
    }
    patches
}

/// Null for a record that does not exist. What a body holds is left to the moves, so that no undo can duplicate it.
pub(super) fn stored_form(key: Key, record: Option<&Record>) -> Value {
    let form = match record {
        Some(Record::Body(body)) => {
            serde_json::to_value(Body { hands: Hands::default(), worn: None, wielded: None, ..(**body).clone() })
        }
        Some(record) => serde_json::to_value(record),
        None if key.kind.is_sparse() => Ok(Value::Object(Map::new())),
        None => Ok(Value::Null),
    };
    form.unwrap_or_default()
}

fn compare(key: Key, path: &mut Vec<String>, before: Value, after: Value, patches: &mut Vec<Patch>) {
    if before == after {
        return;
    }
    let path_words: Vec<&str> = path.iter().map(String::as_str).collect();
    let has_fields = match path_words[..] {
        [] => before.is_object() && after.is_object(),
        ["exits" | "view1" | "view2" | "spells"] | ["exits", _] => true,
        ["pairs" | "details"] => return patches.push(run_of_items(key, path, before, after)),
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

/// Only the middle of two lists, where they differ.
fn run_of_items(key: Key, path: &[String], before: Value, after: Value) -> Patch {
    let (mut before, mut after) = (items(before), items(after));
    while !before.is_empty() && before.last() == after.last() {
        before.pop();
        after.pop();
    }
    let offset = before.iter().zip(&after).take_while(|(old, new)| old == new).count();
    Patch {
        key,
        path: path.to_vec(),
        offset: Some(offset),
        before: before.split_off(offset).into(),
        after: after.split_off(offset).into(),
    }
}

pub(super) fn inverted(patch: Patch) -> Patch {
    Patch { before: patch.after, after: patch.before, ..patch }
}

/// Puts a patch's `before` in place of its `after`. False if something else is there by now, unless `regardless`.
pub(super) fn reverse(record: &mut Value, patch: &Patch, regardless: bool) -> bool {
    let present = patch.path.iter().fold(&*record, |value, name| &value[name]);
    let value = match patch.offset {
        _ if record.is_null() && !patch.path.is_empty() => return false,
        Some(offset) => {
            let (mut list, run) = (items(present.clone()), items(patch.after.clone()));
            // Later changes may have shifted the run, so it is looked for elsewhere too.
            let holds_run = |start: &usize| list.get(*start..start + run.len()) == Some(&run);
            let Some(start) = [offset.min(list.len())].into_iter().chain(0..list.len()).find(holds_run) else {
                return false;
            };
            list.splice(start..start + run.len(), items(patch.before.clone()));
            list.into()
        }
        None if regardless || *present == patch.after || *present == patch.before => patch.before.clone(),
        None => return false,
    };
    put(record, &patch.path, value);
    true
}

/// Null takes a field out, which gives it its default.
fn put(record: &mut Value, path: &[String], value: Value) {
    let Some((name, deeper)) = path.split_first() else { return *record = value };
    let mut fields = if let Value::Object(fields) = record.take() { fields } else { Map::new() };
    put(fields.entry(name).or_insert(Value::Null), deeper, value);
    fields.retain(|_, value| !value.is_null());
    *record = fields.into();
}

/// The copies of objects that appeared, vanished or moved.
pub(crate) fn moves_in(changes: &[Change]) -> Vec<Move> {
    let (mut moves, mut arrivals) = (Vec::new(), Vec::new());
    for change in changes {
        let (before, after) = (copies_in(change.key, &change.before), copies_in(change.key, &change.after));
        let missing_from = |all: &[(ObjectId, Place)], others: &[(ObjectId, Place)]| {
            all.iter().filter(|copy| !others.iter().any(|other| is_same_copy(copy, other))).cloned().collect::<Vec<_>>()
        };
        moves.extend(missing_from(&before, &after).into_iter().map(|(object, place)| Move {
            object,
            from: Some(place),
            to: None,
        }));
        arrivals.extend(missing_from(&after, &before));
    }
    for (object, place) in arrivals {
        match moves.iter_mut().find(|copy| copy.object == object && copy.to.is_none()) {
            Some(departed) => departed.to = Some(place),
            None => moves.push(Move { object, from: None, to: Some(place) }),
        }
    }
    moves
}

/// Putting a weapon away does not move it.
fn is_same_copy(one: &(ObjectId, Place), other: &(ObjectId, Place)) -> bool {
    match (&one.1, &other.1) {
        (Place::Hand { slot, .. }, Place::Hand { slot: other_slot, .. }) => one.0 == other.0 && slot == other_slot,
        _ => one == other,
    }
}

fn copies_in(key: Key, record: &Option<Record>) -> Vec<(ObjectId, Place)> {
    match record {
        Some(Record::Floor(floor)) => floor
            .slots()
            .map(|(slot, lying)| {
                (lying.object, Place::Floor { room: RoomId(key.id), slot, hidden: lying.hidden.clone() })
            })
            .collect(),
        Some(Record::Body(body)) => {
            let place = |slot, held| Place::Hand {
                person: PersonId(key.id),
                slot,
                worn: body.worn == held,
                wielded: body.wielded == held,
            };
            (0..HANDS).zip(body.hands.0).filter_map(|(slot, held)| Some((held?, place(slot, held)))).collect()
        }
        _ => Vec::new(),
    }
}

/// Roughly, in bytes.
pub(super) fn size(edit: &Edit) -> usize {
    fn of(value: &Value) -> usize {
        match value {
            Value::String(text) => text.len(),
            Value::Array(items) => items.iter().map(|item| of(item) + 8).sum(),
            Value::Object(fields) => fields.values().map(|value| of(value) + 16).sum(),
            _ => 8,
        }
    }
    edit.patches.iter().map(|patch| of(&patch.before) + of(&patch.after)).sum()
}
