//! Designing more than one's privilege allows. In a named area a builder may do that, since a game harms nobody. The
//! record notes her limit, which holds in the shared world and which a game leaves behind.

use world::{AreaId, Exit, Object, Privileges};

use crate::runtime::Turn;

/// Nothing that a builder designs for a game has more power than this.
pub const MOST_POWER: i32 = 1000;

fn is_for_games(turn: &Turn, area: AreaId) -> bool {
    !turn.world().area(area).is_default()
}

pub fn with_power_limited(turn: &Turn, before: &Object, after: Object) -> Object {
    let most = turn.level_of(turn.me()).power;
    let limit = (after.power > most && is_for_games(turn, after.area)).then_some(most);
    // Setting the same power again raises the limit to the builder's present level, and never lowers it.
    let raised = before.power_limit.map(|earlier| earlier.max(most)).filter(|limit| *limit < after.power);
    Object { power_limit: if before.power == after.power { raised } else { limit }, ..after }
}

pub fn with_kind_limited(turn: &Turn, area: AreaId, before: &Exit, after: Exit) -> Exit {
    let is_limited = after.kind.is_special() && !turn.has(Privileges::SPECIAL) && is_for_games(turn, area);
    let is_same = (before.kind, before.to) == (after.kind, after.to);
    Exit { is_for_games: if is_same { before.is_for_games } else { is_limited }, ..after }
}
