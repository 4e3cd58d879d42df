//! Pushing an area from files.

use world::Parcel;

use super::Engine;
use crate::actions::accounts::new_character;
use crate::edit::push::{PushTerms, Pushed, push};

impl Engine {
    /// On behalf of an account, whose player need not be in the world and stays connected if they are.
    pub fn push_area(&mut self, user: &str, parcel: &Parcel, terms: &PushTerms) -> Result<Pushed, String> {
        self.step_for(None, |turn| {
            let is_administrator = turn.is_administrator_id(user);
            let known = turn.world().known_user(user).or(is_administrator.then(|| user.to_string()));
            let Some(user) = known else { refuse!("There is no account called {user}.") };
            let start = turn.savepoint();
            let pusher = turn.world().character(&user).unwrap_or_else(|| new_character(turn, &user, is_administrator));
            let pushed = turn.acting_as(pusher, |turn| push(turn, parcel, terms))?;
            if terms.is_dry_run {
                turn.roll_back(start);
            }
            Ok(pushed)
        })
    }
}
