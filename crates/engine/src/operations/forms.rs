//! The table of fields as forms, and setting fields.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use world::{Detail, Edit, Id, Log, NAME_LIMIT, ObjectId, Place, Privileges, Room, RoomId, Text, Thing, key_of};

use super::media::{MediaRow, media_rows};
use super::{Access, Operation};
use crate::actions::hiding::need_to_be_in_view;
use crate::edit::apply::{as_one_change, change};
use crate::edit::fields::by_kind::write_field;
use crate::edit::fields::field::Field;
use crate::edit::fields::value::{Input, Value};
use crate::edit::target::{Target, described, need_to_edit, parse_target, spelled};
use crate::outcome::Outcome;
use crate::runtime::Turn;
use crate::view::people::monsters_in;
use crate::words::{after_word, quoted, unquoted};

const MOST_FIELDS: usize = 64;
const MOST_ERRORS_SHOWN: usize = 3;

/// Something that the player may edit.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct FormTarget {
    /// Names it in a request, as `set` would: `exit north`, for example.
    pub target: String,
    /// This stays the same when the thing is renamed, and wherever the player goes.
    pub id: String,
    pub kind: &'static str,
    pub title: String,
    /// Its area's scripts call it by this name.
    pub name: String,
}

pub(super) fn form_target(turn: &Turn, target: Target) -> FormTarget {
    let title = match target {
        Target::Exit(exit) => text::capitalised(turn.world().exit_name(exit)),
        Target::Global => "The whole world".to_string(),
        _ => turn.world().name_of(target.thing()).to_string(),
    };
    let number = if let Target::Exit(exit) = target { exit.number() } else { target.thing().number() };
    let (id, name) = (format!("{} {number}", target.noun()), turn.world().key_of_thing(target.thing()).into());
    FormTarget { target: spelled(turn, target), id, kind: target.noun(), title, name }
}

/// Lists the room with its area and linked exits, the objects and monsters here, and the player's spells and
/// libraries, as far as they may edit them.
#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields = nullable))]
pub struct ListTargets {}

impl Operation for ListTargets {
    type Output = Vec<FormTarget>;
    const ACCESS: Access = Access::Read;

