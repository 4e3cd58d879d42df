//! The table of fields as forms, for a client that can show them. [`Engine::set_field`] takes the answers.

use serde::Serialize;

use crate::prelude::*;
use crate::{Input, Value};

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

impl Engine {
    /// The room, its linked exits, the objects and monsters here and the player's spells, as far as they may edit them.
    pub fn form_targets(&mut self, player: PersonId) -> Vec<FormTarget> {
        self.acting_as(player, |engine| {
            let here = engine.here();
            let exits = engine
                .room()
                .exits
                .iter()
                .filter(|(_, exit)| exit.to.is_some())
                .map(|(direction, _)| Target::Exit(here, direction));
            let objects: std::collections::BTreeSet<ObjectId> = engine.objects_at_hand().collect();
            let spells =
                engine.world.owned(&engine.as_owner()).filter(|thing| matches!(thing, Thing::Spell(_))).map(Target::of);
            let global = engine
                .privileges_of(player)
                .has_any(Privileges::GLOBAL | Privileges::MANAGER)
                .then_some(Target::Global);
            ([Target::Room(here)].into_iter().chain(exits))
                .chain(objects.into_iter().map(Target::Object))
                .chain(engine.monsters_in(here).map(Target::Monster))
                .chain(spells)
                .chain(global)
                .filter(|target| engine.need_to_edit(*target).is_ok())
                .map(|target| engine.form_target(target))
                .collect()
        })
    }

    pub fn form_of(&mut self, player: PersonId, target: &str) -> Result<Form, String> {
        self.acting_as(player, |engine| {
            let (target, _) = engine.leading_target(target)?;
            engine.need_to_edit(target)?;
            let choices =
                |field: &crate::build::fields::Field| (field.choices)(engine).into_iter().map(String::from).collect();
            let field = |(field, value): (&crate::build::fields::Field, Value)| FormField {
                name: field.name.to_string(),
                help: field.help,
                input: field.input,
                value,
                choices: choices(field),
            };
            let mut fields: Vec<FormField> = engine.editable_fields(target).into_iter().map(field).collect();
            if let Target::Room(room) = target {
                fields.extend(engine.world.room(room).details.iter().map(|detail| FormField {
                    name: format!("detail {}", quoted(&detail.keyword)),
                    help: "shown to someone who looks at it",
                    input: Input::Block,
                    value: detail.text.clone().into(),
                    choices: Vec::new(),
                }));
            }
            Ok(Form { about: engine.form_target(target), fields })
        })
        .map_err(Stop::message)
    }

    fn form_target(&self, target: Target) -> FormTarget {
        let title = match target {
            Target::Exit(_, direction) => text::capitalised(direction.word()),
            Target::Global => "The whole world".to_string(),
            _ => self.world.name_of(target.thing()).to_string(),
        };
        FormTarget { target: self.spelled(target), kind: target.sheet().noun, title }
    }
}
