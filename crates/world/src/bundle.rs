//! One area cut out of its world, so that it can be written as files and put into another.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::*;

/// An exit that leads out of its area.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OutgoingExit {
    pub room: String,
    pub exit: String,
    /// The full name of the room beyond.
    pub to: String,
    /// The exit of that room that leads back.
    pub far_end: String,
}

/// One area apart from any world: what an export writes, and what a push reads.
pub struct AreaBundle {
    /// The area's things, with their ids, as the system's area of an otherwise empty world. It names no account,
    /// trusts no program, and mentions nothing outside.
    pub world: World,
    pub links: Vec<OutgoingExit>,
}

impl AreaBundle {
    /// Cuts out the area's design and its start. Nothing that play has left in it goes along.
    pub fn of(source: &World, area: AreaId) -> AreaBundle {
        let (mut world, mut links) = (World::small(), Vec::new());
        let inside = |thing: Thing| (source.area_of(thing) == area).then_some(thing);
        let (home, entrance) = (world.ensure_default_area(&Owner::System), source.entrance_of(area));
        let start = source.start_of(area);
        world.edit(home, |copy: &mut Area| *copy = Area { entrance, ..copy.with_design_of(source.area(area)) });
        for thing in source.things_in(area) {
            match thing {
                Thing::Room(id) => {
                    let mut room = Room { owner: Owner::System, area: home, ..source.room(id).with_mentions(inside) };
                    for (end, exit) in source.exits(id) {
                        if exit.to.is_none_or(|to| inside(Thing::Room(to)).is_some()) {
                            world.put(end, Exit { is_for_games: false, ..exit.with_mentions(inside) });
                            world.put(end, start.exits.get(&end).cloned().unwrap_or_default());
                        } else {
                            room.trapdoor.take_if(|direction| *direction == end.direction);
                            links.extend(exit.far_end().map(|far| link_of(source, end, far)));
                        }
                    }
                    world.put(id, room);
                }
                Thing::Object(id) => world.put(
                    id,
                    Object {
                        owner: Owner::System,
                        area: home,
                        power_limit: None,
                        ..source.object(id).with_mentions(inside)
                    },
                ),
                Thing::Monster(id) => {
                    let Person {
                        name,
                        title,
                        uid,
                        program,
                        aliases,
                        replies,
                        lua,
                        description,
                        picture,
                        caption,
                        experience,
                        ..
                    } = source.person(id).clone();
                    world.put(
                        id,
                        Person {
                            name,
                            title,
                            uid,
                            program,
                            aliases,
                            replies,
                            lua,
                            description,
                            picture,
                            caption,
                            experience,
                            area: home,
                            ..Person::default()
                        },
                    );
                    world.put(id, source.read::<Personality>(id).clone());
                    let body = start.bodies.get(&id).cloned().unwrap_or_default();
                    let room = Some(body.room)
                        .filter(|room| inside(Thing::Room(*room)).is_some())
                        .or(entrance)
                        .unwrap_or(RoomId::START);
                    world.put(id, Body { room, slot: Some(world.free_slot(room, true)), ..body });
                }
                Thing::Spell(id) => world.put(id, Spell { area: home, ..source.spell(id).clone() }),
                Thing::Library(id) => world.put(id, Library { area: home, ..source.read::<Library>(id).clone() }),
                Thing::Area(_) | Thing::Global => {}
            }
            if let Some(id) = source.program_of(thing) {
                let Program { code, runnable, refuses_control, .. } = source.program(id).clone();
                world.put(id, Program { code, runnable, refuses_control, owner: Owner::System, ..Program::default() });
                world.put(id, State { text: start.states.get(&id).cloned().unwrap_or_default() });
            }
        }
        copy_items(&start, entrance, &mut world);
        copy_data(&start, area, &mut world);
        world.take_changes();
        AreaBundle { world, links }
    }

    /// This area's heading: its entrance, script and walks.
    pub fn area(&self) -> &Area {
        self.world.area(AreaId::SYSTEM)
    }

    /// Gives the hashes of the area's pictures and sounds whose bytes the bundle does not hold.
    pub fn absent_media(&self) -> BTreeSet<String> {
        let hashes = self.area().all_media().map(|(_, file)| &file.hash);
        hashes.filter(|hash| self.world.media_bytes(hash).is_none()).cloned().collect()
    }

