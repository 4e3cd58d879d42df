//! What the `system` menu does to accounts.

use text::Table;
use world::{
    Account, Area, AreaId, Kind, Level, Owner, Person, PersonId, Privileges, Program, ProgramId, Stored, Thing,
};

use super::menus::{done, key_and_argument};
use crate::actions::accounts::{can_log_in, edit_account, request_password};
use crate::commands::building::privileges::edit_privileges;
use crate::edit::apply::apply;
use crate::outcome::Outcome;
use crate::output::PromptKind;
use crate::runtime::{Question, Runtime, Turn};
use crate::view::names::{any_room, experience_named, free_person_name};
use crate::view::players::user_named;
use crate::view::rights::need_authority_over;
use crate::view::usage::{Usage, usage_of};

const MOST_ROOM_QUOTA: i32 = 1000;

struct Setting {
    key: char,
    name: &'static str,
    help: &'static str,
    /// Gives the deed in words.
    set: fn(&mut Turn, PersonId, &str) -> Outcome<String>,
}

const SETTINGS: [Setting; 5] = [
    Setting { key: 'a', name: "Health", help: "health", set: set_account_health },
    Setting { key: 'r', name: "Room quota", help: "room quota", set: set_room_quota },
    Setting { key: 'n', name: "Name", help: "the character's name", set: set_character_name },
    Setting { key: 'p', name: "Password", help: "password", set: set_account_password },
    Setting {
        key: 'l',
        name: "Level or experience",
        help: "level, with the privileges that the levels up to it grant",
        set: set_account_level,
    },
];

fn number_up_to(typed: &str, most: i32) -> Outcome<i32> {
    typed
        .parse()
        .ok()
        .filter(|number| (0..=most).contains(number))
        .ok_or_else(|| refusal!("Give a number from 0 to {most}."))
}

fn character_named(turn: &Turn, typed: &str) -> Outcome<PersonId> {
    let user = user_named(turn, typed)?;
    need_authority_over(turn, &user)?;
    turn.world().character(&user).ok_or_else(|| refusal!("The account {user} has no character."))
}

fn need_absent(turn: &Turn, person: PersonId) -> Outcome {
    require!(turn.world().has::<Person>(person), "That account no longer exists.");
    require!(!turn.is_playing(person), "{} is in the world. Throw them out first.", turn.name_of(person));
    Ok(())
}

pub fn list_accounts(turn: &mut Turn, _: &str) -> Outcome {
    let mut table = Table::new(&["Account", "Made by", "Name", "Level"]);
    for (id, person) in turn.world().all::<Person>().filter(|(_, person)| !person.is_monster()) {
        table.row([turn.user_of(id), &person.created_by, &person.name, &turn.level_of(id).name]);
    }
    turn.tell_listing(table, "There are no accounts.");
    Ok(())
}

pub fn edit_account_menu(turn: &mut Turn, typed: &str) -> Outcome {
    let person = character_named(turn, typed)?;
    need_absent(turn, person)?;
    view_account(turn, person);
    show_account_menu(turn, person)
}

