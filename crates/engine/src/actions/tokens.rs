//! The two kinds of token: the one that `@token` gives a builder's own machine, and the one by which a browser resumes
//! its login. Each is a random secret and then its account's id, so that finding it needs no search. Only hashes
//! are stored.

use base16ct::lower;
use base64::prelude::{BASE64_STANDARD_NO_PAD, Engine as _};
use sha2::{Digest, Sha256};
use world::{Account, World};

/// Returns 128 random bits in hexadecimal, or None if the system gives no random numbers. With that many bits, a fast
/// hash protects a token well enough.
pub fn random_secret() -> Option<String> {
    let mut secret = [0; 16];
    getrandom::fill(&mut secret).ok()?;
    Some(lower::encode_string(&secret))
}

/// Returns whether a text has the form of a [`random_secret`].
pub fn is_secret(text: &str) -> bool {
    text.len() == 32 && text.bytes().all(|digit| digit.is_ascii_hexdigit())
}

/// The account's id is in hexadecimal, so that the token is safe in a shell and in a header.
pub fn new_api_token(user: &str) -> Option<String> {
    Some(format!("{}-{}", random_secret()?, lower::encode_string(user.as_bytes())))
}

/// The page reads the account's id from after the colon.
pub fn new_login_token(user: &str) -> Option<String> {
    Some(format!("{}:{user}", random_secret()?))
}

/// Returns what is stored of a token from `@token`.
pub fn api_hash(token: &str) -> String {
    lower::encode_string(&Sha256::digest(token))
}

/// Returns what is stored of a browser's token, which is good only together with that browser's cookie.
pub fn login_hash(token: &str, cookie: &str) -> String {
    BASE64_STANDARD_NO_PAD.encode(Sha256::digest(format!("{cookie};{token}")))
}

/// Returns the exact id of the account that has this token from `@token`. A locked account's tokens open nothing.
pub fn api_owner<'a>(world: &'a World, token: &str) -> Option<&'a str> {
    let (account, hash) = (account_named_in(world, token)?, api_hash(token));
    let is_good = account.password_hash.is_some() && account.tokens.iter().any(|known| known.hash == hash);
    is_good.then_some(&account.user)
}

/// Returns the exact id of the account whose login this is. `now` is in seconds.
pub fn login_owner<'a>(world: &'a World, token: &str, cookie: &str, now: i64) -> Option<&'a str> {
    let account = account_named_in(world, token)?;
    let login = account.login.as_ref().filter(|login| login.expires > now)?;
    (login.hash == login_hash(token, cookie)).then_some(&account.user)
}

fn account_named_in<'a>(world: &'a World, token: &str) -> Option<&'a Account> {
    Some(world.account(&user_named_in(token)?)?.1)
}

fn user_named_in(token: &str) -> Option<String> {
    if let Some((_, user)) = token.split_once(':') {
        return Some(user.into());
    }
    String::from_utf8(lower::decode_vec(token.split_once('-')?.1).ok()?).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_token_names_its_account_and_hashes_as_in_the_first_release() {
        assert_eq!(user_named_in(&new_api_token("mary-ann").unwrap()).unwrap(), "mary-ann");
        assert_eq!(user_named_in(&new_login_token("mary-ann").unwrap()).unwrap(), "mary-ann");
        assert_eq!(login_hash("00ff:mary-ann", "crumb"), "2LUOdpmt3B2ln7+2+xJpRlh3e8X0pr9fa7+tuft+Bno");
    }
}
