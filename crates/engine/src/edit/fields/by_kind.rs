//! The fields of each kind of target, and the one way in which a field changes.

use super::code::{AREA, CODE, GLOBAL, LIBRARY, MONSTER_LUA, OBJECT_LUA, ROOM_LUA, SPELL, TRUST};
use super::field::Field;
use super::media::{AREA_PICTURE, MONSTER_PICTURE, OBJECT_PICTURE, ROOM_PICTURE, ROOM_SOUND};
use super::monster::MONSTER;
use super::object::OBJECT;
use super::room::{EXIT, ROOM};
use super::start::{EXIT_START, MONSTER_START, OBJECT_START};
use super::value::{Input, Value};
use crate::edit::apply::change;
use crate::edit::target::{Target, described, need_to_edit};
use crate::outcome::Outcome;
use crate::runtime::Turn;

/// The fields of one kind of target, in an order in which `show`'s lines can be pasted back.
pub struct FieldList {
    pub noun: &'static str,
    pub parts: &'static [&'static [Field]],
}

impl FieldList {
    pub fn all_fields(&self) -> impl Iterator<Item = &'static Field> + use<> {
        self.parts.iter().copied().flatten()
    }
}

pub const FIELD_LISTS: &[FieldList; 8] = &[
    FieldList { noun: "room", parts: &[ROOM, ROOM_PICTURE, ROOM_SOUND, ROOM_LUA, CODE, TRUST] },
    FieldList { noun: "exit", parts: &[EXIT, EXIT_START] },
    FieldList { noun: "object", parts: &[OBJECT, OBJECT_PICTURE, OBJECT_START, OBJECT_LUA, CODE, TRUST] },
    FieldList { noun: "monster", parts: &[MONSTER_LUA, CODE, TRUST, MONSTER, MONSTER_PICTURE, MONSTER_START] },
    FieldList { noun: "spell", parts: &[CODE, TRUST, SPELL] },
    FieldList { noun: "library", parts: &[LIBRARY] },
    FieldList { noun: "area", parts: &[AREA, AREA_PICTURE] },
    FieldList { noun: "global", parts: &[GLOBAL, CODE] },
];

impl Target {
    pub fn field_list(self) -> &'static FieldList {
        FIELD_LISTS.iter().find(|list| list.noun == self.noun()).unwrap_or(&FIELD_LISTS[0])
    }

    pub fn field(self, name: &str) -> Outcome<&'static Field> {
        let list = self.field_list();
        // A newcomer may use this word for the main text of anything.
        let is_description = ["description", "desc"].contains(&name.to_lowercase().as_str());
        let is_meant = |field: &&Field| {
            field.name.eq_ignore_ascii_case(name)
                || (is_description && ["primary", "examine", "self"].contains(&field.name))
        };
        list.all_fields().find(is_meant).ok_or_else(|| {
            match text::nearest(name, list.all_fields().map(|field| field.name)) {
                Some(nearest) => refusal!("There is no such field. Did you mean {nearest}?"),
                None => refusal!("Give a field and a value. For the fields, see: help fields {}", list.noun),
            }
        })
    }
}

/// The one way in which a field changes, whoever asks. The caller keeps the change as history.
pub fn write_field(turn: &mut Turn, target: Target, field: &Field, value: Value) -> Outcome {
    need_to_edit(turn, target)?;
    (field.allowed)(turn, target)?;
    if field.input == Input::Action {
        return (field.set)(turn, target, value);
    }
    let is_one_line = !matches!(&value, Value::Written(text) if text.contains('\n'));
    require!(
        is_one_line || matches!(field.input, Input::Block | Input::Code | Input::Lua | Input::Book | Input::Messages),
        "The {} of {} takes one line.",
        field.name,
        described(turn.world(), target)
    );
    change(turn, |turn| (field.set)(turn, target, value)).map(drop)
}
