//! What an author does with a game: trying it, publishing it, giving it a link and withdrawing it.

use serde::{Deserialize, Serialize};
use world::{Area, AreaId, Game, GuestLink, Play, Privileges, Version};

use super::areas::controlled_area;
use super::{Access, Operation};
use crate::actions::accounts::audit;
use crate::actions::plays::try_area;
use crate::actions::start::fix_start;
use crate::actions::versions::{freeze, publish_version};
use crate::atlas::check::findings_in;
use crate::outcome::Outcome;
use crate::runtime::Turn;
use crate::runtime::play::{FailedWalk, WalkJob};
use crate::view::games::{does_link_await_manager, title_of};
use crate::view::names::any_area;
use crate::view::rights::controls_area;
use crate::view::sanctions::{need_a_voice, need_leave_to_build};

/// Playing an area's walks is always put off to another thread, and is paid for as if it were this much text.
const BYTES_OF_WALKING: usize = 200 << 10;
/// A link's code has 100 bits, in letters and digits that cannot be mistaken for each other.
const CODE_ALPHABET: &[u8; 32] = b"abcdefghijkmnpqrstuvwxyz23456789";
const CODE_LENGTH: usize = 20;

/// A manager may withdraw any game and allow any link, whatever else they control.
fn area_to_manage(turn: &Turn, name: &str) -> Outcome<AreaId> {
    if turn.has(Privileges::MANAGER) { any_area(turn, name) } else { controlled_area(turn, name) }
}

/// Gives a builder a private play of the area as it is designed now.
#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields = nullable))]
pub struct TryArea {
    pub area: String,
}

impl Operation for TryArea {
    type Output = ();
    const ACCESS: Access = Access::Act;

    fn run(self, turn: &mut Turn) -> Outcome {
        let area = controlled_area(turn, &self.area)?;
        try_area(turn, area)
    }
}

/// Checks an area, plays its walks, and puts it on the shelf as its next version.
#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields = nullable))]
pub struct Publish {
    pub area: String,
    /// Publish it even if a walk fails.
    pub anyway: Option<bool>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Published {
    pub title: String,
    /// The number of the new version. It is None if nothing was published, because a walk failed.
    pub version: Option<u32>,
    /// What the check found. None of it keeps a game from being published.
    pub findings: Vec<String>,
    pub walks: usize,
    pub failed_walks: Vec<FailedWalk>,
}

impl Operation for Publish {
    type Output = Published;
    const ACCESS: Access = Access::Write;

    fn run(self, turn: &mut Turn) -> Outcome<Published> {
        let area = controlled_area(turn, &self.area)?;
        need_leave_to_build(turn)?;
        need_a_voice(turn)?;
        let (records, walks) = (freeze(turn.world(), area)?, turn.world().area(area).walks.len());
        let failed_walks = if walks == 0 {
            Vec::new()
        } else {
            let job = WalkJob { records: records.clone(), rules: turn.rules().clone() };
            turn.compute(BYTES_OF_WALKING, job, turn.hooks().play_walks)?
        };
        let findings = findings_in(turn.world(), &[area])
            .into_iter()
            .map(|finding| text::capitalised(&finding.message) + ".")
            .collect();
        let version = (failed_walks.is_empty() || self.anyway == Some(true)).then(|| {
            fix_start(turn, area);
            publish_version(turn, area, records)
        });
        forget_games_of_deleted_areas(turn);
        Ok(Published { title: title_of(turn.world(), area), version, findings, walks, failed_walks })
    }
}

/// The game of a deleted area is kept for a week in case the deletion is undone, and for as long as an account has a play of it.
fn forget_games_of_deleted_areas(turn: &mut Turn) {
    const WEEK: i64 = 7 * 86_400;
    let world = turn.world();
    let is_forgotten = |area: &AreaId| {
        let is_unused = |id| {
            let is_old = world.read::<Version>(id).time < turn.unix_time() - WEEK;
            is_old && world.plays_of_version(id).all(|play| world.read::<Play>(play).is_guests())
        };
        !world.has::<Area>(*area) && world.versions_of(*area).all(is_unused)
    };
    for area in world.ids::<Game>().into_iter().filter(is_forgotten).collect::<Vec<_>>() {
        turn.world()
            .versions_of(area)
            .collect::<Vec<_>>()
            .into_iter()
            .for_each(|id| turn.world_mut().delete_version(id));
        turn.remove::<Game>(area);
    }
}

/// Takes a game off the shelf and ends its link. The plays of it are kept, and can go on if it is published again.
#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields = nullable))]
pub struct Unpublish {
    pub area: String,
}

impl Operation for Unpublish {
    type Output = ();
    const ACCESS: Access = Access::Write;

