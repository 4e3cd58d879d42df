//! Making an account for each pupil on a list, all or nothing, and keeping their first passwords until they are used.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use serde::{Deserialize, Serialize};
use text::names::folded;
use world::{Account, NAME_LIMIT, Privileges};

use super::{Access, Operation};
use crate::actions::accounts::{
    account_id, as_shown, audit, can_log_in, check_new_name, edit_account, new_character_called,
};
use crate::outcome::Outcome;
use crate::runtime::{Nobody, Runtime, Turn};

const MOST_NAMESAKES: u32 = 10_000;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ListedPupil {
    pub line: usize,
    /// It is empty if the list has only account names.
    pub real_name: String,
    /// The names that the account could have, the best first.
    pub names: Vec<String>,
    /// The list names the account, so no number may be added to make it distinct.
    pub is_name_fixed: bool,
    pub password: Option<String>,
}

pub struct NewPassword {
    pub hash: String,
    /// The password itself, unless the list gave it.
    pub made: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ImportedPupil {
    pub real_name: String,
    /// What the pupil types to log in.
    pub name: String,
    /// False for a pupil who had an account already. That is left as it is.
    pub is_new: bool,
    pub has_listed_password: bool,
    /// The password that was made for the pupil, until they first log in with it.
    pub made_password: Option<String>,
}

pub struct ImportClass {
    pub pupils: Vec<ListedPupil>,
    /// The password of each new pupil, by their line. Without them, nothing is changed.
    pub passwords: Option<BTreeMap<usize, NewPassword>>,
}

pub(super) fn is_pupil(runtime: &Runtime, user: &str) -> bool {
    let privileges = runtime.world().character(user).map(|id| runtime.world().person(id).privileges);
    let is_manager = privileges.is_some_and(|privileges| privileges.has(Privileges::MANAGER));
    can_log_in(runtime, user) && !is_manager && !runtime.is_administrator_id(user)
}

/// Returns the character's name if that can be typed at the login, and else the account's id.
pub(super) fn login_name(runtime: &Runtime, user: &str) -> String {
    let name = runtime.world().character(user).map(|id| &runtime.world().person(id).name);
    name.filter(|name| account_id(name).is_ok()).map_or(user, String::as_str).to_string()
}

/// Finds the accounts that pupils have already, from an earlier import or under the very name on the list.
fn earlier_accounts(runtime: &Runtime, pupils: &[ListedPupil]) -> Vec<Option<String>> {
    let mut by_real_name = BTreeMap::<String, VecDeque<&str>>::new();
    for (_, account) in runtime.world().all::<Account>().filter(|(_, account)| !account.real_name.is_empty()) {
        by_real_name.entry(folded(&account.real_name)).or_default().push_back(&account.user);
    }
    let mut matched = BTreeSet::new();
    let earlier = |pupil: &ListedPupil| {
        let (real_name, first) = (folded(&pupil.real_name), pupil.names.first()?);
        let is_same = |user: &String| {
            let known = runtime.world().account(user).map_or("", |(_, account)| &account.real_name);
            known.is_empty() || real_name.is_empty() || folded(known) == real_name
        };
        let is_named = pupil.is_name_fixed || folded(first) == real_name;
        let namesake = by_real_name.get_mut(&real_name).filter(|_| !pupil.is_name_fixed).and_then(VecDeque::pop_front);
        let named =
            || runtime.world().known_user(first).filter(|user| is_named && is_same(user) && is_pupil(runtime, user));
        namesake.map(String::from).or_else(named).filter(|user| matched.insert(user.clone()))
    };
    pupils.iter().map(earlier).collect()
}

/// Returns the first name that is free, with its id. `reserved` has the ids that other rows of the list name.
fn free_name(runtime: &Runtime, pupil: &ListedPupil, reserved: &BTreeSet<String>) -> Result<(String, String), String> {
    let first = pupil.names.first().ok_or("This row has no name.")?;
    if pupil.is_name_fixed || !text::names::is_plainly_written(first) {
        return check_new_name(runtime, first).map(|user| (first.clone(), user));
    }
    let stem: String = first.chars().take(NAME_LIMIT - 4).collect();
    let numbered = (2..MOST_NAMESAKES).map(|number| format!("{stem}{number}"));
    let mut names = pupil.names.iter().cloned().chain(numbered).filter(|name| !reserved.contains(&folded(name)));
    let free = names.find_map(|name| check_new_name(runtime, &name).ok().map(|user| (name, user)));
    free.ok_or_else(|| format!("No account name could be made of {first}."))
}

impl ImportClass {
    fn apply<Actor>(mut self, turn: &mut Turn<Actor>) -> Outcome<Vec<ImportedPupil>> {
        let (start, earlier) = (turn.savepoint(), earlier_accounts(turn, &self.pupils));
        let fixed = self.pupils.iter().filter(|pupil| pupil.is_name_fixed);
        let reserved = fixed.flat_map(|pupil| &pupil.names).map(|name| folded(name)).collect();
        let mut imported = Vec::new();
        for (pupil, earlier) in self.pupils.into_iter().zip(earlier) {
            let is_new = earlier.is_none();
            let user = match earlier {
                Some(user) => user,
                None => {
                    let (name, user) = free_name(turn, &pupil, &reserved)
                        .map_err(|reason| refusal!("Nothing was imported. Line {}: {reason}", pupil.line))?;
                    let password = self.passwords.as_mut().map(|passwords| passwords.remove(&pupil.line));
                    require!(!matches!(password, Some(None)), "The accounts changed just then. Please try again.");
                    edit_account(turn, &user, |account| {
                        account.real_name = pupil.real_name.clone();
                        if let Some(NewPassword { hash, made }) = password.flatten() {
                            (account.password_hash, account.made_password) = (Some(hash), made);
                        }
                    });
                    new_character_called(turn, &user, as_shown(&name), false);
                    user
                }
            };
            let account = turn.world().account(&user).filter(|_| is_pupil(turn, &user));
            imported.push(ImportedPupil {
                real_name: pupil.real_name,
                name: login_name(turn, &user),
                is_new,
                has_listed_password: pupil.password.is_some(),
                made_password: account.and_then(|(_, account)| account.made_password.clone()),
            });
        }
        if self.passwords.is_none() {
            turn.roll_back(start);
        }
        Ok(imported)
    }
}

impl Operation for ImportClass {
    type Output = Vec<ImportedPupil>;
    const ACCESS: Access = Access::Write;

