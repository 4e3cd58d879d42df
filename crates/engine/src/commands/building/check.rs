//! Looking through a builder's own things for what they have overlooked.

use text::Table;
use world::{AreaId, Privileges, Room};

use crate::atlas::check::{findings, findings_in};
use crate::commands::command::Command;
use crate::outcome::Outcome;
use crate::runtime::Turn;

pub const COMMANDS: &[Command] = &[Command::added(&["check"], "[all]", check).help(
    "Look through what you own for rooms with no way in or out, keys behind their own doors, and scripts that name missing things.",
    "@check",
)];

fn check(turn: &mut Turn, scope: &str) -> Outcome {
    let everything = scope.eq_ignore_ascii_case("all");
    if everything {
        turn.need(Privileges::MANAGER)?;
    }
    let areas: Vec<AreaId> = turn.world().areas_of(turn.user()).collect();
    let found = if everything { findings(turn.world()) } else { findings_in(turn.world(), &areas) };
    // It is paid for as a script would be.
    let rooms = if everything {
        turn.world().count::<Room>()
    } else {
        areas.iter().map(|area| turn.world().rooms_in(*area).count()).sum()
    };
    turn.charge_for_lines(2 * rooms);
    let rows = found.into_iter().map(|finding| vec![text::capitalised(&finding.message) + "."]).collect();
    turn.tell_listing(Table { headings: Vec::new(), rows }, "Nothing seems amiss.");
    Ok(())
}
