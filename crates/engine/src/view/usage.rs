//! How much an owner has built. Every count is taken from the world, so none can drift.

use world::{
    Area, AreaId, Exit, Key, Kind, Library, Object, ObjectId, Owner, Person, PersonId, Personality, Privileges,
    Program, Record, Room, StartData, Thing, Walk, World, bare_id,
};

use crate::runtime::Runtime;
use crate::runtime::budget::answerable_owner;

/// What a disowned thing weighs beside its text. It counts against nobody's rooms or objects, but is not free.
const DISOWNED_BYTES: usize = 200;
/// An owner may have an area for each room of their quota, and this many more.
const AREAS_WITHOUT_ROOMS: usize = 20;

#[derive(Default)]
pub struct Usage {
    pub areas: usize,
    pub rooms: usize,
    pub accepts: usize,
    pub objects: usize,
    pub copies: usize,
    pub monsters: usize,
    pub spells: usize,
    pub bytes: usize,
    /// This is in bytes of pictures and sounds.
    pub media: usize,
}

/// The bytes of code and text in a record.
pub fn weight(record: &Record) -> usize {
    let text = match record {
        Record::Room(room) => room.text_bytes(),
        Record::Exit(exit) => exit.text_bytes(),
        Record::Object(object) => object.text_bytes(),
        Record::Person(person) => person.description.bytes() + person.replies.bytes() + person.caption.len(),
        Record::Personality(personality) => personality.text_bytes(),
        Record::Program(program) => program.code.size(),
        Record::Library(_) => DISOWNED_BYTES,
        Record::Area(area) => {
            DISOWNED_BYTES
                + area.walks.iter().map(Walk::text_bytes).sum::<usize>()
                + area.messages.as_deref().map_or(0, str::len)
        }
        Record::StartData(start) => start.data.encoded.len(),
        _ => 0,
    };
    text + record.lua().map_or(0, |lua| lua.len())
}

fn weight_of_thing(world: &World, thing: Thing) -> usize {
    let mut keys = match thing {
        Thing::Room(id) => {
            world.exits(id).map(|(exit, _)| Key::of::<Exit>(exit)).chain([Key::of::<Room>(id)]).collect()
        }
        Thing::Object(id) => vec![Key::of::<Object>(id)],
        Thing::Monster(id) => vec![Key::of::<Person>(id), Key::of::<Personality>(id)],
        Thing::Library(id) => vec![Key::of::<Library>(id)],
        Thing::Area(id) => vec![Key::of::<Area>(id)],
        Thing::Spell(_) | Thing::Global => Vec::new(),
    };
    keys.extend(world.program_of(thing).map(Key::of::<Program>));
    keys.into_iter().filter_map(|key| world.record(key)).map(|record| weight(&record)).sum()
}

/// Where what a player disowns waits to be claimed. Until then its bytes are still theirs to answer for.
pub fn name_of_disowned_area(user: &str) -> String {
    format!("disowned/{}", bare_id(user).replace('/', "-"))
}

/// The account that answers for an area's bytes.
pub fn account_charged_for(world: &World, area: AreaId) -> Option<String> {
    answerable_owner(world, area).user().map(str::to_string)
}

impl Usage {
    pub fn add_area(&mut self, world: &World, id: AreaId) {
        let area = world.area(id);
        self.areas += 1;
        self.media += area.media_bytes();
        let is_free = area.is_default() && area.lua.is_none() && area.walks.is_empty() && area.messages.is_none();
        self.bytes += world.data_bytes(id) + if is_free { 0 } else { weight_of_thing(world, Thing::Area(id)) };
        // A reset brings back what play has used up, so that still counts.
        self.copies += world.start_items_of(id).filter(|copy| !world.has::<world::Item>(*copy)).count();
        self.bytes +=
            world.start_data_of(id).map(|data| world.read::<StartData>(data).data.encoded.len()).sum::<usize>();
        for thing in world.things_in(id) {
            self.bytes += weight_of_thing(world, thing);
            match thing {
                Thing::Room(id) => (self.rooms, self.accepts) = (self.rooms + 1, self.accepts + world.open_accepts(id)),
                Thing::Object(id) => (self.objects, self.copies) = (self.objects + 1, self.copies + world.copies(id)),
                Thing::Monster(_) => self.monsters += 1,
                Thing::Spell(_) => self.spells += 1,
                Thing::Library(_) | Thing::Area(_) | Thing::Global => {}
            }
        }
    }
}

