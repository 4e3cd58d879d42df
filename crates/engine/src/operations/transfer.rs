//! Whole areas on their way out of a world, into it, or from a teacher to a pupil.

use serde::{Deserialize, Serialize};
use world::{AreaBundle, AreaId, AreaSnapshot, HandOut, LastUpload, Owner, Privileges};

use super::accounts::{account_called, managed_account};
use super::areas::controlled_area;
use super::{Access, Operation};
use crate::actions::accounts::{audit, edit_account, new_character};
use crate::actions::hand_outs::point_to_hand_out;
use crate::edit::push::{PushTerms, Pushed, push, push_as};
use crate::edit::record::forget_edit;
use crate::outcome::Outcome;
use crate::runtime::{Nobody, Turn};
use crate::view::names::any_area;

/// Takes a snapshot of an area that the actor controls.
pub struct ExportArea {
    pub area: String,
}

impl Operation for ExportArea {
    type Output = AreaSnapshot;
    const ACCESS: Access = Access::Read;

    fn run(self, turn: &mut Turn) -> Outcome<AreaSnapshot> {
        let (world, name) = (turn.world(), text::cut(&self.area, 80));
        let area = controlled_area(turn, name)?;
        require!(world.rooms_in(area).next().is_some(), "The area {name} has no room, and a folder needs one.");
        Ok(AreaSnapshot::of(world, area))
    }
}

/// Returns the areas with rooms that an account owns. None is the actor, and only a manager may name an account.
fn exportable_areas(turn: &Turn, owner: Option<String>) -> Outcome<Vec<AreaId>> {
    let user = match owner {
        Some(owner) => turn.need(Privileges::MANAGER).and_then(|()| account_called(turn, text::cut(&owner, 80)))?,
        None => turn.user().to_string(),
    };
    let world = turn.world();
    Ok(world.areas_owned_by(&Owner::User(user)).filter(|area| world.rooms_in(*area).next().is_some()).collect())
}

/// Takes a snapshot of each area with rooms that an account owns.
pub struct ExportAreasOf {
    /// None is the actor. Only a manager may name an account.
    pub owner: Option<String>,
}

impl Operation for ExportAreasOf {
    type Output = Vec<AreaSnapshot>;
    const ACCESS: Access = Access::Read;

    fn run(self, turn: &mut Turn) -> Outcome<Vec<AreaSnapshot>> {
        Ok(exportable_areas(turn, self.owner)?.into_iter().map(|area| AreaSnapshot::of(turn.world(), area)).collect())
    }
}

/// Gives each area that [`ExportAreasOf`] would take, with the bytes of its pictures and sounds.
pub struct MeasureAreasOf {
    pub owner: Option<String>,
}

impl Operation for MeasureAreasOf {
    type Output = Vec<(AreaId, usize)>;
    const ACCESS: Access = Access::Read;

    fn run(self, turn: &mut Turn) -> Outcome<Vec<(AreaId, usize)>> {
        let areas = exportable_areas(turn, self.owner)?;
        Ok(areas.into_iter().map(|area| (area, turn.world().area(area).media_bytes())).collect())
    }
}

/// Makes an area match a bundle, as one change.
pub struct PushArea {
    pub bundle: AreaBundle,
    pub terms: PushTerms,
}

impl Operation for PushArea {
    type Output = Pushed;
    const ACCESS: Access = Access::Write;

    fn run(self, turn: &mut Turn) -> Outcome<Pushed> {
        let start = turn.savepoint();
        let pushed = push(turn, &self.bundle, &self.terms)?;
        if self.terms.is_dry_run {
            turn.roll_back(start);
        }
        Ok(pushed)
    }
}

/// Proposes the area for an upload, so that a friend's work never lands on one's own unasked.
pub struct ChooseDestination {
    /// The actor's own area of the folder's name, in full.
    pub own: String,
    /// The areas that the folder has been downloaded from or pushed to.
    pub origins: Vec<String>,
    pub lineage: u64,
}

impl Operation for ChooseDestination {
    type Output = String;
    const ACCESS: Access = Access::Read;