fn show_account_menu(turn: &mut Turn, person: PersonId) -> Outcome {
    turn.open(Question::new(format!("Account {}> ", turn.user_of(person)), move |turn, line| {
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

fn ask_for_setting(turn: &mut Turn, person: PersonId, setting: &'static Setting, given: &str) -> Outcome {
    let apply = move |turn: &mut Turn, value: &str| {
        turn.need(Privileges::MANAGER)?;
        need_absent(turn, person)?;
        let deed = (setting.set)(turn, person, value)?;
        done(turn, format!("{deed} for {}", turn.user_of(person)))
    };
    let kind = if setting.key == 'p' { PromptKind::Secret } else { PromptKind::Question };
    if given.is_empty() {
        turn.open(Question::simple(format!("{}? ", setting.name), apply).kind(kind))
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
    let health = number_up_to(typed, turn.level_of(person).health)?;
    turn.edit_body(person, |body| body.health = health);
    Ok(format!("set health {health}"))
}

fn set_room_quota(turn: &mut Turn, person: PersonId, typed: &str) -> Outcome<String> {
    let quota = number_up_to(typed, MOST_ROOM_QUOTA)?;
    turn.edit(person, |person: &mut Person| person.room_quota = quota);
    Ok(format!("set room quota {quota}"))
}

fn set_character_name(turn: &mut Turn, person: PersonId, typed: &str) -> Outcome<String> {
    let name = free_person_name(turn, typed, Some(person), None)?;
    turn.edit(person, |person: &mut Person| person.name = name.clone());
    Ok(format!("set the name {name}"))
}

/// Whoever knew the old password may have added keys, so those go too.
fn set_account_password(turn: &mut Turn, person: PersonId, typed: &str) -> Outcome<String> {
    let user = turn.user_of(person).to_string();
    request_password(turn, user.clone(), None, typed.to_string())?;
    edit_account(turn, &user, |account| {
        account.ssh_keys.clear();
        account.end_logins();
    });
    Ok("asked for a new password".to_string())
}

fn set_account_level(turn: &mut Turn, person: PersonId, typed: &str) -> Outcome<String> {
    let experience = experience_named(turn, typed)?;
    let (from, to) =
        (turn.rules().level_index(turn.world().person(person).experience), turn.rules().level_index(experience));
    let is_exalted =
        |index: usize| turn.rules().levels[index].hidden || turn.rules().levels[index].experience == i32::MAX;
    require!(
        !(is_exalted(from) || is_exalted(to)) || turn.is_administrator(turn.me()),
        "Only the administrator can give or take a hidden level."
    );
    // A privilege that no level grants was given by hand, so a change of level leaves it alone.
    let granted_by = |levels: &[Level]| levels.iter().fold(Privileges::NONE, |all, level| all | level.grants);
    let given_by_hand = turn.world().person(person).privileges - granted_by(&turn.rules().levels);
    let privileges = given_by_hand | granted_by(&turn.rules().levels[..=to]);
    turn.edit(person, |person: &mut Person| (person.experience, person.privileges) = (experience, privileges));
    let level = turn.rules().levels[to].clone();
    if from != to {
        turn.edit_body(person, |body| body.health = level.good_health());
    }
    Ok(format!("set level {} ({experience} experience)", level.name))
}

pub fn edit_account_privileges(turn: &mut Turn, typed: &str) -> Outcome {
    if typed == "*" || typed.eq_ignore_ascii_case("all") {
        turn.tell_listing(users(turn), "There are no accounts.");
        return Ok(());
    }
    let person = character_named(turn, typed)?;
    let grantable =
        if turn.is_administrator(turn.me()) { Privileges::ALL } else { Privileges::ALL - Privileges::MANAGER };
    edit_privileges(turn, turn.world().person(person).privileges, grantable, move |turn, privileges| {
        turn.need(Privileges::MANAGER)?;
        turn.edit(person, |person: &mut Person| person.privileges = privileges);
        done(turn, format!("set the privileges of {} to {privileges}", turn.user_of(person)))
    })
}

pub fn move_account(turn: &mut Turn, typed: &str) -> Outcome {
    let person = character_named(turn, typed)?;
    need_absent(turn, person)?;
    turn.ask("To which room? ", move |turn, name| {
        let room = any_room(turn, name)?;
        need_absent(turn, person)?;
        turn.edit_body(person, |body| body.room = room);
        done(turn, format!("moved {} to {}", turn.user_of(person), turn.world().room(room).name))
    })
}

pub fn delete_account(turn: &mut Turn, typed: &str) -> Outcome {
    let user = user_named(turn, typed)?;
    need_authority_over(turn, &user)?;
    if let Some(person) = turn.world().character(&user) {
        need_absent(turn, person)?;
        turn.world_mut().delete_person(person);
    }
    edit_account(turn, &user, |account| *account = Account { user: user.clone(), ..Account::default() });
    done(turn, format!("deleted the account {user}"))
}

pub fn disown_everything(turn: &mut Turn, typed: &str) -> Outcome {
    let user = user_named(turn, typed)?;
    let owner = Owner::User(user.clone());
    let areas: Vec<AreaId> = turn.world().areas_owned_by(&owner).collect();
    let things: Vec<Thing> = areas.iter().flat_map(|area| turn.world().things_in(*area)).collect();
    let programs: Vec<ProgramId> =
        turn.world().owned_keys(&owner).filter(|key| key.kind == Kind::Program).map(|key| ProgramId(key.id)).collect();
    apply(turn, format!("disowned all that {user} owned"), None, |turn| {
        things.iter().for_each(|thing| turn.world_mut().move_to_area(*thing, AreaId::DISOWNED));
        programs.iter().for_each(|id| turn.edit(*id, |program: &mut Program| program.owner = Owner::Disowned));
        for area in areas {
            turn.edit(area, |area: &mut Area| (area.lua, area.members, area.entrance) = Default::default());
        }
        Ok(())
    })?;
    things.iter().for_each(|thing| turn.tell(format!("The {} is disowned.", turn.world().describe(*thing))));
    done(
        turn,
        format!(
            "disowned {} of {user}, with {}",
            text::count(things.len(), "thing"),
            text::count(programs.len(), "program")
        ),
    )
}

/// Every account and character.
pub fn users(runtime: &Runtime) -> Table {
    let accounts = runtime.world().all::<Account>().map(|(_, account)| account.user.as_str());
    let characters = runtime.world().all::<Person>().filter_map(|(_, person)| person.user.as_deref());
    let mut table = Table::new(&["Account", "Name", "Level", "Login", "Privileges"]);
    for user in accounts.chain(characters).collect::<std::collections::BTreeSet<_>>() {
        let person = runtime.world().character(user).map_or(Person::blank(), |person| runtime.world().person(person));
        let login = if can_log_in(runtime, user) { "password" } else { "locked" };
        table.row([
            user,
            &person.name,
            &runtime.rules().level(person.experience).name,
            login,
            &person.privileges.to_string(),
        ]);
    }
    table
}
