//! The budgets of processor time, which keep any one account from taking the server.
//!
//! Work is counted in steps, and work that takes longer than its steps suggest is counted by the processor time that it
//! really used. A budget is a clock: paying moves it ahead, and its payer waits while it is too far ahead of the world's.
//!
//! A player pays for their own commands, with all the scripts that these run. An area's owner pays for its timers.

use std::time::Duration;

use rustc_hash::FxHashMap;
use world::{AreaId, Millis, Owner, PersonId, World};

use super::scheduler::Lane;
use super::{Runtime, SECOND, Turn};

/// A step stands for this much processor time, so the default of 200,000 steps a second is a twentieth of a core.
const TIME_OF_A_STEP: Duration = Duration::from_nanos(250);
const STEPS_A_LINE: u32 = 10;
const BYTES_A_LINE: usize = 100;
/// A player or a lane may run this far ahead of its budget.
const BURST: Millis = SECOND;
/// An owner may run so far ahead that one lane alone never makes the others wait.
const OWNERS_BURST: Millis = 2 * SECOND;
/// An owner has the budget of this many players for all their lanes together.
const OWNERS_SHARES: i64 = 2;

type Micros = i64;

/// Whose budget a step is paid from.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Payer {
    /// The host pays for its own work, and has no budget.
    #[default]
    Host,
    Player(PersonId),
    Lane(Lane),
}

/// The time up to which a budget has been spent.
#[derive(Clone, Copy, Default)]
struct SpentUntil(Micros);

impl SpentUntil {
    fn pay(&mut self, now: Millis, price: Micros) {
        self.0 = self.0.max(now * 1000) + price;
    }

    fn millis(self) -> Millis {
        self.0 / 1000
    }
}

#[derive(Default)]
struct OwnersBudget {
    total: SpentUntil,
    /// This holds only the lanes that were ahead of the clock at the last payment.
    busy_lanes: FxHashMap<Lane, SpentUntil>,
    /// Views also run between commands, when a browser's panels are filled. That has a budget of its own.
    panels: SpentUntil,
}

#[derive(Default)]
pub(super) struct Budgets {
    players: FxHashMap<PersonId, SpentUntil>,
    owners: FxHashMap<Owner, OwnersBudget>,
}

impl Budgets {
    pub fn shift(&mut self, by: Millis) {
        let owners = self.owners.values_mut();
        let of_owners =
            owners.flat_map(|owner| owner.busy_lanes.values_mut().chain([&mut owner.total, &mut owner.panels]));
        self.players.values_mut().chain(of_owners).for_each(|spent| spent.0 += by * 1000);
    }
}

/// Gives the owner who answers for an area. What a player has disowned is still theirs to answer for.
pub fn answerable_owner(world: &World, area: AreaId) -> Owner {
    let area = world.area(area);
    let disowner = area.name.strip_prefix("disowned/").filter(|_| area.owner.user().is_none());
    disowner.and_then(|user| world.known_user(user)).map_or_else(|| area.owner.clone(), Owner::User)
}

pub fn steps_for_lines(lines: usize) -> u32 {
    u32::try_from(lines).unwrap_or(u32::MAX).saturating_mul(STEPS_A_LINE)
}

impl Runtime {
    /// From now on, work costs at least the processor time that it takes. Without this, a seeded game always plays the same.
    pub fn charge_real_time(&mut self) {
        self.charges_real_time = true;
    }

    /// Gives when the player may next act. That lies ahead after an attack, or after much work.
    pub fn ready_at(&self, player: PersonId) -> Millis {
        let spent = self.budgets.borrow().players.get(&player).copied().unwrap_or_default();
        self.session_of(player).settings.frozen_until.max(spent.millis() - BURST)
    }

    /// Gives when the budgets next let a lane run.
    pub fn lane_ready_at(&self, lane: Lane) -> Millis {
        let budgets = self.budgets.borrow();
        let Some(owner) = budgets.owners.get(&answerable_owner(&self.world, lane.area)) else { return 0 };
        let spent = owner.busy_lanes.get(&lane).copied().unwrap_or_default();
        (spent.millis() - BURST).max(owner.total.millis() - OWNERS_BURST)
    }