    fn run(self, turn: &mut Turn) -> Outcome<String> {
        let (world, user) = (turn.world(), turn.user());
        let is_shared = |name: &&String| world.find_area(name).is_some_and(|area| world.area(area).includes(user));
        let took_it = |area: &AreaId| {
            world.get::<LastUpload>(*area).is_some_and(|last| last.lineage == self.lineage && last.user == user)
        };
        // Hand-written folders all have one lineage, so only their names tell them apart.
        let Some(origin) = self.origins.first().filter(|_| !self.origins.contains(&self.own)) else {
            return Ok(self.own);
        };
        let earlier = || world.areas_of(user).find(took_it).map(|area| world.area(area).name.clone());
        if let Some(known) = self.origins.iter().find(is_shared).cloned().or_else(earlier) {
            return Ok(known);
        }
        let (home, name) =
            self.own.split_once('/').unwrap_or((&self.own, origin.split('/').next().unwrap_or_default()));
        let numbered = (2..).map(|number| format!("{}{number}", text::cut(name, world::NAME_LIMIT - 3)));
        let mut names = [name.to_string()].into_iter().chain(numbered).map(|name| format!("{home}/{name}"));
        Ok(names.find(|name| world.find_area(name).is_none()).unwrap_or_default())
    }
}

/// The host pushes on behalf of an account, which gets a character if it has none.
pub struct PushAreaAs {
    pub user: String,
    pub push: PushArea,
}

impl Operation<Nobody> for PushAreaAs {
    type Output = Pushed;
    const ACCESS: Access = Access::Write;

    fn run(self, turn: &mut Turn<Nobody>) -> Outcome<Pushed> {
        let (is_administrator, is_dry_run) = (turn.is_administrator_id(&self.user), self.push.terms.is_dry_run);
        let known = turn.world().known_user(&self.user).or(is_administrator.then(|| self.user.clone()));
        let Some(user) = known else { refuse!("There is no account called {}.", self.user) };
        let start = turn.savepoint();
        let pusher = turn.world().character(&user).unwrap_or_else(|| new_character(turn, &user, is_administrator));
        let pushed = turn.acting_as(pusher, |turn| self.push.run(turn))?;
        if is_dry_run {
            turn.roll_back(start);
        }
        Ok(pushed)
    }
}

/// A manager gives an account a copy of an area. It counts against that account's quotas, and never replaces its work.
/// The result is the name of the copy.
#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields = nullable))]
pub struct HandOutArea {
    pub area: String,
    pub to: String,
}

impl Operation for HandOutArea {
    type Output = String;
    const ACCESS: Access = Access::Write;

    fn run(self, turn: &mut Turn) -> Outcome<String> {
        let (user, area) = (managed_account(turn, &self.to)?, any_area(turn, &self.area)?);
        let original = turn.world().area(area).name.clone();
        let bundle = AreaBundle { links: Vec::new(), ..AreaBundle::of(turn.world(), area) };
        let pupil = turn.world().character(&user).unwrap_or_else(|| new_character(turn, &user, false));
        let home = turn.world_mut().ensure_default_area(&Owner::User(user.clone()));
        let name = format!("{}/{}", turn.world().area(home).name, original.rsplit('/').next().unwrap_or_default());
        let is_used = turn.world().find_area(&name).is_some_and(|area| turn.world().things_in(area).next().is_some());
        require!(!is_used, "There is an area {name} already.");
        let terms = PushTerms { area: name.clone(), ..PushTerms::default() };
        let latest_own = turn.world().edits_by(&user).next_back();
        turn.acting_as(pupil, |turn| push_as(turn, format!("was handed {original} as area {name}"), &bundle, &terms))?;
        // The copy is not the pupil's change, so neither their undo nor a revert of their work may delete it.
        let pushed = turn.world().edits_by(&user).next_back().filter(|edit| Some(*edit) != latest_own);
        pushed.into_iter().for_each(|edit| forget_edit(turn, edit));
        let copy = turn.world().find_area(&name).ok_or_else(|| refusal!("The area {original} has nothing to copy."))?;
        edit_account(turn, &user, |account| {
            account.hand_outs.retain(|earlier| earlier.original != original);
            account.hand_outs.push(HandOut { copy, original: original.clone() });
        });
        if turn.is_connected(pupil) {
            point_to_hand_out(turn, pupil, copy);
        }
        audit(turn, &format!("copied the area {original} to {name}"));
        Ok(name)
    }
}
