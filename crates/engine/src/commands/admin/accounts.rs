//! What the `system` menu does to accounts.

use text::Table;
use world::PersonId;

use super::menus::{confirm, key_and_argument};
use crate::commands::building::privileges::edit_privileges;
use crate::commands::paging::{search_in, tell_page};
use crate::operations::Operation;
use crate::operations::account_settings::{self as settings, need_absent};
use crate::operations::accounts::{
    AccountFilter, AccountRow, ListAccounts, ResetPassword, SetPrivileges, character_of, grantable_privileges,
};
use crate::outcome::Outcome;
use crate::output::PromptKind;
use crate::runtime::{OpenQuestion, Turn};
use crate::view::names::{any_room, experience_named};
use crate::view::players::user_named;
use crate::view::rights::need_authority_over;
use crate::view::usage::{Usage, usage_of};
use crate::words::first_word;

struct AccountSetting {
    key: char,
    name: &'static str,
    help: &'static str,
    /// Reads the typed value and sets it. Returns what was done, in words.
    set: fn(&mut Turn, PersonId, &str) -> Outcome<String>,
}

const SETTINGS: [AccountSetting; 5] = [
    AccountSetting { key: 'a', name: "Health", help: "health", set: set_account_health },
    AccountSetting { key: 'r', name: "Room quota", help: "room quota", set: set_room_quota },
    AccountSetting { key: 'n', name: "Name", help: "the character's name", set: set_character_name },
    AccountSetting { key: 'p', name: "Password", help: "password", set: set_account_password },
    AccountSetting {
        key: 'l',
        name: "Level or experience",
        help: "level, with the privileges that the levels up to it grant",
        set: set_account_level,
    },
];

/// What is no number at all is refused like one that is out of range.
fn number_in(typed: &str) -> i32 {
    typed.parse().unwrap_or(-1)
}

fn character_named(turn: &Turn, typed: &str) -> Outcome<PersonId> {
    let user = user_named(turn, typed)?;
    need_authority_over(turn, &user)?;
    character_of(turn, &user)
}

pub fn list_characters(turn: &mut Turn, argument: &str) -> Outcome {
    let search = search_in(argument);
    let command = format!("w {}", search.words.as_deref().unwrap_or_default());
    let page = ListAccounts { only: Some(AccountFilter::Characters), search }.run(turn)?;
    let mut table = Table::new(&["Account", "Made by", "Name", "Level"]);
    page.rows.iter().for_each(|row| table.row([&row.account, &row.made_by, &row.name, &row.level]));
    tell_page(turn, &page, table, "There are no such accounts.", &command);
    Ok(())
}

fn list_privileges(turn: &mut Turn, argument: &str) -> Outcome {
    let search = search_in(argument);
    let command = format!("a all {}", search.words.as_deref().unwrap_or_default());
    let page = ListAccounts { only: None, search }.run(turn)?;
    tell_page(turn, &page, AccountRow::table(&page.rows), "There are no such accounts.", &command);
    Ok(())
}

pub fn edit_account_menu(turn: &mut Turn, typed: &str) -> Outcome {
    let person = character_named(turn, typed)?;
    need_absent(turn, person)?;
    view_account(turn, person);
    show_account_menu(turn, person)
}

fn show_account_menu(turn: &mut Turn, person: PersonId) -> Outcome {
    turn.open(OpenQuestion::new(format!("Account {}> ", turn.user_of(person)), move |turn, line| {
        let (key, value) = key_and_argument(line.unwrap_or("q"));
        if matches!(key, Some('e' | 'q')) {
            return Ok(());
        }
        show_account_menu(turn, person)?;
        match (SETTINGS.iter().find(|setting| Some(setting.key) == key), key) {
            (Some(setting), _) => return ask_for_setting(turn, person, setting, value),
            (_, Some('v')) => view_account(turn, person),
            (_, Some(_)) => {
                let mut table = Table::plain(&[["v", "view the account"], ["q", "leave the menu (or e)"]]);
                table.rows.splice(
                    ..0,
                    SETTINGS.iter().map(|setting| vec![setting.key.to_string(), setting.help.to_string()]),
                );
                turn.tell(table);
            }
            (_, None) => {}
        }
        Ok(())
    }))
}

