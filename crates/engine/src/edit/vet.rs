//! Which values a builder may give. Menus, one-line forms and undo all answer to these checks on the changed records.

use world::{
    Change, Container, EXIT_LIMIT, Exit, ExitId, ExitKind, Id, Namespace, Object, ObjectKind, Owner, Person,
    Privileges, Program, Record, Room, Stored, Thing, key_of,
};

use super::media::vet_media;
use super::powers::MOST_POWER;
use crate::outcome::Outcome;
use crate::runtime::Turn;
use crate::view::rights::{need_control, need_use};

/// Returns the new value, if there was an old one and it differs.
fn altered<'a, R, T: PartialEq>(before: &'a R, after: &'a R, field: impl Fn(&'a R) -> T) -> Option<T> {
    Some(field(after)).filter(|value| *value != field(before))
}

pub fn vet_values(turn: &Turn, change: &Change) -> Outcome {
    vet_name(turn, change)?;
    if let Some((before, after)) = change.of::<Exit>() {
        return vet_exit(
            turn,
            ExitId::from_number(change.key.id),
            before.unwrap_or(Exit::blank()),
            after.unwrap_or(Exit::blank()),
        );
    }
    match (&change.before, &change.after) {
        (Some(Record::Room(before)), Some(Record::Room(after))) => vet_room(turn, before, after),
        (Some(Record::Object(before)), Some(Record::Object(after))) => vet_object(turn, before, after),
        (Some(Record::Person(before)), Some(Record::Person(after))) => vet_monster(turn, before, after),
        (Some(Record::Program(before)), Some(Record::Program(after))) => vet_program(turn, before, after),
        (None, Some(Record::Program(after))) => vet_program(turn, Program::blank(), after),
        (Some(Record::Area(before)), Some(Record::Area(after))) => {
            vet_media(before, after)?;
            if after.privileged && !before.privileged { turn.need(Privileges::MONSTER) } else { Ok(()) }
        }
        (None, Some(Record::Area(area))) => {
            let namesakes =
                turn.world().areas_owned_by(&area.owner).filter(|other| turn.world().area(*other).name == area.name);
            require!(namesakes.count() == 1, "There is an area called {} already.", area.name);
            Ok(())
        }
        _ => Ok(()),
    }
}

/// Refuses a name that is taken. Disowned things may share a name, so that nothing has to be renamed to be given up.
fn vet_name(turn: &Turn, change: &Change) -> Outcome {
    let address = |record: &Option<Record>| {
        record.as_ref()?.address().map(|(area, namespace, name)| (area, namespace, key_of(name)))
    };
    let Some((area, namespace, key)) = altered(&change.before, &change.after, address).flatten() else { return Ok(()) };
    let world = turn.world();
    let is_players = namespace == Namespace::Person && world.find_player(&key).is_some();
    let is_alone = world.all_named_in(area, namespace, &key).len() == 1 || world.area(area).owner == Owner::Disowned;
    require!(is_alone && !is_players, "The name {key} is in use.");
    Ok(())
}

fn vet_room(turn: &Turn, before: &Room, after: &Room) -> Outcome {
    let links = [|room: &Room| room.drop_to, |room: &Room| room.view1.room, |room: &Room| room.view2.room];
    let mut linked = links.into_iter().filter_map(|link| altered(before, after, link).flatten());
    linked.try_for_each(|room| need_use(turn, Thing::Room(room)))
}

fn vet_exit(turn: &Turn, id: ExitId, before: &Exit, after: &Exit) -> Outcome {
    // An exit that is moved or brought back keeps its kind without the privilege.
    if altered(before, after, Exit::effective_kind).is_some_and(ExitKind::is_special) && before.to == after.to {
        turn.need(Privileges::SPECIAL)?;
    }
    let (world, room) = (turn.world(), &turn.world().room(id.room).name);
    let linked = || world.exits(id.room).filter(|(_, exit)| exit.to.is_some()).count();
    require!(
        before.to.is_some() || after.to.is_none() || linked() <= EXIT_LIMIT,
        "{room} has {EXIT_LIMIT} exits, which is as many as a room can have."
    );
    let is_alone =
        after.name.is_empty() || world.exits(id.room).filter(|(_, exit)| exit.name == after.name).count() == 1;
    require!(is_alone, "{room} has an exit called {} already.", after.name);
    Ok(())
}

fn vet_object(turn: &Turn, before: &Object, after: &Object) -> Outcome {
    let is_one_of_a_kind = |object: &Object| object.container != Container::None || object.is_closable();
    let mixes = |object: &Object| object.stack && is_one_of_a_kind(object);
    require!(!mixes(after) || mixes(before), "What forms heaps can neither hold things nor be closed.");
    if let Some(kind) = altered(before, after, |object| object.kind).filter(|kind| kind.is_special()) {
        turn.need(Privileges::SPECIAL)?;
        require!(
            kind != ObjectKind::MagicRing || turn.is_administrator(turn.me()),
            "Only the administrator can make a magic ring."
        );
    }
    let most = turn.level_of(turn.me()).power;
    if let Some(power) = altered(before, after, Object::effective_power) {
        require!(
            (0..=most).contains(&power),
            "At your level, power can be from 0 to {most}. For a game it can be more, in an area made with @area new."
        );
    }
    if let Some(power) = altered(before, after, |object| object.power) {
        require!(power <= most.max(MOST_POWER), "Even in a game, power can be from 0 to {MOST_POWER}.");
    }
    if let Some(experience) = altered(before, after, |object| object.experience) {
        let most = turn.rules().max_experience;
        require!((0..=most).contains(&experience), "The experience needed can be from 0 to {most}.");
    }
    altered(before, after, |object| object.home)
        .flatten()
        .map_or(Ok(()), |home| need_control(turn, Thing::Room(home)))?;
    altered(before, after, |object| object.spell).flatten().map_or(Ok(()), |spell| need_use(turn, Thing::Spell(spell)))
}

fn vet_monster(turn: &Turn, before: &Person, after: &Person) -> Outcome {
    let granted = after.privileges - before.privileges;
    require!(turn.has(granted), "You can give a monster only privileges that you have switched on.");
    if let Some(experience) =
        altered(before, after, |person| person.experience).filter(|_| !turn.is_administrator(turn.me()))
    {
        let (level, own) = (turn.rules().level_index(experience), turn.rules().level_index(turn.person().experience));
        require!(level <= own, "A monster's level cannot be above your own.");
        require!(level == own || !turn.rules().levels[level].hidden, "That level is hidden.");
    }
    Ok(())
}

fn vet_program(turn: &Turn, before: &Program, after: &Program) -> Outcome {
    if before.locked && (before.code != after.code || before.runnable != after.runnable || !after.locked) {
        need_unlocked(turn, before)?;
    }
    if after.privileged && !before.privileged {
        turn.need(Privileges::MONSTER)?;
    }
    if after.spell_mode && !before.spell_mode {
        turn.need(Privileges::SPELL)?;
    }
    Ok(())
}

pub fn need_unlocked(turn: &Turn, program: &Program) -> Outcome {
    require!(
        !program.locked || turn.has(Privileges::MANAGER),
        "A manager has blocked this program, and only a manager can free it."
    );
    Ok(())
}
