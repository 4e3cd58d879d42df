//! The original's menus, made from the table of fields.

use super::fields::{CODE, Field, Input, TRUST, Value, questions_of};
use crate::prelude::*;

/// A key that is not simply a field.
struct Action {
    key: char,
    help: &'static str,
    run: fn(&mut Engine, Target) -> Outcome,
}

const VIEW: Action = Action { key: 'v', help: "view the settings", run: Engine::view };
const HOOK: Action =
    Action { key: 'c', help: "the menu of its hook, which is its program", run: Engine::open_code_menu };
const KIND_QUESTIONS: Action =
    Action { key: 'p', help: "the power, experience or spell that its kind needs", run: Engine::ask_kind_questions };
const DELETE: Action = Action { key: 'd', help: "delete it and leave", run: Engine::delete_from_menu };
const CODE_ACTIONS: [Action; 5] = [
    Action { key: 'l', help: "list the program", run: |engine, target| engine.list_code(target.thing()) },
    Action { key: 'o', help: "download the program", run: |engine, target| engine.download_code(target.thing()) },
    Action {
        key: 'b',
        help: "block the program",
        run: |engine, target| engine.change_field(target, target.field("runnable")?, Value::of("no")),
    },
    Action {
        key: 'f',
        help: "free the program",
        run: |engine, target| engine.change_field(target, target.field("runnable")?, Value::of("yes")),
    },
    Action { key: 'c', help: "a summary of MDL", run: |engine, _| engine.show_mdl_reference("") },
];
const VIEW_PROGRAM: Action = Action {
    key: 'v',
    help: "view the program's flags and statistics",
    run: |engine, target| {
        engine.view_program(target.thing());
        Ok(())
    },
};

#[derive(Clone, Copy)]
struct Menu {
    target: Target,
    /// The menu of a hook or the global code, and not of the thing itself.
    of_code: bool,
}

impl Menu {
    fn fields(self) -> Vec<&'static Field> {
        let parts = self.target.sheet().parts;
        match self.target {
            Target::Global => CODE.iter().collect(),
            _ if self.of_code => CODE.iter().chain(TRUST).collect(),
            Target::Monster(_) | Target::Spell(_) => parts.iter().rev().copied().flatten().collect(),
            _ => parts[0].iter().collect(),
        }
    }

    fn actions(self) -> Vec<&'static Action> {
        let (own, with_code): (&[Action], bool) = match self.target {
            _ if self.of_code => (&[VIEW_PROGRAM, DELETE], true),
            Target::Room(_) => (&[HOOK, VIEW], false),
            Target::Object(_) => (&[KIND_QUESTIONS, HOOK, VIEW], false),
            Target::Spell(_) => (&[VIEW, DELETE], true),
            target => (&[VIEW], matches!(target, Target::Monster(_))),
        };
        CODE_ACTIONS.iter().filter(|_| with_code).chain(own).collect()
    }

    fn help(self) -> Table {
        let mut table = Table::default();
        for field in self.fields() {
            field
                .key
                .into_iter()
                .for_each(|key| table.row([key.to_string(), format!("{}: {}", field.name, field.help)]));
        }
        self.actions().into_iter().for_each(|action| table.row([action.key.to_string(), action.help.to_string()]));
        table.row(["q", "leave the menu (or e)"]);
        table
    }
}

impl Engine {
    pub(super) fn open_menu(&mut self, target: Target) -> Outcome {
        self.need_to_edit(target)?;
        self.hint(format!(
            "This is the menu of {}. Changes are saved at once. Type h for its keys and q to leave.",
            self.described(target)
        ));
        self.show_menu(Menu { target, of_code: false })
    }

    /// Makes an empty program if there is none.
    pub(crate) fn open_code_menu(&mut self, target: Target) -> Outcome {
        self.build(format!("gave {} a program", self.described(target)), None, |engine| {
            Ok(engine.ensure_program(target.thing()))
        })?;
        self.show_menu(Menu { target, of_code: true })
    }

    fn show_menu(&mut self, menu: Menu) -> Outcome {
        let prompt =
            format!("{}{}> ", text::capitalised(&self.spelled(menu.target)), if menu.of_code { " code" } else { "" });
        self.open(
            Question::new(prompt, move |engine, line| engine.obey_menu(menu, line)).during(menu.target.activity()),
        )
    }

