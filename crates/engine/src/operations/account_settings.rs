//! What a manager does to an account whose player is away, and taking an account or its things away.

use world::{
    Account, Area, AreaId, Kind, Level, Owner, Person, PersonId, Privileges, Program, ProgramId, RoomId, Thing,
};

use super::accounts::managed_account;
use crate::actions::accounts::{audit, edit_account};
use crate::edit::apply::apply;
use crate::outcome::Outcome;
use crate::runtime::Turn;
use crate::view::names::free_person_name;
use crate::view::rights::need_authority_over;

const MOST_ROOM_QUOTA: i32 = 1000;

/// Refuses unless the actor is a manager with authority over this character, and its player is not in the world.
pub(crate) fn need_absent(turn: &Turn, person: PersonId) -> Outcome {
    turn.need(Privileges::MANAGER)?;
    require!(turn.world().has::<Person>(person), "That account no longer exists.");
    need_authority_over(turn, turn.user_of(person))?;
    require!(!turn.is_playing(person), "{} is in the world. Throw them out first.", turn.name_of(person));
    Ok(())
}

fn audit_for(turn: &mut Turn, person: PersonId, action: String) {
    audit(turn, &format!("{action} for {}", turn.user_of(person)));
}

fn need_at_most(number: i32, most: i32) -> Outcome {
    require!((0..=most).contains(&number), "Give a number from 0 to {most}.");
    Ok(())
}

pub(crate) fn set_health(turn: &mut Turn, person: PersonId, health: i32) -> Outcome {
    need_absent(turn, person)?;
    need_at_most(health, turn.level_of(person).health)?;
    turn.edit_body(person, |body| body.health = health);
    audit_for(turn, person, format!("set health {health}"));
    Ok(())
}

pub(crate) fn set_room_quota(turn: &mut Turn, person: PersonId, quota: i32) -> Outcome {
    need_absent(turn, person)?;
    need_at_most(quota, MOST_ROOM_QUOTA)?;
    turn.edit(person, |person: &mut Person| person.room_quota = quota);
    audit_for(turn, person, format!("set room quota {quota}"));
    Ok(())
}

/// Returns the name as the world spells it.
pub(crate) fn rename_character(turn: &mut Turn, person: PersonId, name: &str) -> Outcome<String> {
    need_absent(turn, person)?;
    let name = free_person_name(turn, name, Some(person), None)?;
    turn.edit(person, |person: &mut Person| person.name = name.clone());
    audit_for(turn, person, format!("set the name {name}"));
    Ok(name)
}

/// Also gives the character the privileges that the levels up to its new one grant. Returns that level.
pub(crate) fn set_experience(turn: &mut Turn, person: PersonId, experience: i32) -> Outcome<Level> {
    need_absent(turn, person)?;
    let rules = turn.rules();
    let (from, to) = (rules.level_index(turn.world().person(person).experience), rules.level_index(experience));
    let is_hidden = |index: usize| rules.levels[index].hidden || rules.levels[index].experience == i32::MAX;
    require!(
        !(is_hidden(from) || is_hidden(to)) || turn.is_administrator(turn.me()),
        "Only the administrator can give or take a hidden level."
    );
    // A privilege that no level grants was given by hand, so a change of level leaves it alone.
    let granted_by = |levels: &[Level]| levels.iter().fold(Privileges::NONE, |all, level| all | level.grants);
    let given_by_hand = turn.world().person(person).privileges - granted_by(&rules.levels);
    let privileges = given_by_hand | granted_by(&rules.levels[..=to]);
    let level = rules.levels[to].clone();
    turn.edit(person, |person: &mut Person| (person.experience, person.privileges) = (experience, privileges));
    if from != to {
        turn.edit_body(person, |body| body.health = level.good_health());
    }
    audit_for(turn, person, format!("set level {} ({experience} experience)", level.name));
    Ok(level)
}

pub(crate) fn move_character(turn: &mut Turn, person: PersonId, room: RoomId) -> Outcome {
    need_absent(turn, person)?;
    turn.edit_body(person, |body| body.room = room);
    audit(turn, &format!("moved {} to {}", turn.user_of(person), turn.world().room(room).name));
    Ok(())
}

/// The id stays reserved, so that nobody else can take over what the account built.
pub(crate) fn delete_account(turn: &mut Turn, account: &str) -> Outcome {
    let user = managed_account(turn, account)?;
    if let Some(person) = turn.world().character(&user) {
        need_absent(turn, person)?;
        turn.world_mut().delete_person(person);
    }
    edit_account(turn, &user, |account| *account = Account { user: user.clone(), ..Account::default() });
    audit(turn, &format!("deleted the account {user}"));
    Ok(())
}

pub(crate) struct Disowned {
    pub things: Vec<Thing>,
    pub programs: usize,
}

pub(crate) fn disown_everything(turn: &mut Turn, user: &str) -> Outcome<Disowned> {
    turn.need(Privileges::MANAGER)?;
    let owner = Owner::User(user.to_string());
    let areas: Vec<AreaId> = turn.world().areas_owned_by(&owner).collect();
    let things: Vec<Thing> = areas.iter().flat_map(|area| turn.world().things_in(*area)).collect();
    let programs: Vec<ProgramId> =
        turn.world().owned_keys(&owner).filter(|key| key.kind == Kind::Program).map(|key| ProgramId(key.id)).collect();
    apply(turn, format!("disowned all that {user} owned"), None, |turn| {
        things.iter().for_each(|thing| turn.world_mut().move_to_area(*thing, AreaId::DISOWNED));
        programs.iter().for_each(|id| turn.edit(*id, |program: &mut Program| program.owner = Owner::Disowned));
        for area in areas {
            turn.edit(area, |area: &mut Area| (area.lua, area.members, area.entrance) = Default::default());
        }
        Ok(())
    })?;

    let (thing_count, program_count) = (text::count(things.len(), "thing"), text::count(programs.len(), "program"));
    audit(turn, &format!("disowned {thing_count} of {user}, with {program_count}"));
    Ok(Disowned { things, programs: programs.len() })
}
