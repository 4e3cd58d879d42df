//! What is damaged in a world, and what a builder has probably overlooked.

use std::collections::{HashMap, HashSet};

use mdl::NameKind;

use super::{is_trapdoor, passages};
use crate::prelude::*;

pub(crate) const COMMANDS: &[Command] = &[Command::added(&["check"], "[all]", Engine::check).help(
    "Look through what you own for rooms with no way in or out, keys behind their own doors, and scripts that name missing things.",
    "@check",
)];

#[derive(Clone, Debug, PartialEq)]
pub struct Finding {
    pub thing: Option<Thing>,
    /// True for a broken invariant, which `world fix` mends. The rest may be what the builder meant.
    pub is_damage: bool,
    pub message: String,
}

/// What one thing's program can do for a player, as far as the names written in it show.
#[derive(Default)]
struct Powers {
    moves_to: Vec<RoomId>,
    hands_out: Vec<ObjectId>,
}

struct Survey<'a> {
    world: &'a World,
    powers: HashMap<Thing, Powers>,
    findings: Vec<Finding>,
}

/// Takes time in proportion to the size of the world.
pub fn findings(world: &World) -> Vec<Finding> {
    let damage = |fault: Fault| Finding { thing: None, is_damage: true, message: world.explain(&fault) };
    let mut survey =
        Survey { world, powers: HashMap::new(), findings: world.faults().into_iter().map(damage).collect() };
    world.things().for_each(|thing| survey.read_program(thing));
    let (without_locks, _) = survey.explore(false);
    let (with_locks, keys) = survey.explore(true);
    for (id, room) in world.all::<Room>() {
        if !without_locks.contains(&id) {
            survey.note(
                Thing::Room(id),
                format!("room {} cannot be reached from {}", room.name, world.room(RoomId::START).name),
            );
        }
        if !survey.has_way_out(id) {
            survey.note(Thing::Room(id), format!("room {} has no way out", room.name));
        }
        if with_locks.contains(&id) {
            survey.check_locks(id, &keys);
        }
    }
    survey.findings
}

fn lock_of(room: &Room, direction: Direction) -> Option<Option<ObjectId>> {
    let exit = &room.exits[direction];
    (matches!(exit.kind, ExitKind::Key | ExitKind::Secret) && !is_trapdoor(room, direction)).then_some(exit.key)
}

