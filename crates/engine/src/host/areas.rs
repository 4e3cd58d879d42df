//! Areas as files: listing them, exporting one, and pushing one in.

use text::Table;
use world::{Area, AreaBundle, AreaSnapshot, PersonId, World};

use super::Engine;
use super::walks::controlled_area;
use crate::actions::accounts::new_character;
use crate::edit::push::{PushTerms, Pushed, push};
use crate::outcome::{Outcome, Stop};

/// Every area with something in it, or those that an account owns or shares.
pub fn list_areas(world: &World, user: Option<&str>) -> Table {
    let mut table = Table::new(&["Area", "Rooms", "Things", "Shared with"]);
    let areas = user.map_or_else(|| world.ids::<Area>(), |user| world.areas_of(user).collect());
    for (id, area) in areas.into_iter().map(|id| (id, world.area(id))) {
        let (rooms, things) = (world.rooms_in(id).count(), world.things_in(id).count());
        let members: Vec<&str> = area.members.iter().map(String::as_str).collect();
        if things > 0 {
            table.row([area.name.clone(), rooms.to_string(), (things - rooms).to_string(), members.join(", ")]);
        }
    }
    table
}

impl Engine {
    /// For someone who controls the area, and need not be in the world.
    pub fn cut_out_area(&mut self, builder: PersonId, name: &str) -> Result<AreaSnapshot, String> {
        let snapshot = self.runtime.ask_as(builder, |turn| -> Outcome<_> {
            let (world, area) = (turn.world(), controlled_area(turn, name)?);
            require!(world.rooms_in(area).next().is_some(), "The area {name} has no room, and a folder needs one.");
            Ok(AreaSnapshot::of(world, area))
        });
        snapshot.map_err(Stop::message)
    }

    /// On behalf of an account, whose player need not be in the world and stays connected if they are.
    pub fn push_area(&mut self, user: &str, bundle: &AreaBundle, terms: &PushTerms) -> Result<Pushed, String> {
        self.step_for(None, |turn| {
            let is_administrator = turn.is_administrator_id(user);
            let known = turn.world().known_user(user).or(is_administrator.then(|| user.to_string()));
            let Some(user) = known else { refuse!("There is no account called {user}.") };
            let start = turn.savepoint();
            let pusher = turn.world().character(&user).unwrap_or_else(|| new_character(turn, &user, is_administrator));
            let pushed = turn.acting_as(pusher, |turn| push(turn, bundle, terms))?;
            if terms.is_dry_run {
                turn.roll_back(start);
            }
            Ok(pushed)
        })
    }
}