    fn run(self, turn: &mut Turn) -> Outcome<Vec<ImportedPupil>> {
        turn.need(Privileges::MANAGER)?;
        let is_dry_run = self.passwords.is_none();
        let imported = self.apply(turn)?;
        let made = imported.iter().filter(|pupil| pupil.is_new).count();
        if !is_dry_run && made > 0 {
            audit(turn, &format!("made {} from a list", text::count(made, "account")));
        }
        Ok(imported)
    }
}

impl Operation<Nobody> for ImportClass {
    type Output = Vec<ImportedPupil>;
    const ACCESS: Access = Access::Write;

    fn run(self, turn: &mut Turn<Nobody>) -> Outcome<Vec<ImportedPupil>> {
        self.apply(turn)
    }
}

/// Lists the pupils who have yet to use the password that was made for them.
#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields = nullable))]
pub struct ListLoginCards {
    #[serde(flatten)]
    pub search: super::paging::Search,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct LoginCard {
    pub real_name: String,
    pub name: String,
    pub password: String,
}

impl Operation for ListLoginCards {
    type Output = super::paging::Page<LoginCard>;
    const ACCESS: Access = Access::Read;

    fn run(self, turn: &mut Turn) -> Outcome<Self::Output> {
        turn.need(Privileges::MANAGER)?;
        let accounts = turn.world().all::<Account>().map(|(_, account)| account);
        let waiting = accounts.filter(|account| account.made_password.is_some() && is_pupil(turn, &account.user));
        let found = waiting.filter(|account| self.search.finds(&[&account.user, &account.real_name]));
        Ok(self.search.page_of(found, |account| LoginCard {
            real_name: account.real_name.clone(),
            name: login_name(turn, &account.user),
            password: account.made_password.clone().unwrap_or_default(),
        }))
    }
}