    fn run(self, turn: &mut Turn) -> Outcome {
        let area = area_to_manage(turn, &self.area)?;
        let Area { name, owner, .. } = turn.world().area(area).clone();
        require!(turn.world().published_version(area).is_some(), "The area {name} is not on the shelf.");
        turn.edit(area, |game: &mut Game| (game.is_on_shelf, game.link) = (false, None));
        if !turn.world().area(area).includes(turn.user()) {
            audit(turn, &format!("took the game {name} off the shelf"));
            let author = owner.user().and_then(|user| turn.world().character(user));
            author
                .into_iter()
                .for_each(|author| turn.notify(author, format!("A manager has taken {name} off the shelf.")));
        }
        Ok(())
    }
}

/// How an area stands as a game.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Publication {
    pub title: String,
    /// The number of the latest version, if there has been one.
    pub version: Option<u32>,
    pub is_on_shelf: bool,
    pub link: Option<LinkState>,
    /// Whether this server lets guests play at all.
    pub are_guests_allowed: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct LinkState {
    /// The path on the server's page, such as `/play/CODE`.
    pub path: String,
    /// The whole address, as far as the server knows its own.
    pub address: String,
    pub awaits_manager: bool,
}

fn publication_of(turn: &Turn, area: AreaId) -> Publication {
    let (world, game) = (turn.world(), turn.world().read::<Game>(area));
    let link = game.link.as_ref().map(|link| format!("/play/{}", link.code)).map(|path| LinkState {
        address: format!("{}{path}", turn.web_address()),
        path,
        awaits_manager: does_link_await_manager(turn, area),
    });
    let version = game.latest.map(|latest| world.read::<Version>(latest).number);
    Publication {
        title: title_of(world, area),
        version,
        is_on_shelf: game.is_on_shelf,
        link,
        are_guests_allowed: turn.rules().guests,
    }
}

#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields = nullable))]
pub struct ShowPublication {
    pub area: String,
}

impl Operation for ShowPublication {
    type Output = Publication;
    const ACCESS: Access = Access::Read;

    fn run(self, turn: &mut Turn) -> Outcome<Publication> {
        area_to_manage(turn, &self.area).map(|area| publication_of(turn, area))
    }
}

/// Gives a game a link for guests, or ends the link. Asking again gives the same link. A manager's asking allows it.
#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields = nullable))]
pub struct SwitchLink {
    pub area: String,
    pub on: bool,
}

impl Operation for SwitchLink {
    type Output = Publication;
    const ACCESS: Access = Access::Write;

    fn run(self, turn: &mut Turn) -> Outcome<Publication> {
        let area = area_to_manage(turn, &self.area)?;
        let (name, known) = (turn.world().area(area).name.clone(), turn.world().read::<Game>(area).link.clone());
        if !self.on {
            require!(known.is_some(), "The game {name} has no link.");
            turn.edit(area, |game: &mut Game| game.link = None);
            return Ok(publication_of(turn, area));
        }
        need_leave_to_build(turn)?;
        require!(turn.rules().guests, "This server does not let guests play, so a game can have no link.");
        require!(turn.world().published_version(area).is_some(), "Publish the area first, with @publish.");
        require!(known.is_some() || controls_area(turn, turn.me(), area), "The game {name} has no link to allow.");
        let mut link =
            known.clone().map_or_else(|| new_code().map(|code| GuestLink { code, is_allowed: false }), Ok)?;
        if turn.has(Privileges::MANAGER) && !std::mem::replace(&mut link.is_allowed, true) {
            audit(turn, &format!("allowed the link to the game {name}"));
        }
        turn.edit(area, |game: &mut Game| game.link = Some(link));
        if known.is_none() && does_link_await_manager(turn, area) {
            turn.tell_managers(&format!(
                "{} has made a link for guests. To allow it: @publish link {name}",
                turn.name()
            ));
        }
        Ok(publication_of(turn, area))
    }
}

fn new_code() -> Outcome<String> {
    let mut bytes = [0; CODE_LENGTH];
    getrandom::fill(&mut bytes).map_err(|_| refusal!("The system has no randomness to give just now. Try again."))?;
    Ok(bytes.iter().map(|byte| char::from(CODE_ALPHABET[usize::from(byte % 32)])).collect())
}
