//! Accounts, as the host's login and command line need them. The host hashes and checks passwords.

use text::Table;
use world::{Account, Community, Login, Only, Penalty, PersonId, Preferences, Privileges, Registration, bare_id};

use super::Engine;
use crate::actions::accounts::{
    as_shown, audit, become_manager, check_new_look, check_new_name, edit_account, edit_own_account, host_account_id,
    new_character_called, secret_code,
};
use crate::actions::presence::check_admission;
use crate::actions::tokens;
use crate::commands::users;
use crate::outcome::Stop;
use crate::view::sanctions::{covers, sanctions, terms};

impl Engine {
    /// The account that a name typed at the login stands for.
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

    /// The id that a new account of this name would have, unless the name is unfit or taken.
    pub fn check_new_name(&self, name: &str) -> Result<String, String> {
        check_new_name(&self.runtime, name)
    }

    /// Whether a stranger may sign up now. The claim code counts as an invitation, even to a closed world.
    pub fn check_invitation(&self, code: &str) -> Result<(), String> {
        let invited = self.world().read::<Community>(Only).invitations.contains(&code.trim().to_lowercase());
        match self.registration() {
            _ if self.runtime.is_claim_code(code) => Ok(()),
            Registration::Closed => Err("This world is not taking new players.".to_string()),
            Registration::Invitation if !invited => {
                Err("Joining this world needs a valid invitation code.".to_string())
            }
            _ => Ok(()),
        }
    }

    /// The message for someone who connects from a banned address.
    pub fn address_ban(&self, address: std::net::IpAddr) -> Option<String> {
        let ban = sanctions(&self.runtime, Penalty::Ban).find(|ban| covers(ban, address))?;
        Some(format!("Your address is banned {}.", terms(&self.runtime, ban)))
    }

    /// Signs a stranger up, and gives the account id.
    pub fn register(&mut self, name: &str, password_hash: String, invitation: &str) -> Result<String, String> {
        self.check_invitation(invitation)?;
        let user = self.check_new_name(name)?;
        self.step_for(None, |turn| {
            let code = invitation.trim().to_lowercase();
            turn.edit(Only, |community: &mut Community| community.use_invitation(&code));
            // The id would not spell it so at the first entry.
            if as_shown(name) != text::capitalised(&user) {
                new_character_called(turn, &user, as_shown(name), false);
            }
            edit_account(turn, &user, |account| account.password_hash = Some(password_hash));
            Ok(user)
        })
    }

    /// The host's own way to make an account, whatever the registration. It may take the administrator's id.
    pub fn add_user(&mut self, name: &str, password_hash: String, manager: bool) -> Result<String, String> {
        let user = host_account_id(name)?;
        if let Some(known) = self.world().known_user(&user) {
            return Err(format!("The id {known} is taken. To give it a password, use `greathall user passwd {user}`."));
        }
        check_new_look(&self.runtime, name)?;
        self.step_for(None, |turn| {
            edit_account(turn, &user, |account| account.password_hash = Some(password_hash));
            let person = new_character_called(turn, &user, as_shown(name), turn.is_administrator_id(&user));
            if manager {
                turn.acting_as(person, |turn| become_manager(turn, "was made a manager by the host"));
            }
            Ok(user)
        })
    }

    /// Also unlocks an id that is only reserved, and ends its browser login and tokens. Gives the exact id.
    pub fn set_password_hash(&mut self, name: &str, password_hash: String) -> Result<String, String> {
        let administrator = Some(self.rules().administrator.clone()).filter(|user| bare_id(user) == bare_id(name));
        let user = self
            .world()
            .known_user(name)
            .or(administrator)
            .ok_or_else(|| format!("There is no account called {name}."))?;
        self.step_for(None, |turn| {
            edit_account(turn, &user, |account| {
                account.password_hash = Some(password_hash);
                account.end_logins();
            });
            Ok(user)
        })
    }

    /// For an account that exists.
    pub fn set_login(&mut self, user: &str, login: Option<Login>) -> Result<(), String> {
        let (id, _) = self.world().account(user).ok_or_else(|| format!("There is no account called {user}."))?;
        self.step_for(None, |turn| {
            turn.edit(id, |account: &mut Account| account.login = login);
            Ok(())
        })
    }

    /// The exact id of the account that a token from `@token` stands for.
    pub fn token_owner(&self, token: &str) -> Option<&str> {
        tokens::owner_of(self.world(), token)
    }

    /// The character of an account that could enter now, for work that is done without entering.
    pub fn admit_from_afar(&mut self, user: &str) -> Result<PersonId, String> {
        let player = self.world().character(user).ok_or("That account has no character.")?;
        if !self.runtime.is_administrator_id(user) {
            self.runtime.ask_as(player, check_admission).map_err(Stop::message)?;
        }
        Ok(player)
    }

    /// Refuses anyone but a manager. `deed` is for the audit trail, if the host has done something for them.
    pub fn vouch_for_manager(&mut self, player: PersonId, deed: Option<&str>) -> Result<(), String> {
        self.runtime.ask_as(player, |turn| turn.need(Privileges::MANAGER)).map_err(Stop::message)?;
        deed.map_or(Ok(()), |deed| {
            self.step_for(None, |turn| {
                turn.acting_as(player, |turn| audit(turn, deed));
                Ok(())
            })
        })
    }

    /// Every account and character.
    pub fn users(&self) -> Table {
        users(&self.runtime)
    }

    /// While no manager can log in, gives a new one-time code. Whoever types `@claim CODE` becomes the first.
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
