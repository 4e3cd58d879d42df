//! Scripts that run as time passes: `every`, `after` and `wait`.

use std::sync::Arc;

use lua::{Manifest, Trigger};
use world::{Area, Call, ItemId, Kind, Record, Subject, Thing, Timer, TimerId};

use super::handles::{is_at_home, scripted_thing, subjects_of};
use super::host::delay;
use super::loading::{forget_users_of_libraries, manifest_of};
use super::running::{Start, run};
use crate::runtime::scheduler::Wake;
use crate::runtime::{Nobody, Runtime, Turn};

fn start_repeating(runtime: &mut Runtime, thing: Thing, subjects: &[Subject]) {
    let may_repeat = runtime.world().lua_of(thing).is_some_and(|source| Manifest::may_repeat(source));
    let Some(manifest) = may_repeat.then(|| manifest_of(runtime, thing)).flatten() else { return };
    for (index, seconds) in manifest.every.iter().enumerate() {
        subjects.iter().for_each(|this| runtime.wake_at(Wake::Every(*this, index), runtime.now() + delay(*seconds)));
    }
}

fn restart(runtime: &mut Runtime, thing: Thing) {
    if runtime.world().lua_of(thing).is_some() {
        let subjects = subjects_of(runtime.world(), thing);
        start_repeating(runtime, thing, &subjects);
    }
}

pub fn start_all_repeats(runtime: &mut Runtime) {
    let world = runtime.world();
    let things = world.things().chain(world.all::<Area>().map(|(id, _)| Thing::Area(id)));
    let scripted: Vec<Thing> =
        things.filter(|thing| !matches!(thing, Thing::Library(_)) && world.lua_of(*thing).is_some()).collect();
    scripted.into_iter().for_each(|thing| restart(runtime, thing));
}

/// Keeps the `every`s in step with the scripts and copies that there are. One that has gone stops when it is next due.
pub fn follow_changes(runtime: &mut Runtime, first: usize) {
    let (mut rewritten, mut new_items, mut libraries_changed) = (Vec::new(), Vec::new(), false);
    for change in runtime.world().changes().iter().skip(first) {
        let source = |record: &Option<Record>| record.as_ref().and_then(Record::lua).map(Arc::as_ptr);
        match change.key.kind {
            Kind::Library => libraries_changed = true,
            Kind::Item if change.before.is_none() => new_items.push(Subject::Item(ItemId(change.key.id))),
            _ if source(&change.before) != source(&change.after) => rewritten.extend(
                change.after.as_ref().or(change.before.as_ref()).and_then(|record| record.thing(change.key.id)),
            ),
            _ => {}
        }
    }
    rewritten.iter().for_each(|thing| _ = runtime.interpreter().loaded.borrow_mut().remove(thing));
    rewritten.extend(libraries_changed.then(|| forget_users_of_libraries(runtime)).into_iter().flatten());
    rewritten.into_iter().for_each(|thing| restart(runtime, thing));
    for item in new_items {
        if let Some(thing) = scripted_thing(runtime.world(), item) {
            start_repeating(runtime, thing, &[item]);
        }
    }
}

/// True if the owner's ration is spent, and the wake has been put off until it is not.
fn put_off(turn: &mut Turn<Nobody>, wake: Wake, this: Subject) -> bool {
    let ready_at = turn.world().design_of(this).map(|thing| turn.owner_ready_at(turn.world().owner_of(thing)));
    ready_at.filter(|ready_at| *ready_at > turn.now()).map(|ready_at| turn.wake_at(wake, ready_at)).is_some()
}

pub fn run_every(turn: &mut Turn<Nobody>, this: Subject, index: usize) {
    let manifest = scripted_thing(turn.world(), this).and_then(|thing| manifest_of(turn, thing));
    let Some(seconds) = manifest.and_then(|manifest| manifest.every.get(index).copied()) else { return };
    if put_off(turn, Wake::Every(this, index), this) {
        return;
    }
    turn.wake_at(Wake::Every(this, index), turn.now() + delay(seconds));
    if is_at_home(turn.world(), this) {
        run(turn, this, None, Start::Trigger(Trigger::Every(index)), 0);
    }
}

pub fn run_timer(turn: &mut Turn<Nobody>, id: TimerId) {
    let Some(Call::Lua { subject, name, values }) = turn.world().get::<Timer>(id).map(|timer| timer.call.clone())
    else {
        return;
    };
    if !put_off(turn, Wake::Timer(id), subject) {
        turn.remove::<Timer>(id);
        if scripted_thing(turn.world(), subject).is_some() {
            run(turn, subject, None, Start::Trigger(Trigger::Timer { name: &name, values: &values }), 0);
        }
    }
}

pub fn end_wait(turn: &mut Turn<Nobody>, number: u64) {
    let this = turn.interpreter().waiting.borrow().get(&number).map(|waiting| waiting.this);
    if this.is_none_or(|this| put_off(turn, Wake::Waiting(number), this)) {
        return;
    }
    let Some(waiting) = turn.interpreter().waiting.borrow_mut().remove(&number) else { return };
    let is_unmoved =
        turn.world().design_of(waiting.this).is_some_and(|thing| turn.world().area_of(thing) == waiting.area);
    if is_unmoved {
        run(turn, waiting.this, None, Start::Resume(Box::new(waiting.paused), None), 0);
    }
}
