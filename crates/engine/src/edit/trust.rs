//! Trust in code: withdrawing it when the code changes, and writing each grant of it to the audit trail.

use world::{
    Area, AreaId, Change, Owner, Person, PersonId, Privileges, Program, ProgramId, Record, Statistics, Stored, Thing,
};

use crate::actions::accounts::audit;
use crate::runtime::Turn;

/// Makes a changed script untrusted. Trust was given to the code that was there, not to whatever replaces it.
pub fn withdraw_trust(turn: &mut Turn, thing: Thing) {
    if let Some(program) = turn.world().program_of(thing) {
        turn.edit(program, |program: &mut Program| (program.privileged, program.spell_mode) = (false, false));
        turn.remove::<Statistics>(program);
    }
    match thing {
        Thing::Monster(monster) => withdraw_privileges(turn, monster),
        Thing::Area(area) => turn.edit(area, |area: &mut Area| area.privileged = false),
        _ => {}
    }
}

fn withdraw_privileges(turn: &mut Turn, monster: PersonId) {
    turn.edit(monster, |person: &mut Person| person.privileges = Privileges::NONE);
}

pub fn has_trust(turn: &Turn, thing: Thing) -> bool {
    let world = turn.world();
    let has_privileges = matches!(thing, Thing::Monster(monster) if !world.person(monster).privileges.is_empty());
    world.is_privileged(thing) || world.program_at(thing).spell_mode || has_privileges
}

/// Withdraws the trust of every thing whose code one record's change has replaced or brought back.
pub fn follow_code(turn: &mut Turn, change: &Change) {
    if let Some((before, Some(after))) = change.of::<Program>() {
        follow_program(turn, ProgramId(change.key.id), before.unwrap_or(Program::blank()), after);
    }
    let [before, after] = [change.before.as_ref(), change.after.as_ref()];
    let Some(thing) = after.or(before).and_then(|record| record.thing(change.key.id)) else { return };
    let areas = [before, after].map(|record| record.and_then(Record::address).map(|(area, ..)| area));
    let is_rewritten = before.and_then(Record::lua) != after.and_then(Record::lua);
    if matches!(thing, Thing::Library(_)) {
        areas.into_iter().flatten().for_each(|area| distrust_users_of_libraries(turn, area));
    } else if after.is_some() {
        // In another area, the names that a script requires would mean other code.
        let has_other_libraries = areas[0] != areas[1] && loads_libraries(turn, thing);
        if is_rewritten || has_other_libraries || (before.is_none() && has_trust(turn, thing)) {
            withdraw_trust(turn, thing);
        }
    }
}

fn follow_program(turn: &mut Turn, id: ProgramId, before: &Program, after: &Program) {
    let Some(thing) = turn.world().holder(id) else { return };
    if before.code != after.code {
        withdraw_trust(turn, thing);
    }
    // Whoever may control a monster would have its privileges.
    if let Thing::Monster(monster) = thing
        && before.refuses_control
        && !after.refuses_control
    {
        withdraw_privileges(turn, monster);
    }
}

fn loads_libraries(turn: &Turn, thing: Thing) -> bool {
    turn.world().lua_of(thing).is_some_and(|source| source.contains("require"))
}

/// A library runs with the trust of the script that loads it, so a changed library is changed code for that script.
fn distrust_users_of_libraries(turn: &mut Turn, area: AreaId) {
    let things = turn.world().things_in(area).chain([Thing::Area(area)]);
    let users: Vec<Thing> = things.filter(|thing| has_trust(turn, *thing) && loads_libraries(turn, *thing)).collect();
    for thing in users {
        withdraw_trust(turn, thing);
        turn.hint(format!("The {} loads libraries, so it is no longer trusted.", turn.world().describe(thing)));
    }
}

/// Writes an entry to the audit trail for each grant of trust that a change has made.
pub fn audit_grants(turn: &mut Turn, change: &Change) {
    let grants = grants_in(change);
    let Some(thing) = turn.world().thing_of(change.key).filter(|_| !grants.is_empty()) else { return };
    let name = match thing {
        Thing::Area(_) | Thing::Global => turn.world().name_of(thing).to_string(),
        _ => turn.world().full_name(thing),
    };
    grants.iter().for_each(|grant| audit(turn, &format!("trusted {} {name}: {grant}", thing.noun())));
}

fn grants_in(change: &Change) -> Vec<String> {
    let mut grants = Vec::new();
    if let Some((before, Some(after))) = change.of::<Program>() {
        let before = before.unwrap_or(Program::blank());
        grants.extend((after.privileged && !before.privileged).then(|| "marked it as privileged".to_string()));
        grants.extend((after.spell_mode && !before.spell_mode).then(|| "put it in spell mode".to_string()));
    }
    if let Some((Some(before), Some(after))) = change.of::<Person>() {
        let gained = after.privileges - before.privileges;
        grants.extend((!gained.is_empty()).then(|| format!("gave it the privileges {gained}")));
    }
    if let Some((Some(before), Some(after))) = change.of::<Area>() {
        grants.extend((after.privileged && !before.privileged).then(|| "marked it as privileged".to_string()));
        // All that is built in the host's own areas is trusted.
        let is_the_hosts = matches!(after.owner, Owner::System | Owner::Public);
        let new_members = after.members.difference(&before.members).filter(|_| is_the_hosts);
        grants.extend(new_members.map(|user| format!("shared it with {user}")));
    }
    grants
}