    fn run(self, turn: &mut Turn) -> Outcome<Vec<FormTarget>> {
        let (world, here) = (turn.world(), turn.here());
        let exits = world.exits(here).filter(|(_, exit)| exit.to.is_some()).map(|(id, _)| Target::Exit(id));
        let at_hand = world.with_contents(world.carried(turn.me()).chain(world.contents(Place::Floor(here))));
        let objects: BTreeSet<ObjectId> = at_hand.into_iter().map(|item| world.item(item).object).collect();
        let own = world.areas_of(turn.user()).flat_map(|area| world.things_in(area));
        let edits_global = turn.privileges_of(turn.me()).has_any(Privileges::GLOBAL | Privileges::MANAGER);
        let targets = ([Target::Room(here)].into_iter().chain(exits))
            .chain(objects.into_iter().map(Target::Object))
            .chain(monsters_in(world, here).map(Target::Monster))
            .chain(own.filter(|thing| matches!(thing, Thing::Spell(_) | Thing::Library(_))).map(Target::of))
            .chain([Target::Area(turn.room().area)])
            .chain(edits_global.then_some(Target::Global));
        let editable = targets.filter(|target| need_to_edit(turn, *target).is_ok());
        Ok(editable.map(|target| form_target(turn, target)).collect())
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Form {
    #[serde(flatten)]
    pub about: FormTarget,
    /// This is the full name of its area, to which a new picture or sound is uploaded.
    pub area: String,
    /// These are that area's pictures and sounds.
    pub media: Vec<MediaRow>,
    /// A room's details come last, each named `detail KEYWORD`.
    pub fields: Vec<FormField>,
    /// The latest errors of its script since it was last changed.
    pub errors: Vec<ScriptError>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ScriptError {
    pub line: Option<u32>,
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct FormField {
    pub name: String,
    /// What the form and history call it.
    pub label: String,
    pub help: &'static str,
    pub input: Input,
    pub value: Value,
    /// The list is empty where any value may be typed.
    pub choices: Vec<String>,
}

#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields = nullable))]
pub struct ShowForm {
    pub target: String,
}

impl Operation for ShowForm {
    type Output = Form;
    const ACCESS: Access = Access::Read;

    fn run(self, turn: &mut Turn) -> Outcome<Form> {
        let target = parse_target(turn, &self.target)?;
        need_to_edit(turn, target)?;
        let form_field = |(field, value): (&Field, Value)| FormField {
            name: field.name.to_string(),
            label: field.form_label(),
            help: field.help,
            input: field.input,
            value,
            choices: (field.choices)(turn).into_iter().map(String::from).collect(),
        };
        let mut fields: Vec<FormField> = editable_fields(turn, target).into_iter().map(form_field).collect();
        if let Target::Room(room) = target {
            fields.extend(turn.world().room(room).details.iter().map(|detail| FormField {
                name: format!("detail {}", quoted(&detail.keyword)),
                label: format!("Detail: {}", detail.keyword),
                help: "shown to someone who looks at it",
                input: Input::Block,
                value: detail.text.clone().into(),
                choices: Vec::new(),
            }));
        }
        let area = turn.world().area_of(target.thing());
        let (area, media) = (turn.world().area(area).name.clone(), media_rows(turn.world(), area));
        Ok(Form { about: form_target(turn, target), area, media, fields, errors: errors_of(turn, target) })
    }
}

/// Returns the fields that the player may change, with their values. A thing without a program has no flags for one.
pub(crate) fn editable_fields(turn: &Turn, target: Target) -> Vec<(&'static Field, Value)> {
    let has_program =
        turn.world().program_of(target.thing()).is_some() || turn.world().lua_of(target.thing()).is_some();
    let applies = |field: &&Field| {
        field.input != Input::Action && (has_program || !["runnable", "privileged"].contains(&field.name))
    };
    let fields = target.field_list().all_fields().filter(applies).filter(|field| (field.allowed)(turn, target).is_ok());
    fields.map(|field| (field, (field.get)(turn, target))).collect()
}

fn errors_of(turn: &Turn, target: Target) -> Vec<ScriptError> {
    if matches!(target, Target::Exit(_) | Target::Global) {
        return Vec::new();
    }
    let (world, thing) = (turn.world(), target.thing());
    let (what, changed) =
        (world.describe(thing), world.edits_of(thing).next_back().map(|id| world.read::<Edit>(id).time));
    let entries = world.read::<Log>(world.area_of(thing)).entries.iter().rev();
    (entries
        .filter(|entry| entry.is_error && entry.thing == what && Some(entry.time) >= changed)
        .take(MOST_ERRORS_SHOWN))
    .map(|entry| ScriptError { line: entry.line, text: entry.text.clone() })
    .collect()
}

/// Sets one field, as one change.
pub(crate) fn set_field(turn: &mut Turn, target: Target, field: &'static Field, value: Value) -> Outcome {
    if field.input == Input::Action {
        return write_field(turn, target, field, value);
    }
    let summary = summary_of_saving(turn, target, &[Setting::Field(field)]);
    as_one_change(turn, Some(target.thing()), |turn| write_field(turn, target, field, value).map(|()| ((), summary)))
}

/// Writes or, with no text, removes one of a room's details, as one change. Returns its keyword as it is stored.
pub(crate) fn set_detail(turn: &mut Turn, room: RoomId, keyword: &str, text: Text) -> Outcome<String> {
    let (keyword, verb) = (detail_keyword(keyword)?, if text.is_written() { "wrote" } else { "deleted" });
    as_one_change(turn, None, |turn| {
        write_detail(turn, room, &keyword, text)?;
        Ok(((), format!("{verb} detail {keyword} of {}", described(turn.world(), Target::Room(room)))))
    })?;
    Ok(keyword)
}

fn write_detail(turn: &mut Turn, room: RoomId, keyword: &str, text: Text) -> Outcome {
    need_to_edit(turn, Target::Room(room))?;
    let write = |room: &mut Room| match room.details.iter_mut().find(|detail| detail.keyword == keyword) {
        _ if !text.is_written() => room.details.retain(|detail| detail.keyword != keyword),
        Some(detail) => detail.text = text,
        None => room.details.push(Detail { keyword: keyword.to_string(), text }),
    };
    change(turn, |turn| {
        turn.edit(room, write);
        Ok(())
    })
    .map(drop)
}

pub(crate) fn detail_keyword(typed: &str) -> Outcome<String> {
    let keyword = key_of(typed.trim());
    require!(
        (1..=NAME_LIMIT).contains(&keyword.chars().count()),
        "A detail needs a keyword of up to {NAME_LIMIT} characters."
    );
    Ok(keyword)
}

/// What a form can change: a field of the table, or one of a room's details by its keyword.
enum Setting {
    Field(&'static Field),
    Detail(RoomId, String),
}

impl Setting {
    fn named(target: Target, name: &str) -> Outcome<Setting> {
        if let (Target::Room(room), Some(keyword)) = (target, after_word(name, &["detail"])) {
            return Ok(Setting::Detail(room, detail_keyword(&text::printable(unquoted(keyword)))?));
        }
        let field = target.field(text::cut(name, 80))?;
        require!(field.input != Input::Action, "A form has no such field.");
        Ok(Setting::Field(field))
    }

    fn value(&self, turn: &Turn, target: Target) -> Value {
        match self {
            // What a field holds is not shown to someone who may not change it.
            Setting::Field(field) if (field.allowed)(turn, target).is_err() => Value::None,
            Setting::Field(field) => (field.get)(turn, target),
            Setting::Detail(room, keyword) => {
                let detail = turn.world().room(*room).details.iter().find(|detail| detail.keyword == *keyword);
                detail.map_or(Value::None, |detail| detail.text.clone().into())
            }
        }
    }

    fn write(&self, turn: &mut Turn, target: Target, value: Value) -> Outcome {
        match self {
            Setting::Field(field) => write_field(turn, target, field, value),
            Setting::Detail(room, keyword) => write_detail(turn, *room, keyword, value.into_text()?),
        }
    }

    /// A label of several words gets quotes, so that it stands out in a sentence.
    fn label_in_history(&self) -> String {
        match self {
            Setting::Field(field) if field.form_label().split(' ').count() > 2 => format!("\"{}\"", field.form_label()),
            Setting::Field(field) => field.form_label(),
            Setting::Detail(_, keyword) => format!("detail {keyword}"),
        }
    }
}

fn summary_of_saving(turn: &Turn, target: Target, settings: &[Setting]) -> String {
    let labels: Vec<String> = settings.iter().map(Setting::label_in_history).collect();
    format!("changed {} of {}", text::joined(&labels, "and"), described(turn.world(), target))
}

/// One field of a form that is being saved.
#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct FieldEdit {
    pub field: String,
    pub value: Value,
    /// What the field held when the player began to change it.
    pub based_on: Value,
}

/// Sets all the fields as one change, or none of them. None is set if any has changed since the player saw it.
#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields = nullable))]
pub struct SaveForm {
    /// The id of the room that the form was opened in. A target such as `room` means wherever the player is now.
    pub room: Option<u32>,
    pub target: String,
    pub fields: Vec<FieldEdit>,
}

/// With a `fault` or with `clashes`, nothing was saved.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
pub struct Saved {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fault: Option<FieldFault>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub clashes: Option<Vec<Clash>>,
    /// Given if the save has changed how a request names the target.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub renamed: Option<FormTarget>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct FieldFault {
    /// None if the fault lies with the target.
    pub field: Option<String>,
    pub message: String,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Clash {
    pub field: String,
    /// What it holds now.
    pub theirs: Value,
}

impl Operation for SaveForm {
    type Output = Saved;
    const ACCESS: Access = Access::Act;

    fn run(self, turn: &mut Turn) -> Outcome<Saved> {
        let is_there = self.room.is_none_or(|room| RoomId(room) == turn.here());
        require!(is_there, "You have left that room. Go back to it, and what you wrote will be waiting.");
        require!(self.fields.len() <= MOST_FIELDS, "That is too much at once.");
        let mut field = None;
        Ok(save(turn, &self.target, self.fields, &mut field).unwrap_or_else(|stop| Saved {
            fault: Some(FieldFault { field, message: stop.message() }),
            ..Saved::default()
        }))
    }
}

/// Keeps the name of the field that it is working on in `current`, so that a refusal can be put down to that field.
fn save(turn: &mut Turn, spelled_target: &str, edits: Vec<FieldEdit>, current: &mut Option<String>) -> Outcome<Saved> {
    let target = parse_target(turn, spelled_target)?;
    need_to_edit(turn, target)?;
    let (mut settings, mut clashes) = (Vec::new(), Vec::new());
    for edit in &edits {
        *current = Some(edit.field.clone());
        let setting = Setting::named(target, &edit.field)?;
        let theirs = setting.value(turn, target);
        if theirs != edit.based_on && theirs != edit.value {
            clashes.push(Clash { field: edit.field.clone(), theirs });
        }
        settings.push(setting);
    }
    if !clashes.is_empty() {
        return Ok(Saved { clashes: Some(clashes), ..Saved::default() });
    }
    need_to_be_seen_editing(turn, target)?;
    let (summary, spelled_before) = (summary_of_saving(turn, target, &settings), spelled(turn, target));
    as_one_change(turn, Some(target.thing()), |turn| {
        for (setting, edit) in settings.iter().zip(edits) {
            *current = Some(edit.field);
            setting.write(turn, target, edit.value.printable())?;
        }
        Ok(((), summary))
    })?;
    tell_others_of_editing(turn, target);
    let renamed = Some(form_target(turn, target)).filter(|now| now.target != spelled_before);
    Ok(Saved { renamed, ..Saved::default() })
}

/// Someone who is hiding can work only on what has no place in the world.
pub(crate) fn need_to_be_seen_editing(turn: &mut Turn, target: Target) -> Outcome {
    if matches!(target, Target::Spell(_) | Target::Global) { Ok(()) } else { need_to_be_in_view(turn) }
}

pub(crate) fn tell_others_of_editing(turn: &mut Turn, target: Target) {
    turn.show_deed(message!("activity-ends", doing = target.activity().doing()));
}
