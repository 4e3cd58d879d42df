//! Listing accounts, making them, and setting their passwords and privileges.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use text::Table;
use world::{Account, Person, PersonId, Privileges, Seen, Stored};

use super::account_settings::delete_account;
use super::moderation::{SanctionRow, sanctions_on};
use super::paging::{Page, Search};
use super::{Access, Operation};
use crate::actions::accounts::{
    account_id, as_shown, audit, can_log_in, check_new_name, edit_account, new_character_called, request_password,
};
use crate::outcome::{Outcome, Stop};
use crate::output::Secret;
use crate::runtime::{Nobody, Runtime, Turn};
use crate::view::names::free_person_name;
use crate::view::players::user_named;
use crate::view::rights::need_authority_over;
use crate::view::usage::{quota_rows, usage_of};

/// Returns the exact id of the account that a request names. An id wins over another player's character of that name.
pub(super) fn account_called(turn: &Turn, name: &str) -> Outcome<String> {
    turn.world().known_user(name).map_or_else(|| user_named(turn, name), Ok)
}

/// As [`account_called`], for an account that the actor may change as a manager.
pub(super) fn managed_account(turn: &Turn, name: &str) -> Outcome<String> {
    turn.need(Privileges::MANAGER)?;
    let user = account_called(turn, name)?;
    need_authority_over(turn, &user).map(|()| user)
}

pub(crate) fn character_of(turn: &Turn, user: &str) -> Outcome<PersonId> {
    turn.world().character(user).ok_or_else(|| refusal!("The account {user} has no character."))
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct AccountRow {
    /// The exact id.
    pub account: String,
    /// The character's name. It is empty if the account has no character.
    pub name: String,
    /// The name on the class list, or nothing. Only a manager is given it.
    pub real_name: String,
    pub level: String,
    pub made_by: String,
    /// False for an account that has no password.
    pub can_log_in: bool,
    #[serde(with = "privilege_names")]
    #[cfg_attr(feature = "typescript", ts(as = "Vec<String>"))]
    pub privileges: Privileges,
    /// Given while the player is connected.
    pub presence: Option<Whereabouts>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Whereabouts {
    /// The key of the room.
    pub room: String,
    /// None for the host's own terminal.
    pub address: Option<String>,
}

impl AccountRow {
    /// Lays accounts out as the `system` menu and `greathall user list` print them.
    pub fn table(rows: &[AccountRow]) -> Table {
        let mut table = Table::new(&["Account", "Name", "Level", "Login", "Privileges"]);
        for row in rows {
            let login = if row.can_log_in { "password" } else { "locked" };
            table.row([&row.account, &row.name, &row.level, login, &row.privileges.to_string()]);
        }
        table
    }
}

fn real_name_of<'a>(runtime: &'a Runtime, user: &str) -> &'a str {
    runtime.world().account(user).map_or("", |(_, account)| &account.real_name)
}

fn account_row(runtime: &Runtime, user: &str) -> AccountRow {
    let (world, character) = (runtime.world(), runtime.world().character(user));
    let person = character.map_or(Person::blank(), |id| world.person(id));
    let whereabouts = |id: PersonId| Whereabouts {
        room: world.room(world.body(id).room).key.clone(),
        address: runtime.session_of(id).address.map(|address| address.to_string()),
    };
    AccountRow {
        account: user.to_string(),
        name: person.name.clone(),
        real_name: real_name_of(runtime, user).to_string(),
        level: runtime.rules().level(person.experience).name.clone(),
        made_by: person.created_by.clone(),
        can_log_in: can_log_in(runtime, user),
        privileges: person.privileges,
        presence: character.filter(|id| runtime.is_connected(*id)).map(whereabouts),
    }
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum AccountFilter {
    /// Accounts that have a character.
    Characters,
    Connected,
    /// Accounts that can log in, and are not managers.
    Pupils,
}

/// The connected accounts come first, and each group is in the order of its ids.
fn find_accounts<'a>(runtime: &'a Runtime, only: Option<AccountFilter>, search: &Search) -> Vec<&'a str> {
    let world = runtime.world();
    let with_record = world.all::<Account>().map(|(_, account)| account.user.as_str());
    let with_character = world.all::<Person>().filter_map(|(_, person)| person.user.as_deref());
    let is_connected = |user: &str| world.character(user).is_some_and(|id| runtime.is_connected(id));
    let is_wanted = |user: &&str| {
        let person = world.character(user).map(|id| world.person(id));
        let passes_filter = match only {
            None => true,
            Some(AccountFilter::Characters) => person.is_some(),
            Some(AccountFilter::Connected) => is_connected(user),
            Some(AccountFilter::Pupils) => {
                can_log_in(runtime, user) && person.is_none_or(|person| !person.privileges.has(Privileges::MANAGER))
            }
        };
        passes_filter && search.finds(&[user, person.map_or("", |person| &person.name), real_name_of(runtime, user)])
    };
    let all: BTreeSet<&str> = with_record.chain(with_character).collect();
    let mut found: Vec<&str> = all.into_iter().filter(is_wanted).collect();
    found.sort_by_cached_key(|user| !is_connected(user));
    found
}

