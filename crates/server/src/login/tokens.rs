//! The secrets by which a browser resumes its login. Only their hashes are stored.

use base64::prelude::{BASE64_STANDARD_NO_PAD, Engine as _};

/// None if the system gives no random numbers.
pub(crate) fn random() -> Option<String> {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes).ok()?;
    Some(format!("{:032x}", u128::from_le_bytes(bytes)))
}

/// It names its account, so that finding its hash needs no search.
pub(crate) fn new_token(user: &str) -> Option<String> {
    Some(format!("{}:{user}", random()?))
}

pub(crate) fn user_of(token: &str) -> Option<&str> {
    token.split_once(':').map(|(_, user)| user)
}

/// A token has 128 random bits, so a fast hash is enough.
pub(crate) fn hash(token: &str, cookie: &str) -> String {
    BASE64_STANDARD_NO_PAD.encode(ring::digest::digest(&ring::digest::SHA256, format!("{cookie};{token}").as_bytes()))
}
