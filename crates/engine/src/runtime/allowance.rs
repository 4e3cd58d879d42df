//! How much scripts may do in one step, so that no command holds up the world.
//!
//! The scripts of each area have an allowance of their own in every step. So whatever a visitor brings along, it cannot
//! use up the steps that the room's own scripts need.

use std::time::Duration;

use lua::{Cost, SPARE_TIME, TIME_PER_STEP};
use world::AreaId;

use super::Runtime;

/// Names one allowance.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Allowance {
    /// None is for all that the actor has brought along from other areas.
    pub area: Option<AreaId>,
    /// Views, loading and matching verbs have an allowance apart, since the game decides how often they are needed.
    pub only_reads: bool,
}

fn spare_time_after(spent: Cost) -> Duration {
    (SPARE_TIME + TIME_PER_STEP * spent.steps).saturating_sub(spent.time).min(SPARE_TIME)
}

impl Runtime {
    pub fn spent_of(&self, allowance: Allowance) -> Cost {
        let spent = self.step.allowances.borrow();
        spent.iter().find(|(other, _)| *other == allowance).map(|(_, spent)| *spent).unwrap_or_default()
    }

    /// Gives the spare time for another run, or None if the allowance is used up. A run that starts gets all its steps.
    pub fn spare_time_of(&self, allowance: Allowance) -> Option<Duration> {
        let spent = self.spent_of(allowance);
        let most_steps = self.rules.limits().steps.saturating_mul(if self.rules.classic { 10 } else { 2 });
        // Lua keeps its own limit under the original's, which would leave it hardly any steps.
        let most_steps = most_steps.max(self.rules.script_limits.steps.saturating_mul(2));
        Some(spare_time_after(spent)).filter(|time| !time.is_zero() && spent.steps < most_steps)
    }

    pub fn spend(&self, allowance: Allowance, cost: Cost) {
        let mut allowances = self.step.allowances.borrow_mut();
        match allowances.iter_mut().find(|(other, _)| *other == allowance) {
            Some((_, spent)) => {
                *spent = Cost { steps: spent.steps.saturating_add(cost.steps), time: spent.time + cost.time }
            }
            None => allowances.push((allowance, cost)),
        }
    }

    /// A line of several commands ends early when this is so.
    pub fn is_any_allowance_used_up(&self) -> bool {
        self.step.allowances.borrow().iter().any(|(allowance, _)| self.spare_time_of(*allowance).is_none())
    }
}
