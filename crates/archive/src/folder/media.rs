//! The pictures and sounds in a folder's `media/`.

use std::collections::{BTreeMap, BTreeSet};

use media::CleanFile;
use world::*;

use super::is_read;
use super::names::FileNames;
use super::source::Folder;
use crate::Problem;
use crate::problem::{MAX_PROBLEMS, quoted};

pub(super) const MEDIA_FOLDER: &str = "media";
/// Decoding takes time by the pixel, and a small file can have many. This is enough for a full area of stored pictures.
const MOST_PIXELS_IN_AN_AREA: u64 = 12 * media::MOST_PIXELS;

/// The bytes of pictures and sounds, by their path in the folder.
pub type MediaFiles = BTreeMap<String, Bytes>;

/// Returns whether the file at this path of a folder is read as a picture or a sound. Notes and a system's own files
/// may lie among those.
pub(super) fn is_media(path: &str) -> bool {
    let path = path.to_lowercase();
    let name = path.rsplit('/').next().unwrap_or_default();
    let is_other = [".txt", ".md", ".bak", "thumbs.db", "desktop.ini"].iter().any(|ending| name.ends_with(ending));
    path.starts_with("media/") && !name.starts_with('.') && !is_other && !is_read(name)
}

/// Gives the name of the file at a path, as its area would list it.
pub(super) fn name_at(path: &str) -> String {
    let name = path.rsplit('/').next().unwrap_or_default();
    media_name(name.rsplit_once('.').map_or(name, |(stem, _)| stem))
}

/// Gives the name of the folder inside `media/` that each area's files are written to.
pub(super) fn media_folders(world: &World) -> BTreeMap<AreaId, String> {
    let mut names = FileNames::default();
    let with_media = world.all::<Area>().filter(|(_, area)| area.all_media().next().is_some());
    with_media.map(|(id, area)| (id, names.next("", &area.name).trim_start_matches('/').to_string())).collect()
}

/// Gives the pictures and sounds of a whole world, each area's in a folder of its own.
pub fn to_media_files(world: &World) -> MediaFiles {
    let of_area = |(area, folder)| files_of_area(world, area, &format!("{MEDIA_FOLDER}/{folder}"));
    media_folders(world).into_iter().flat_map(of_area).collect()
}

pub(super) fn files_of_area(world: &World, area: AreaId, folder: &str) -> MediaFiles {
    let file = |(name, file): (&String, &MediaFile)| {
        // Windows takes these for devices. The mark is no part of the name when it is read.
        let is_device = ["con", "prn", "aux", "nul", "com", "lpt"].contains(&name.trim_end_matches(char::is_numeric));
        let path = format!("{folder}/{name}{}.{}", if is_device { "_" } else { "" }, file.format.extension());
        Some((path, world.media_bytes(&file.hash)?.clone()))
    };
    world.area(area).all_media().filter_map(file).collect()
}

/// Cleans a folder's files, and gives them to their areas. `folders` has the folder inside `media/` of each area that
/// names one. Every other file belongs to the area of the start room, and to any area that has a field which names it.
pub(super) fn read_media(
    folder: &Folder,
    files: &MediaFiles,
    folders: &[(AreaId, String)],
    world: &mut World,
) -> Vec<Problem> {
    let mut reading = Reading { first_paths: BTreeMap::new(), pixels: BTreeMap::new() };
    let mut problems = Vec::new();
    for (path, bytes) in files {
        let holds_it =
            |(_, name): &&(AreaId, String)| path.to_lowercase().starts_with(&format!("{MEDIA_FOLDER}/{name}/"));
        let areas = folders.iter().filter(holds_it).map(|(area, _)| *area).collect();
        if let Err(why) = reading.add(world, path, bytes, areas) {
            problems.push(Problem::new(&folder.name_of(path), None, why));
        }
        if problems.len() == MAX_PROBLEMS {
            break;
        }
    }
    problems
}

struct Reading<'a> {
    first_paths: BTreeMap<(AreaId, MediaKind, String), &'a str>,
    pixels: BTreeMap<AreaId, u64>,
}

impl<'a> Reading<'a> {
    fn add(
        &mut self,
        world: &mut World,
        path: &'a str,
        bytes: &[u8],
        mut areas: BTreeSet<AreaId>,
    ) -> Result<(), String> {
        let (name, is_loose) = (name_at(path), areas.is_empty());
        if name.is_empty() {
            return Err("the name of a picture or a sound needs a letter or a digit".into());
        }
        let home = areas.first().copied().unwrap_or(world.room(RoomId::START).area);
        if world.area(home).all_media().count() >= MEDIA_LIMIT {
            return Err(format!("an area can have {MEDIA_LIMIT} pictures and sounds at most"));
        }
        let pixels = self.pixels.entry(home).or_default();
        *pixels += media::pixels_in(bytes).min(media::MOST_PIXELS);
        if *pixels > MOST_PIXELS_IN_AN_AREA {
            return Err("the area's pictures have more than 600 megapixels in all; make some smaller".into());
        }
        let cleaned = media::clean(bytes, media::kind_by_extension(path));
        let CleanFile { file, bytes } = cleaned.map_err(|fault| format!("this file {fault}"))?;
        let kind = file.format.kind();
        if is_loose {
            let things = crate::additions::things_and_areas(world);
            let naming = things.filter(|thing| world.media_named_by(*thing, kind) == name);
            areas.extend(naming.map(|thing| world.area_of(thing)).chain([home]));
        }
        for area in areas {
            match self.first_paths.insert((area, kind, name.clone()), path) {
                Some(other) => return Err(format!("{other} is a {} called {} too", kind.word(), quoted(&name))),
                None => _ = world.edit(area, |area: &mut Area| area.media_mut(kind).insert(name.clone(), file.clone())),
            }
        }
        world.add_media(Media { file, name, ..Media::default() }, bytes);
        Ok(())
    }
}

/// Warns of each field that names a file which its area lacks.
pub(super) fn missing_files(folder: &Folder, world: &World) -> Vec<Problem> {
    let fields = crate::additions::things_and_areas(world).flat_map(|thing| MediaKind::BOTH.map(|kind| (thing, kind)));
    let warning = |(thing, kind): (Thing, MediaKind)| {
        let name = Some(world.media_named_by(thing, kind)).filter(|name| !name.is_empty())?;
        let what = if let Thing::Area(_) = thing { "area".into() } else { world.describe(thing) };
        let message = format!("the {what} names the {} {}, which is not in media/", kind.word(), quoted(name));
        world.media_of(thing, kind).is_none().then(|| Problem::new(folder.root, None, message))
    };
    fields.filter_map(warning).take(MAX_PROBLEMS).collect()
}
