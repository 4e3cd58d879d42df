//! The original's menus, made from the table of fields.

use text::Table;
use world::{ObjectKind, Privileges};

use super::editor::{edit_line, edit_text};
use super::privileges::edit_privileges;
use super::programs::{download_code, list_code, show_mdl_reference, view_program};
use super::show::{delete_and_tell, show_target};
use crate::commands::building::one_line::change_field;
use crate::edit::apply::apply;
use crate::edit::fields::code::{CODE, TRUST};
use crate::edit::fields::field::Field;
use crate::edit::fields::object::questions_of;
use crate::edit::fields::value::{Input, Value};
use crate::edit::programs::ensure_program;
use crate::edit::target::{Target, described, need_to_edit, spelled};
use crate::outcome::Outcome;
use crate::runtime::{OpenQuestion, Turn};
use crate::words::menu_key;

/// A key that is not simply a field.
struct Action {
    key: char,
    help: &'static str,
    run: fn(&mut Turn, Target) -> Outcome,
}

const VIEW: Action = Action { key: 'v', help: "view the settings", run: view };
const HOOK: Action = Action { key: 'c', help: "the menu of its hook, which is its program", run: open_code_menu };
const KIND_QUESTIONS: Action =
    Action { key: 'p', help: "the power, experience or spell that its kind needs", run: ask_kind_questions };
const DELETE: Action = Action { key: 'd', help: "delete it and leave", run: delete_from_menu };
const CODE_ACTIONS: [Action; 5] = [
    Action { key: 'l', help: "list the program", run: |turn, target| list_code(turn, target.thing()) },
    Action { key: 'o', help: "download the program", run: |turn, target| download_code(turn, target.thing()) },
    Action {
        key: 'b',
        help: "block the program",
        run: |turn, target| change_field(turn, target, target.field("runnable")?, Value::of("no")),
    },
    Action {
        key: 'f',
        help: "free the program",
        run: |turn, target| change_field(turn, target, target.field("runnable")?, Value::of("yes")),
    },
    Action { key: 'c', help: "a summary of MDL", run: |turn, _| show_mdl_reference(turn, "") },
];
const VIEW_PROGRAM: Action = Action {
    key: 'v',
    help: "view the program's flags and statistics",
    run: |turn, target| {
        view_program(turn, target.thing());
        Ok(())
    },
};

#[derive(Clone, Copy)]
struct Menu {
    target: Target,
    /// Whether this is the menu of a hook or the global code, and not of the thing itself.
    of_code: bool,
}

