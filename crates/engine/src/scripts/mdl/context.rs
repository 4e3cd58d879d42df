//! What one run of a program is, and may do. It is read when the run starts.

use world::{AreaId, Owner, PersonId, Place, Program, ProgramId, Thing};

use crate::runtime::event::{Casting, Launch};
use crate::runtime::{Runtime, Turn};

pub struct ProgramContext {
    /// None for code that is stored nowhere, such as `@eval`'s.
    pub program: Option<ProgramId>,
    /// Whose names come first.
    pub area: AreaId,
    pub owner: Owner,
    pub author: String,
    pub privileged: bool,
    pub spell_mode: bool,
    pub casting: Option<Casting>,
    /// The player whose deed led to the run. None stands for the actor.
    pub set_off_by: Option<PersonId>,
    /// The monster that the run started with, then the target of each enclosing `control`.
    pub selves: Vec<PersonId>,
    /// The power that `attack` may still use.
    pub attack_budget: i32,
    /// The state of code that is stored nowhere.
    pub scratch_state: String,
}

impl ProgramContext {
    pub fn of_program(runtime: &Runtime, launch: Launch, program: &Program) -> ProgramContext {
        let (world, system) = (runtime.world(), program.owner == Owner::System);
        let attack_budget = match launch.monster {
            _ if system => i32::MAX,
            Some(monster) => runtime.level_of(monster).power,
            None if program.privileged => i32::MAX,
            None => 0,
        };
        ProgramContext {
            program: Some(launch.program),
            area: world.holder(launch.program).map_or(AreaId::SYSTEM, |holder| world.area_of(holder)),
            owner: program.owner.clone(),
            author: program.author.clone(),
            privileged: program.privileged || system,
            spell_mode: program.spell_mode,
            casting: launch.casting,
            set_off_by: launch.set_off_by,
            selves: launch.monster.into_iter().collect(),
            attack_budget,
            scratch_state: String::new(),
        }
    }

    pub fn of_player(turn: &Turn) -> ProgramContext {
        ProgramContext {
            program: None,
            area: turn.room().area,
            owner: turn.as_owner(),
            author: turn.user().to_string(),
            privileged: false,
            spell_mode: false,
            casting: None,
            set_off_by: None,
            selves: Vec::new(),
            attack_budget: 0,
            scratch_state: String::new(),
        }
    }

    pub fn self_id(&self) -> Option<PersonId> {
        self.selves.last().copied()
    }
}

/// Whether a delayed call may go to a player, or run for them. Code that nobody has trusted reaches only those who are
/// in its area or with its thing, so it cannot spread from player to player. A spell stays with whom it was cast on.
pub fn may_follow(runtime: &Runtime, id: ProgramId, player: PersonId, is_its_actor: bool) -> bool {
    let (world, program) = (runtime.world(), runtime.world().program(id));
    let room = world.body(player).room;
    let is_trusted = runtime.rules().classic
        || program.privileged
        || program.is_original()
        || matches!(program.owner, Owner::System | Owner::Public);
    let is_within_reach = |holder: Thing| match holder {
        _ if world.area_of(holder) == world.room(room).area => true,
        Thing::Object(object) => {
            world.holds(player, Some(object)) || world.copy_in(Place::Floor(room), object).is_some()
        }
        Thing::Monster(monster) => world.body(monster).room == room,
        _ => is_its_actor && matches!(holder, Thing::Spell(_)),
    };
    is_trusted || world.holder(id).is_some_and(is_within_reach)
}