#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields = nullable))]
pub struct ListAccounts {
    pub only: Option<AccountFilter>,
    #[serde(flatten)]
    pub search: Search,
}

impl Operation for ListAccounts {
    type Output = Page<AccountRow>;
    const ACCESS: Access = Access::Read;

    fn run(self, turn: &mut Turn) -> Outcome<Page<AccountRow>> {
        turn.need(Privileges::MANAGER)?;
        Ok(self.search.page_of(find_accounts(turn, self.only, &self.search), |user| account_row(turn, user)))
    }
}

/// The whole list, for the host's command line.
pub struct ListAllAccounts {
    pub only: Option<AccountFilter>,
}

impl Operation<Nobody> for ListAllAccounts {
    type Output = Vec<AccountRow>;
    const ACCESS: Access = Access::Read;

    fn run(self, turn: &mut Turn<Nobody>) -> Outcome<Vec<AccountRow>> {
        Ok(find_accounts(turn, self.only, &Search::default()).into_iter().map(|user| account_row(turn, user)).collect())
    }
}

/// The result is the exact id of the actor's own account.
pub struct WhoAmI;

impl Operation for WhoAmI {
    type Output = String;
    const ACCESS: Access = Access::Read;

    fn run(self, turn: &mut Turn) -> Outcome<String> {
        Ok(turn.user().to_string())
    }
}

/// Only a manager may name another player's account.
#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields = nullable))]
pub struct ShowAccount {
    pub account: String,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct AccountDetails {
    #[serde(flatten)]
    pub about: AccountRow,
    /// The mutes and bans that are in force.
    pub sanctions: Vec<SanctionRow>,
    pub quotas: Vec<QuotaRow>,
    /// How many exits they have left open for others to link to.
    pub open_accepts: usize,
    /// The names of all the privileges that there are.
    pub all_privileges: Vec<&'static str>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct QuotaRow {
    /// What is counted, in the plural.
    pub of: &'static str,
    pub used: usize,
    pub quota: usize,
}

impl Operation for ShowAccount {
    type Output = AccountDetails;
    const ACCESS: Access = Access::Read;

    fn run(self, turn: &mut Turn) -> Outcome<AccountDetails> {
        let user = account_called(turn, &self.account)?;
        if user != turn.user() {
            turn.need(Privileges::MANAGER)?;
        }
        let usage = usage_of(turn.world(), &user);
        let mut about = account_row(turn, &user);
        if !turn.has(Privileges::MANAGER) {
            about.real_name.clear();
        }
        Ok(AccountDetails {
            about,
            sanctions: sanctions_on(turn, &user),
            quotas: quota_rows(turn, &user, &usage).map(|(of, used, quota)| QuotaRow { of, used, quota }).into(),
            open_accepts: usage.accepts,
            all_privileges: Privileges::NAMES.into(),
        })
    }
}

/// A manager makes an account, whatever the registration. The result is its id.
#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields = nullable))]
pub struct AddAccount {
    pub name: String,
    pub password: String,
}

impl Operation for AddAccount {
    type Output = String;
    const ACCESS: Access = Access::Write;

    fn run(self, turn: &mut Turn) -> Outcome<String> {
        turn.need(Privileges::MANAGER)?;
        let user = check_new_name(turn, &self.name).map_err(Stop::refused)?;
        request_password(turn, user.clone(), None, self.password)?;
        new_character_called(turn, &user, as_shown(&self.name), false);
        audit(turn, &format!("made the account {user}"));
        Ok(user)
    }
}

/// A manager gives someone else a new password. Whoever knew the old one may have added keys, so those go too.
#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields = nullable))]
pub struct ResetPassword {
    pub account: String,
    pub password: String,
}

impl Operation for ResetPassword {
    type Output = ();
    const ACCESS: Access = Access::Write;

    fn run(self, turn: &mut Turn) -> Outcome {
        let user = managed_account(turn, &self.account)?;
        require!(user != turn.user(), "Changing your own password takes the old one. Use the Menu, or: set password");
        request_password(turn, user.clone(), None, self.password)?;
        edit_account(turn, &user, |account| {
            account.ssh_keys.clear();
            account.end_logins();
        });
        audit(turn, &format!("asked for a new password for {user}"));
        Ok(())
    }
}

/// A manager changes the name that a player goes by and logs in with, and the real name that managers see. The
/// account's id stays, since it names the player's areas.
#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields = nullable))]
pub struct RenameAccount {
    pub account: String,
    pub name: String,
    pub real_name: String,
}

impl Operation for RenameAccount {
    type Output = AccountRow;
    const ACCESS: Access = Access::Write;

