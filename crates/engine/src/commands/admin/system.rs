//! The manager's `system` menu, and the audit trail.

use text::Table;

use super::accounts::{
    delete_account, disown_everything, edit_account_menu, edit_account_privileges, list_characters, move_account,
};
use super::menus::{SystemMenu, asking, entry, open_system_menu, run_system_menu_line, tell_findings};
use super::moderation::kick;
use super::subsystem::SUBSYSTEM;
use crate::commands::command::Command;
use crate::commands::paging::{split_page, tell_page};
use crate::operations::Operation;
use crate::operations::moderation::{ListAudit, need_to_kick};
use crate::operations::paging::Search;
use crate::outcome::Outcome;
use crate::repair;
use crate::runtime::{OpenQuestion, Turn};
use crate::view::players::leading_player;

pub const COMMANDS: &[Command] = &[
    Command::new(&["system"], "", |turn, _| open_system_menu(turn, &SYSTEM))
        .for_managers()
        .help("Open the manager's menu: accounts, privileges, announcements, shutdown and the global code.", "system"),
    Command::added(&["audit"], "[WORDS] [page NUMBER]", show_audit)
        .for_managers()
        .help("Show the latest that managers have done, or the entries that have some words.", "@audit ban"),
];

const AUDIT_SHOWN: usize = 40;

const WHICH_ACCOUNT: &str = "Which account? ";

const SYSTEM: SystemMenu = SystemMenu {
    prompt: "System> ",
    entries: &[
        entry('w', "list the accounts", list_characters),
        asking('1', "edit an account that is not playing", WHICH_ACCOUNT, edit_account_menu),
        asking('a', "edit an account's privileges; `a all` lists everyone's", WHICH_ACCOUNT, edit_account_privileges),
        asking('m', "move an account that is not playing to another room", WHICH_ACCOUNT, move_account),
        asking('k', "delete an account; its id stays reserved", WHICH_ACCOUNT, delete_account),
        asking('d', "disown all that an account owns", WHICH_ACCOUNT, disown_everything),
        asking('t', "throw a player out", "Throw out whom? ", ask_why_to_throw_out),
        entry('v', "count what the world holds", |turn, _| tell_findings(turn, repair::counts(turn.world()))),
        entry('c', "the subsystem: announce, shut down, block, claim, global code", |turn, line| match line {
            "" => open_system_menu(turn, &SUBSYSTEM),
            line => run_system_menu_line(turn, &SUBSYSTEM, line),
        }),
    ],
    obsolete: "problh",
};

fn show_audit(turn: &mut Turn, argument: &str) -> Outcome {
    let (words, page) = split_page(argument);
    let search = Search { words: Some(words.to_string()), page, per_page: Some(AUDIT_SHOWN) };
    let page = ListAudit { search }.run(turn)?;
    let mut table = Table::new(&["When", "Who", "What"]);
    page.rows.iter().rev().for_each(|row| table.row([&row.time, &row.account, &row.action]));
    tell_page(turn, &page, table, "The audit trail has nothing like that.", &format!("@audit {words}"));
    Ok(())
}

fn ask_why_to_throw_out(turn: &mut Turn, name: &str) -> Outcome {
    let (player, _) = leading_player(turn, name)?;
    need_to_kick(turn, player)?;
    turn.open(OpenQuestion::new("With what message? ", move |turn, message| match message {
        Some(message) => kick(turn, player, message.trim()),
        None => turn.never_mind(),
    }))
}
