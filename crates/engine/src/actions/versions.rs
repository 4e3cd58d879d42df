//! Freezing an area as a version, which is the whole world of each play of it.

use std::collections::{BTreeMap, BTreeSet};

use lua::Libraries;
use world::{
    Area, AreaBundle, AreaId, Game, Globals, KeyedRecord, Library, MediaKind, Namespace, Only, Owner, Play, Room,
    RoomId, Stored, Thing, Version, VersionContent, VersionId, VersionReport, World,
};

use super::start::fix_start;
use crate::outcome::Outcome;
use crate::runtime::Turn;
use crate::view::games::title_of;
use crate::view::libraries::AreaLibraries;
use crate::view::names::by_full_name;

/// The reports of this many versions are kept after their last play has gone.
const REPORTS_KEPT: usize = 20;
/// Guests' plays keep at most this many earlier versions of a game alive.
const VERSIONS_KEPT_FOR_GUESTS: usize = 10;

/// Gives the design and the start of an area as the records of a world of its own. All in it is the system's, so its scripts
/// need no privilege.
pub fn freeze(source: &World, area: AreaId) -> Outcome<Vec<KeyedRecord>> {
    let name = &source.area(area).name;
    require!(source.entrance_of(area).is_some(), "The area {name} has no room, so there is nothing to play yet.");
    let mut world = AreaBundle::of(source, area).world;
    world.edit(AreaId::SYSTEM, |copy: &mut Area| copy.name.clone_from(name));
    world.put(Only, Globals { open: true, valid: true, wartime: true, ..Globals::default() });
    add_required_libraries(source, area, &mut world);
    Ok(world.records().map(|(key, record)| KeyedRecord { key, record: Some(record) }).collect())
}

/// Copies the libraries of other areas that a script names in quotes, and those that they name in their turn.
fn add_required_libraries(source: &World, area: AreaId, world: &mut World) {
    let things = source.things_in(area).chain([Thing::Area(area)]);
    let mut unread: Vec<_> = things.filter_map(|thing| Some((None, source.lua_of(thing)?.clone()))).collect();
    let (mut copied, mut areas) = (BTreeSet::new(), BTreeMap::new());
    while let Some((from, script)) = unread.pop() {
        for quoted in script.split(['"', '\'', '`']).filter(|quoted| quoted.len() <= 80) {
            let Ok(found) = (AreaLibraries { world: source, area }).library(quoted, from.as_deref()) else { continue };
            let Some(library) = by_full_name(source, Namespace::Library, &found.name) else { continue };
            let home = source.area_of(library);
            if home == area || !copied.insert(library) {
                continue;
            }
            let name = source.area(home).name.clone();
            let home =
                *areas.entry(home).or_insert_with(|| world.add(Area { name, owner: Owner::System, ..Area::default() }));
            world.add(Library {
                name: source.key_of_thing(library).into(),
                area: home,
                lua: Some(found.source.clone()),
                ..Library::default()
            });
            unread.push((Some::<String>(found.name), found.source));
        }
    }
}

pub fn thaw(records: &[KeyedRecord]) -> World {
    let mut world = World::small();
    for KeyedRecord { key, record } in records {
        record.iter().for_each(|record| world.load(key.id, record.clone()));
    }
    world
}

/// Stores frozen records as a version. A trial has the number 0.
pub fn add_version<Actor>(turn: &mut Turn<Actor>, area: AreaId, number: u32, records: Vec<KeyedRecord>) -> VersionId {
    let Area { blurb, remix, undo, remixed_from, language, messages, .. } = turn.world().area(area).clone();
    let page_messages = messages.map(|messages| language::page_entries(&messages));
    let (title, time) = (title_of(turn.world(), area), turn.unix_time());
    let (world, thing) = (turn.world(), Thing::Area(area));
    let (picture, caption) = (world.media_of(thing, MediaKind::Picture).cloned(), world.caption_of(thing).to_string());
    let media = world.area(area).all_media().map(|(_, file)| file.hash.clone()).collect();
    let id = turn.add(Version {
        area,
        number,
        time,
        title,
        blurb,
        picture,
        caption,
        language,
        page_messages: page_messages.filter(|entries| !entries.is_empty()).map(Into::into),
        media,
        may_remix: remix,
        may_undo: undo,
        remixed_from,
        is_retired: false,
    });
    turn.charge_for_lines(records.len());
    let rooms = records
        .iter()
        .filter_map(|kept| Some((RoomId(kept.key.id), Room::from_record(kept.record.as_ref()?)?.name.clone())));
    turn.put(id, VersionReport { rooms: rooms.collect(), ..VersionReport::default() });
    turn.put(id, VersionContent { records });
    id
}

/// Puts frozen records on the shelf as the area's next version, and gives its number.
pub fn publish_version<Actor>(turn: &mut Turn<Actor>, area: AreaId, records: Vec<KeyedRecord>) -> u32 {
    let latest = turn.world().read::<Game>(area).latest;
    let number = latest.map_or(0, |latest| turn.world().read::<Version>(latest).number) + 1;
    let id = add_version(turn, area, number, records);
    turn.edit(area, |game: &mut Game| (game.latest, game.is_on_shelf) = (Some(id), true));
    forget_old_versions(turn, area);
    number
}

/// A version stays whole while it is the latest or an account has a play of it. After that only its report is kept.
pub fn forget_old_versions<Actor>(turn: &mut Turn<Actor>, area: AreaId) {
    let latest = turn.world().read::<Game>(area).latest;
    let earlier: Vec<VersionId> = turn.world().versions_of(area).rev().filter(|id| Some(*id) != latest).collect();
    let mut kept_for_guests = 0;
    for (age, id) in earlier.into_iter().enumerate() {
        let (world, version) = (turn.world(), turn.world().read::<Version>(id));
        if world.plays_of_version(id).any(|play| !world.read::<Play>(play).is_guests()) {
            continue;
        }
        let has_guests = world.plays_of_version(id).next().is_some();
        kept_for_guests += usize::from(has_guests);
        if has_guests && kept_for_guests <= VERSIONS_KEPT_FOR_GUESTS {
            continue;
        }
        if has_guests || version.number == 0 || age >= REPORTS_KEPT {
            turn.world_mut().delete_version(id);
        } else if !version.is_retired {
            turn.remove::<VersionContent>(id);
            turn.edit(id, |version: &mut Version| (version.is_retired, version.media) = (true, BTreeSet::new()));
        }
    }
}

/// Publishes the areas that a folder has marked as published, which have no version yet.
pub fn publish_waiting_games<Actor>(turn: &mut Turn<Actor>) {
    let waiting = turn.world().all::<Game>().filter(|(_, game)| game.is_on_shelf && game.latest.is_none());
    for area in waiting.map(|(area, _)| area).collect::<Vec<_>>() {
        fix_start(turn, area);
        freeze(turn.world(), area).into_iter().for_each(|records| _ = publish_version(turn, area, records));
    }
}