fn ask_for_setting(turn: &mut Turn, person: PersonId, setting: &'static AccountSetting, given: &str) -> Outcome {
    let apply = move |turn: &mut Turn, value: &str| {
        need_absent(turn, person)?;
        let action = (setting.set)(turn, person, value)?;
        confirm(turn, format!("{action} for {}", turn.user_of(person)))
    };
    let kind = if setting.key == 'p' { PromptKind::Secret } else { PromptKind::Question };
    if given.is_empty() {
        turn.open(OpenQuestion::simple(format!("{}? ", setting.name), apply).kind(kind))
    } else {
        apply(turn, given)
    }
}

fn view_account(turn: &mut Turn, id: PersonId) {
    let (person, level) = (turn.world().person(id), turn.level_of(id));
    let Usage { rooms, accepts, .. } = usage_of(turn.world(), turn.user_of(id));
    turn.tell(Table::plain(&[
        ["Account", turn.user_of(id)],
        ["Name", &person.name],
        ["Level", &format!("{}, with {} experience", level.name, person.experience)],
        ["Health", &format!("{} of {}", turn.world().body(id).health, level.health)],
        ["Privileges", &person.privileges.to_string()],
        ["Rooms", &format!("{rooms} of {}, with {}", person.room_quota, text::count(accepts, "open accept"))],
    ]));
}

fn set_account_health(turn: &mut Turn, person: PersonId, typed: &str) -> Outcome<String> {
    let health = number_in(typed);
    settings::set_health(turn, person, health).map(|()| format!("set health {health}"))
}

fn set_room_quota(turn: &mut Turn, person: PersonId, typed: &str) -> Outcome<String> {
    let quota = number_in(typed);
    settings::set_room_quota(turn, person, quota).map(|()| format!("set room quota {quota}"))
}

fn set_character_name(turn: &mut Turn, person: PersonId, typed: &str) -> Outcome<String> {
    settings::rename_character(turn, person, typed).map(|name| format!("set the name {name}"))
}

fn set_account_password(turn: &mut Turn, person: PersonId, typed: &str) -> Outcome<String> {
    ResetPassword { account: turn.user_of(person).to_string(), password: typed.to_string() }.run(turn)?;
    Ok("asked for a new password".to_string())
}

fn set_account_level(turn: &mut Turn, person: PersonId, typed: &str) -> Outcome<String> {
    let experience = experience_named(turn, typed)?;
    let level = settings::set_experience(turn, person, experience)?;
    Ok(format!("set level {} ({experience} experience)", level.name))
}

pub fn edit_account_privileges(turn: &mut Turn, typed: &str) -> Outcome {
    let (word, rest) = first_word(typed);
    if word == "*" || word.eq_ignore_ascii_case("all") {
        return list_privileges(turn, rest);
    }
    let person = character_named(turn, typed)?;
    let (account, held) = (turn.user_of(person).to_string(), turn.world().person(person).privileges);
    edit_privileges(turn, held, grantable_privileges(turn), move |turn, privileges| {
        let row = SetPrivileges { account, privileges }.run(turn)?;
        confirm(turn, format!("set the privileges of {} to {}", row.account, row.privileges))
    })
}

pub fn move_account(turn: &mut Turn, typed: &str) -> Outcome {
    let person = character_named(turn, typed)?;
    need_absent(turn, person)?;
    turn.ask("To which room? ", move |turn, name| {
        let room = any_room(turn, name)?;
        settings::move_character(turn, person, room)?;
        confirm(turn, format!("moved {} to {}", turn.user_of(person), turn.world().room(room).name))
    })
}

pub fn delete_account(turn: &mut Turn, typed: &str) -> Outcome {
    let user = user_named(turn, typed)?;
    settings::delete_account(turn, &user)?;
    confirm(turn, format!("deleted the account {user}"))
}

pub fn disown_everything(turn: &mut Turn, typed: &str) -> Outcome {
    let user = user_named(turn, typed)?;
    let disowned = settings::disown_everything(turn, &user)?;
    disowned.things.iter().for_each(|thing| turn.tell(format!("The {} is disowned.", turn.world().describe(*thing))));
    let (things, programs) = (text::count(disowned.things.len(), "thing"), text::count(disowned.programs, "program"));
    confirm(turn, format!("disowned {things} of {user}, with {programs}"))
}
