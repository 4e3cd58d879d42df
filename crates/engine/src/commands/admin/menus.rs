//! How the manager's menus work.

use text::Table;
use world::Privileges;

use crate::actions::accounts::audit;
use crate::commands::command::Run;
use crate::outcome::Outcome;
use crate::runtime::session::Activity;
use crate::runtime::{OpenQuestion, Turn};

const MAINTENANCE: Activity = Activity::shielded("doing system maintenance");

/// A key of one of the manager's menus. The rest of the line is its argument.
pub struct MenuKey {
    key: char,
    help: &'static str,
    /// This is asked when the argument is missing.
    question: Option<&'static str>,
    run: Run,
}

pub const fn entry(key: char, help: &'static str, run: Run) -> MenuKey {
    MenuKey { key, help, question: None, run }
}

pub const fn asking(key: char, help: &'static str, question: &'static str, run: Run) -> MenuKey {
    MenuKey { key, help, question: Some(question), run }
}

pub struct SystemMenu {
    pub prompt: &'static str,
    pub entries: &'static [MenuKey],
    /// These keys of the original did chores that no longer exist.
    pub obsolete: &'static str,
}

/// Returns the line's first character in lower case, and the rest of the line.
pub fn key_and_argument(line: &str) -> (Option<char>, &str) {
    let mut characters = line.trim().chars();
    (characters.next().map(|key| key.to_ascii_lowercase()), characters.as_str().trim())
}

/// Tells a manager what they have done. `action` is in the past tense, as in "muted ann".
pub fn confirm(turn: &mut Turn, action: String) -> Outcome {
    turn.tell(format!("You have {action}."));
    Ok(())
}

pub fn audit_and_confirm(turn: &mut Turn, action: String) -> Outcome {
    audit(turn, &action);
    confirm(turn, action)
}

pub fn open_system_menu(turn: &mut Turn, menu: &'static SystemMenu) -> Outcome {
    turn.hint("Type ? for the keys and q to leave.");
    show_system_menu(turn, menu)
}

fn show_system_menu(turn: &mut Turn, menu: &'static SystemMenu) -> Outcome {
    let question = OpenQuestion::new(menu.prompt, move |turn, line| {
        let Some(line) = line.filter(|line| !matches!(key_and_argument(line).0, Some('e' | 'q'))) else {
            return Ok(());
        };
        turn.need(Privileges::MANAGER)?;
        show_system_menu(turn, menu)?;
        run_system_menu_line(turn, menu, line)
    });
    turn.open(question.during(MAINTENANCE))
}

pub fn run_system_menu_line(turn: &mut Turn, menu: &'static SystemMenu, line: &str) -> Outcome {
    let (Some(key), argument) = key_and_argument(line) else { return Ok(()) };
    let Some(entry) = menu.entries.iter().find(|entry| entry.key == key) else {
        require!(!menu.obsolete.contains(key), "That chore is no longer needed. Type ? for the keys.");
        require!(matches!(key, '?' | 'h'), "This menu has no such key. Type ? for its keys, or q to leave.");
        let mut table = Table::default();
        menu.entries.iter().for_each(|entry| table.row([entry.key.to_string(), entry.help.to_string()]));
        table.row(["q", "leave the menu (or e)"]);
        turn.tell(table);
        return Ok(());
    };
    let run = move |turn: &mut Turn, argument: &str| {
        turn.need(Privileges::MANAGER).and_then(|()| (entry.run)(turn, argument))
    };
    match entry.question {
        Some(question) => turn.given_or_ask(argument, question, run),
        None => turn.attempt(argument, run),
    }
}

pub fn tell_findings(turn: &mut Turn, findings: Vec<String>) -> Outcome {
    findings.into_iter().for_each(|finding| turn.tell(finding));
    Ok(())
}
