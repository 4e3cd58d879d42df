//! Storing the files that areas list, and letting go of those that nothing needs.

use world::{
    Area, AreaBundle, AreaId, Bytes, Change, Community, MEDIA_LIMIT, MEDIA_NAME_LIMIT, Media, MediaContent, MediaFile,
    MediaId, MediaKind, Only, Owner, Privileges, Record, World,
};

use crate::outcome::Outcome;
use crate::runtime::Turn;

/// Files that only an undo could bring back are kept up to this many times the quota, for each uploader.
const UNUSED_BYTES_PER_QUOTA_BYTE: usize = 5;
/// An unused file counts as at least this many bytes, so that the number of tiny ones is bounded too.
const SMALLEST_WEIGHT: usize = 50 << 10;

pub fn need_leave_to_upload(turn: &Turn) -> Outcome {
    let is_off = turn.world().read::<Community>(Only).are_uploads_off && !turn.has(Privileges::MANAGER);
    require!(!is_off, "A manager has turned off the uploading of pictures and sounds.");
    Ok(())
}

/// Stores a file, unless the world has it already.
pub fn store_file(turn: &mut Turn, name: &str, file: &MediaFile, bytes: &Bytes) -> Outcome {
    let noun = file.format.kind().word();
    require!(
        !turn.world().is_media_removed(&file.hash),
        "A manager has removed the {noun} {name}, so it is not taken."
    );
    if turn.world().find_media(&file.hash).is_none() {
        need_leave_to_upload(turn)?;
        let (user, time) = (turn.user().to_string(), turn.unix_time());
        let media = Media { file: file.clone(), name: name.into(), user, time, ..Media::default() };
        turn.world_mut().add_media(media, bytes.clone());
    }
    Ok(())
}

/// Stores the files that come with a bundle.
pub fn store_files_of(turn: &mut Turn, bundle: &AreaBundle) -> Outcome {
    for (name, file) in bundle.area().all_media() {
        bundle.world.media_bytes(&file.hash).map_or(Ok(()), |bytes| store_file(turn, name, file, bytes))?;
    }
    Ok(())
}

pub fn vet_media(before: &Area, after: &Area) -> Outcome {
    let count = after.all_media().count();
    require!(
        count <= MEDIA_LIMIT.max(before.all_media().count()),
        "An area can have {MEDIA_LIMIT} pictures and sounds at most."
    );
    Ok(())
}

/// Deletes the actor's uploads that have gone unused the longest, once there are too many of them. Without this, to
/// upload and remove in turn would fill the disk.
pub fn forget_unused_files(turn: &mut Turn) {
    let (world, now) = (turn.world(), turn.unix_time());
    let is_used =
        |hash| world.areas_with_media(hash).next().is_some() || world.versions_with_media(hash).next().is_some();
    let own = world.all::<Media>().filter(|(_, media)| media.user == turn.user() && !media.is_removed);
    let mut files: Vec<(Option<i64>, MediaId, usize)> = own
        .map(|(id, media)| {
            let unused_since = (!is_used(&media.file.hash)).then(|| media.unused_since.unwrap_or(now));
            (unused_since, id, (media.file.bytes as usize).max(SMALLEST_WEIGHT))
        })
        .collect();
    files.sort();
    let mut room = turn.rules().quotas.media.saturating_mul(UNUSED_BYTES_PER_QUOTA_BYTE);
    for (unused_since, id, bytes) in files.into_iter().rev() {
        if unused_since.is_some() && bytes > room {
            room = 0;
            turn.remove::<MediaContent>(id);
            turn.remove::<Media>(id);
        } else {
            room -= unused_since.map_or(0, |_| bytes);
            turn.edit(id, |media: &mut Media| media.unused_since = unused_since);
        }
    }
}

/// Gives the new area of a thing that has moved the picture and the sound that the thing names.
pub fn follow_moved_thing(world: &mut World, change: &Change) {
    let area = |record: &Option<Record>| Some(record.as_ref()?.address()?.0);
    let Some((from, to)) = area(&change.before).zip(area(&change.after)).filter(|(from, to)| from != to) else {
        return;
    };
    // Nobody would answer for the files of the disowned.
    let Some(thing) = world.thing_of(change.key).filter(|_| world.area(to).owner != Owner::Disowned) else { return };
    for kind in MediaKind::BOTH {
        let name = world.media_named_by(thing, kind).to_string();
        let Some(file) = world.area(from).media(kind).get(&name).cloned() else { continue };
        let name = name_for(world, to, &name, &file);
        world.edit(to, |area: &mut Area| area.media_mut(kind).insert(name.clone(), file));
        world.set_media_named_by(thing, kind, name);
    }
}

/// Returns the wanted name, with a number if another file of the area has it.
pub fn name_for(world: &World, area: AreaId, wanted: &str, file: &MediaFile) -> String {
    let (files, stem) = (world.area(area).media(file.format.kind()), text::cut(wanted, MEDIA_NAME_LIMIT - 4));
    let numbered = (2..).map(|number| format!("{}-{number}", stem.trim_end_matches('-')));
    let mut names = [wanted.to_string()].into_iter().chain(numbered);
    names.find(|name| files.get(name).is_none_or(|other| other == file)).unwrap_or_default()
}
