//! Showing builders what they have built.

use super::fields::{Field, Input, Value};
use crate::prelude::*;

/// How many things one `show` describes.
const SHOWN: usize = 200;

impl Engine {
    pub(crate) fn show_rooms(&mut self, list: &str) -> Outcome {
        let rooms = match list {
            "" => vec![self.here()],
            list => select_some(
                list.trim_matches('"'),
                &self.all_room_names().collect::<Vec<_>>(),
                "There is no room called {}.",
            )?,
        };
        self.show_targets(rooms.into_iter().map(Target::Room).collect())
    }

    pub(crate) fn show_objects(&mut self, list: &str) -> Outcome {
        self.given_or_ask(list.trim_matches('"'), "Which object? ", |engine, list| {
            engine.show_targets(engine.any_objects(list)?.into_iter().map(Target::Object).collect())
        })
    }

    pub(crate) fn show_monsters(&mut self, list: &str) -> Outcome {
        self.given_or_ask(list.trim_matches('"'), "Which monster? ", |engine, list| {
            let monsters = select_some(
                list,
                &engine.person_names(engine.monsters_in(engine.here())),
                "There is no monster called {} here.",
            )?;
            engine.show_targets(monsters.into_iter().map(Target::Monster).collect())
        })
    }

    pub(crate) fn show_global(&mut self) -> Outcome {
        require!(
            self.privileges_of(self.me).has_any(Privileges::GLOBAL | Privileges::MANAGER),
            "That needs the Global or the Manager privilege."
        );
        self.show_fields(Target::Global);
        Ok(())
    }

    pub(crate) fn show_exits(&mut self, typed: &str) -> Outcome {
        let here = self.here();
        if !typed.is_empty() {
            let target = Target::Exit(here, direction(typed)?);
            self.need_to_edit(target)?;
            return self.show_targets(vec![target]);
        }
        let shown = |(direction, exit): &(Direction, &Exit)| {
            exit.is_open_accept() || (exit.to.is_some() && self.may_alter_exit(here, *direction))
        };
        let mut table = Table::default();
        self.room()
            .exits
            .iter()
            .filter(shown)
            .for_each(|(direction, _)| table.row([direction.to_string(), self.exit_summary(here, direction)]));
        self.tell_listing(table, "No exit here is yours to alter or open for linking.");
        Ok(())
    }

    fn show_targets(&mut self, targets: Vec<Target>) -> Outcome {
        match targets[..] {
            [only] => self.show_target(only),
            _ => targets.into_iter().take(SHOWN).for_each(|target| self.tell(self.summary(target))),
        }
        Ok(())
    }

    pub(super) fn show_target(&mut self, target: Target) {
        self.tell(self.summary(target));
        // `set room` means the room that one stands in, so another room's fields could not be pasted back.
        if !matches!(target, Target::Room(room) if room != self.here()) {
            self.show_fields(target);
        }
    }

    fn summary(&self, target: Target) -> String {
        let thing = target.thing();
        let mut facts = vec![format!("The {} belongs to {}", self.world.describe(thing), self.world.owner_of(thing))];
        match target {
            Target::Exit(room, direction) => {
                return format!("The exit {direction}: {}.", self.exit_summary(room, direction));
            }
            Target::Object(id) if self.may_use(thing) => {
                let object = self.world.object(id);
                facts.push(format!(
                    "it is of kind {} and has {}",
                    object.kind,
                    text::count(self.world.copies(id), "copy")
                ));
                facts.extend(object.sticky.then(|| "it is sticky".to_string()));
                facts.extend(object.get_needs.map(|needed| format!("taking it needs {}", self.a(needed))));
                facts.extend(object.use_needs.map(|needed| format!("using it needs {}", self.a(needed))));
                facts.extend(object.use_place.map(|room| format!("it works only in {}", self.world.room(room).name)));
                facts.extend((!object.use_alias.is_empty()).then(|| format!("its use alias is {}", object.use_alias)));
            }
            Target::Monster(id) => {
                let author = &self.program_at(thing).author;
                let knows = !author.is_empty() && (self.controls(thing) || author == self.user());
                facts.extend(knows.then(|| format!("its code is by {author}")));
                facts.extend(self.controls(thing).then(|| format!("its level is {}", self.level_of(id).name)));
            }
            _ => {}
        }
        facts.join("; ") + "."
    }

    fn exit_summary(&self, id: RoomId, direction: Direction) -> String {
        let room = self.world.room(id);
        let exit = &room.exits[direction];
        let mut facts = vec![match exit.to {
            Some(to) => format!("to {}, kind {}", self.world.room(to).name, exit.kind),
            None if exit.is_open_accept() => "open for anyone to link to".to_string(),
            None => "not linked".to_string(),
        }];
        facts.extend(exit.key.map(|key| format!("key {}", self.world.object(key).name)));
        facts.extend((!exit.alias.is_empty()).then(|| format!("alias \"{}\"", exit.alias)));
        let flags = [
            (exit.requires_alias, "alias required"),
            (exit.kind == ExitKind::Timed, if self.is_odd_minute() { "open just now" } else { "shut just now" }),
            (!exit.hidden.is_none(), "hidden"),
            (exit.requires_verb, "not after go"),
            (!exit.autolook, "no look on arrival"),
        ];
        facts.extend(flags.into_iter().filter(|(on, _)| *on).map(|(_, words)| words.to_string()));
        facts.extend((room.trapdoor == Some(direction)).then(|| format!("trapdoor {}%", room.trap_chance)));
        facts.join(", ")
    }

    /// The fields that the player may change, with their values. A thing without a program has no flags for one.
    pub(crate) fn editable_fields(&self, target: Target) -> Vec<(&'static Field, Value)> {
        let has_program = self.world.program_of(target.thing()).is_some();
        let applies = |field: &&Field| {
            field.input != Input::Action && (has_program || !["runnable", "privileged"].contains(&field.name))
        };
        let fields = target.sheet().all_fields().filter(applies).filter(|field| (field.allowed)(self, target).is_ok());
        fields.map(|field| (field, (field.get)(self, target))).collect()
    }

    /// As `set` commands that can be pasted back, for a target that the player may edit.
    pub(crate) fn show_fields(&mut self, target: Target) {
        if self.need_to_edit(target).is_err() {
            return;
        }
        let mut fields: Vec<(String, Value)> =
            self.editable_fields(target).into_iter().map(|(field, value)| (field.name.to_string(), value)).collect();
        if let Target::Room(room) = target {
            let details = self.world.room(room).details.iter();
            fields.extend(
                details.map(|detail| (format!("detail {}", quoted(&detail.keyword)), detail.text.clone().into())),
            );
        }
        let (spelled, mut commands) = (self.spelled(target), String::new());
        for (name, value) in fields {
            commands += &match value {
                Value::Written(text) if text.contains('\n') || name == "code" => {
                    format!("set {spelled} {name} <<\n{text}\n**\n")
                }
                value => format!("set {spelled} {name} {}\n", value.as_typed()),
            };
        }
        self.tell(Block::code(&commands));
        if !matches!(target, Target::Exit(..)) && self.controls(target.thing()) {
            self.view_program(target.thing());
        }
    }
}
