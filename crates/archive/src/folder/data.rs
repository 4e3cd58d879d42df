//! Scripts' data in a folder. It is the JSON that the world stores, with names in its handles in place of numbers:
//! `{"$room":"keep"}`, `{"$exit":["keep","north"]}`, and for a copy the number that its `copy` field gives it.

use std::collections::HashMap;

use serde_json::{Value as Json, json};
use world::*;

use super::document::{Result, Value, fault, string, write_entry, write_string};
use super::names::Names;

/// No script can store half as much.
const LONGEST_DATA: usize = 1 << 20;

/// The copies that a folder has numbered, by that number.
pub(super) type NumberedCopies = HashMap<u32, ItemId>;

/// Gives what a handle holds in a folder. `own` is the area whose data it is in, which is spelled `true`.
fn spell(subject: Subject, own: Option<AreaId>, world: &World, names: &Names) -> Option<Json> {
    let room = |id: RoomId| names.handle(Namespace::Room, id.0);
    Some(
        match Some(subject).filter(|subject| world.subject_exists(*subject) || matches!(subject, Subject::Item(_)))? {
            Subject::Room(id) => json!(room(id)?),
            Subject::Person(id) => json!(names.handle(Namespace::Person, id.0)?),
            Subject::Item(id) => json!(names.copies.get(&id)?),
            Subject::Exit(id) => json!([room(id.room)?, world.exit_name(id)]),
            Subject::Area(id) if Some(id) == own => json!(true),
            Subject::Area(id) => json!(world.area(id).name),
        },
    )
}

pub(super) fn with_names(encoded: &str, own: Option<AreaId>, world: &World, names: &Names) -> String {
    write_string(&with_handle_ids(encoded, |kind, id| spell(subject_of_handle(kind, id)?, own, world, names)))
}

/// Gives a subject as a handle, in quotes.
pub(super) fn write_subject(subject: Subject, world: &World, names: &Names) -> Option<String> {
    let kind = match subject {
        Subject::Room(_) => "$room",
        Subject::Item(_) => "$item",
        Subject::Person(id) if world.person(id).is_monster() => "$monster",
        Subject::Person(_) => "$player",
        Subject::Exit(_) => "$exit",
        Subject::Area(_) => "$area",
    };
    Some(write_string(&json!({ kind: spell(subject, None, world, names)? }).to_string()))
}

/// Gives the area whose scripts a subject's `data` field speaks for. A player has none.
pub(super) fn own_area(subject: Subject, world: &World) -> Option<AreaId> {
    world.design_of(subject).map(|thing| world.area_of(thing))
}

pub(super) fn own_data(subject: Subject, world: &World, names: &Names) -> Option<String> {
    let area = own_area(subject, world)?;
    Some(with_names(&world.read::<Data>(world.data(area, subject)?).encoded, Some(area), world, names))
}

pub(super) fn write_data(subject: Subject, world: &World, names: &Names) -> String {
    write_entry("data", own_data(subject, world, names))
}

/// Its handles still hold names, since what they name may not have been read yet.
pub(super) fn read_json(value: &Value) -> Result<String> {
    let text = string(value)?;
    match serde_json::from_str(text) {
        _ if text.len() > LONGEST_DATA => Err(fault(value, "this is more data than a script can keep")),
        Ok(Json::Object(_) | Json::Array(_)) => Ok(text.into()),
        Ok(_) => Err(fault(value, r#"expected a JSON table, such as '{"rung":2}'"#)),
        Err(error) => Err(fault(value, format!("this is not JSON: {error}"))),
    }
}

/// The record's area is set once every thing has been read.
pub(super) fn read_data(value: Option<&Value>, about: Subject, world: &mut World) -> Result<()> {
    value.map_or(Ok(()), |value| read_json(value).map(|encoded| world.put_data(AreaId::SYSTEM, about, Some(encoded))))
}

pub(super) struct Resolver<'a> {
    pub world: &'a World,
    pub names: &'a Names,
    pub copies: &'a NumberedCopies,
}

impl Resolver<'_> {
    fn find(&self, kind: &str, name: &Json, own: Option<AreaId>) -> Option<Subject> {
        let room = |name: &Json| self.names.number(Namespace::Room, name.as_str()?).map(RoomId);
        Some(match kind {
            "$room" => Subject::Room(room(name)?),
            "$item" => Subject::Item(*self.copies.get(&u32::try_from(name.as_u64()?).ok()?)?),
            "$exit" => Subject::Exit(self.world.find_exit(room(name.get(0)?)?, name.get(1)?.as_str()?)?),
            "$area" if name.is_boolean() => Subject::Area(own?),
            "$area" => Subject::Area(self.world.find_area(name.as_str()?)?),
            _ => Subject::Person(PersonId(self.names.number(Namespace::Person, name.as_str()?)?)),
        })
    }

    pub fn subject(&self, value: &Value) -> Result<Subject> {
        let handle: Option<serde_json::Map<String, Json>> = serde_json::from_str(string(value)?).ok();
        let found = handle.and_then(|handle| handle.iter().next().and_then(|(kind, name)| self.find(kind, name, None)));
        found.ok_or_else(|| fault(value, "the folder has no such thing"))
    }

    /// A handle to something that the folder does not have is left out, and its name is added to `unknown`.
    pub fn with_numbers(&self, encoded: &str, own: Option<AreaId>, unknown: &mut Vec<String>) -> String {
        with_handle_ids(encoded, |kind, name| {
            let found = self.find(kind, name, own);
            unknown.extend(found.is_none().then(|| json!({ kind: name }).to_string()));
            Some(found?.number().into())
        })
    }
}
