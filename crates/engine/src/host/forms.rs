//! The table of fields as forms, for a client that can show them. [`Engine::set_field`] takes the answers.

use serde::{Deserialize, Serialize};
use world::{Edit, Log, ObjectId, PersonId, Place, Privileges, Thing};

use super::Engine;
use crate::actions::presence::after_input;
use crate::commands::resolve::command_line;
use crate::commands::{editable_fields, set_from_form};
use crate::edit::fields::field::Field;
use crate::edit::fields::value::{Input, Value};
use crate::edit::target::{Target, need_to_edit, spelled, whole_target};
use crate::outcome::{Outcome, Stop};
use crate::runtime::Turn;
use crate::view::people::monsters_in;
use crate::words::quoted;

/// Something at hand that the player may edit.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct FormTarget {
    /// As `set` takes it, such as `exit north`.
    pub target: String,
    pub kind: &'static str,
    pub title: String,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Form {
    #[serde(flatten)]
    pub about: FormTarget,
    /// A room's details come last, each named `detail KEYWORD`.
    pub fields: Vec<FormField>,
    /// The latest since it was last changed.
    pub errors: Vec<ScriptError>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct ScriptError {
    pub line: Option<u32>,
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct FormField {
    pub name: String,
    pub help: &'static str,
    pub input: Input,
    pub value: Value,
    /// Empty where any value may be typed.
    pub choices: Vec<String>,
}

/// One field of a form that is being saved.
#[derive(Clone, Serialize, Deserialize)]
pub struct FieldEdit {
    pub field: String,
    pub value: Value,
    /// What the field held when the player began to change it.
    pub based_on: Value,
}

#[derive(Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Unsaved {
    Fault { field: Option<String>, message: String },
    Clashes(Vec<Clash>),
}

#[derive(Debug, PartialEq, Serialize)]
pub struct Clash {
    pub field: String,
    /// What it holds now.
    pub theirs: Value,
}

impl Engine {
    /// The room with its area and linked exits, the objects and monsters here, and the player's spells and libraries,
    /// as far as they may edit them.
    pub fn form_targets(&mut self, player: PersonId) -> Vec<FormTarget> {
        self.runtime.ask_as(player, |turn| {
            let (world, here) = (turn.world(), turn.here());
            let exits = world.exits(here).filter(|(_, exit)| exit.to.is_some()).map(|(id, _)| Target::Exit(id));
            let at_hand = world.with_contents(world.carried(player).chain(world.contents(Place::Floor(here))));
            let objects: std::collections::BTreeSet<ObjectId> =
                at_hand.into_iter().map(|item| world.item(item).object).collect();
            let own = world.areas_of(turn.user()).flat_map(|area| world.things_in(area));
            let global =
                turn.privileges_of(player).has_any(Privileges::GLOBAL | Privileges::MANAGER).then_some(Target::Global);
            ([Target::Room(here)].into_iter().chain(exits))
                .chain(objects.into_iter().map(Target::Object))
                .chain(monsters_in(world, here).map(Target::Monster))
                .chain(own.filter(|thing| matches!(thing, Thing::Spell(_) | Thing::Library(_))).map(Target::of))
                .chain([Target::Area(turn.room().area)])
                .chain(global)
                .filter(|target| need_to_edit(turn, *target).is_ok())
                .map(|target| form_target(turn, target))
                .collect()
        })
    }

    pub fn form_of(&mut self, player: PersonId, target: &str) -> Result<Form, String> {
        self.runtime.ask_as(player, |turn| form_of(turn, target)).map_err(Stop::message)
    }

    /// Does what `set TARGET FIELD VALUE` does, with the same checks, whatever prompt the player has open.
    /// `target` and `field` are as a [`Form`] gives them.
    pub fn set_field(&mut self, player: PersonId, target: &str, field: &str, value: Value) -> Result<(), String> {
        let value = harmless(value);
        let line = text::printable(&format!("{target} {field}")).into_owned();
        self.step(player, |turn| need_to_be_free(turn).and_then(|()| set_from_form(turn, &line, value)))
    }

    /// Sets all the fields or none, and none if any has changed since the player saw it.
    pub fn save_form(&mut self, player: PersonId, target: &str, edits: Vec<FieldEdit>) -> Result<(), Unsaved> {
        let form = self.form_of(player, target).map_err(|message| Unsaved::Fault { field: None, message })?;
        let clash = |edit: &FieldEdit| {
            let is_named =
                |field: &&FormField| field.name.replace('"', "").eq_ignore_ascii_case(&edit.field.replace('"', ""));
            let theirs = form.fields.iter().find(is_named).map_or(Value::None, |field| field.value.clone());
            (theirs != edit.based_on && theirs != edit.value).then(|| Clash { field: edit.field.clone(), theirs })
        };
        let clashes: Vec<Clash> = edits.iter().filter_map(clash).collect();
        if !clashes.is_empty() {
            return Err(Unsaved::Clashes(clashes));
        }
        let mut field = None;
        let saved = self.step(player, |turn| {
            need_to_be_free(turn)?;
            // A target is known by its name, so that changes last.
            let (names, others): (Vec<_>, Vec<_>) = edits.into_iter().partition(|edit| edit.field == "name");
            others.into_iter().chain(names).try_for_each(|edit| {
                let (line, value) =
                    (text::printable(&format!("{target} {}", edit.field)).into_owned(), harmless(edit.value));
                field = Some(edit.field);
                set_from_form(turn, &line, value)
            })
        });
        saved.map_err(|message| Unsaved::Fault { field, message })
    }

    /// As [`Engine::try_command`] for several, of which all take effect or none. One that asks a question has failed.
    pub fn try_commands(&mut self, player: PersonId, lines: &[String]) -> Result<(), String> {
        self.step(player, |turn| {
            need_to_be_free(turn)?;
            require!(!turn.is_being_asked(player), "Answer the question in the story first.");
            for line in lines {
                let outcome = command_line(turn, &text::names::as_command(&text::printable(line)));
                let is_asked = turn.is_being_asked(player);
                turn.close_all_questions();
                outcome?;
                require!(!is_asked, "That name is not clear. Please choose another.");
            }
            after_input(turn);
            Ok(())
        })
    }

    /// Runs a command for a form's button. It never answers an open prompt, and a refusal is given, not printed.
    pub fn try_command(&mut self, player: PersonId, line: &str) -> Result<(), String> {
        self.step(player, |turn| {
            need_to_be_free(turn)?;
            require!(!turn.is_being_asked(player), "Answer the question in the story first.");
            let outcome = command_line(turn, &text::printable(line));
            after_input(turn);
            outcome.or_else(|stop| if stop.is_refusal() { Err(stop) } else { Ok(()) })
        })
    }
}

fn harmless(value: Value) -> Value {
    match value {
        Value::Written(text) => Value::of(text::names::composed(&text::printable_lines(&text)).trim_end_matches('\n')),
        other => other,
    }
}

/// A form shows what was kept in place of what was typed, so a line that is left out would be gone.
/// A form may do nothing at a moment when a typed line would have to wait.
pub(super) fn need_to_be_free(turn: &Turn) -> Outcome {
    require!(turn.is_connected(turn.me()), "You are not in the world.");
    require!(turn.session().settings.door.is_none(), "Leave the game first.");
    require!(turn.ready_at(turn.me()) <= turn.now(), "You need a moment to recover. Try again.");
    Ok(())
}

fn form_of(turn: &Turn, target: &str) -> Outcome<Form> {
    let target = whole_target(turn, target)?;
    need_to_edit(turn, target)?;
    let field = |(field, value): (&Field, Value)| FormField {
        name: field.name.to_string(),
        help: field.help,
        input: field.input,
        value,
        choices: (field.choices)(turn).into_iter().map(String::from).collect(),
    };
    let mut fields: Vec<FormField> = editable_fields(turn, target).into_iter().map(field).collect();
    if let Target::Room(room) = target {
        fields.extend(turn.world().room(room).details.iter().map(|detail| FormField {
            name: format!("detail {}", quoted(&detail.keyword)),
            help: "shown to someone who looks at it",
            input: Input::Block,
            value: detail.text.clone().into(),
            choices: Vec::new(),
        }));
    }
    Ok(Form { about: form_target(turn, target), fields, errors: errors_of(turn, target) })
}

fn errors_of(turn: &Turn, target: Target) -> Vec<ScriptError> {
    if matches!(target, Target::Exit(_) | Target::Global) {
        return Vec::new();
    }
    let (world, thing) = (turn.world(), target.thing());
    let (what, changed) =
        (world.describe(thing), world.edits_of(thing).next_back().map(|id| world.read::<Edit>(id).time));
    let entries = world.read::<Log>(world.area_of(thing)).entries.iter().rev();
    (entries.filter(|entry| entry.is_error && entry.thing == what && Some(entry.time) >= changed).take(3))
        .map(|entry| ScriptError { line: entry.line, text: entry.text.clone() })
        .collect()
}

pub(super) fn form_target(turn: &Turn, target: Target) -> FormTarget {
    let title = match target {
        Target::Exit(exit) => text::capitalised(turn.world().exit_name(exit)),
        Target::Global => "The whole world".to_string(),
        _ => turn.world().name_of(target.thing()).to_string(),
    };
    FormTarget { target: spelled(turn, target), kind: target.noun(), title }
}
