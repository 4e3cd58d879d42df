//! `@area start` and `@area reset`, and saying how an area differs from its start.

use world::AreaId;

use crate::operations::Operation;
use crate::operations::start::{ResetArea, StartDifferences, TakeStart, start_report};
use crate::outcome::Outcome;
use crate::runtime::Turn;

fn list(turn: &mut Turn, differences: &StartDifferences) {
    differences.lines.iter().for_each(|line| turn.tell(format!("  {line}")));
    if differences.total > differences.lines.len() {
        turn.tell(format!("  There are {} more.", differences.total - differences.lines.len()));
    }
}

pub fn take_start(turn: &mut Turn, id: AreaId) -> Outcome {
    let area = turn.world().area(id).name.clone();
    let changes = TakeStart { area: area.clone() }.run(turn)?;
    turn.tell(format!("The area {area} now starts as it stands."));
    list(turn, &changes);
    Ok(())
}

pub fn reset(turn: &mut Turn, id: AreaId) -> Outcome {
    let area = turn.world().area(id).name.clone();
    let differences = ResetArea { area: area.clone() }.run(turn)?;
    let undo = if differences.total > 0 { " @undo takes that back." } else { "" };
    turn.tell(format!("The area {area} is back at its start.{undo}"));
    Ok(())
}

/// Says nothing of an area that stands as it starts.
pub fn tell_of_differences(turn: &mut Turn, id: AreaId) {
    let (report, area) = (start_report(turn.world(), id), turn.world().area(id).name.clone());
    turn.charge_for_lines(report.differences.total / 10);
    if report.differences.total == 0 {
        return;
    }
    turn.tell(format!("The area {area} differs from its start:"));
    list(turn, &report.differences);
    if !report.is_fixed {
        turn.hint(
            "What you have arranged by hand becomes the start when you publish, or when the first visitor comes.",
        );
    }
    let named = if turn.room().area == id { String::new() } else { format!(" {area}") };
    turn.suggest("To make this the start: ", format!("@area start{named}"));
    turn.suggest("To put it all back: ", format!("@area reset{named}"));
}
