//! Accounts, as the host's login and command line need them. The host hashes and checks passwords.

use std::hash::{BuildHasher, RandomState};

use crate::prelude::*;

/// These mean something else at the login prompt or in a listing by owner.
const RESERVED_WORDS: [&str; 11] =
    ["all", "me", "new", "create", "connect", "quit", "help", "public", "system", "disowned", "someone"];
const SHORTEST_PASSWORD: usize = 4;
const LONGEST_PASSWORD: usize = 256;

/// Whether a new password is acceptable.
pub fn check_password(password: &str) -> Result<(), String> {
    match password.chars().count() {
        SHORTEST_PASSWORD..=LONGEST_PASSWORD => Ok(()),
        _ => Err(format!("A password needs {SHORTEST_PASSWORD} to {LONGEST_PASSWORD} characters.")),
    }
}

/// The account id for a typed name, if the name is fit to be one.
pub fn account_id(name: &str) -> Result<String, String> {
    let user = name.trim().to_lowercase();
    let fits = |character: char| character.is_alphanumeric() || matches!(character, '_' | '-');
    if !user.starts_with(char::is_alphabetic) || !user.chars().all(fits) || user.chars().count() > NAME_LIMIT {
        return Err(format!(
            "A name starts with a letter and has up to {NAME_LIMIT} letters, digits, - or _, with no blanks."
        ));
    }
    if RESERVED_WORDS.contains(&user.as_str()) {
        return Err(format!("\"{user}\" cannot be used as a name."));
    }
    Ok(user)
}

/// As [`account_id`], for the host, who may also name one of the original's virtual accounts by its quotes.
pub fn host_account_id(name: &str) -> Result<String, String> {
    match name.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
        Some(virtual_name) => account_id(virtual_name).map(|user| format!("\"{user}\"")),
        None => account_id(name),
    }
}

/// A code that cannot be guessed, such as `k7mq-x2fd-9hrt`. It comes from the system's randomness, not the game's seed.
pub(crate) fn secret_code() -> String {
    const LETTERS: &[u8; 32] = b"abcdefghijkmnpqrstuvwxyz23456789";
    let bits = RandomState::new().hash_one(0);
    let letter = |index: u32| char::from(LETTERS[(bits >> (index * 5)) as usize % LETTERS.len()]);
    (0..3).map(|group| (group * 4..group * 4 + 4).map(letter).collect::<String>()).collect::<Vec<_>>().join("-")
}

impl Engine {
    /// The account that a name typed at the login stands for.
    pub fn account(&self, name: &str) -> Option<&Account> {
        self.world.account(&self.world.known_user(name)?).map(|(_, account)| account)
    }

    pub fn preferences(&self, player: PersonId) -> &Preferences {
        &self.account_of(player).preferences
    }

    pub fn set_preferences(&mut self, player: PersonId, preferences: Preferences) -> Result<(), String> {
        self.step(player, |engine| {
            engine.edit_own_account(|account| account.preferences = preferences);
            Ok(())
        })
    }

    pub fn registration(&self) -> Registration {
        self.world.read::<Community>(Only).registration.unwrap_or(self.rules.registration)
    }

    /// The id that a new account of this name would have, unless the name is unfit or taken.
    pub fn check_new_name(&self, name: &str) -> Result<String, String> {
        let user = account_id(name)?;
        let named_after_player =
            self.world.find_person(&user).is_some_and(|person| !self.world.person(person).is_monster());
        if self.world.known_user(&user).is_some() || user == bare_id(&self.rules.administrator) || named_after_player {
            return Err(format!("The name {user} is taken."));
        }
        Ok(user)
    }

    /// Whether a stranger may sign up now. The claim code counts as an invitation, even to a closed world.
    pub fn check_invitation(&self, code: &str) -> Result<(), String> {
        let invited = self.world.read::<Community>(Only).invitations.contains(&code.trim().to_lowercase());
        match self.registration() {
            _ if self.is_claim_code(code) => Ok(()),
            Registration::Closed => Err("This world is not taking new players.".to_string()),
            Registration::Invitation if !invited => {
                Err("Joining this world needs a valid invitation code.".to_string())
            }
            _ => Ok(()),
        }
    }

    /// Signs a stranger up, and gives the account id.
    pub fn register(&mut self, name: &str, password_hash: String, invitation: &str) -> Result<String, String> {
        self.check_invitation(invitation)?;
        let user = self.check_new_name(name)?;
        self.host_step(|engine| {
            let code = invitation.trim().to_lowercase();
            engine.world.edit(Only, |community: &mut Community| community.invitations.remove(&code));
            engine.edit_account(&user, |account| account.password_hash = Some(password_hash));
            Ok(user)
        })
    }

    /// The host's own way to make an account, whatever the registration. It may take the administrator's id.
    pub fn add_user(&mut self, name: &str, password_hash: String, manager: bool) -> Result<String, String> {
        let user = host_account_id(name)?;
        if let Some(known) = self.world.known_user(&user) {
            return Err(format!("The id {known} is taken. To give it a password, use `greathall user passwd {user}`."));
        }
        self.host_step(|engine| {
            engine.edit_account(&user, |account| account.password_hash = Some(password_hash));
            let person = engine.new_character(&user, engine.is_administrator_id(&user));
            if manager {
                engine.acting_as(person, |engine| engine.become_manager("was made a manager by the host"));
            }
            Ok(user)
        })
    }