    pub fn things(&self) -> impl Iterator<Item = Thing> {
        self.world.things_in(AreaId::SYSTEM).chain([Thing::Area(AreaId::SYSTEM)])
    }
}

/// An area as it stood when it was exported, with its name and what could not go with it. It holds the bytes of the
/// pictures and sounds that its world had in memory, and whoever takes it from a running world adds the others.
pub struct AreaSnapshot {
    /// The area's full name.
    pub name: String,
    pub bundle: AreaBundle,
    /// Each mention of something outside, in words.
    pub left_out: Vec<String>,
}

impl AreaSnapshot {
    pub fn of(source: &World, area: AreaId) -> AreaSnapshot {
        let mut left_out = Vec::new();
        for thing in source.things_in(area) {
            let mentioned = match thing {
                Thing::Room(id) => {
                    // The room that an exit leads to is kept as a link.
                    let keys = source.exits(id).flat_map(|(_, exit)| [exit.key, exit.lock]).flatten();
                    source
                        .room(id)
                        .clone()
                        .into_record()
                        .references()
                        .into_iter()
                        .chain(keys.map(Thing::Object))
                        .collect()
                }
                Thing::Object(id) => source.object(id).clone().into_record().references(),
                _ => Vec::new(),
            };
            left_out.extend(mentioned.into_iter().filter(|other| source.area_of(*other) != area).map(|other| {
                let (thing, other) = (source.describe(thing), source.full_name(other));
                format!("the {thing} names {other}, which is outside the area and is left out")
            }));
        }
        let (mut bundle, files) = (AreaBundle::of(source, area), || source.area(area).all_media());
        let is_stored = |file: &MediaFile| source.stored_media(&file.hash).is_some();
        left_out.extend(files().filter(|(_, file)| !is_stored(file)).map(|(name, file)| {
            format!("the {} {name} is no longer stored, and is left out", file.format.kind().word())
        }));
        bundle.world.edit(AreaId::SYSTEM, |area: &mut Area| area.retain_media(is_stored));
        bundle.world.copy_media(source, files().map(|(_, file)| &file.hash));
        bundle.world.take_changes();
        AreaSnapshot { name: source.area(area).name.clone(), bundle, left_out }
    }
}

fn link_of(world: &World, near: ExitId, far: ExitId) -> OutgoingExit {
    let (room, to) = (world.room(near.room).key.clone(), world.full_name(Thing::Room(far.room)));
    OutgoingExit { room, exit: world.exit_name(near).into(), to, far_end: world.exit_name(far).into() }
}

/// Copies the start's items of the area's own objects. One that starts outside the area lies at its home or at the
/// entrance instead.
fn copy_items(start: &Arrangement, entrance: Option<RoomId>, world: &mut World) {
    let mut items = start.items.clone();
    items.retain(|_, item| world.has::<Object>(item.object));
    let place_in_bundle = |(id, item): (&ItemId, &Item)| {
        let is_inside = match item.place {
            Place::Floor(room) => world.has::<Room>(room),
            Place::Hands(person) | Place::Clothes(person) => world.has::<Person>(person),
            Place::Inside(container) => items.contains_key(&container),
        };
        let home = || world.object(item.object).home.or(entrance).map(|room| item.moved_to(Place::Floor(room)));
        Some((*id, if is_inside { item.clone() } else { home()? }))
    };
    let placed = items.iter().filter_map(place_in_bundle).collect();
    world.put_items(&placed);
}

/// In a bundle the area has another number, and players and outside things do not exist.
fn copy_data(start: &Arrangement, area: AreaId, world: &mut World) {
    for (about, encoded) in &start.data {
        let inside = |subject: Subject| match subject {
            Subject::Area(id) => (id == area).then_some(Subject::Area(AreaId::SYSTEM)),
            _ => world.subject_exists(subject).then_some(subject),
        };
        if let Some(about) = inside(*about) {
            let encoded = with_subjects(encoded, inside);
            world.add(Data { area: AreaId::SYSTEM, about, encoded });
        }
    }
}