impl Menu {
    fn fields(self) -> Vec<&'static Field> {
        let parts = self.target.field_list().parts;
        match self.target {
            Target::Global => CODE.iter().collect(),
            _ if self.of_code => CODE.iter().chain(TRUST).collect(),
            Target::Monster(_) | Target::Spell(_) => parts.iter().rev().copied().flatten().collect(),
            Target::Room(_) | Target::Object(_) => parts[..2].iter().copied().flatten().collect(),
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

pub fn open_menu(turn: &mut Turn, target: Target) -> Outcome {
    need_to_edit(turn, target)?;
    turn.hint(format!(
        "This is the menu of {}. Changes are saved at once. Type h for its keys and q to leave.",
        described(turn.world(), target)
    ));
    show_menu(turn, Menu { target, of_code: false })
}

/// Makes an empty program if there is none.
pub fn open_code_menu(turn: &mut Turn, target: Target) -> Outcome {
    apply(turn, format!("gave {} a program", described(turn.world(), target)), None, |turn| {
        Ok(ensure_program(turn, target.thing()))
    })?;
    show_menu(turn, Menu { target, of_code: true })
}

fn show_menu(turn: &mut Turn, menu: Menu) -> Outcome {
    let prompt =
        format!("{}{}> ", text::capitalised(&spelled(turn, menu.target)), if menu.of_code { " code" } else { "" });
    turn.open(
        OpenQuestion::new(prompt, move |turn, line| run_menu_line(turn, menu, line)).during(menu.target.activity()),
    )
}

fn run_menu_line(turn: &mut Turn, menu: Menu, line: Option<&str>) -> Outcome {
    let (key, given) = menu_key(line);
    if matches!(key, Some('e' | 'q')) {
        return Ok(());
    }
    need_to_edit(turn, menu.target).map_err(|stop| refusal!("{} The menu is closed.", stop.message()))?;
    if menu.target == Target::Global {
        turn.need(Privileges::MANAGER)?;
    }
    show_menu(turn, menu)?;
    let Some(key) = key else { return Ok(()) };
    if let Some(field) = menu.fields().into_iter().find(|field| field.key == Some(key)) {
        return ask_for_field(turn, menu.target, field, given);
    }
    match menu.actions().into_iter().find(|action| action.key == key) {
        Some(action) => return (action.run)(turn, menu.target),
        None if matches!(key, 'h' | '?') => turn.tell(menu.help()),
        None => refuse!("This menu has no such key. Type h for its keys, or q to leave."),
    }
    Ok(())
}

/// Asks in the way that suits the field, unless the value came with the key.
pub fn ask_for_field(turn: &mut Turn, target: Target, field: &'static Field, given: &str) -> Outcome {
    (field.allowed)(turn, target)?;
    let present = (field.get)(turn, target);
    let change = move |turn: &mut Turn, value: Value| change_field(turn, target, field, value);
    match field.input {
        Input::Flag => change(turn, Value::of(if present.words() == "yes" { "no" } else { "yes" })),
        Input::Block => {
            turn.tell(format!("{}.", text::capitalised(field.help)));
            edit_text(turn, &present.into_text().unwrap_or_default(), None, move |turn, text| change(turn, text.into()))
        }
        Input::Line => {
            turn.hint(format!("One line, {}. * is none, *** the game's own wording, and ** keeps it.", field.help));
            let present = if let Value::Written(line) = &present { line.as_str() } else { "" };
            let question =
                edit_line(turn, "Line: ".to_string(), present, move |turn, line| match line.map(str::trim_end) {
                    None => turn.never_mind(),
                    Some("" | "*") => change(turn, Value::None),
                    Some("***") => change(turn, Value::Default),
                    Some(line) => change(turn, Value::of(line)),
                });
            turn.open(question)
        }
        Input::Code | Input::Lua | Input::Book | Input::Messages => {
            turn.hint("Type or paste it all, then ** on a line of its own.");
            turn.read_pasted(move |turn, pasted| {
                if pasted.trim().is_empty() && field.input == Input::Book {
                    turn.never_mind()
                } else {
                    change(turn, Value::of(pasted.trim_end()))
                }
            })
        }
        Input::Privileges => {
            let held = if let Target::Monster(monster) = target {
                turn.world().person(monster).privileges
            } else {
                Privileges::NONE
            };
            edit_privileges(turn, held, turn.privileges_of(turn.me()), move |turn, set| {
                change(turn, Value::from_typed(&set.to_string()))
            })
        }
        _ if given.is_empty() || field.always_asks => ask_for_word(turn, target, field, &[]),
        _ => take_word(turn, target, field, given),
    }
}

/// `later` are the fields to ask for next, whatever the answer.
fn ask_for_word(turn: &mut Turn, target: Target, field: &'static Field, later: &'static [&'static str]) -> Outcome {
    let clears = if field.input == Input::Name { " * is none." } else { "" };
    let present = if field.input == Input::Action {
        String::new()
    } else {
        format!(" It is now {}.", (field.get)(turn, target).as_typed())
    };
    turn.hint(format!("{}.{present}{clears}", text::capitalised(field.help)));
    turn.open(OpenQuestion::new(format!("{}? ", text::capitalised(field.name)), move |turn, answer| {
        let outcome = match answer.map(str::trim) {
            Some("") if field.name == "alias" => change_field(turn, target, field, Value::None),
            None | Some("") => turn.never_mind(),
            Some(answer) => take_word(turn, target, field, answer),
        };
        turn.report(outcome);
        later.split_first().map_or(Ok(()), |(next, later)| ask_for_word(turn, target, target.field(next)?, later))
    }))
}

fn take_word(turn: &mut Turn, target: Target, field: &'static Field, word: &str) -> Outcome {
    turn.attempt(word, move |turn, word| {
        change_field(turn, target, field, Value::of(word))?;
        (field.then)(turn, target).map_or(Ok(()), |next| ask_for_word(turn, target, target.field(next)?, &[]))
    })
}

fn ask_kind_questions(turn: &mut Turn, target: Target) -> Outcome {
    let kind = if let Target::Object(object) = target { turn.world().object(object).kind } else { ObjectKind::Plain };
    let (first, later) = questions_of(kind)
        .split_first()
        .ok_or_else(|| refusal!("An object of kind {kind} has nothing more to set."))?;
    ask_for_word(turn, target, target.field(first)?, later)
}

fn delete_from_menu(turn: &mut Turn, target: Target) -> Outcome {
    match target {
        Target::Spell(_) => delete_and_tell(turn, target)?,
        _ => change_field(turn, target, target.field("code")?, Value::None)?,
    }
    turn.close_question()
}

fn view(turn: &mut Turn, target: Target) -> Outcome {
    show_target(turn, target);
    Ok(())
}
