//! Seeded bots play, build, script, undo, fight and drop their connections against the real engine and store.
//!
//! `SIMULATION_STEPS` and `SIMULATION_SEED` choose a longer run, or replay a failure.

use engine::operations::media::AddMedia;
use std::collections::{BTreeMap, VecDeque};
use std::path::Path;

use engine::{Arrival, Engine, Output, PromptKind, Rehearsal};
use store::Store;
use world::*;

use crate::attacks::ATTACKS;
use crate::bots::{ANSWERS, BUILDING, HOSTILE, MANAGING, PLAYING, SCRIPTING, line_from};
use crate::harm::{Step, check_harm};
use crate::rights::check_rights;

const USERS: [&str; 5] = ["aino", "bea", "cai", "dan", "boss"];
/// Each seed gets a new world, which also keeps a replay short.
const STEPS_A_SEED: u64 = 5000;
const RELOAD_EVERY: u64 = 1000;
const QUOTA_OF_BYTES: usize = 10_000;
const FAIL_STORAGE_AT: u64 = 40;

const EXERCISED: [Kind; 15] = [
    Kind::Play,
    Kind::Version,
    Kind::MediaContent,
    Kind::Data,
    Kind::Log,
    Kind::ExitState,
    Kind::Room,
    Kind::Exit,
    Kind::Object,
    Kind::Item,
    Kind::Area,
    Kind::Program,
    Kind::Spell,
    Kind::Personality,
    Kind::Edit,
];

fn setting(name: &str, default: u64) -> u64 {
    std::env::var(name).map_or(default, |value| value.parse().unwrap())
}