impl Survey<'_> {
    fn note(&mut self, thing: Thing, message: String) {
        self.findings.push(Finding { thing: Some(thing), is_damage: false, message });
    }

    fn read_program(&mut self, thing: Thing) {
        let world = self.world;
        let Some(program) = world.program_of(thing).map(|id| world.program(id)) else { return };
        let (mut powers, mut missing) = (Powers::default(), Vec::new());
        for named in program.code.named_things() {
            let (noun, namespace) = match named.kind {
                NameKind::Room => ("room", Namespace::Room),
                NameKind::Object => ("object", Namespace::Object),
                NameKind::Person => ("character", Namespace::Person),
            };
            match (world.named(namespace, &named.name).last(), named.function) {
                (None, _) => missing.push(format!(
                    "the program of {} names the {noun} \"{}\", which does not exist",
                    world.describe(thing),
                    named.name
                )),
                (Some(room), "pmove") => powers.moves_to.push(RoomId(*room)),
                (Some(object), "duplicate" | "pduplicate" | "get" | "pget") => powers.hands_out.push(ObjectId(*object)),
                _ => {}
            }
        }
        missing.dedup();
        missing.into_iter().for_each(|message| self.note(thing, message));
        if program.runnable {
            self.powers.insert(thing, powers);
        }
    }

    /// The room itself, its monsters, and the objects that lie there or that they hold.
    fn things_in(&self, room: RoomId) -> impl Iterator<Item = Thing> {
        let world = self.world;
        let held = world.occupants(room).flat_map(|person| world.body(person).hands.objects());
        let objects = world.floor(room).objects().chain(held).map(Thing::Object);
        [Thing::Room(room)].into_iter().chain(world.occupants(room).map(Thing::Monster)).chain(objects)
    }

    /// The rooms that a player can get to, and the objects that they can come by on the way.
    fn explore(&self, mind_locks: bool) -> (HashSet<RoomId>, HashSet<ObjectId>) {
        let world = self.world;
        let workshops = world.all::<Account>().filter_map(|(_, account)| world.workshop_of(account));
        let spells = world.all::<Spell>().map(|(id, _)| Thing::Spell(id)).chain([Thing::Global]);
        let mut pending: Vec<Thing> =
            [RoomId::START, RoomId::VOID].into_iter().chain(workshops).map(Thing::Room).chain(spells).collect();
        // What a player carries may end up anywhere.
        let players = world.all::<Body>().filter(|(person, _)| !world.person(*person).is_monster());
        pending.extend(players.flat_map(|(_, body)| body.hands.objects()).map(Thing::Object));
        let (mut met, mut behind_key): (HashSet<Thing>, HashMap<ObjectId, Vec<Thing>>) = Default::default();
        while let Some(thing) = pending.pop() {
            if !met.insert(thing) {
                continue;
            }
            if let Some(powers) = self.powers.get(&thing) {
                pending.extend(
                    powers
                        .moves_to
                        .iter()
                        .copied()
                        .map(Thing::Room)
                        .chain(powers.hands_out.iter().copied().map(Thing::Object)),
                );
            }
            match thing {
                Thing::Object(object) => pending.extend(behind_key.remove(&object).unwrap_or_default()),
                Thing::Room(id) => {
                    pending.extend(self.things_in(id));
                    for (direction, _, to) in passages(world.room(id)) {
                        match lock_of(world.room(id), direction).filter(|_| mind_locks) {
                            Some(Some(key)) if !met.contains(&Thing::Object(key)) => {
                                behind_key.entry(key).or_default().push(Thing::Room(to))
                            }
                            Some(None) => {}
                            _ => pending.push(Thing::Room(to)),
                        }
                    }
                }
                _ => {}
            }
        }
        let rooms = met.iter().filter_map(|thing| if let Thing::Room(id) = thing { Some(*id) } else { None });
        (
            rooms.collect(),
            met.iter().filter_map(|thing| if let Thing::Object(id) = thing { Some(*id) } else { None }).collect(),
        )
    }

    /// A workshop needs no exit, since `@hall` leads out of it.
    fn has_way_out(&self, id: RoomId) -> bool {
        let room = self.world.room(id);
        let account = room.owner.user().and_then(|user| self.world.account(user));
        passages(room).any(|(.., to)| to != id)
            || account.is_some_and(|(_, account)| account.workshop == Some(id))
            || self
                .things_in(id)
                .any(|thing| self.powers.get(&thing).is_some_and(|powers| powers.moves_to.iter().any(|to| *to != id)))
    }

    fn check_locks(&mut self, id: RoomId, obtainable: &HashSet<ObjectId>) {
        let (world, room) = (self.world, self.world.room(id));
        for (direction, ..) in passages(room) {
            let problem = match lock_of(room, direction) {
                Some(None) => "needs a key, and has none set".to_string(),
                Some(Some(key)) if obtainable.contains(&key) => continue,
                Some(Some(key)) if world.copies(key) == 0 => {
                    format!("needs the key {}, which has no copies", world.object(key).name)
                }
                Some(Some(key)) => format!(
                    "needs the key {}, which lies only behind that door or out of reach",
                    world.object(key).name
                ),
                None => continue,
            };
            self.note(Thing::Room(id), format!("the {direction} exit of room {} {problem}", room.name));
        }
    }
}

impl Engine {
    fn check(&mut self, scope: &str) -> Outcome {
        let everything = scope.eq_ignore_ascii_case("all");
        if everything {
            self.need(Privileges::MANAGER)?;
        }
        // It surveys the whole world, so it is paid for as a script would be.
        let rooms = self.world.all::<Room>().len();
        self.charge_for_lines(2 * rooms);
        let is_mine = |finding: &Finding| {
            everything || finding.thing.is_some_and(|thing| self.world.owner_of(thing).is(self.user()))
        };
        let rows = findings(&self.world)
            .into_iter()
            .filter(is_mine)
            .map(|finding| vec![text::capitalised(&finding.message) + "."]);
        let rows = rows.collect();
        self.tell_listing(Table { headings: Vec::new(), rows }, "Nothing seems amiss.");
        Ok(())
    }
}