    /// Also unlocks an id that is only reserved. Gives the exact id.
    pub fn set_password_hash(&mut self, name: &str, password_hash: String) -> Result<String, String> {
        let administrator = Some(self.rules.administrator.clone()).filter(|user| bare_id(user) == bare_id(name));
        let user = self
            .world
            .known_user(name)
            .or(administrator)
            .ok_or_else(|| format!("There is no account called {name}."))?;
        self.host_step(|engine| {
            engine.edit_account(&user, |account| account.password_hash = Some(password_hash));
            Ok(user)
        })
    }

    /// Every account and character.
    pub fn users(&self) -> Table {
        let accounts = self.world.all::<Account>().map(|(_, account)| account.user.as_str());
        let characters = self.world.all::<Person>().filter_map(|(_, person)| person.user.as_deref());
        let mut table = Table::new(&["Account", "Name", "Level", "Login", "Privileges"]);
        for user in accounts.chain(characters).collect::<std::collections::BTreeSet<_>>() {
            let person = self.world.person(self.world.character(user).unwrap_or(PersonId(0)));
            let login = if self.can_log_in(user) { "password" } else { "locked" };
            table.row([
                user,
                &person.name,
                &self.rules.level(person.experience).name,
                login,
                &person.privileges.to_string(),
            ]);
        }
        table
    }

    /// While no manager can log in, gives a new one-time code. Whoever types `@claim CODE` becomes the first.
    pub fn new_claim_code(&mut self) -> Option<String> {
        let is_manager = |user: &str| {
            let privileges = self.world.character(user).map(|person| self.world.person(person).privileges);
            self.is_administrator_id(user) || privileges.is_some_and(|privileges| privileges.has(Privileges::MANAGER))
        };
        let mut accounts = self.world.all::<Account>();
        let managed = accounts.any(|(_, account)| account.password_hash.is_some() && is_manager(&account.user));
        self.claim_code = (!managed).then(secret_code);
        self.claim_code.clone()
    }

    pub(crate) fn is_claim_code(&self, typed: &str) -> bool {
        self.claim_code.as_ref().is_some_and(|code| code.eq_ignore_ascii_case(typed.trim()))
    }

    pub(crate) fn claim_world(&mut self) -> Outcome {
        require!(!self.is_read_only(), "The world cannot be saved just now. Keep the code and try again.");
        self.become_manager("claimed the world with its one-time code");
        self.session_mut().administrator = self.is_administrator(self.me);
        self.notify(self.me, "You are now this world's manager, with every privilege. See: help managing");
        Ok(())
    }

    /// The first manager is also the administrator, since only that account can make more.
    fn become_manager(&mut self, how: &str) {
        let user = self.user().to_string();
        self.claim_code = None;
        self.world.edit(self.me, |person: &mut Person| person.privileges = Privileges::ALL);
        let administrator = self.world.read::<Community>(Only).administrator.clone();
        if !administrator.is_some_and(|administrator| self.can_log_in(&administrator)) {
            self.world.edit(Only, |community: &mut Community| community.administrator = Some(user));
        }
        self.audit(how);
    }

    fn can_log_in(&self, user: &str) -> bool {
        self.world.account(user).is_some_and(|(_, account)| account.password_hash.is_some())
    }

    pub(crate) fn account_of(&self, player: PersonId) -> &Account {
        self.world.read(self.world.account(self.user_of(player)).map_or(EntryId(0), |(id, _)| id))
    }

    pub(crate) fn edit_own_account<T>(&mut self, change: impl FnOnce(&mut Account) -> T) -> T {
        let user = self.user().to_string();
        self.edit_account(&user, change)
    }

    /// Makes the account, locked, if there is none.
    pub(crate) fn edit_account<T>(&mut self, user: &str, change: impl FnOnce(&mut Account) -> T) -> T {
        let known = self.world.account(user).map(|(id, _)| id);
        let id = known.unwrap_or_else(|| self.world.add(Account::new(user)));
        self.world.edit(id, change)
    }

    pub(crate) fn change_password(&mut self) -> Outcome {
        let secret = |text, then: Then<String>| {
            Question::new(text, move |engine, answer| match answer {
                Some(answer) => then(engine, answer.to_string()),
                None => engine.never_mind(),
            })
            .kind(PromptKind::Secret)
        };
        let confirm = move |engine: &mut Engine, old: String, new: String| {
            let then = move |engine: &mut Engine, again: String| {
                require!(again == new, "The two differ, so your password is unchanged.");
                let old = engine.can_log_in(engine.user()).then_some(Secret(old));
                engine.request_password(engine.user().to_string(), old, new)
            };
            engine.open(secret("The new one again: ", Box::new(then)))
        };
        let ask_new = move |engine: &mut Engine, old: String| {
            engine.open(secret("New password: ", Box::new(move |engine, new| confirm(engine, old, new))))
        };
        self.open(secret("Old password: ", Box::new(ask_new)))
    }

    pub(crate) fn request_password(&mut self, user: String, old: Option<Secret>, new: String) -> Outcome {
        check_password(&new).map_err(Stop::Refused)?;
        self.output.push((self.me, Output::SetPassword { user, old, new: Secret(new) }));
        Ok(())
    }
}
