//! A teacher hands an area out to pupils, and collects what they have made of it.

use world::{AreaBundle, AreaSnapshot, Owner, PersonId, Privileges};

use super::Engine;
use crate::actions::accounts::{audit, new_character};
use crate::commands::HistoryEntry;
use crate::edit::push::{PushTerms, push};
use crate::outcome::{Outcome, Stop};
use crate::view::names::any_area;
use crate::view::players::user_named;
use crate::view::rights::need_authority_over;

impl Engine {
    /// Gives the name of the copy. It counts against the pupil's quotas, and never replaces their work.
    pub fn hand_out_area(&mut self, manager: PersonId, area: &str, pupil: &str) -> Result<String, String> {
        self.step(manager, |turn| {
            turn.need(Privileges::MANAGER)?;
            let (area, user) = (any_area(turn, area)?, user_named(turn, pupil)?);
            need_authority_over(turn, &user)?;
            let original = turn.world().area(area).name.clone();
            let bundle = AreaBundle { links: Vec::new(), ..AreaBundle::of(turn.world(), area) };
            let pupil = turn.world().character(&user).unwrap_or_else(|| new_character(turn, &user, false));
            let home = turn.world_mut().ensure_default_area(&Owner::User(user));
            let name = format!("{}/{}", turn.world().area(home).name, original.rsplit('/').next().unwrap_or_default());
            let is_used =
                turn.world().find_area(&name).is_some_and(|area| turn.world().things_in(area).next().is_some());
            require!(!is_used, "There is an area {name} already.");
            let terms = PushTerms { area: name.clone(), base: Default::default(), is_dry_run: false, is_forced: false };
            turn.acting_as(pupil, |turn| push(turn, &bundle, &terms))?;
            audit(turn, &format!("copied the area {original} to {name}"));
            Ok(name)
        })
    }

    /// As [`Engine::search_history`], for a manager who names a player.
    pub fn search_history_of(
        &mut self,
        manager: PersonId,
        name: &str,
        words: &str,
        before: Option<u32>,
    ) -> Result<Vec<HistoryEntry>, String> {
        let user =
            self.runtime.ask_as(manager, |turn| turn.need(Privileges::MANAGER).and_then(|()| user_named(turn, name)));
        let player = self.world().character(&user.map_err(Stop::message)?);
        Ok(player.map(|player| self.search_history(player, words, before)).unwrap_or_default())
    }

    /// The areas with rooms that someone owns. Only a manager may name another.
    pub fn areas_to_download(&mut self, player: PersonId, owner: Option<&str>) -> Result<Vec<AreaSnapshot>, String> {
        let collected = self.runtime.ask_as(player, |turn| -> Outcome<_> {
            let user = match owner {
                Some(owner) => turn.need(Privileges::MANAGER).and_then(|()| user_named(turn, owner))?,
                None => turn.user().to_string(),
            };
            let world = turn.world();
            let areas = world.areas_owned_by(&Owner::User(user)).filter(|area| world.rooms_in(*area).next().is_some());
            Ok(areas.map(|area| AreaSnapshot::of(world, area)).collect())
        });
        collected.map_err(Stop::message)
    }
}
