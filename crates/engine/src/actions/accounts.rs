//! Accounts, characters and the audit trail. The host hashes and checks passwords.

use std::hash::{BuildHasher, RandomState};

use world::{Account, AuditEntry, Body, Community, NAME_LIMIT, Only, Person, PersonId, Privileges, bare_id};

use crate::outcome::{Outcome, Stop};
use crate::output::{Output, Secret};
use crate::runtime::{Runtime, Turn};
use crate::view::names::{ADMINISTRATOR_NAME, NOT_PLAIN, check_distinct};

/// These mean something else at the login prompt or in a listing by owner.
const RESERVED_WORDS: [&str; 11] =
    ["all", "me", "new", "create", "connect", "quit", "help", "public", "system", "disowned", "someone"];
const SHORTEST_PASSWORD: usize = 4;
const LONGEST_PASSWORD: usize = 256;

/// A password means the same however it is given: blanks and one pair of quotes around it are no part of it.
pub fn bare_password(typed: &str) -> &str {
    let trimmed = typed.trim();
    trimmed.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).unwrap_or(trimmed)
}

/// Checks that a new password, as it was typed, is acceptable.
pub fn check_password(typed: &str) -> Result<(), String> {
    match bare_password(typed).chars().count() {
        SHORTEST_PASSWORD..=LONGEST_PASSWORD => Ok(()),
        _ => Err(format!("A password needs {SHORTEST_PASSWORD} to {LONGEST_PASSWORD} characters.")),
    }
}

/// The account id for a typed name, if the name is fit to be one.
pub fn account_id(name: &str) -> Result<String, String> {
    let user = text::names::folded(name.trim());
    let fits = |character: char| text::names::is_part_of_word(character) || matches!(character, '_' | '-');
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
pub fn secret_code() -> String {
    const LETTERS: &[u8; 32] = b"abcdefghijkmnpqrstuvwxyz23456789";
    let bits = RandomState::new().hash_one(0);
    let letter = |index: u32| char::from(LETTERS[(bits >> (index * 5)) as usize % LETTERS.len()]);
    (0..3).map(|group| (group * 4..group * 4 + 4).map(letter).collect::<String>()).collect::<Vec<_>>().join("-")
}

/// The id that a new account of this name would have, unless the name is unfit or taken.
pub fn check_new_name(runtime: &Runtime, name: &str) -> Result<String, String> {
    let user = account_id(name)?;
    let named_after_player = runtime.world().find_player(&user).is_some();
    if runtime.world().known_user(&user).is_some()
        || user == bare_id(&runtime.rules().administrator)
        || named_after_player
    {
        return Err(format!("The name {user} is taken."));
    }
    check_new_look(runtime, name).map(|()| user)
}

/// Accounts that exist are not held to this.
pub fn check_new_look(runtime: &Runtime, name: &str) -> Result<(), String> {
    let name = as_shown(name);
    if !text::names::is_plainly_written(&name) {
        return Err(NOT_PLAIN.into());
    }
    check_distinct(runtime, &name, None, true)
}

/// With a capital. Capitals within it stay, as in McKay, unless all of it was typed so.
pub fn as_shown(typed: &str) -> String {
    let name = text::names::composed(typed.trim().trim_matches('"'));
    let first = name.chars().next().map_or(0, char::len_utf8);
    let rest =
        if name.contains(char::is_lowercase) { name[first..].into() } else { text::names::folded(&name[first..]) };
    text::capitalised(&name[..first]) + &rest
}

pub fn claim_world(turn: &mut Turn) -> Outcome {
    require!(!turn.is_read_only(), "The world cannot be saved just now. Keep the code and try again.");
    become_manager(turn, "claimed the world with its one-time code");
    let administrator = turn.is_administrator(turn.me());
    turn.session_mut()?.administrator = administrator;
    turn.notify(turn.me(), "You are now this world's manager, with every privilege. See: help managing");
    Ok(())
}

/// The first manager is also the administrator, since only that account can make more.
pub fn become_manager(turn: &mut Turn, how: &str) {
    let user = turn.user().to_string();
    turn.use_up_claim_code();
    turn.edit(turn.me(), |person: &mut Person| person.privileges = Privileges::ALL);
    let administrator = turn.world().read::<Community>(Only).administrator.clone();
    if !administrator.is_some_and(|administrator| can_log_in(turn, &administrator)) {
        turn.edit(Only, |community: &mut Community| community.administrator = Some(user));
    }
    audit(turn, how);
}

pub fn can_log_in(runtime: &Runtime, user: &str) -> bool {
    runtime.world().account(user).is_some_and(|(_, account)| account.password_hash.is_some())
}

pub fn edit_own_account<T>(turn: &mut Turn, change: impl FnOnce(&mut Account) -> T) -> T {
    let user = turn.user().to_string();
    edit_account(turn, &user, change)
}

/// Makes the account, locked, if there is none.
pub fn edit_account<Actor, T>(turn: &mut Turn<Actor>, user: &str, change: impl FnOnce(&mut Account) -> T) -> T {
    let known = turn.world().account(user).map(|(id, _)| id);
    let id = known.unwrap_or_else(|| turn.add(Account::new(user)));
    turn.edit(id, change)
}

/// Asks the host to hash and store a new password, after checking `old` if that is given.
pub fn request_password(turn: &mut Turn, user: String, old: Option<Secret>, new: String) -> Outcome {
    check_password(&new).map_err(Stop::refused)?;
    turn.send(turn.me(), Output::SetPassword { user, old, new: Secret(new) });
    Ok(())
}

pub fn new_character<Actor>(turn: &mut Turn<Actor>, user: &str, administrator: bool) -> PersonId {
    new_character_called(turn, user, text::capitalised(&bare_id(user)), administrator)
}

pub fn new_character_called<Actor>(
    turn: &mut Turn<Actor>,
    user: &str,
    own_name: String,
    administrator: bool,
) -> PersonId {
    let numbered = |number: u32| {
        let suffix = format!("_{number}");
        format!("{}{suffix}", text::cut(&own_name, NAME_LIMIT - suffix.len()))
    };
    let title = administrator.then(|| ADMINISTRATOR_NAME.to_string());
    let mut names = title.into_iter().chain([own_name.clone()]).chain((1..).map(numbered));
    let name = names.find(|name| turn.world().find_person(name).is_none()).unwrap_or_default();
    let (experience, privileges) = if administrator { (i32::MAX, Privileges::ALL) } else { (0, Privileges::NONE) };
    let (user, room_quota) = (Some(user.to_string()), turn.rules().quotas.rooms);
    let person = turn.add(Person { name, user, experience, privileges, room_quota, ..Person::default() });
    turn.put(person, Body { health: turn.rules().level(experience).good_health(), ..Body::default() });
    person
}

const AUDIT_KEPT: usize = 10_000;

pub fn audit(turn: &mut Turn, action: &str) {
    turn.add(AuditEntry { time: turn.unix_time(), user: turn.user().to_string(), action: action.to_string() });
    let surplus = turn.world().count::<AuditEntry>().saturating_sub(AUDIT_KEPT);
    for id in turn.world().all::<AuditEntry>().take(surplus).map(|(id, _)| id).collect::<Vec<_>>() {
        turn.remove::<AuditEntry>(id);
    }
}
