//! What is damaged in a world, and what a builder has probably overlooked.

use std::collections::{HashMap, HashSet};

use mdl::NameKind;
use world::{
    Account, Area, AreaId, ExitId, ExitKind, Fault, Item, ItemId, Key, Kind, Namespace, ObjectId, Place, RoomId, Spell,
    Thing, World,
};

use super::lua_names::broken_lua_names;
use super::oversights::oversights;
use super::passages::{is_trapdoor, passages};
use crate::view::libraries::AreaLibraries;
use crate::view::names::named_in_mdl;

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
    /// The areas to stay in.
    within: Option<&'a [AreaId]>,
    starts: Vec<Thing>,
    powers: HashMap<Thing, Powers>,
    findings: Vec<Finding>,
}

/// Takes time in proportion to the size of the world.
pub fn findings(world: &World) -> Vec<Finding> {
    let damage = |fault: Fault| Finding { thing: None, is_damage: true, message: world.explain(&fault) };
    let workshops = world.all::<Account>().filter_map(|(_, account)| world.workshop_of(account));
    let entrances = world
        .all::<Area>()
        .filter(|(_, area)| !area.is_default() || area.entrance.is_some())
        .filter_map(|(id, _)| world.entrance_of(id));
    let mut starts: Vec<Thing> =
        [RoomId::START, RoomId::VOID].into_iter().chain(workshops).chain(entrances).map(Thing::Room).collect();
    starts.extend(world.all::<Spell>().map(|(id, _)| Thing::Spell(id)).chain([Thing::Global]));
    // What a player carries may end up anywhere.
    let is_with_player =
        |item: &Item| world.carrier_of(item.place).is_some_and(|carrier| !world.person(carrier).is_monster());
    starts.extend(
        world.all::<Item>().filter(|(_, item)| is_with_player(item)).map(|(_, item)| Thing::Object(item.object)),
    );
    let things = world.things().chain(world.all::<Area>().map(|(id, _)| Thing::Area(id))).collect();
    world
        .faults()
        .into_iter()
        .map(damage)
        .chain(survey(world, things, starts, None))
        .chain(unloadable_lua(world))
        .collect()
}

/// The game takes no such script, but a folder may hold one, and a library may have changed under it.
fn unloadable_lua(world: &World) -> Vec<Finding> {
    let things = world.things().chain(world.all::<Area>().map(|(id, _)| Thing::Area(id)));
    let mut scripts: Option<lua::Scripts> = None;
    let finding = |thing: Thing| {
        let (source, mut shelf) = (world.lua_of(thing)?, AreaLibraries { world, area: world.area_of(thing) });
        let failure = scripts.get_or_insert_default().load(source, &mut shelf, lua::Terms::default()).0.err()?;
        Some(Finding {
            thing: Some(thing),
            is_damage: false,
            message: format!("the Lua of {} does not load: {failure}", world.describe(thing)),
        })
    };
    things.filter_map(finding).collect()
}

/// Takes time in proportion to the size of those areas. Whatever leads into them from outside counts as reached.
pub fn findings_in(world: &World, areas: &[AreaId]) -> Vec<Finding> {
    let things: Vec<Thing> = areas.iter().flat_map(|area| world.things_in(*area).chain([Thing::Area(*area)])).collect();
    let is_outside = |thing: Thing| !areas.contains(&world.area_of(thing));
    let is_start = |thing: &Thing| match *thing {
        Thing::Room(id) => {
            let is_led_to = |key: &Key| key.kind == Kind::Exit && world.thing_of(*key).is_some_and(is_outside);
            [RoomId::START, RoomId::VOID].contains(&id)
                || is_entrance(world, id)
                || world.referrers(*thing).iter().any(is_led_to)
        }
        Thing::Object(id) => world.copies_of(id).map(|item| world.thing_around(world.item(item).place)).any(|around| {
            is_outside(around) || matches!(around, Thing::Monster(person) if !world.person(person).is_monster())
        }),
        Thing::Monster(_) | Thing::Library(_) => false,
        Thing::Spell(_) | Thing::Area(_) | Thing::Global => true,
    };
    survey(world, things.clone(), things.into_iter().filter(is_start).collect(), Some(areas))
}

/// A workshop, or where `@visit` arrives.
fn is_entrance(world: &World, id: RoomId) -> bool {
    let (room, area) = (world.room(id), world.area(world.room(id).area));
    let account = room.owner.user().and_then(|user| world.account(user));
    account.is_some_and(|(_, account)| account.workshop == Some(id))
        || ((!area.is_default() || area.entrance.is_some()) && world.entrance_of(room.area) == Some(id))
}

