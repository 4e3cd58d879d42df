//! The commands that work on any kind of thing.

use world::{Exit, Namespace};

use super::menu::open_menu;
use super::monsters::{BEAR, ERASE, invent_spell};
use super::objects::{DESTROY, MAKE};
use super::rooms::{FORM, ZAP};
use super::show::delete_and_tell;
use crate::commands::command::{Command, Run, run_command};
use crate::edit::target::{Target, is_exact_name, parse_target};
use crate::matching::{by_prefix, keyword};
use crate::outcome::Outcome;
use crate::runtime::Turn;
use crate::view::names::{any_monster, any_object, any_thing};
use crate::words::{after_word, first_word, unquoted};

pub const COMMANDS: &[Command] = &[
    Command::new(&["customize"], "[DIRECTION | OBJECT | MONSTER]", customize)
        .not_while_hiding()
        .also(&["edit", "customise"])
        .help(
            "Open the menu of this room, an exit, an object or a monster. `set` changes the same fields in one line.",
            "customize north",
        ),
    Command::new(&["create"], "KIND NAME", create)
        .asks("Create a room, object, monster or spell? ")
        .help("Make a room, object, monster or spell.", "create object brass key"),
    Command::new(&["delete"], "KIND NAME", delete)
        .asks("Delete a room, object, monster or spell? ")
        .never_suggested()
        .help("Remove a room, one copy of an object, a monster, a spell or a library.", "delete monster Wick"),
];

fn create(turn: &mut Turn, argument: &str) -> Outcome {
    run_for_kind(turn, argument, [FORM, MAKE, BEAR], |turn, name| invent_spell(turn, name).map(|_| ()))
}

fn delete(turn: &mut Turn, argument: &str) -> Outcome {
    if let Some(name) = after_word(argument, &["library"]) {
        return delete_and_tell(turn, Target::of(any_thing(turn, Namespace::Library, name)?));
    }
    run_for_kind(turn, argument, [ZAP, DESTROY, ERASE], |turn, name| {
        delete_and_tell(turn, Target::of(any_thing(turn, Namespace::Spell, name)?))
    })
}

fn run_for_kind(turn: &mut Turn, argument: &str, commands: [Command; 3], for_spell: Run) -> Outcome {
    let (kind, name) = first_word(after_word(argument, &["a", "an", "the"]).unwrap_or(argument));
    match by_prefix(kind, ["room", "object", "monster", "spell"].into_iter().enumerate()).one() {
        Some(index) if index < commands.len() => run_command(turn, &commands[index], unquoted(name)),
        Some(_) => turn.given_or_ask(unquoted(name), "Which spell? ", for_spell),
        None => refuse!("Say which kind first: room, object, monster or spell."),
    }
}

fn customize(turn: &mut Turn, argument: &str) -> Outcome {
    let here = turn.here();
    let (word, name) = first_word(argument);
    let target = match (
        turn.world()
            .find_exit(here, unquoted(argument))
            .filter(|exit| exit.direction.number().is_some() || turn.world().has::<Exit>(*exit)),
        keyword(word, &["room", "object", "monster", "spell", "player", "exit"]),
    ) {
        _ if argument.is_empty() => Target::Room(here),
        (Some(exit), _) => Target::Exit(exit),
        _ if is_exact_name(turn, argument) && !name.is_empty() => parse_target(turn, argument)?,
        (_, Some("room")) => parse_target(turn, &format!("room {name}"))?,
        (_, Some("object")) => {
            return turn.given_or_ask(name, "Which object? ", |turn, name| {
                open_menu(turn, Target::Object(any_object(turn, name)?))
            });
        }
        (_, Some("monster")) => {
            return turn.given_or_ask(name, "Which monster? ", |turn, name| {
                open_menu(turn, Target::Monster(any_monster(turn, name)?))
            });
        }
        (_, Some("spell")) => refuse!("To work on a spell, type: set spell NAME"),
        (_, Some("player")) => {
            refuse!("To describe yourself, type self. Managers edit players in the system menu.")
        }
        _ => parse_target(turn, argument)?,
    };
    open_menu(turn, target)
}