#[test]
fn the_world_stays_sound_whatever_the_bots_do() {
    let starter =
        archive::read_source(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../../worlds/mislaid")).unwrap().world;
    let (first, mut seen) = (setting("SIMULATION_SEED", 0), BTreeMap::new());
    for seed in first..first + setting("SIMULATION_STEPS", 4 * STEPS_A_SEED).div_ceil(STEPS_A_SEED) {
        let world = if seed % 2 == 0 { starter.clone() } else { World::rebuilt(|| Direction::North) };
        let folder = tempfile::tempdir().unwrap();
        let mut simulation = Simulation::new(world, seed, &folder.path().join("world.db"));
        for step in 1..=STEPS_A_SEED {
            if let Err(broken) = simulation.step(step, &mut seen) {
                let latest = simulation.latest.make_contiguous().join("\n");
                panic!("{broken}\nafter step {step}. To replay: SIMULATION_SEED={seed} SIMULATION_STEPS=1\n{latest}");
            }
        }
    }
    for kind in EXERCISED {
        assert!(seen.get(&kind) > Some(&0), "the bots never changed any {}", kind.name());
    }
}

struct Simulation {
    engine: Engine,
    store: Store,
    unstored: Vec<Change>,
    random: fastrand::Rng,
    connected: BTreeMap<&'static str, PersonId>,
    latest: VecDeque<String>,
    /// The lines of an attack that the hostile bot has yet to type.
    attack: VecDeque<String>,
}

fn rules() -> Rules {
    let script_limits = mdl::Limits { steps: 2000, ..mdl::Limits::default() };
    Rules {
        administrator: "boss".into(),
        history: Retention { days: 1, changes: 5 },
        script_limits,
        quotas: Quotas { bytes: QUOTA_OF_BYTES, ..Quotas::default() },
        ..Rules::default()
    }
}

impl Simulation {
    fn new(world: World, seed: u64, path: &Path) -> Simulation {
        let store = Store::create(path, &world).unwrap();
        let (engine, random) = (Engine::new(world, rules(), seed, Rehearsal::START), fastrand::Rng::with_seed(seed));
        Simulation {
            engine,
            store,
            unstored: Vec::new(),
            random,
            connected: BTreeMap::new(),
            latest: VecDeque::new(),
            attack: VecDeque::new(),
        }
    }

    fn step(&mut self, step: u64, seen: &mut BTreeMap<Kind, usize>) -> Result<(), String> {
        let user = USERS[self.random.usize(..USERS.len())];
        let action = self.act(user);
        self.latest.push_back(format!("{user}: {action}"));
        self.latest.drain(..self.latest.len().saturating_sub(25));
        let output = self.engine.take_output();
        check_privacy(&output, &action, self.engine.world())?;
        self.connected.retain(|_, player| self.engine.is_playing(*player));

        let changes = self.engine.world().net_changes(0);
        changes.iter().for_each(|change| *seen.entry(change.key.kind).or_default() += 1);
        self.check_soundness(&changes)?;
        let (world, typist) = (self.engine.world(), Some(user).filter(|_| action != "(waits)"));
        check_harm(&Step {
            world,
            changes: &changes,
            output: &output,
            typist,
            line: &action,
            has_trusted_hazards: true,
        })?;
        if user != "boss" {
            check_rights(self.engine.world(), user, &changes)?;
            check_bytes(self.engine.world(), user, &changes)?;
        }
        let only_carries =
            ["get ", "drop ", "put ", "give ", "wear ", "remove "].iter().any(|verb| action.starts_with(verb));
        if only_carries && !has_scripts(self.engine.world()) && growth_in_copies(&changes) != 0 {
            return Err("carrying things about has changed how many there are".into());
        }
        if action.starts_with("@undo") || action.starts_with("@redo") {
            self.check_copies(&changes)?;
        }
        self.unstored.extend(self.engine.take_changes());
        if step % RELOAD_EVERY == FAIL_STORAGE_AT {
            self.fail_storage()?;
        }
        if step.is_multiple_of(RELOAD_EVERY) { self.reload() } else { Ok(()) }
    }

    fn act(&mut self, user: &'static str) -> String {
        let (engine, random) = (&mut self.engine, &mut self.random);
        let Some(&player) = self.connected.get(user) else {
            self.connected.extend(engine.enter(&Arrival::new(user)).map(|player| (user, player)));
            return "(enters)".into();
        };
        let lines = match random.u32(..100) {
            0 => {
                engine.disconnect(player);
                self.connected.remove(user);
                return "(drops the connection)".into();
            }
            1 => {
                engine.end_of_input(player);
                return "(ends the input)".into();
            }
            2..5 => {
                engine.advance(engine.now() + [1000, 5000, 90_000, 700_000][random.usize(..4)]);
                return "(waits)".into();
            }
            _ if engine.prompt(player).kind != PromptKind::Command => ANSWERS,
            _ if user == "dan" && !self.attack.is_empty() => ATTACKS,
            5..15 if user == "dan" => ATTACKS,
            15..60 if user == "dan" => HOSTILE,
            5..8 => MANAGING,
            8..35 => BUILDING,
            35..55 => SCRIPTING,
            _ => PLAYING,
        };
        if lines == ATTACKS && self.attack.is_empty() {
            self.attack.extend(line_from(ATTACKS, random).split('~').map(str::to_string));
        }
        let next_of_attack = if lines == ATTACKS { self.attack.pop_front() } else { None };
        let recent = engine.world().highest_id(Kind::Edit).saturating_sub(random.u32(..30));
        let line = next_of_attack.unwrap_or_else(|| line_from(lines, random));
        let line = line.replace("CHANGE", &recent.to_string()).replace("LONG", &"x".repeat(3000));
        // What the page asks for must not panic either.
        if random.u32(..20) == 0 {
            std::hint::black_box((
                engine.perform(player, engine::CompleteLine { line: line.clone() }).is_ok(),
                engine.perform(player, engine::operations::forms::ListTargets {}).is_ok(),
                engine.perform(player, engine::operations::forms::ShowForm { target: "room".into() }).is_ok(),
            ));
        }
        match line.strip_prefix("UPLOAD ") {
            Some(name) => upload_picture(engine, player, name, random.u8(..4)),
            None => engine.line(player, &line),
        }
        if lines == ANSWERS { format!("(answers) {line}") } else { line }
    }

    fn check_soundness(&self, changes: &[Change]) -> Result<(), String> {
        let world = self.engine.world();
        if self.engine.panics() > 0 {
            return Err("a command panicked".into());
        }
        if changes.iter().all(Change::may_trail) {
            return Ok(());
        }
        if let Some(fault) = world.faults().first() {
            return Err(world.explain(fault));
        }
        for (id, program) in world.all::<Program>() {
            if let Some(thing) = world.holder(id).filter(|thing| *world.owner_of(*thing) != program.owner) {
                return Err(format!("the program of {} belongs to {}", world.describe(thing), program.owner));
            }
        }
        let places = world.ids::<Room>().into_iter().flat_map(|room| world.contents(Place::Floor(room)));
        let outermost: Vec<ItemId> =
            places.chain(world.ids::<Person>().into_iter().flat_map(|person| world.carried(person))).collect();
        let mut found = world.with_contents(outermost.into_iter());
        found.sort();
        if found != world.ids::<Item>() {
            return Err("not every item is in exactly one place".into());
        }
        let mut slots = std::collections::BTreeSet::new();
        for (person, body) in world.all::<Body>() {
            let in_place = body.slot.is_none_or(|slot| {
                slots.insert((body.room, slot)) && world.occupants(body.room).any(|other| other == person)
            });
            let accounted_for =
                world.person(person).is_monster() || body.slot.is_some() == self.engine.is_playing(person);
            let may_stay =
                |item| world.object_of(item).keep || (world.object_of(item).bound && world.item(item).conjured);
            let carries_off = body.slot.is_none() && !world.carried(person).all(may_stay);
            if !in_place || !accounted_for || carries_off || !has_own_name(world, person) {
                return Err(format!(
                    "{} is not in exactly one place, under a name of their own: {body:?}",
                    world.person(person).name
                ));
            }
        }
        Ok(())
    }

    /// An undo or redo may bring back only as many copies as the change took away.
    fn check_copies(&self, changes: &[Change]) -> Result<(), String> {
        let growth = growth_in_copies(changes);
        let count = |item: &Option<Item>| item.as_ref().map_or(0, |item| i64::from(item.count));
        let edits = changes.iter().filter_map(|change| {
            let (Some(before), Some(after)) = change.of::<Edit>()? else { return None };
            (before.stands() != after.stands()).then_some((EditId(change.key.id), before))
        });
        // Undoing a revert turns the older changes that it covered too, and the revert accounts for them all.
        let turned = edits.max_by_key(|(id, _)| *id).map_or(0, |(id, edit)| {
            let moves = &self.engine.world().read::<Difference>(id).moves;
            let made: i64 = moves.iter().map(|copy| count(&copy.to) - count(&copy.from)).sum();
            if !edit.stands() { made } else { -made }
        });
        if growth > turned.max(0) {
            Err(format!("{growth} copies appeared, and the change accounts for {turned}"))
        } else {
            Ok(())
        }
    }

    /// What was not stored is taken back, and nothing that matters changes until the disk works again.
    fn fail_storage(&mut self) -> Result<(), String> {
        self.engine.storage_failed(std::mem::take(&mut self.unstored));
        if self.store.load().map_err(|error| error.to_string())? != *self.engine.world() {
            return Err("after a failed write, memory differs from the store".into());
        }
        self.connected.retain(|_, player| self.engine.is_playing(*player));
        for user in USERS.repeat(8) {
            let action = self.act(user);
            check_privacy(&self.engine.take_output(), &action, self.engine.world())?;
            self.connected.retain(|_, player| self.engine.is_playing(*player));
            let changes = self.engine.take_changes();
            if !changes.iter().all(Change::may_trail) {
                return Err(format!("{user}'s {action} changed a world that cannot be saved"));
            }
            self.unstored.extend(changes);
        }
        self.engine.storage_works();
        Ok(())
    }

    /// Half the time the server also restarts from what was stored.
    fn reload(&mut self) -> Result<(), String> {
        self.store.commit(&std::mem::take(&mut self.unstored)).map_err(|error| error.to_string())?;
        let stored = self.store.load().map_err(|error| error.to_string())?;
        if stored != *self.engine.world() {
            return Err("the store differs from memory".into());
        }
        if self.random.bool() {
            self.engine = Engine::new(stored, rules(), self.random.u64(..), self.engine.now());
            self.connected.clear();
        }
        Ok(())
    }
}

/// The engine never looks inside a file, so a number stands for its bytes. A refusal is as good as a success here.
fn upload_picture(engine: &mut Engine, player: PersonId, name: &str, number: u8) {
    let world = engine.world();
    let (area, hash) = (world.area(world.room(world.body(player).room).area).name.clone(), number.to_string());
    let file = MediaFile { hash, format: MediaFormat::Png, bytes: 1, width: 4, height: 3 };
    let add = AddMedia { area, name: format!("{name}.png"), replaces: true, file, bytes: [number][..].into() };
    _ = engine.perform(player, add);
}

fn has_own_name(world: &World, person: PersonId) -> bool {
    let record = world.person(person);
    if record.is_monster() {
        // Nothing has to be renamed to be given up.
        let area = world.area_of(Thing::Monster(person));
        world.area(area).owner == Owner::Disowned
            || world.all_named_in(area, Namespace::Person, &record.name).len() == 1
    } else {
        world.find_player(&record.name) == Some(person)
    }
}

fn growth_in_copies(changes: &[Change]) -> i64 {
    let count = |item: Option<&Item>| item.map_or(0, |item| i64::from(item.count));
    changes.iter().filter_map(Change::of::<Item>).map(|(before, after)| count(after) - count(before)).sum()
}

fn has_scripts(world: &World) -> bool {
    world
        .all::<Program>()
        .any(|(_, program)| program.code.listing().contains("duplicate") || program.code.listing().contains("destroy"))
        || world.records().any(|(_, record)| record.lua().is_some())
}

/// A tell goes to the player whom it names, and to nobody else.
fn check_privacy(output: &[(PersonId, Output)], action: &str, world: &World) -> Result<(), String> {
    let Some(name) = action.strip_prefix("@tell ").and_then(|rest| rest.split(' ').next()) else { return Ok(()) };
    let is_meant = |reader: PersonId| {
        world.character(name) == Some(reader) || world.person(reader).name.eq_ignore_ascii_case(name)
    };
    match output.iter().find(|(reader, output)| matches!(output, Output::Private(_)) && !is_meant(*reader)) {
        Some((reader, told)) => {
            Err(format!("{} was told what was meant for {name}: {told:?}", world.person(*reader).name))
        }
        None => Ok(()),
    }
}

/// Whatever a player adds lies in an area that some account answers for, and keeps that account within its quota.
fn check_bytes(world: &World, user: &str, changes: &[Change]) -> Result<(), String> {
    let size = |record: &Option<Record>| match record {
        Some(Record::Room(room)) => room.text_bytes(),
        Some(Record::Object(object)) => object.text_bytes(),
        _ => 0,
    };
    let is_privileged = world.character(user).is_none_or(|player| !world.person(player).privileges.is_empty());
    let grown = changes.iter().filter(|change| size(&change.after) > size(&change.before) && !is_privileged);
    for area in grown.filter_map(|change| world.thing_of(change.key)).map(|thing| world.area(world.area_of(thing))) {
        let payer = area.owner.user().or(area.name.strip_prefix("disowned/"));
        // Only a manager can share the world's own areas, and answers for them.
        if payer.is_none() && area.members.contains(user) {
            continue;
        }
        let payer = payer.ok_or_else(|| format!("{user} stored text in {}, which counts against nobody", area.name))?;
        let is_charged = |key: &Key| {
            let area = world.thing_of(*key).map(|thing| world.area(world.area_of(thing)));
            area.is_some_and(|area| area.owner.is(payer) || area.name == format!("disowned/{payer}"))
        };
        let bytes: usize =
            world.records().filter(|(key, _)| is_charged(key)).map(|(_, record)| size(&Some(record))).sum();
        let is_free =
            payer == "boss" || world.character(payer).is_some_and(|payer| !world.person(payer).privileges.is_empty());
        if bytes > QUOTA_OF_BYTES && !is_free {
            return Err(format!("{user} took {payer} to {bytes} bytes"));
        }
    }
    Ok(())
}
