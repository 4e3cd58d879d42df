//! What the `system` menu does to accounts.

use super::key_and_argument;
use crate::prelude::*;

const MOST_ROOM_QUOTA: i32 = 1000;

struct Setting {
    key: char,
    name: &'static str,
    help: &'static str,
    /// Gives the deed in words.
    set: fn(&mut Engine, PersonId, &str) -> Outcome<String>,
}

const SETTINGS: [Setting; 5] = [
    Setting { key: 'a', name: "Health", help: "health", set: Engine::set_account_health },
    Setting { key: 'r', name: "Room quota", help: "room quota", set: Engine::set_room_quota },
    Setting { key: 'n', name: "Name", help: "the character's name", set: Engine::set_character_name },
    Setting { key: 'p', name: "Password", help: "password", set: Engine::set_account_password },
    Setting {
        key: 'l',
        name: "Level or experience",
        help: "level, which also replaces the privileges",
        set: Engine::set_account_level,
    },
];

fn number_up_to(typed: &str, most: i32) -> Outcome<i32> {
    typed
        .parse()
        .ok()
        .filter(|number| (0..=most).contains(number))
        .ok_or_else(|| refusal!("Give a number from 0 to {most}."))
}

impl Engine {
    fn character_named(&self, typed: &str) -> Outcome<PersonId> {
        let user = self.user_named(typed)?;
        self.need_authority_over(&user)?;
        self.world.character(&user).ok_or_else(|| refusal!("The account {user} has no character."))
    }

    fn need_absent(&self, person: PersonId) -> Outcome {
        require!(self.world.has::<Person>(person), "That account no longer exists.");
        require!(!self.is_playing(person), "{} is in the world. Throw them out first.", self.name_of(person));
        Ok(())
    }

    pub(super) fn list_accounts(&mut self, _: &str) -> Outcome {
        let mut table = Table::new(&["Account", "Made by", "Name", "Level"]);
        for (id, person) in self.world.all::<Person>().filter(|(_, person)| !person.is_monster()) {
            table.row([self.user_of(id), &person.created_by, &person.name, &self.level_of(id).name]);
        }
        self.tell_listing(table, "There are no accounts.");
        Ok(())
    }

    pub(super) fn edit_account_menu(&mut self, typed: &str) -> Outcome {
        let person = self.character_named(typed)?;
        self.need_absent(person)?;
        self.view_account(person);
        self.show_account_menu(person)
    }

    fn show_account_menu(&mut self, person: PersonId) -> Outcome {
        self.open(Question::new(format!("Account {}> ", self.user_of(person)), move |engine, line| {
            let (key, value) = key_and_argument(line.unwrap_or("q"));
            if matches!(key, Some('e' | 'q')) {
                return Ok(());
            }
            engine.show_account_menu(person)?;
            match (SETTINGS.iter().find(|setting| Some(setting.key) == key), key) {
                (Some(setting), _) => return engine.ask_for_setting(person, setting, value),
                (_, Some('v')) => engine.view_account(person),
                (_, Some(_)) => {
                    let mut table = Table::plain(&[["v", "view the account"], ["q", "leave the menu (or e)"]]);
                    table.rows.splice(
                        ..0,
                        SETTINGS.iter().map(|setting| vec![setting.key.to_string(), setting.help.to_string()]),
                    );
                    engine.tell(table);
                }
                (_, None) => {}
            }
            Ok(())
        }))
    }

    fn ask_for_setting(&mut self, person: PersonId, setting: &'static Setting, given: &str) -> Outcome {
        let apply = move |engine: &mut Engine, value: &str| {
            engine.need(Privileges::MANAGER)?;
            engine.need_absent(person)?;
            let deed = (setting.set)(engine, person, value)?;
            engine.done(format!("{deed} for {}", engine.user_of(person)))
        };
        let kind = if setting.key == 'p' { PromptKind::Secret } else { PromptKind::Question };
        if given.is_empty() {
            self.open(Question::simple(format!("{}? ", setting.name), apply).kind(kind))
        } else {
            apply(self, given)
        }
    }

    fn view_account(&mut self, id: PersonId) {
        let (person, level) = (self.world.person(id), self.level_of(id));
        let (rooms, accepts) = self.rooms_and_accepts(self.user_of(id));
        self.tell(Table::plain(&[
            ["Account", self.user_of(id)],
            ["Name", &person.name],
            ["Level", &format!("{}, with {} experience", level.name, person.experience)],
            ["Health", &format!("{} of {}", self.world.body(id).health, level.health)],
            ["Privileges", &person.privileges.to_string()],
            ["Rooms", &format!("{rooms} of {}, with {}", person.room_quota, text::count(accepts, "open accept"))],
        ]));
    }

