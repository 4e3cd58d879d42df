//! What the host's logins and command line do to accounts. The host hashes and checks passwords itself.

use text::names::without_accents;
use world::{Account, Community, Only, Registration, bare_id};

use super::{Access, Operation};
use crate::actions::accounts::{
    as_shown, become_manager, can_log_in, check_new_look, check_new_name, edit_account, host_account_id,
    new_character_called,
};
use crate::outcome::{Outcome, Stop};
use crate::runtime::{Nobody, Runtime, Turn};

/// Looks up the account that a name typed at the login stands for.
pub struct FindLoginKeys {
    pub name: String,
}

/// What opens an account.
pub struct LoginKeys {
    /// The exact id.
    pub user: String,
    pub password_hash: Option<String>,
    pub ssh_keys: Vec<String>,
    /// The password is still kept for a login card.
    pub has_made_password: bool,
}

/// Returns the account with this id, or else the one whose character has this name. Failing both, `emile` finds Émile
/// if nobody else fits.
fn account_for_login(runtime: &Runtime, name: &str) -> Option<String> {
    let world = runtime.world();
    let by_character = || world.person(world.find_player(name.trim())?).user.clone();
    let by_spelling = || {
        let plain = without_accents(text::cut(name.trim(), 4 * world::NAME_LIMIT));
        let fits = |name: &str| {
            if name.is_ascii() { name.eq_ignore_ascii_case(&plain) } else { without_accents(name) == plain }
        };
        let people = world.all::<world::Person>().filter_map(|(_, person)| Some((person.user.as_ref()?, &person.name)));
        let renamed = people.filter(|(_, name)| fits(name)).map(|(user, _)| user);
        let users = world.all::<Account>().map(|(_, account)| &account.user).filter(|user| fits(user));
        let mut found = users.chain(renamed).filter(|user| can_log_in(runtime, user));
        let first = found.next()?;
        found.all(|other| other == first).then(|| first.clone())
    };
    world.known_user(name).or_else(by_character).or_else(by_spelling)
}

/// Forgets the password on a pupil's login card, now that they have used it.
pub struct ForgetMadePassword {
    pub user: String,
}

impl Operation<Nobody> for ForgetMadePassword {
    type Output = ();
    const ACCESS: Access = Access::Write;

    fn run(self, turn: &mut Turn<Nobody>) -> Outcome {
        if let Some((id, _)) = turn.world().account(&self.user) {
            turn.edit(id, |account: &mut Account| account.made_password = None);
        }
        Ok(())
    }
}

impl Operation<Nobody> for FindLoginKeys {
    type Output = Option<LoginKeys>;
    const ACCESS: Access = Access::Read;

    fn run(self, turn: &mut Turn<Nobody>) -> Outcome<Option<LoginKeys>> {
        let account = account_for_login(turn, &self.name).and_then(|user| turn.world().account(&user));
        Ok(account.map(|(_, account)| LoginKeys {
            user: account.user.clone(),
            password_hash: account.password_hash.clone(),
            ssh_keys: account.ssh_keys.clone(),
            has_made_password: account.made_password.is_some(),
        }))
    }
}

/// The claim code counts as an invitation, even to a closed world.
fn check_invitation(runtime: &Runtime, code: &str) -> Result<(), String> {
    let is_invited = runtime.world().read::<Community>(Only).invitations.contains(&code.trim().to_lowercase());
    match runtime.registration() {
        _ if runtime.is_claim_code(code) => Ok(()),
        Registration::Closed => Err("This world is not taking new players.".to_string()),
        Registration::Invitation if !is_invited => Err("Joining this world needs a valid invitation code.".to_string()),
        _ => Ok(()),
    }
}

/// Finds out whether [`SignUp`] would work, before any time is spent on a hash. An unfit name is a refusal.
pub struct CheckSignUp {
    pub name: String,
    pub invitation: String,
}

pub struct SignUpCheck {
    /// The id that the account would have.
    pub user: String,
    /// A wrong invitation is kept apart from the other refusals, since it counts as a guess.
    pub invitation: Result<(), String>,
}

impl Operation<Nobody> for CheckSignUp {
    type Output = SignUpCheck;
    const ACCESS: Access = Access::Read;

    fn run(self, turn: &mut Turn<Nobody>) -> Outcome<SignUpCheck> {
        let user = check_new_name(turn, &self.name).map_err(Stop::refused)?;
        Ok(SignUpCheck { user, invitation: check_invitation(turn, &self.invitation) })
    }
}

/// A stranger makes an account. The result is its id.
pub struct SignUp {
    pub name: String,
    pub password_hash: String,
    pub invitation: String,
}

impl Operation<Nobody> for SignUp {
    type Output = String;
    const ACCESS: Access = Access::Write;

    fn run(self, turn: &mut Turn<Nobody>) -> Outcome<String> {
        check_invitation(turn, &self.invitation).map_err(Stop::refused)?;
        let user = check_new_name(turn, &self.name).map_err(Stop::refused)?;
        let code = self.invitation.trim().to_lowercase();
        turn.edit(Only, |community: &mut Community| community.use_invitation(&code));
        // The first entry would take the name from the id, which has lost capitals such as the K in McKay.
        if as_shown(&self.name) != text::capitalised(&user) {
            new_character_called(turn, &user, as_shown(&self.name), false);
        }
        edit_account(turn, &user, |account| account.password_hash = Some(self.password_hash));
        Ok(user)
    }
}

/// The host makes an account, whatever the registration. It may take the administrator's id. The result is the id.
pub struct AddAccountAsHost {
    pub name: String,
    pub password_hash: String,
    pub is_manager: bool,
}

impl Operation<Nobody> for AddAccountAsHost {
    type Output = String;
    const ACCESS: Access = Access::Write;

    fn run(self, turn: &mut Turn<Nobody>) -> Outcome<String> {
        let user = host_account_id(&self.name).map_err(Stop::refused)?;
        if let Some(known) = turn.world().known_user(&user) {
            refuse!("The id {known} is taken. To give it a password, use `greathall user passwd {user}`.");
        }
        check_new_look(turn, &self.name).map_err(Stop::refused)?;
        edit_account(turn, &user, |account| account.password_hash = Some(self.password_hash));
        let person = new_character_called(turn, &user, as_shown(&self.name), turn.is_administrator_id(&user));
        if self.is_manager {
            turn.acting_as(person, |turn| become_manager(turn, "was made a manager by the host"));
        }
        Ok(user)
    }
}

/// Also unlocks an id that is only reserved, and ends its browser login and tokens. The result is the exact id.
pub struct StorePasswordHash {
    pub name: String,
    pub password_hash: String,
}

impl Operation<Nobody> for StorePasswordHash {
    type Output = String;
    const ACCESS: Access = Access::Write;

    fn run(self, turn: &mut Turn<Nobody>) -> Outcome<String> {
        let name = self.name;
        let administrator = Some(turn.rules().administrator.clone()).filter(|user| bare_id(user) == bare_id(&name));
        let user = turn.world().known_user(&name).or(administrator);
        let user = user.ok_or_else(|| refusal!("There is no account called {name}."))?;
        edit_account(turn, &user, |account| {
            (account.password_hash, account.made_password) = (Some(self.password_hash), None);
            account.end_logins();
        });
        Ok(user)
    }
}
