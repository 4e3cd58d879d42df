//! Pictures and sounds as output, and who may fetch which.

use text::{Attachment, Block};
use world::{AreaId, MediaFile, MediaKind, PersonId, Place, Play, Privileges, Thing, Version, World, media_name};

use super::games::shelved_version;
use super::rights::{controls_area, may_enter_area};
use super::sight::Sight;
use crate::outcome::Outcome;
use crate::runtime::Runtime;

pub fn attachment_of(file: &MediaFile) -> Attachment {
    let MediaFile { hash, width, height, .. } = file.clone();
    match file.format.kind() {
        MediaKind::Picture => Attachment::Picture { hash, width, height },
        MediaKind::Sound => Attachment::Sound { hash },
    }
}

/// Gives a thing's picture with its caption, unless it is too dark for the viewer.
pub fn picture_of(runtime: &Runtime, thing: Thing, viewer: PersonId) -> Option<Block> {
    let file = runtime.world().media_of(thing, MediaKind::Picture)?;
    if runtime.world().is_media_removed(&file.hash) || Sight::of(runtime, viewer).is_dark {
        return None;
    }
    Some(Block::attached(attachment_of(file), runtime.world().caption_of(thing)))
}

/// Gives the picture of a published game.
pub fn cover_of(world: &World, version: &Version) -> Option<Attachment> {
    version.picture.as_ref().filter(|file| !world.is_media_removed(&file.hash)).map(attachment_of)
}

/// Finds one of an area's files, and gives its name as it is kept.
pub fn media_called<'a>(
    world: &'a World,
    area: AreaId,
    kind: MediaKind,
    typed: &str,
) -> Outcome<(&'a String, &'a MediaFile)> {
    let (name, files, noun) = (media_name(typed), world.area(area).media(kind), kind.word());
    files.get_key_value(&name).ok_or_else(|| match text::nearest(&name, files.keys().map(String::as_str)) {
        Some(nearest) => refusal!("This area has no {noun} called {name}. Did you mean {nearest}?"),
        None => {
            refusal!("This area has no {noun} called {name}. Upload it in Build, or put it in the folder's media/.")
        }
    })
}

/// Returns whether a player could come across a file: in an area that they may enter, in a game that they may play, or
/// on a thing that has been brought to them.
pub fn may_fetch(runtime: &Runtime, player: PersonId, hash: &str) -> bool {
    let world = runtime.world();
    let is_open = |area| controls_area(runtime, player, area) || may_enter_area(runtime, player, area);
    let is_playable = |version| {
        shelved_version(runtime, world.read::<Version>(version).area) == Some(version)
            || world.plays_of_player(player).any(|play| world.read::<Play>(play).version == version)
    };
    let has_picture = |thing: &Thing| world.media_of(*thing, MediaKind::Picture).is_some_and(|file| file.hash == hash);
    runtime.privileges_of(player).has(Privileges::MANAGER)
        || world.areas_with_media(hash).any(is_open)
        || world.versions_with_media(hash).any(is_playable)
        || things_at_hand(world, player).any(|thing| has_picture(&thing))
}

/// Gives the monsters in a player's room, and the objects that lie there or that the player carries.
fn things_at_hand(world: &World, player: PersonId) -> impl Iterator<Item = Thing> {
    let room = world.body(player).room;
    let items = world.with_contents(world.contents(Place::Floor(room)).chain(world.carried(player)));
    let objects = items.into_iter().map(|item| Thing::Object(world.item(item).object));
    objects.chain(world.occupants(room).map(Thing::Monster))
}
