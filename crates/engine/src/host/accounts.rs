//! Accounts, as the host's login and command line need them. The host hashes and checks passwords.

use world::{Account, Inbox, Login, Penalty, Person, PersonId, Preferences, Privileges, WaitingMessage};

use super::Engine;
use crate::actions::accounts::{check_new_name, edit_own_account, secret_code};
use crate::actions::tokens;
use crate::view::sanctions::{covers, sanctions, terms};

impl Engine {
    /// Stores a notice that the player is shown at their next login. Any lines after its first are shown as typed.
    pub fn leave_note(&mut self, player: PersonId, text: String) {
        let note = WaitingMessage { opening: text, ..WaitingMessage::default() };
        self.step_unasked(|turn| {
            if turn.world().has::<Person>(player) {
                turn.edit(player, |inbox: &mut Inbox| inbox.messages.push(note));
            }
        });
    }

    /// Returns the account that a name typed at the login stands for.
    pub fn account(&self, name: &str) -> Option<&Account> {
        self.world().account(&self.world().known_user(name)?).map(|(_, account)| account)
    }

    pub fn preferences(&self, player: PersonId) -> &Preferences {
        &self.runtime.account_of(player).preferences
    }

    pub fn set_preferences(&mut self, player: PersonId, preferences: Preferences) -> Result<(), String> {
        self.step(player, |turn| {
            edit_own_account(turn, |account| account.preferences = preferences);
            Ok(())
        })
    }

    /// Returns the id that a new account of this name would have, unless the name is unfit or taken.
    pub fn check_new_name(&self, name: &str) -> Result<String, String> {
        check_new_name(&self.runtime, name)
    }

    /// Returns the message for someone who connects from a banned address.
    pub fn address_ban(&self, address: std::net::IpAddr) -> Option<String> {
        let ban = sanctions(&self.runtime, Penalty::Ban).find(|ban| covers(ban, address))?;
        Some(format!("Your address is banned {}.", terms(&self.runtime, ban)))
    }

    /// Stores or ends the browser login of an account, which must exist.
    pub fn set_login(&mut self, user: &str, login: Option<Login>) -> Result<(), String> {
        let (id, _) = self.world().account(user).ok_or_else(|| format!("There is no account called {user}."))?;
        self.step_for(None, |turn| {
            turn.edit(id, |account: &mut Account| account.login = login);
            Ok(())
        })
    }

    /// Returns the exact id of the account that a token from `@token` stands for.
    pub fn token_owner(&self, token: &str) -> Option<&str> {
        tokens::api_owner(self.world(), token)
    }

    /// Returns the exact id of the account whose browser login this is.
    pub fn login_owner(&self, token: &str, cookie: &str) -> Option<&str> {
        tokens::login_owner(self.world(), token, cookie, self.now() / 1000)
    }

    /// While no manager can log in, this returns a new one-time code. Whoever types `@claim CODE` becomes the first.
    pub fn new_claim_code(&mut self) -> Option<String> {
        let world = self.world();
        let is_manager = |user: &str| {
            let privileges = world.character(user).map(|person| world.person(person).privileges);
            self.runtime.is_administrator_id(user)
                || privileges.is_some_and(|privileges| privileges.has(Privileges::MANAGER))
        };
        let is_managed =
            world.all::<Account>().any(|(_, account)| account.password_hash.is_some() && is_manager(&account.user));
        let code = (!is_managed).then(secret_code);
        self.runtime.set_claim_code(code.clone());
        code
    }
}