    fn run(self, turn: &mut Turn) -> Outcome<AccountRow> {
        const LONGEST_REAL_NAME: usize = 120;
        let user = managed_account(turn, &self.account)?;
        let (character, real_name) = (character_of(turn, &user)?, self.real_name.trim());
        require!(real_name.chars().count() <= LONGEST_REAL_NAME, "A name has up to {LONGEST_REAL_NAME} characters.");
        let earlier = turn.world().person(character).name.clone();
        if self.name.trim() != earlier {
            let id = account_id(&self.name).map_err(Stop::refused)?;
            require!(turn.world().known_user(&id).is_none_or(|known| known == user), "The name {id} is taken.");
            let name = free_person_name(turn, &as_shown(&self.name), Some(character), None)?;
            turn.edit(character, |person: &mut Person| person.name = name.clone());
            turn.notify(character, format!("A manager has changed your name to {name}. Log in with that."));
            audit(turn, &format!("renamed {earlier} to {name}"));
        }
        if real_name != real_name_of(turn, &user) {
            edit_account(turn, &user, |account| account.real_name = real_name.to_string());
            audit(turn, &format!("changed the real name of {user}"));
        }
        Ok(account_row(turn, &user))
    }
}

/// A manager deletes an account whose player is not in the world. What it has built stays.
#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields = nullable))]
pub struct RemoveAccount {
    pub account: String,
}

impl Operation for RemoveAccount {
    type Output = ();
    const ACCESS: Access = Access::Write;

    fn run(self, turn: &mut Turn) -> Outcome {
        let user = managed_account(turn, &self.account)?;
        let character = turn.world().character(&user);
        let was_never_used = character.is_some_and(|id| turn.world().read::<Seen>(id).last_played.is_none());
        delete_account(turn, &user)?;
        // Nobody knows such an account by its name, so a corrected list may have that name again.
        if let Some((id, _)) = turn.world().account(&user).filter(|_| was_never_used) {
            turn.remove::<Account>(id);
        }
        Ok(())
    }
}

/// The player changes their own password. The host checks the old one.
#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields = nullable))]
pub struct ChangePassword {
    pub old: String,
    pub new: String,
}

impl Operation for ChangePassword {
    type Output = ();
    const ACCESS: Access = Access::Write;

    fn run(self, turn: &mut Turn) -> Outcome {
        let old = can_log_in(turn, turn.user()).then_some(Secret(self.old));
        request_password(turn, turn.user().to_string(), old, self.new)
    }
}

/// Returns the privileges that the actor may give. Only the administrator makes managers.
pub(crate) fn grantable_privileges(turn: &Turn) -> Privileges {
    if turn.is_administrator(turn.me()) { Privileges::ALL } else { Privileges::ALL - Privileges::MANAGER }
}

/// Replaces an account's whole set of privileges.
#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields = nullable))]
pub struct SetPrivileges {
    pub account: String,
    #[serde(with = "privilege_names")]
    #[cfg_attr(feature = "typescript", ts(as = "Vec<String>"))]
    pub privileges: Privileges,
}

impl Operation for SetPrivileges {
    type Output = AccountRow;
    const ACCESS: Access = Access::Write;

    fn run(self, turn: &mut Turn) -> Outcome<AccountRow> {
        let (user, privileges) = (managed_account(turn, &self.account)?, self.privileges);
        let character = character_of(turn, &user)?;
        let added = privileges - turn.world().person(character).privileges;
        require!(grantable_privileges(turn).has(added), "Only the administrator can make a manager.");
        turn.edit(character, |person: &mut Person| person.privileges = privileges);
        audit(turn, &format!("set the privileges of {user} to {privileges}"));
        Ok(account_row(turn, &user))
    }
}

/// The world stores a set of privileges as bits. A request or a result spells it as a list of names.
mod privilege_names {
    use serde::de::Error as _;
    use serde::{Deserialize, Deserializer, Serializer};
    use world::Privileges;

    pub fn serialize<S: Serializer>(privileges: &Privileges, to: S) -> Result<S::Ok, S::Error> {
        to.collect_seq(privileges.names())
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Privileges, D::Error> {
        Vec::<String>::deserialize(from)?.iter().try_fold(Privileges::NONE, |all, name| {
            let known = Privileges::each().find(|(_, known)| known == name);
            known.map(|(privilege, _)| all | privilege).ok_or_else(|| D::Error::custom("there is no such privilege"))
        })
    }
}
