//! Lua's `every`. Each subject has one job, however many `every`s its script declares.

use std::sync::Arc;

use lua::{Manifest, Trigger};
use world::{Area, EntryId, ItemId, Kind, Millis, PersonId, Record, Repeat, Subject, Thing, key_of};

use super::handles::{is_at_home, scripted_thing, subjects_of};
use super::host::delay;
use super::loading::{forget_users_of_libraries, manifest_of};
use super::running::{Start, run};
use crate::runtime::interpreter::Repeating;
use crate::runtime::scheduler::Job;
use crate::runtime::{Nobody, Runtime, SECOND, Turn};

/// The progress of a period this long is stored. A shorter one simply starts again when the server does.
const SHORTEST_STORED_PERIOD: Millis = 60 * SECOND;

/// Has the subject's job run now. The job finds out what the script declares, so that its owner pays for loading it.
fn review(runtime: &mut Runtime, this: Subject) {
    let source = scripted_thing(runtime.world(), this).and_then(|thing| runtime.world().lua_of(thing));
    if source.is_some_and(|source| Manifest::may_repeat(source))
        || runtime.interpreter().repeating.borrow().contains_key(&this)
    {
        runtime.add_job(Job::Repeat(this), runtime.lane_of(this, None), runtime.now());
    }
}

fn review_thing(runtime: &mut Runtime, thing: Thing) {
    subjects_of(runtime.world(), thing).into_iter().for_each(|this| review(runtime, this));
}

/// Starts every subject's job, from the progress that is stored for it.
pub fn start_all_repeats(runtime: &mut Runtime) {
    let world = runtime.world();
    let repeating =
        |(id, stored): (EntryId, &Repeat)| (stored.subject, Repeating { progress: stored.clone(), record: Some(id) });
    runtime.interpreter().repeating.replace(world.all::<Repeat>().map(repeating).collect());
    let things = world.things().chain(world.all::<Area>().map(|(id, _)| Thing::Area(id)));
    let scripted = things.filter(|thing| world.lua_of(*thing).is_some()).flat_map(|thing| subjects_of(world, thing));
    let subjects: Vec<Subject> = scripted.chain(world.all::<Repeat>().map(|(_, stored)| stored.subject)).collect();
    subjects.into_iter().for_each(|this| review(runtime, this));
}

/// Keeps the jobs in step with the scripts and the copies that there are, after the changes from `first` on.
pub fn follow_changes(runtime: &mut Runtime, first: usize) {
    let (mut rewritten, mut come_or_gone, mut libraries) = (Vec::new(), Vec::new(), Vec::new());
    for change in runtime.world().changes().iter().skip(first) {
        let (before, after) = (change.before.as_ref(), change.after.as_ref());
        let script = |record: Option<&Record>| {
            record.and_then(|record| Some((Arc::as_ptr(record.lua()?), record.address().map(|(area, ..)| area))))
        };
        let is_in_play = |record: Option<&Record>| matches!(record, Some(Record::Body(body)) if !body.is_removed);
        match change.key.kind {
            Kind::Library => libraries
                .extend(before.into_iter().chain(after).filter_map(Record::address).map(|(.., name)| key_of(name))),
            Kind::Item if before.is_none() || after.is_none() => {
                come_or_gone.push(Subject::Item(ItemId(change.key.id)))
            }
            Kind::Body if is_in_play(before) != is_in_play(after) => {
                come_or_gone.push(Subject::Person(PersonId(change.key.id)))
            }
            _ if script(before) != script(after) => {
                rewritten.extend(after.or(before).and_then(|record| record.thing(change.key.id)))
            }
            _ => {}
        }
    }
    rewritten.iter().for_each(|thing| _ = runtime.interpreter().shared.loaded.lock().remove(thing));
    if !libraries.is_empty() {
        rewritten.extend(forget_users_of_libraries(runtime, &libraries));
    }
    rewritten.into_iter().for_each(|thing| review_thing(runtime, thing));
    come_or_gone.into_iter().for_each(|subject| review(runtime, subject));
}

/// Runs the subject's next `every` that is due, if any, and schedules the job again.
pub fn run_repeat(turn: &mut Turn<Nobody>, this: Subject) {
    let (now, manifest) = (turn.now(), manifest_of(turn, this, None).ok().flatten());
    let periods: Vec<Millis> =
        manifest.iter().flat_map(|manifest| &manifest.every).map(|seconds| delay(*seconds)).collect();
    let known = turn.interpreter().repeating.borrow_mut().remove(&this);
    let (known, record) = known.map_or((None, None), |known| (Some(known.progress), known.record));
    let Some(&longest_period) = periods.iter().max() else {
        return record.into_iter().for_each(|id| turn.remove::<Repeat>(id));
    };
    let known = known.filter(|known| known.longest_period == longest_period && known.round_until <= now);
    let is_new = known.is_none();
    let fresh =
        Repeat { subject: this, since: now, longest_period, round_from: now, round_until: now, next_in_round: 0 };
    let mut progress = known.unwrap_or(fresh);
    let index = advance(&mut progress, &periods, now);

    let record = match record {
        _ if longest_period < SHORTEST_STORED_PERIOD => record.inspect(|id| turn.remove::<Repeat>(*id)).and(None),
        Some(id) if is_new || index.is_some_and(|index| periods[index] >= SHORTEST_STORED_PERIOD) => {
            turn.put(id, progress.clone());
            record
        }
        Some(_) => record,
        None => Some(turn.add(progress.clone())),
    };
    turn.add_job(Job::Repeat(this), turn.lane_of(this, None), next_due(&progress, &periods));
    turn.interpreter().repeating.borrow_mut().insert(this, Repeating { progress, record });
    if let Some(index) = index.filter(|_| is_at_home(turn.world(), this)) {
        run(turn, this, None, Start::Trigger(Trigger::Every(index)), 0);
    }
}

fn next_in_round(progress: &Repeat, periods: &[Millis]) -> Option<usize> {
    let completed_by = |time: Millis, period: Millis| (time - progress.since) / period;
    let is_due = |period| completed_by(progress.round_until, period) > completed_by(progress.round_from, period);
    (progress.next_in_round..periods.len()).find(|index| is_due(periods[*index]))
}

/// Gives the `every` to run now and moves past it. When a round is over, the next one covers all the time since.
fn advance(progress: &mut Repeat, periods: &[Millis], now: Millis) -> Option<usize> {
    if next_in_round(progress, periods).is_none() {
        (progress.round_from, progress.round_until, progress.next_in_round) = (progress.round_until, now, 0);
    }
    next_in_round(progress, periods).inspect(|index| progress.next_in_round = index + 1)
}

fn next_due(progress: &Repeat, periods: &[Millis]) -> Millis {
    if next_in_round(progress, periods).is_some() {
        return progress.round_until;
    }
    let end_of_period =
        |period: &Millis| progress.since + ((progress.round_until - progress.since) / period + 1) * period;
    periods.iter().map(end_of_period).min().unwrap_or(Millis::MAX)
}