fn survey(world: &World, things: Vec<Thing>, starts: Vec<Thing>, within: Option<&[AreaId]>) -> Vec<Finding> {
    let mut survey = Survey { world, within, starts, powers: HashMap::new(), findings: Vec::new() };
    things.iter().for_each(|thing| survey.read_scripts(*thing));
    let (without_locks, _) = survey.explore(false);
    let (with_locks, keys) = survey.explore(true);
    for thing in things {
        if let Thing::Room(id) = thing {
            let name = &world.room(id).name;
            if !without_locks.contains(&id) {
                survey.note(thing, format!("room {name} cannot be reached from {}", world.room(RoomId::START).name));
            }
            if !survey.has_way_out(id) {
                survey.note(thing, format!("room {name} has no way out"));
            }
            survey.check_locks(id, with_locks.contains(&id).then_some(&keys));
        }
        oversights(world, thing).into_iter().for_each(|message| survey.note(thing, message));
    }
    survey.findings
}

/// Some(None) is a lock with no key.
fn lock_of(world: &World, id: ExitId) -> Option<Option<ObjectId>> {
    let exit = world.exit(id);
    let by_kind = matches!(exit.kind, ExitKind::Key | ExitKind::Secret).then_some(exit.key);
    by_kind.or(world.lock_of(id).filter(|_| world.exit_state(id).locked).map(Some)).filter(|_| !is_trapdoor(world, id))
}

impl Survey<'_> {
    fn note(&mut self, thing: Thing, message: String) {
        self.findings.push(Finding { thing: Some(thing), is_damage: false, message });
    }

    fn read_scripts(&mut self, thing: Thing) {
        self.read_program(thing);
        let (world, area) = (self.world, self.world.area_of(thing));
        broken_lua_names(world, thing).into_iter().for_each(|message| self.note(thing, message));
        // Any name in quotes may be one that the script moves someone to, or hands out.
        for name in world.lua_of(thing).into_iter().flat_map(|lua| lua.split(['"', '\''])) {
            let powers = self.powers.entry(thing).or_default();
            powers.moves_to.extend(world.named_in(area, Namespace::Room, name).map(RoomId));
            powers.hands_out.extend(world.named_in(area, Namespace::Object, name).map(ObjectId));
        }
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
            let player =
                || world.find_player(&named.name).filter(|_| namespace == Namespace::Person).map(|player| player.0);
            match (named_in_mdl(world, namespace, &named.name, world.area_of(thing)).or_else(player), named.function) {
                (None, _) => missing.push(format!(
                    "the program of {} names the {noun} \"{}\", which does not exist",
                    world.describe(thing),
                    named.name
                )),
                (Some(room), "pmove") => powers.moves_to.push(RoomId(room)),
                (Some(object), "duplicate" | "pduplicate" | "get" | "pget") => powers.hands_out.push(ObjectId(object)),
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
        let outermost: Vec<ItemId> = world
            .contents(Place::Floor(room))
            .chain(world.occupants(room).flat_map(|person| world.carried(person)))
            .collect();
        let objects =
            world.with_contents(outermost.into_iter()).into_iter().map(|item| Thing::Object(world.item(item).object));
        [Thing::Room(room), Thing::Area(world.room(room).area)]
            .into_iter()
            .chain(world.occupants(room).map(Thing::Monster))
            .chain(objects)
    }

    /// The rooms that a player can get to, and the objects that they can come by on the way.
    fn explore(&self, mind_locks: bool) -> (HashSet<RoomId>, HashSet<ObjectId>) {
        let world = self.world;
        let mut pending = self.starts.clone();
        let (mut met, mut behind_key): (HashSet<Thing>, HashMap<ObjectId, Vec<Thing>>) = Default::default();
        while let Some(thing) = pending.pop() {
            let is_outside = matches!(thing, Thing::Room(_))
                && self.within.is_some_and(|areas| !areas.contains(&world.area_of(thing)));
            if is_outside || !met.insert(thing) {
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
                    for (exit, to) in passages(world, id) {
                        match lock_of(world, exit).filter(|_| mind_locks) {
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
        passages(self.world, id).any(|(_, to)| to != id)
            || is_entrance(self.world, id)
            || self
                .things_in(id)
                .any(|thing| self.powers.get(&thing).is_some_and(|powers| powers.moves_to.iter().any(|to| *to != id)))
    }

    /// `obtainable` is None for a room that nobody gets to.
    fn check_locks(&mut self, id: RoomId, obtainable: Option<&HashSet<ObjectId>>) {
        let (world, room) = (self.world, self.world.room(id));
        for (exit, _) in passages(world, id) {
            let problem = match lock_of(world, exit) {
                Some(None) => "needs a key, and has none set".to_string(),
                Some(Some(key)) if obtainable.is_none_or(|keys| keys.contains(&key)) => continue,
                Some(Some(key))
                    if self.within.is_some_and(|areas| !areas.contains(&world.object(key).area))
                        && world.copies(key) > 0 =>
                {
                    continue;
                }
                Some(Some(key)) if world.copies(key) == 0 => {
                    format!("needs the key {}, which has no copies", world.object(key).name)
                }
                Some(Some(key)) => format!(
                    "needs the key {}, which lies only behind that door or out of reach",
                    world.object(key).name
                ),
                None => continue,
            };
            self.note(Thing::Room(id), format!("the {} exit of room {} {problem}", world.exit_name(exit), room.name));
        }
    }
}