    pub fn forget_budget_of(&mut self, player: PersonId) {
        self.budgets.get_mut().players.remove(&player);
    }

    pub fn may_fill_panels(&self, area: AreaId) -> bool {
        let (budgets, owner) = (self.budgets.borrow(), answerable_owner(&self.world, area));
        budgets.owners.get(&owner).is_none_or(|owner| owner.panels.millis() - BURST <= self.now)
    }

    fn price_of(&self, steps: u32, time: Duration) -> Micros {
        if self.rules.classic || self.rules.steps_per_second == 0 {
            return 0;
        }
        let steps_by_time = if self.charges_real_time { time.div_duration_f64(TIME_OF_A_STEP) as i64 } else { 0 };
        steps_by_time.max(steps.into()) * 1_000_000 / i64::from(self.rules.steps_per_second)
    }

    pub(super) fn pay(&self, payer: Payer, steps: u32, time: Duration) {
        let price = self.price_of(steps, time);
        match payer {
            // The limit on commands a second is enough for those that cost under a millisecond of budget.
            Payer::Player(player) if price >= 1000 => {
                self.budgets.borrow_mut().players.entry(player).or_default().pay(self.now, price);
            }
            Payer::Lane(lane) if price > 0 => self.pay_for_lane(lane, price),
            _ => {}
        }
    }

    /// The busy lanes of an owner get equal parts of the budget, and one more part is kept free for the quiet ones.
    fn pay_for_lane(&self, lane: Lane, price: Micros) {
        let mut budgets = self.budgets.borrow_mut();
        let owner = budgets.owners.entry(answerable_owner(&self.world, lane.area)).or_default();
        owner.total.pay(self.now, price / OWNERS_SHARES);
        owner.busy_lanes.retain(|_, spent| spent.millis() >= self.now);
        let mut spent = owner.busy_lanes.remove(&lane).unwrap_or_default();
        let parts = owner.busy_lanes.len() as i64 + 2;
        spent.pay(self.now, price * parts / OWNERS_SHARES);
        owner.busy_lanes.insert(lane, spent);
    }

    /// Pays for a script that ran in someone else's command from its own lane, and not from that player's budget.
    pub fn charge_lane(&self, lane: Lane, steps: u32, time: Duration) {
        self.step.paid_by_others.set(self.step.paid_by_others.get() + time);
        self.pay(Payer::Lane(lane), steps, time);
    }

    pub fn charge_panels(&self, area: AreaId, steps: u32, time: Duration) {
        let (price, owner) = (self.price_of(steps, time), answerable_owner(&self.world, area));
        self.budgets.borrow_mut().owners.entry(owner).or_default().panels.pay(self.now, price);
    }

    /// Adds to what the payer of this step owes.
    pub fn charge_steps(&self, steps: u32) {
        self.step.steps_owed.set(self.step.steps_owed.get().saturating_add(steps));
    }
}

impl<Actor> Turn<'_, Actor> {
    /// Speaking to thousands, or listing them, costs the server as much as a long script does.
    pub fn charge_for_lines(&mut self, lines: usize) {
        self.charge_steps(steps_for_lines(lines));
    }

    /// Charges for reading or copying so much text.
    pub fn charge_for_bytes(&mut self, bytes: usize) {
        self.charge_for_lines(bytes / BYTES_A_LINE);
    }

    /// Notes that so many lines of this step's output have been paid for already.
    pub fn count_lines_as_paid(&mut self, lines: usize) {
        self.runtime.step.lines_paid += lines;
    }

    /// Gives the player whose command has led to this step, directly or through timers.
    pub fn started_by(&self) -> Option<PersonId> {
        match self.step.payer {
            Payer::Host => None,
            Payer::Player(player) => Some(player),
            Payer::Lane(lane) => lane.started_by,
        }
    }
}
