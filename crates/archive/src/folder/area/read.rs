//! Reading an area's files into a bundle.

use std::path::Path;

use mdl::Limits;
use world::{
    Area, AreaBundle, AreaId, Data, EXIT_LIMIT, OutgoingExit, Owner, Program, Room, RoomId, Subject, Thing, Walk,
    World, with_subjects,
};

use crate::folder::document::{Document, Result, Table, list, string};
use crate::folder::media::{MEDIA_FOLDER, files_of_area};
use crate::folder::{
    AREA_FILE, Files, MAIN_FILE, MESSAGES_FILE, MediaFiles, WALKS_FILE, read_files_and_media, read_messages,
};
use crate::{Error, Imported, Problem, walks};

type Outcome<T> = std::result::Result<T, Error>;

pub struct AreaFolder {
    pub bundle: AreaBundle,
    pub warnings: Vec<Problem>,
}

impl AreaFolder {
    /// Gives its pictures and sounds as a world would store them. Those are often far smaller than the originals.
    pub fn clean_media(&self) -> MediaFiles {
        files_of_area(&self.bundle.world, AreaId::SYSTEM, MEDIA_FOLDER)
    }
}

pub fn is_area_folder(path: &Path) -> bool {
    let has = |name| text::files::find_ignoring_case(&path.join(name)).is_some();
    has(AREA_FILE) && !has(MAIN_FILE)
}

/// `root` is what messages call the folder.
pub fn read_area(root: &str, files: &Files, media: &MediaFiles, limits: &Limits) -> Outcome<AreaFolder> {
    let named = |name| files.iter().find(|(path, _)| path.eq_ignore_ascii_case(name));
    let shown = |path| format!("{}/{path}", root.trim_end_matches(['/', '\\']));
    let missing = || Problem::new(root, None, format!("this is not an area's folder: it has no {AREA_FILE}"));
    let (path, text) = named(AREA_FILE).ok_or_else(missing)?;
    let Imported { mut world, warnings } = read_alone(root, files, media, limits)?;
    let text: String = text::lines(text).flat_map(|line| [line, "\n"]).collect();
    let document = Document::parse(shown(path), path, &text)?;
    let links = read_links(&document).map_err(|fault| document.problem(fault))?;
    if links.len() > EXIT_LIMIT * world.count::<Room>() {
        return Err(Problem::new(&shown(path), None, "it has more links than its rooms can have exits").into());
    }
    let walks = named(WALKS_FILE).map(|(path, text)| walks::read(&shown(path), text)).transpose()?;
    let walks: Vec<Walk> = walks.into_iter().flatten().map(|(_, walk)| walk).collect();
    let messages = named(MESSAGES_FILE).map(|(path, text)| read_messages(&shown(path), text)).transpose()?.flatten();
    world.edit(AreaId::PUBLIC, |area: &mut Area| (area.walks, area.messages) = (walks, messages));
    let mut bundle = AreaBundle { links, ..AreaBundle::of(&world, AreaId::PUBLIC) };
    bundle.world.copy_media(&world, &bundle.absent_media());
    bundle.world.take_changes();
    Ok(AreaFolder { bundle, warnings })
}

fn read_alone(root: &str, files: &Files, media: &MediaFiles, limits: &Limits) -> Outcome<Imported> {
    let others = files
        .iter()
        .filter(|(path, _)| !path.eq_ignore_ascii_case(MAIN_FILE) && !path.eq_ignore_ascii_case(MESSAGES_FILE));
    read_files_and_media(root, others.map(|(path, text)| (path.as_str(), text.as_str())), media, limits)
}

/// Gives the name in `area.toml`, if that can be read.
pub(super) fn name_in(files: &Files) -> Option<String> {
    let (path, text) = files.iter().find(|(path, _)| path.eq_ignore_ascii_case(AREA_FILE))?;
    let document = Document::parse(String::new(), path, text).ok()?;
    string(Table::of(&document.root).ok()?.take("name")?).ok().map(str::to_string)
}

fn read_links<'a>(document: &'a Document<'a>) -> Result<Vec<OutgoingExit>> {
    let mut heading = Table::of(&document.root)?;
    let mut links = Vec::new();
    for value in heading.take("link").map(list).transpose()?.unwrap_or_default() {
        let mut table = Table::of(value)?;
        let mut field = |key| table.require(key).and_then(string).map(str::to_string);
        links.push(OutgoingExit {
            room: field("room")?,
            exit: field("exit")?,
            to: field("to")?,
            far_end: field("farend")?,
        });
        table.finish("a link")?;
    }
    heading.take("name").map(string).transpose()?;
    Ok(links)
}

/// Whatever an area's folder says of owners and trust, it plays as an ordinary builder's area would.
pub fn make_ordinary(world: &mut World) {
    let things: Vec<Thing> =
        world.things().filter(|thing| ![Thing::Global, Thing::Room(RoomId::VOID)].contains(thing)).collect();
    things.into_iter().for_each(|thing| world.set_owner(thing, &Owner::Public));
    for id in world.ids::<Program>() {
        world.edit(id, |program: &mut Program| (program.privileged, program.spell_mode) = (false, false));
    }
    let in_own_area =
        |subject| Some(if let Subject::Area(_) = subject { Subject::Area(AreaId::PUBLIC) } else { subject });
    for id in world.ids::<Data>() {
        world.edit(id, |data: &mut Data| {
            (data.area, data.encoded) = (AreaId::PUBLIC, with_subjects(&data.encoded, in_own_area))
        });
    }
    world.take_changes();
}
