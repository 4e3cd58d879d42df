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
    Object { power_limit: if before.power == after.power { before.power_limit } else { limit }, ..after }
}

pub fn with_kind_limited(turn: &Turn, area: AreaId, before: &Exit, after: Exit) -> Exit {
    let is_limited = after.kind.is_special() && !turn.has(Privileges::SPECIAL) && is_for_games(turn, area);
    let is_same = (before.kind, before.to) == (after.kind, after.to);
    Exit { is_for_games: if is_same { before.is_for_games } else { is_limited }, ..after }
}
