//! Seeing how an area differs from its start, and the two remedies: taking it for the start, and resetting it.

use serde::{Deserialize, Serialize};
use world::{AreaId, Data, Item, Start, Subject, Thing, World};

use super::areas::controlled_area;
use super::{Access, Operation};
use crate::actions::start::{fix_start_as_recorded, put_back, tell_scripts_of_reset};
use crate::edit::apply::{apply, as_one_change};
use crate::outcome::Outcome;
use crate::runtime::Turn;
use crate::view::arrangement::{Contrast, contrasts};
use crate::view::sanctions::need_leave_to_build;

const MOST_LISTED: usize = 20;

/// The first of some sentences, and how many there are in all.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct StartDifferences {
    pub lines: Vec<String>,
    pub total: usize,
}

impl StartDifferences {
    fn of(lines: Vec<String>) -> StartDifferences {
        StartDifferences { total: lines.len(), lines: lines.into_iter().take(MOST_LISTED).collect() }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct StartReport {
    /// Until the start is fixed, what builders arrange by hand counts as a part of it.
    pub is_fixed: bool,
    pub differences: StartDifferences,
    /// The exits that anyone may link a room to. The first few are given.
    pub unbuilt_exits: Vec<UnbuiltExit>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct UnbuiltExit {
    /// The room's name and its id.
    pub room: String,
    pub id: u32,
    pub direction: String,
}

pub(crate) fn start_report(world: &World, area: AreaId) -> StartReport {
    let mut lines = Vec::new();
    if world.has::<Start>(area) {
        let (start, mut present) = (world.recorded_start(area), world.present_arrangement(area));
        let gifts = world.gifts_in(&present, &start);
        present.items.retain(|id, _| start.items.contains_key(id) || !gifts.contains_key(id));
        lines.extend(contrasts(world, &start, &present).iter().map(Contrast::against_start));
        let spawned = world.spawned_in(area).count();
        lines.extend((spawned > 0).then(|| format!("Its scripts have spawned {}.", text::count(spawned, "monster"))));
        let is_about_player =
            |data: &&Data| matches!(data.about, Subject::Person(id) if !world.person(id).is_monster());
        let players = world.data_of_area(area).map(|id| world.read::<Data>(id)).filter(is_about_player).count();
        lines.extend((players > 0).then(|| format!("Its scripts keep data about {}.", text::count(players, "player"))));
    }
    let accepts = world.exits_of(area).filter(|id| world.exit(*id).is_open_accept()).take(MOST_LISTED);
    let unbuilt = |id: world::ExitId| UnbuiltExit {
        room: world.room(id.room).name.clone(),
        id: id.room.0,
        direction: world.exit_name(id).into(),
    };
    StartReport {
        unbuilt_exits: accepts.map(unbuilt).collect(),
        is_fixed: world.is_start_fixed(area),
        differences: StartDifferences::of(lines),
    }
}

/// Says how an area differs from its start.
#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields = nullable))]
pub struct ShowStart {
    pub area: String,
}

impl Operation for ShowStart {
    type Output = StartReport;
    const ACCESS: Access = Access::Read;

    fn run(self, turn: &mut Turn) -> Outcome<StartReport> {
        let area = controlled_area(turn, &self.area)?;
        turn.charge_for_lines(turn.world().start_items_of(area).count() / 10);
        Ok(start_report(turn.world(), area))
    }
}

/// Takes an area as it stands for its start. The result says what that changed in the start.
#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields = nullable))]
pub struct TakeStart {
    pub area: String,
}

impl Operation for TakeStart {
    type Output = StartDifferences;
    const ACCESS: Access = Access::Write;

    fn run(self, turn: &mut Turn) -> Outcome<StartDifferences> {
        let area = controlled_area(turn, &self.area)?;
        fix_start_as_recorded(turn, area);
        let world = turn.world();
        let (earlier, start) = (world.recorded_start(area), world.start_from_present(area, true));
        let mut lines: Vec<String> =
            contrasts(world, &earlier, &start).iter().map(Contrast::as_change_of_start).collect();
        for (id, item) in start.items.iter().filter(|(id, item)| world.item(**id).place != item.place) {
            let Some(player) = world.player_carrying(world.item(*id).place) else { continue };
            let (player, what) = (&world.person(player).name, &world.object(item.object).name);
            lines.push(format!("{player} carries the {what}, and nothing can start with a player."));
        }
        turn.charge_for_lines(start.items.len());
        apply(
            turn,
            format!("set the start of area {}", turn.world().area(area).name),
            Some(Thing::Area(area)),
            |turn| {
                start
                    .items
                    .keys()
                    .for_each(|id| turn.edit(*id, |item: &mut Item| (item.conjured, item.visitor) = (false, None)));
                turn.world_mut().store_start(area, &start, true);
                Ok(())
            },
        )?;
        Ok(StartDifferences::of(lines))
    }
}

/// Puts an area back to its start. The result says how it differed.
#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields = nullable))]
pub struct ResetArea {
    pub area: String,
}

impl Operation for ResetArea {
    type Output = StartDifferences;
    const ACCESS: Access = Access::Write;

    fn run(self, turn: &mut Turn) -> Outcome<StartDifferences> {
        let area = controlled_area(turn, &self.area)?;
        need_leave_to_build(turn)?;
        let differences = start_report(turn.world(), area).differences;
        as_one_change(turn, Some(Thing::Area(area)), |turn| {
            put_back(turn, area, Some(turn.me()));
            Ok(((), format!("reset area {}", turn.world().area(area).name)))
        })?;
        tell_scripts_of_reset(turn, area);
        Ok(differences)
    }
}