pub fn usage_of(world: &World, user: &str) -> Usage {
    let mut usage = Usage::default();
    world.areas_owned_by(&Owner::User(user.to_string())).for_each(|area| usage.add_area(world, area));
    if let Some(area) = world.find_area(&name_of_disowned_area(user)) {
        let things: usize = world.things_in(area).map(|thing| weight_of_thing(world, thing) + DISOWNED_BYTES).sum();
        usage.bytes += things + world.data_bytes(area);
    }
    usage
}

pub fn room_quota_of(runtime: &Runtime, user: &str) -> usize {
    let character = runtime.world().character(user).map(|person| runtime.world().person(person));
    usize::try_from(character.map_or(runtime.rules().quotas.rooms, |person| person.room_quota)).unwrap_or(0)
}

/// Whether an owner has the Quota privilege, switched on or not.
pub fn is_free_of_quotas(runtime: &Runtime, owner: &Owner) -> bool {
    let character = owner.user().and_then(|user| runtime.world().character(user));
    character.is_some_and(|person| runtime.authorised(person).has(Privileges::QUOTA))
}

fn objects_of<'a>(world: &'a World, owner: &Owner) -> impl Iterator<Item = ObjectId> + use<'a> {
    world.owned_keys(owner).filter(|key| key.kind == Kind::Object).map(|key| ObjectId(key.id))
}

/// A play draws on nobody's quota, and has this limit instead.
pub const COPIES_IN_A_PLAY: usize = 1000;

/// Whether a play has room for another copy. In the shared world this is always so.
pub fn has_room_in_play(runtime: &Runtime) -> bool {
    runtime.play().is_none() || runtime.world().count::<world::Item>() < COPIES_IN_A_PLAY
}

/// Whether a script may make a copy. Objects that belong to no player share one quota for each class of owner.
pub fn may_have_another_copy(runtime: &Runtime, owner: &Owner) -> bool {
    let world = runtime.world();
    is_free_of_quotas(runtime, owner)
        || objects_of(world, owner).map(|object| world.copies(object)).sum::<usize>() < runtime.rules().quotas.copies
}

/// Whether the copies of an object that this person causes count against a visitor's share of its owner's quota.
pub fn is_visitor_to(runtime: &Runtime, person: PersonId, object: ObjectId) -> bool {
    let (world, object) = (runtime.world(), runtime.world().object(object));
    let has_quota = object.owner != Owner::System && !is_free_of_quotas(runtime, &object.owner);
    has_quota && world.person(person).user.as_ref().is_some_and(|user| !world.area(object.area).includes(user))
}

/// Whether a visitor is within their share of an owner's copies. One visitor may cause a tenth of the quota, and all
/// visitors together four fifths, so that other visitors are served and the owner can go on building.
pub fn is_within_share(runtime: &Runtime, visitor: PersonId, owner: &Owner, more: usize) -> bool {
    let (world, quota) = (runtime.world(), runtime.rules().quotas.copies);
    let copies = objects_of(world, owner).flat_map(|object| world.copies_of(object));
    let visitors: Vec<PersonId> = copies.filter_map(|item| world.item(item).visitor).collect();
    let own = visitors.iter().filter(|other| **other == visitor).count();
    own + more <= quota.div_ceil(10) && visitors.len() + more <= quota - quota / 5
}

pub const MEDIA_BYTES: &str = "bytes of pictures and sounds";

/// What is counted, how much of it there is, and the quota.
pub fn quota_rows(runtime: &Runtime, user: &str, usage: &Usage) -> [(&'static str, usize, usize); 8] {
    let quotas = &runtime.rules().quotas;
    [
        ("rooms", usage.rooms, room_quota_of(runtime, user)),
        ("objects", usage.objects, quotas.objects),
        ("copies of objects", usage.copies, quotas.copies),
        ("monsters", usage.monsters, quotas.monsters),
        ("spells", usage.spells, quotas.spells),
        ("bytes of code and text", usage.bytes, quotas.bytes),
        (MEDIA_BYTES, usage.media, quotas.media),
        // An area has a log, boards and a script even when it has no room left, so their number needs a bound.
        ("areas", usage.areas, room_quota_of(runtime, user).saturating_add(AREAS_WITHOUT_ROOMS)),
    ]
}
