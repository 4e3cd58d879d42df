//! Who hears of an event, and with what values.

use lua::Value;
use world::{AreaId, ExitId, PersonId, Place, RoomId, Subject, Thing, World};

use super::handles::{handle_of, is_at_home, markup_of, room_of, scripted_thing, subjects_of, value_of};
use super::loading::manifest_of;
use crate::runtime::Runtime;
use crate::runtime::event::Event;

/// One script that is to hear of an event.
pub struct HandlerCall {
    pub subject: Subject,
    pub event: lua::Event,
    pub values: Vec<Value>,
}

/// The monsters in a room, and the items that lie there or that the actor has.
fn present_in(world: &World, room: RoomId, actor: Option<PersonId>) -> impl Iterator<Item = Subject> {
    let carried = actor.into_iter().flat_map(|actor| world.carried(actor));
    let items = world.contents(Place::Floor(room)).chain(carried).filter(|item| world.object_of(*item).lua.is_some());
    let monsters = world.occupants(room).filter(|person| world.person(*person).lua.is_some());
    monsters.map(Subject::Person).chain(items.map(Subject::Item)).filter(|subject| is_at_home(world, *subject))
}

/// Every script of the area hears of a reset, the area's own first.
fn calls_for_reset(runtime: &Runtime, area: AreaId) -> Vec<HandlerCall> {
    let world = runtime.world();
    let things = [Thing::Area(area)].into_iter().chain(world.things_in(area));
    let subjects = things.filter(|thing| world.lua_of(*thing).is_some()).flat_map(|thing| subjects_of(world, thing));
    let has_handler = |subject: &Subject| {
        manifest_of(runtime, *subject, None)
            .map_or(true, |found| found.is_some_and(|it| it.on.contains(lua::Event::Reset)))
    };
    let scripts = subjects.filter(|subject| is_at_home(world, *subject)).filter(has_handler);
    scripts.map(|subject| HandlerCall { subject, event: lua::Event::Reset, values: Vec::new() }).collect()
}

/// The scripts that have declared a handler, in the order in which they run. `actor` is a player, or nobody.
pub fn handler_calls(runtime: &Runtime, actor: Option<PersonId>, event: &Event, is_before: bool) -> Vec<HandlerCall> {
    use lua::Event as Named;
    let world = runtime.world();
    let done_to = |name, things: &[Subject]| (name, things.to_vec());
    let (name, things) = match *event {
        Event::Enter(_) | Event::EnterArea(_) => (Named::Enter, Vec::new()),
        Event::Leave(_) | Event::LeaveArea(_) => (Named::Leave, Vec::new()),
        Event::Say(_) => (Named::Say, Vec::new()),
        Event::Command(_) => (Named::Command, Vec::new()),
        Event::Unknown(_) => (Named::Unknown, Vec::new()),
        Event::Reset(area) => return calls_for_reset(runtime, area),
        Event::Perform { .. } => return Vec::new(),
        Event::Go(exit) => done_to(Named::Go, &[Subject::Exit(exit)]),
        Event::Look(subject) => done_to(Named::Look, &[subject]),
        Event::Get(item) => done_to(Named::Get, &[Subject::Item(item)]),
        Event::Drop(item) => done_to(Named::Drop, &[Subject::Item(item)]),
        Event::Use(item) => done_to(Named::Use, &[Subject::Item(item)]),
        Event::UseOn { item, target } => done_to(Named::Use, &[Subject::Item(item), target]),
        Event::Wear(item) => done_to(Named::Wear, &[Subject::Item(item)]),
        Event::Remove(item) => done_to(Named::Remove, &[Subject::Item(item)]),
        Event::Open(subject) => done_to(Named::Open, &[subject]),
        Event::Close(subject) => done_to(Named::Close, &[subject]),
        Event::Lock(subject) => done_to(Named::Lock, &[subject]),
        Event::Unlock(subject) => done_to(Named::Unlock, &[subject]),
        Event::Put { item, container } => done_to(Named::Put, &[Subject::Item(item), Subject::Item(container)]),
        Event::Give { item, receiver } => done_to(Named::Give, &[Subject::Item(item), Subject::Person(receiver)]),
        Event::Attack(victim) => done_to(Named::Attack, &[Subject::Person(victim)]),
        Event::Die { victim, .. } => done_to(Named::Die, &[Subject::Person(victim)]),
    };
    let room = match *event {
        Event::Enter(room) | Event::Leave(room) | Event::Go(ExitId { room, .. }) | Event::Die { room, .. } => {
            Some(room)
        }
        _ => things
            .iter()
            .copied()
            .chain(actor.map(Subject::Person))
            .find_map(|subject| room_of(world, subject).filter(|_| world.subject_exists(subject))),
    };
    let Some(room) = room else { return Vec::new() };
    let (here, area) = (Subject::Room(room), Subject::Area(world.room(room).area));
    let has_script = |subject: &Subject| scripted_thing(world, *subject).is_some();
    let mut scripts: Vec<Subject> = match *event {
        Event::EnterArea(area) | Event::LeaveArea(area) => {
            [Subject::Area(area)].into_iter().filter(has_script).collect()
        }
        Event::Enter(_) | Event::Leave(_) => {
            [here].into_iter().filter(has_script).chain(present_in(world, room, actor)).collect()
        }
        Event::Go(_) | Event::Say(_) | Event::Unknown(_) => {
            [here].into_iter().chain(present_in(world, room, actor)).chain([area]).filter(has_script).collect()
        }
        // The target's own handler would take this for a use of itself.
        Event::UseOn { item, .. } => [Subject::Item(item), here, area].into_iter().filter(has_script).collect(),
        _ => things.iter().copied().chain([here, area]).filter(has_script).collect(),
    };
    scripts.dedup();
    // A stranger's thing may hear of what is done to it, but cannot stop anyone from putting it down.
    let may_refuse = |subject: Subject| is_at_home(world, subject) || !matches!(name, Named::Drop | Named::Remove);
    scripts.retain(|subject| !is_before || may_refuse(*subject));
    scripts.retain(|subject| match manifest_of(runtime, *subject, actor) {
        Ok(manifest) => {
            manifest.is_some_and(|manifest| if is_before { manifest.before } else { manifest.on }.contains(name))
        }
        // A script that could not be loaded may have a handler, and running it finds that out.
        Err(_) => true,
    });
    let call = |subject| {
        let words = if let Event::Say(words) | Event::Command(words) | Event::Unknown(words) = event {
            Some(Value::from(&*markup_of(runtime, subject).shielded(words)))
        } else {
            None
        };
        let player = Value::from(actor.map(|actor| handle_of(world, Subject::Person(actor))));
        let values =
            [player].into_iter().chain(things.iter().map(|thing| value_of(world, *thing))).chain(words).collect();
        HandlerCall { subject, event: name, values }
    };
    scripts.into_iter().map(call).collect()
}
