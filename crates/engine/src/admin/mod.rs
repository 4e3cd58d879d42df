//! The manager's `system` menu, and the audit trail.

mod account_editor;
pub(crate) mod moderation;
mod subsystem;

use crate::prelude::*;

pub(crate) const COMMANDS: &[Command] = &[
    Command::new(&["system"], "", |engine, _| engine.open_system_menu(&SYSTEM))
        .for_managers()
        .help("Open the manager's menu: accounts, privileges, announcements, shutdown and the global code.", "system"),
    Command::added(&["audit"], "[WORD]", Engine::show_audit)
        .for_managers()
        .help("Show the latest that managers have done, or those entries with a word.", "@audit ban"),
];

const AUDIT_KEPT: usize = 10_000;
const AUDIT_SHOWN: usize = 40;
const MAINTENANCE: Activity = Activity::shielded("doing system maintenance");

/// A key of one of the manager's menus. The rest of the line is its argument.
struct Entry {
    key: char,
    help: &'static str,
    /// Asked when the argument is missing.
    question: Option<&'static str>,
    run: Run,
}

const fn entry(key: char, help: &'static str, run: Run) -> Entry {
    Entry { key, help, question: None, run }
}

const fn asking(key: char, help: &'static str, question: &'static str, run: Run) -> Entry {
    Entry { key, help, question: Some(question), run }
}

struct SystemMenu {
    prompt: &'static str,
    entries: &'static [Entry],
    /// The original's keys for chores that no longer exist.
    obsolete: &'static str,
}

const WHICH_ACCOUNT: &str = "Which account? ";

const SYSTEM: SystemMenu = SystemMenu {
    prompt: "System> ",
    entries: &[
        entry('w', "list the accounts", Engine::list_accounts),
        asking('1', "edit an account that is not playing", WHICH_ACCOUNT, Engine::edit_account_menu),
        asking(
            'a',
            "edit an account's privileges; `a all` lists everyone's",
            WHICH_ACCOUNT,
            Engine::edit_account_privileges,
        ),
        asking('m', "move an account that is not playing to another room", WHICH_ACCOUNT, Engine::move_account),
        asking('k', "delete an account; its id stays reserved", WHICH_ACCOUNT, Engine::delete_account),
        asking('d', "disown all that an account owns", WHICH_ACCOUNT, Engine::disown_everything),
        asking('t', "throw a player out", "Throw out whom? ", Engine::ask_why_to_throw_out),
        entry('v', "count what the world holds", |engine, _| {
            engine.tell_findings(crate::repair::counts(&engine.world))
        }),
        entry('c', "the subsystem: announce, shut down, block, claim, global code", |engine, line| match line {
            "" => engine.open_system_menu(&subsystem::SUBSYSTEM),
            line => engine.obey_system_menu(&subsystem::SUBSYSTEM, line),
        }),
    ],
    obsolete: "problh",
};

/// The first character in lower case, and the rest.
fn key_and_argument(line: &str) -> (Option<char>, &str) {
    let mut characters = line.trim().chars();
    (characters.next().map(|key| key.to_ascii_lowercase()), characters.as_str().trim())
}

impl Engine {
    pub(crate) fn audit(&mut self, action: &str) {
        self.world.add(AuditEntry {
            time: self.unix_time(),
            user: self.user().to_string(),
            action: action.to_string(),
        });
        let surplus = self.world.all::<AuditEntry>().len().saturating_sub(AUDIT_KEPT);
        for id in self.world.all::<AuditEntry>().take(surplus).map(|(id, _)| id).collect::<Vec<_>>() {
            self.world.remove::<AuditEntry>(id);
        }
    }

    /// Audits a deed, and confirms it.
    fn done(&mut self, deed: String) -> Outcome {
        self.audit(&deed);
        self.tell(format!("You have {deed}."));
        Ok(())
    }

    fn show_audit(&mut self, word: &str) -> Outcome {
        let mut table = Table::new(&["When", "Who", "What"]);
        let entries =
            self.world.all::<AuditEntry>().rev().filter(|(_, entry)| entry.action.contains(word) || entry.user == word);
        entries.take(AUDIT_SHOWN).for_each(|(_, entry)| {
            table.row([self.to_local(entry.time).to_string(), entry.user.clone(), entry.action.clone()])
        });
        table.rows.reverse();
        self.tell_listing(table, "The audit trail has nothing like that.");
        Ok(())
    }

    fn open_system_menu(&mut self, menu: &'static SystemMenu) -> Outcome {
        self.hint("Type ? for the keys and q to leave.");
        self.show_system_menu(menu)
    }

    fn show_system_menu(&mut self, menu: &'static SystemMenu) -> Outcome {
        let question = Question::new(menu.prompt, move |engine, line| {
            let Some(line) = line.filter(|line| !matches!(key_and_argument(line).0, Some('e' | 'q'))) else {
                return Ok(());
            };
            engine.need(Privileges::MANAGER)?;
            engine.show_system_menu(menu)?;
            engine.obey_system_menu(menu, line)
        });
        self.open(question.during(MAINTENANCE))
    }

    fn obey_system_menu(&mut self, menu: &'static SystemMenu, line: &str) -> Outcome {
        let (Some(key), argument) = key_and_argument(line) else { return Ok(()) };
        let Some(entry) = menu.entries.iter().find(|entry| entry.key == key) else {
            require!(!menu.obsolete.contains(key), "That chore is no longer needed. Type ? for the keys.");
            require!(matches!(key, '?' | 'h'), "This menu has no such key. Type ? for its keys, or q to leave.");
            let mut table = Table::default();
            menu.entries.iter().for_each(|entry| table.row([entry.key.to_string(), entry.help.to_string()]));
            table.row(["q", "leave the menu (or e)"]);
            self.tell(table);
            return Ok(());
        };
        let run = move |engine: &mut Engine, argument: &str| {
            engine.need(Privileges::MANAGER).and_then(|()| (entry.run)(engine, argument))
        };
        match entry.question {
            Some(question) => self.given_or_ask(argument, question, run),
            None => self.attempt(argument, run),
        }
    }

    fn tell_findings(&mut self, findings: Vec<String>) -> Outcome {
        findings.into_iter().for_each(|finding| self.tell(finding));
        Ok(())
    }

    /// An account id, by the id itself or by its character's name.
    pub(crate) fn user_named(&self, typed: &str) -> Outcome<String> {
        if let Some(user) = self.world.known_user(typed) {
            return Ok(user);
        }
        let users =
            self.world.all::<Person>().filter_map(|(id, person)| Some((id, person.user.as_deref()?.trim_matches('"'))));
        let exact = self.world.find_person(typed).filter(|person| !self.world.person(*person).is_monster());
        let person = match exact.or(by_prefix(typed, users).one()) {
            Some(person) => person,
            None => self.leading_player(&quoted(typed))?.0,
        };
        Ok(self.user_of(person).to_string())
    }

    /// The administrator can be touched by nobody else, or any manager could take that account over.
    fn need_authority_over(&self, user: &str) -> Outcome {
        require!(
            !self.is_administrator_id(user) || self.is_administrator(self.me),
            "Only the administrator can do that to the administrator."
        );
        Ok(())
    }

    fn ask_why_to_throw_out(&mut self, name: &str) -> Outcome {
        let (player, _) = self.leading_player(name)?;
        self.need_to_kick(player)?;
        self.open(Question::new("With what message? ", move |engine, message| match message {
            Some(message) => engine.kick(player, message.trim()),
            None => engine.never_mind(),
        }))
    }
}