    fn set_account_health(&mut self, person: PersonId, typed: &str) -> Outcome<String> {
        let health = number_up_to(typed, self.level_of(person).health)?;
        self.edit_body(person, |body| body.health = health);
        Ok(format!("set health {health}"))
    }

    fn set_room_quota(&mut self, person: PersonId, typed: &str) -> Outcome<String> {
        let quota = number_up_to(typed, MOST_ROOM_QUOTA)?;
        self.world.edit(person, |person: &mut Person| person.room_quota = quota);
        Ok(format!("set room quota {quota}"))
    }

    fn set_character_name(&mut self, person: PersonId, typed: &str) -> Outcome<String> {
        let name = self.free_person_name(typed, person)?;
        self.world.edit(person, |person: &mut Person| person.name = name.clone());
        Ok(format!("set the name {name}"))
    }

    /// Whoever knew the old password may have added keys, so those go too.
    fn set_account_password(&mut self, person: PersonId, typed: &str) -> Outcome<String> {
        let user = self.user_of(person).to_string();
        self.request_password(user.clone(), None, typed.to_string())?;
        self.edit_account(&user, |account| account.ssh_keys.clear());
        Ok("asked for a new password".to_string())
    }

    fn set_account_level(&mut self, person: PersonId, typed: &str) -> Outcome<String> {
        let experience = self.experience_named(typed)?;
        let (from, to) =
            (self.rules.level_index(self.world.person(person).experience), self.rules.level_index(experience));
        let is_exalted =
            |index: usize| self.rules.levels[index].hidden || self.rules.levels[index].experience == i32::MAX;
        require!(
            !(is_exalted(from) || is_exalted(to)) || self.is_administrator(self.me),
            "Only the administrator can give or take a hidden level."
        );
        let privileges = self.rules.levels[..=to].iter().fold(Privileges::NONE, |all, level| all | level.grants);
        self.world
            .edit(person, |person: &mut Person| (person.experience, person.privileges) = (experience, privileges));
        let level = self.rules.levels[to].clone();
        if from != to {
            self.edit_body(person, |body| body.health = level.good_health());
        }
        Ok(format!("set level {} ({experience} experience)", level.name))
    }

    pub(super) fn edit_account_privileges(&mut self, typed: &str) -> Outcome {
        if typed == "*" || typed.eq_ignore_ascii_case("all") {
            self.tell_listing(self.users(), "There are no accounts.");
            return Ok(());
        }
        let person = self.character_named(typed)?;
        let grantable =
            if self.is_administrator(self.me) { Privileges::ALL } else { Privileges::ALL - Privileges::MANAGER };
        self.edit_privileges(self.world.person(person).privileges, grantable, move |engine, privileges| {
            engine.need(Privileges::MANAGER)?;
            engine.world.edit(person, |person: &mut Person| person.privileges = privileges);
            engine.done(format!("set the privileges of {} to {privileges}", engine.user_of(person)))
        })
    }

    pub(super) fn move_account(&mut self, typed: &str) -> Outcome {
        let person = self.character_named(typed)?;
        self.need_absent(person)?;
        self.ask("To which room? ", move |engine, name| {
            let room = engine.any_room(name)?;
            engine.need_absent(person)?;
            engine.edit_body(person, |body| body.room = room);
            engine.done(format!("moved {} to {}", engine.user_of(person), engine.world.room(room).name))
        })
    }

    pub(super) fn delete_account(&mut self, typed: &str) -> Outcome {
        let user = self.user_named(typed)?;
        self.need_authority_over(&user)?;
        if let Some(person) = self.world.character(&user) {
            self.need_absent(person)?;
            self.world.delete_person(person);
        }
        self.edit_account(&user, |account| *account = Account { user: user.clone(), ..Account::default() });
        self.done(format!("deleted the account {user}"))
    }

    pub(super) fn disown_everything(&mut self, typed: &str) -> Outcome {
        let user = self.user_named(typed)?;
        let owner = Owner::User(user.clone());
        let (things, keys): (Vec<Thing>, Vec<Key>) =
            (self.world.owned(&owner).collect(), self.world.owned_keys(&owner).collect());
        let programs: Vec<ProgramId> =
            keys.iter().filter(|key| key.kind == Kind::Program).map(|key| ProgramId(key.id)).collect();
        self.build(format!("disowned all that {user} owned"), None, |engine| {
            things.iter().for_each(|thing| engine.world.set_owner(*thing, &Owner::Disowned));
            programs
                .iter()
                .for_each(|id| engine.world.edit(*id, |program: &mut Program| program.owner = Owner::Disowned));
            Ok(())
        })?;
        things.iter().for_each(|thing| self.tell(format!("The {} is disowned.", self.world.describe(*thing))));
        self.done(format!(
            "disowned {} of {user}, with {}",
            text::count(things.len(), "thing"),
            text::count(programs.len(), "program")
        ))
    }
}
