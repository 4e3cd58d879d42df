//! An area's pictures and sounds, as its builders add, list and remove them.

use serde::{Deserialize, Serialize};
use text::Attachment;
use world::{Area, AreaId, Bytes, MediaFile, MediaKind, Thing, World, media_name};

use super::areas::controlled_area;
use super::{Access, Operation};
use crate::edit::apply::apply;
use crate::edit::media::{forget_unused_files, name_for, need_leave_to_upload, store_file};
use crate::outcome::Outcome;
use crate::runtime::Turn;
use crate::view::media::{attachment_of, media_called};
use crate::view::sanctions::need_leave_to_build;
use crate::view::usage::{account_charged_for, is_free_of_quotas, usage_of};

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct MediaRow {
    pub name: String,
    pub file: Attachment,
    pub bytes: u32,
}

fn row_of(name: &str, file: &MediaFile) -> MediaRow {
    MediaRow { name: name.into(), file: attachment_of(file), bytes: file.bytes }
}

pub(super) fn media_rows(world: &World, area: AreaId) -> Vec<MediaRow> {
    world.area(area).all_media().map(|(name, file)| row_of(name, file)).collect()
}

#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ListMedia {
    pub area: String,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct AreaMedia {
    pub files: Vec<MediaRow>,
    /// This counts the bytes in all the areas of this area's owner.
    pub used: usize,
    /// It is None for an owner who has no quota.
    pub quota: Option<usize>,
    pub may_upload: bool,
}

impl Operation for ListMedia {
    type Output = AreaMedia;
    const ACCESS: Access = Access::Read;

    fn run(self, turn: &mut Turn) -> Outcome<AreaMedia> {
        let (world, area) = (turn.world(), controlled_area(turn, &self.area)?);
        let user = account_charged_for(world, area);
        let has_quota = user.is_some() && !is_free_of_quotas(turn, &world.area(area).owner);
        Ok(AreaMedia {
            files: media_rows(world, area),
            used: user.map_or(world.area(area).media_bytes(), |user| usage_of(world, &user).media),
            quota: has_quota.then_some(turn.rules().quotas.media),
            may_upload: need_leave_to_upload(turn).is_ok(),
        })
    }
}

/// Refuses an upload that is sure to be refused, before any work is spent on its file.
pub struct CheckUpload {
    pub area: String,
}

impl Operation for CheckUpload {
    type Output = ();
    const ACCESS: Access = Access::Read;

    fn run(self, turn: &mut Turn) -> Outcome {
        controlled_area(turn, &self.area)?;
        need_leave_to_build(turn).and_then(|()| need_leave_to_upload(turn))
    }
}

/// Adds a file, which the host has cleaned, to an area.
pub struct AddMedia {
    pub area: String,
    pub name: String,
    /// If this is false, a name that another file has gets a number. A phone calls every photograph `image.jpg`.
    pub replaces: bool,
    pub file: MediaFile,
    pub bytes: Bytes,
}

impl Operation for AddMedia {
    type Output = MediaRow;
    const ACCESS: Access = Access::Write;

    fn run(self, turn: &mut Turn) -> Outcome<MediaRow> {
        let (area, kind) = (controlled_area(turn, &self.area)?, self.file.format.kind());
        need_leave_to_upload(turn)?;
        // A field takes these two words for no name at all.
        let name = Some(media_name(&self.name)).filter(|name| !["", "none", "default"].contains(&name.as_str()));
        let name = name.unwrap_or_else(|| kind.word().into());
        let name = if self.replaces { name } else { name_for(turn.world(), area, &name, &self.file) };
        let summary = format!("uploaded the {} {name} to area {}", kind.word(), turn.world().area(area).name);
        apply(turn, summary, Some(Thing::Area(area)), |turn| {
            store_file(turn, &name, &self.file, &self.bytes)?;
            turn.edit(area, |area: &mut Area| area.media_mut(kind).insert(name.clone(), self.file.clone()));
            Ok(())
        })?;
        forget_unused_files(turn);
        Ok(row_of(&name, &self.file))
    }
}

/// Takes a file out of an area, and out of each field that names it. An undo brings both back.
#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct RemoveMedia {
    pub area: String,
    pub kind: MediaKind,
    pub name: String,
}

impl Operation for RemoveMedia {
    type Output = ();
    const ACCESS: Access = Access::Write;

    fn run(self, turn: &mut Turn) -> Outcome {
        let (area, kind) = (controlled_area(turn, &self.area)?, self.kind);
        let name = media_called(turn.world(), area, kind, &self.name)?.0.clone();
        let summary = format!("removed the {} {name} from area {}", kind.word(), turn.world().area(area).name);
        apply(turn, summary, Some(Thing::Area(area)), |turn| {
            take_out_of_area(turn.world_mut(), area, kind, &name);
            Ok(())
        })
    }
}

pub(super) fn take_out_of_area(world: &mut World, area: AreaId, kind: MediaKind, name: &str) {
    let things = world.things_in(area).chain([Thing::Area(area)]);
    for thing in things.filter(|thing| world.media_named_by(*thing, kind) == name).collect::<Vec<_>>() {
        world.set_media_named_by(thing, kind, String::new());
    }
    world.edit(area, |area: &mut Area| area.media_mut(kind).remove(name));
}
