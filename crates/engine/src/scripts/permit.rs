//! Whether a script may run now, how much it may do, and who pays for it. MDL and Lua both go through this.

use std::time::Duration;

use lua::{Cost, SPARE_TIME};
use world::{AreaId, Owner, Penalty, PersonId, Subject, Thing};

use crate::runtime::Runtime;
use crate::runtime::allowance::Allowance;
use crate::runtime::budget::answerable_owner;
use crate::runtime::scheduler::Lane;
use crate::view::sanctions::sanction_on;

/// A stray whose lane is spent still gets this many steps of MDL in a command, so small programs work in any crowd.
const STEPS_OF_A_SPENT_STRAY: u32 = 1000;

/// What is about to be done with a script.
#[derive(Clone, Copy, PartialEq)]
pub enum Work {
    RunMdl,
    RunLua,
    /// Loading a script, matching its verbs and running its views change nothing.
    ReadLua,
}

/// Why a script may not run now.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Denial {
    /// Its owner is banned or benched.
    Resting,
    /// Its allowance or its budget is used up.
    Spent,
}

enum Billing {
    PayerOfStep,
    /// A stray is a thing that lies or stands outside its area. What it does unasked is paid for by its owner, or
    /// anyone could slow down a whole room by leaving it there.
    Stray(Lane),
    /// Between steps there is no payer.
    Panels(AreaId),
}

pub struct Permit {
    pub steps: u32,
    pub spare_time: Duration,
    allowance: Allowance,
    billing: Billing,
}

pub fn is_resting(runtime: &Runtime, area: AreaId) -> bool {
    runtime.world().count::<world::Sanction>() > 0
        && answerable_owner(runtime.world(), area).user().is_some_and(|user| {
            [Penalty::Ban, Penalty::Bench].into_iter().any(|penalty| sanction_on(runtime, penalty, user).is_some())
        })
}

/// Asks for a permit for the script of one copy, monster, room or area.
pub fn permit_for(runtime: &Runtime, this: Subject, actor: Option<PersonId>, work: Work) -> Result<Permit, Denial> {
    let world = runtime.world();
    let is_carried =
        |actor| matches!(this, Subject::Item(item) if world.carrier_of(world.item(item).place) == Some(actor));
    permit(runtime, world.design_of(this).unwrap_or(Thing::Global), actor, work, is_carried)
}

/// Asks for a permit for a thing's MDL program, which does not know for which copy it runs.
pub fn permit_for_program(runtime: &Runtime, thing: Thing, actor: PersonId) -> Result<Permit, Denial> {
    let is_carried = |actor| matches!(thing, Thing::Object(object) if runtime.world().holds(actor, Some(object)));
    permit(runtime, thing, Some(actor), Work::RunMdl, is_carried)
}

fn permit(
    runtime: &Runtime,
    thing: Thing,
    actor: Option<PersonId>,
    work: Work,
    is_carried_by: impl Fn(PersonId) -> bool,
) -> Result<Permit, Denial> {
    let (world, area) = (runtime.world(), runtime.world().area_of(thing));
    // A resting script is still read, since only its declarations tell whether it would have refused something.
    if work != Work::ReadLua && (runtime.forbids_scripts() || is_resting(runtime, area)) {
        return Err(Denial::Resting);
    }
    let mut allowance = Allowance { area: Some(area), only_reads: work == Work::ReadLua };
    let mut steps = if work == Work::RunMdl { runtime.rules().limits() } else { runtime.rules().script_limits }.steps;
    if !runtime.is_in_step() {
        let permit = Permit { steps, spare_time: SPARE_TIME, allowance, billing: Billing::Panels(area) };
        return runtime.may_fill_panels(area).then_some(permit).ok_or(Denial::Spent);
    }
    let mut billing = Billing::PayerOfStep;
    let can_travel = matches!(thing, Thing::Object(_) | Thing::Monster(_));
    if let Some(actor) = actor.filter(|actor| can_travel && world.room(world.body(*actor).room).area != area) {
        let owner = answerable_owner(world, area);
        if is_carried_by(actor) || owner.is(runtime.user_of(actor)) {
            allowance.area = None;
        } else if work != Work::RunLua && !matches!(owner, Owner::System | Owner::Public) {
            // Outside its area, a thing's Lua runs only for a player who has chosen to handle it.
            let lane = Lane { area, started_by: Some(actor) };
            billing = Billing::Stray(lane);
            if runtime.lane_ready_at(lane) > runtime.now() {
                let left = STEPS_OF_A_SPENT_STRAY.saturating_sub(runtime.spent_of(allowance).steps);
                steps = if work == Work::RunMdl { steps.min(left) } else { 0 };
            }
        }
    }
    let spare_time = runtime.spare_time_of(allowance).filter(|_| steps > 0).ok_or(Denial::Spent)?;
    Ok(Permit { steps, spare_time, allowance, billing })
}

impl Permit {
    /// Pays for the work, once it has been done.
    pub fn settle(self, runtime: &Runtime, cost: Cost) {
        match self.billing {
            Billing::Panels(area) => return runtime.charge_panels(area, cost.steps, cost.time),
            Billing::Stray(lane) => runtime.charge_lane(lane, cost.steps, cost.time),
            Billing::PayerOfStep => runtime.charge_steps(cost.steps),
        }
        runtime.spend(self.allowance, cost);
    }
}