    fn obey_menu(&mut self, menu: Menu, line: Option<&str>) -> Outcome {
        let (key, given) = menu_key(line);
        if matches!(key, Some('e' | 'q')) {
            return Ok(());
        }
        self.need_to_edit(menu.target).map_err(|stop| refusal!("{} The menu is closed.", stop.message()))?;
        if menu.target == Target::Global {
            self.need(Privileges::MANAGER)?;
        }
        self.show_menu(menu)?;
        let Some(key) = key else { return Ok(()) };
        if let Some(field) = menu.fields().into_iter().find(|field| field.key == Some(key)) {
            return self.ask_for_field(menu.target, field, given);
        }
        match menu.actions().into_iter().find(|action| action.key == key) {
            Some(action) => return (action.run)(self, menu.target),
            None if matches!(key, 'h' | '?') => self.tell(menu.help()),
            None => refuse!("This menu has no such key. Type h for its keys, or q to leave."),
        }
        Ok(())
    }

    /// Asks in the way that suits the field, unless the value came with the key.
    pub(crate) fn ask_for_field(&mut self, target: Target, field: &'static Field, given: &str) -> Outcome {
        (field.allowed)(self, target)?;
        let present = (field.get)(self, target);
        let change = move |engine: &mut Engine, value: Value| engine.change_field(target, field, value);
        match field.input {
            Input::Flag => change(self, Value::of(if present.words() == "yes" { "no" } else { "yes" })),
            Input::Block => {
                self.tell(format!("{}.", text::capitalised(field.help)));
                self.edit_text(&present.into_text().unwrap_or_default(), None, move |engine, text| {
                    change(engine, text.into())
                })
            }
            Input::Line => {
                self.hint(format!("One line, {}. * is none, *** the game's own wording, and ** keeps it.", field.help));
                let present = if let Value::Written(line) = &present { line.as_str() } else { "" };
                let question =
                    self.edit_line("Line: ".to_string(), present, move |engine, line| match line.map(str::trim_end) {
                        None => engine.never_mind(),
                        Some("" | "*") => change(engine, Value::None),
                        Some("***") => change(engine, Value::Default),
                        Some(line) => change(engine, Value::of(line)),
                    });
                self.open(question)
            }
            Input::Code | Input::Book => {
                self.hint("Type or paste it all, then ** on a line of its own.");
                self.read_pasted(move |engine, pasted| {
                    if pasted.trim().is_empty() && field.input == Input::Book {
                        engine.never_mind()
                    } else {
                        change(engine, Value::of(pasted.trim_end()))
                    }
                })
            }
            Input::Privileges => {
                let held = if let Target::Monster(monster) = target {
                    self.world.person(monster).privileges
                } else {
                    Privileges::NONE
                };
                self.edit_privileges(held, self.privileges_of(self.me), move |engine, set| {
                    change(engine, Value::from_typed(&set.to_string()))
                })
            }
            _ if given.is_empty() || field.always_asks => self.ask_for_word(target, field, &[]),
            _ => self.take_word(target, field, given),
        }
    }

    /// `later` are the fields to ask for next, whatever the answer.
    fn ask_for_word(&mut self, target: Target, field: &'static Field, later: &'static [&'static str]) -> Outcome {
        let clears = if field.input == Input::Name { " * is none." } else { "" };
        let present = if field.input == Input::Action {
            String::new()
        } else {
            format!(" It is now {}.", (field.get)(self, target).as_typed())
        };
        self.hint(format!("{}.{present}{clears}", text::capitalised(field.help)));
        self.open(Question::new(format!("{}? ", text::capitalised(field.name)), move |engine, answer| {
            let outcome = match answer.map(str::trim) {
                Some("") if field.name == "alias" => engine.change_field(target, field, Value::None),
                None | Some("") => engine.never_mind(),
                Some(answer) => engine.take_word(target, field, answer),
            };
            engine.report(outcome);
            later.split_first().map_or(Ok(()), |(next, later)| engine.ask_for_word(target, target.field(next)?, later))
        }))
    }

    fn take_word(&mut self, target: Target, field: &Field, word: &str) -> Outcome {
        self.change_field(target, field, Value::of(word))?;
        (field.then)(self, target).map_or(Ok(()), |next| self.ask_for_word(target, target.field(next)?, &[]))
    }

    fn ask_kind_questions(&mut self, target: Target) -> Outcome {
        let kind = if let Target::Object(object) = target { self.world.object(object).kind } else { ObjectKind::Plain };
        let (first, later) = questions_of(kind)
            .split_first()
            .ok_or_else(|| refusal!("An object of kind {kind} has nothing more to set."))?;
        self.ask_for_word(target, target.field(first)?, later)
    }

    fn delete_from_menu(&mut self, target: Target) -> Outcome {
        match target {
            Target::Spell(spell) => self.delete_spell(spell)?,
            _ => self.change_field(target, target.field("code")?, Value::None)?,
        }
        self.session_mut().questions.pop();
        Ok(())
    }

    fn view(&mut self, target: Target) -> Outcome {
        self.show_target(target);
        Ok(())
    }
}
