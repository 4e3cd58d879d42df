//! The one rule for who may hurt, rob or move a player. Every action and script function that does so asks [`may_harm`].
//!
//! An area's own game is no harm: whoever walks into an area lets its scripts move them within it, and give and take
//! the area's own things.

use language::Message;
use world::{Fighting, Opponents, Owner, PersonId, Privileges, Thing};

use super::usage::account_charged_for;
use crate::outcome::Outcome;
use crate::runtime::{Runtime, Turn};

#[derive(Clone, Copy, PartialEq)]
pub enum Harm {
    Hurt,
    /// The victim loses a belonging or experience.
    Rob,
    Move,
}

#[derive(Clone, Copy)]
pub enum Cause {
    /// A player does it by hand.
    Player(PersonId),
    /// Something built does it, by its script or by a field such as a trapdoor.
    Thing {
        thing: Thing,
        /// The player who used, cast or carries the thing, or whose deed its script answers.
        set_off_by: Option<PersonId>,
    },
}

impl Cause {
    /// The cause of what a thing does to the very player who handles it or stands in it.
    pub fn met_by(player: PersonId, thing: Thing) -> Cause {
        Cause::Thing { thing, set_off_by: Some(player) }
    }
}

pub fn keeps_original_rules(runtime: &Runtime) -> bool {
    runtime.rules().classic || runtime.world().is_from_dump()
}

/// Whether players harm each other without asking, as in the original.
pub fn is_fighting_free(runtime: &Runtime) -> bool {
    match runtime.rules().fighting {
        Fighting::Auto => keeps_original_rules(runtime),
        chosen => chosen == Fighting::Free,
    }
}

pub fn may_harm(runtime: &Runtime, cause: Cause, harm: Harm, victim: PersonId) -> bool {
    if runtime.world().person(victim).is_monster() || is_fighting_free(runtime) {
        return true;
    }
    let player_may = |player: PersonId| {
        let keeps_order = harm == Harm::Move && runtime.privileges_of(player).has(Privileges::MANAGER);
        player == victim || keeps_order || have_agreed(runtime, player, victim)
    };
    let (thing, set_off_by) = match cause {
        Cause::Player(player) => return player_may(player),
        Cause::Thing { thing, set_off_by } => (thing, set_off_by),
    };
    let user_may = match (thing, set_off_by) {
        // A monster picks its own fights.
        (Thing::Monster(_), _) => true,
        (_, Some(player)) => player_may(player),
        // Anyone could have left a loose object there, with its timer running.
        (Thing::Object(object), None) => {
            runtime.world().object(object).sticky || runtime.world().object(object).scenery
        }
        (_, None) => true,
    };
    user_may && (is_vouched_for(runtime, thing) || builders_may_harm(runtime, thing, victim))
}

/// Refuses a player's own deed, and says how to ask for agreement.
pub fn need_consent(turn: &Turn, harm: Harm, victim: PersonId) -> Outcome {
    require!(may_harm(turn, Cause::Player(turn.me()), harm, victim), lack_of_consent(turn, victim));
    Ok(())
}

pub fn lack_of_consent(runtime: &Runtime, victim: PersonId) -> Message {
    let name = runtime.name_of(victim);
    message!("server-no-duel", name)
}

pub fn has_offered(runtime: &Runtime, player: PersonId, opponent: PersonId) -> bool {
    runtime.world().read::<Opponents>(player).players.contains(&opponent)
}

pub fn have_agreed(runtime: &Runtime, one: PersonId, other: PersonId) -> bool {
    has_offered(runtime, one, other) && has_offered(runtime, other, one)
}

/// The names of the players with whom an agreement holds.
pub fn opponents_of(runtime: &Runtime, player: PersonId) -> Vec<String> {
    let offered = runtime.world().read::<Opponents>(player).players.iter();
    offered.filter(|other| has_offered(runtime, **other, player)).map(|other| runtime.name_of(*other)).collect()
}

/// Whether the thing is the host's own, or someone with a privilege has marked it as trusted.
fn is_vouched_for(runtime: &Runtime, thing: Thing) -> bool {
    let world = runtime.world();
    let sets_experience =
        matches!(thing, Thing::Monster(monster) if world.person(monster).privileges.has(Privileges::EXPERIENCE));
    matches!(world.owner_of(thing), Owner::System | Owner::Public) || world.is_privileged(thing) || sets_experience
}

/// Whether everyone who may have made the thing harmful is trusted, or has an agreement with the victim.
fn builders_may_harm(runtime: &Runtime, thing: Thing, victim: PersonId) -> bool {
    let (world, area) = (runtime.world(), runtime.world().area_of(thing));
    let builder_may = |user: &String| {
        world.character(user).is_some_and(|builder| {
            let is_trusted = runtime.authorised(builder).has_any(Privileges::MONSTER | Privileges::MANAGER);
            is_trusted || builder == victim || have_agreed(runtime, builder, victim)
        })
    };
    // A monster harms only through its code, and the author of that is on record. Any member can set a field.
    let author = &world.program_at(thing).author;
    let others_may = match thing {
        Thing::Monster(_) if !author.is_empty() => builder_may(author),
        _ => world.area(area).members.iter().all(builder_may),
    };
    account_charged_for(world, area).is_some_and(|owner| builder_may(&owner)) && others_may
}
