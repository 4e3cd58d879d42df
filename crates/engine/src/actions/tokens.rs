//! The tokens by which a builder's own machine reaches their areas. Only their hashes are stored.

use base16ct::lower;
use sha2::{Digest, Sha256};
use world::World;

/// It ends in its account, so that finding its hash needs no search. None if the system gives no random numbers.
pub fn new_token(user: &str) -> Option<String> {
    let mut secret = [0; 16];
    getrandom::fill(&mut secret).ok()?;
    Some(format!("{}-{}", lower::encode_string(&secret), lower::encode_string(user.as_bytes())))
}

/// A token has 128 random bits, so a fast hash is enough.
pub fn hash_of(token: &str) -> String {
    lower::encode_string(&Sha256::digest(token))
}

/// The exact account id. A locked account's tokens open nothing.
pub fn owner_of<'a>(world: &'a World, token: &str) -> Option<&'a str> {
    let user = String::from_utf8(lower::decode_vec(token.split_once('-')?.1).ok()?).ok()?;
    let (account, hash) = (world.account(&user)?.1, hash_of(token));
    let is_good = account.password_hash.is_some() && account.tokens.iter().any(|known| known.hash == hash);
    is_good.then_some(&account.user)
}
