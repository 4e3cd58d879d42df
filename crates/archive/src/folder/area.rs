//! One area as a folder: a world folder with `area.toml` in place of `world.toml`.

use std::collections::BTreeMap;
use std::path::Path;

use mdl::Limits;
use text::files;
use world::{AreaId, Designs, Link, Owner, Parcel, Program, RoomId, Thing, World};

use super::document::{Document, Result, Table, list, string, write_entry, write_string};
use super::export::{Exported, export_files};
use super::{AREA_FILE, FORMAT, Files, MAIN_FILE, read_files, to_files};
use crate::{Error, Problem};

/// What the folder last had in common with each area that it was exported from or pushed to.
const BASE_FILE: &str = ".greathall-base";
const BASE_HEADING: &str = "greathall base 1";
/// The name under which a folder holds its owner's default area.
pub const DEFAULT_AREA: &str = "default";

pub struct AreaFolder {
    /// As `area.toml` gives it.
    pub name: Option<String>,
    pub parcel: Parcel,
    pub warnings: Vec<Problem>,
}

pub fn area_files(name: &str, parcel: &Parcel) -> Files {
    let (world, mut files) = (&parcel.world, to_files(&parcel.world));
    files.retain(|path, _| path != MAIN_FILE && !path.starts_with("areas/"));
    let area = world.area(AreaId::SYSTEM);
    let mut main = [
        write_entry("format", FORMAT.to_string()),
        write_entry("name", write_string(name)),
        write_entry("entrance", area.entrance.map(|room| write_string(&world.room(room).key))),
        write_entry("lua", area.lua.as_ref().map(|_| write_string("area.luau"))),
    ]
    .concat();
    for link in &parcel.links {
        let fields = [("room", &link.room), ("exit", &link.exit), ("to", &link.to), ("farend", &link.far_end)];
        main += &format!("\n[[link]]\n{}", fields.map(|(key, value)| write_entry(key, write_string(value))).concat());
    }
    files.extend(area.lua.iter().map(|lua| ("area.luau".to_string(), lua.to_string())));
    files.insert(AREA_FILE.into(), main);
    files
}

pub fn export_area(world: &World, area: AreaId, root: &Path, force: bool) -> std::result::Result<Exported, Error> {
    let (parcel, full_name) = (Parcel::of(world, area), &world.area(area).name);
    let name = full_name.split_once('/').map_or(DEFAULT_AREA, |(_, own)| own);
    let exported = export_files(&area_files(name, &parcel), root, force)?;
    write_base(root, full_name, parcel.designs())?;
    Ok(exported)
}

/// `root` is what messages call the folder.
pub fn read_area(root: &str, files: &Files, limits: &Limits) -> std::result::Result<AreaFolder, Error> {
    let main = files.iter().find(|(path, _)| path.eq_ignore_ascii_case(AREA_FILE));
    let (path, text) =
        main.ok_or_else(|| Problem::new(root, None, format!("this is not an area's folder: it has no {AREA_FILE}")))?;
    let others = files.iter().filter(|(path, _)| !path.eq_ignore_ascii_case(MAIN_FILE));
    let imported = read_files(root, others.map(|(path, text)| (path.as_str(), text.as_str())), limits)?;
    let text: String = text::lines(text).flat_map(|line| [line, "\n"]).collect();
    let document = Document::parse(format!("{root}/{path}"), path, &text)?;
    let (name, links) = read_heading(&document).map_err(|fault| document.problem(fault))?;
    Ok(AreaFolder {
        name,
        parcel: Parcel { links, ..Parcel::of(&imported.world, AreaId::PUBLIC) },
        warnings: imported.warnings,
    })
}

fn read_heading<'a>(document: &'a Document<'a>) -> Result<(Option<String>, Vec<Link>)> {
    let mut heading = Table::of(&document.root)?;
    let mut links = Vec::new();
    for value in heading.take("link").map(list).transpose()?.unwrap_or_default() {
        let mut table = Table::of(value)?;
        let mut field = |key| table.require(key).and_then(string).map(str::to_string);
        links.push(Link { room: field("room")?, exit: field("exit")?, to: field("to")?, far_end: field("farend")? });
        table.finish("a link")?;
    }
    Ok((heading.take("name").map(string).transpose()?.map(str::to_string), links))
}

/// Whatever an area's folder says of owners and trust, it plays as an ordinary builder's area would.
pub(super) fn make_ordinary(world: &mut World) {
    let things: Vec<Thing> =
        world.things().filter(|thing| ![Thing::Global, Thing::Room(RoomId::VOID)].contains(thing)).collect();
    things.into_iter().for_each(|thing| world.set_owner(thing, &Owner::Public));
    for id in world.ids::<Program>() {
        world.edit(id, |program: &mut Program| (program.privileged, program.spell_mode) = (false, false));
    }
    world.take_changes();
}

type Bases = BTreeMap<String, Designs>;

fn read_bases(root: &Path) -> std::result::Result<Bases, Error> {
    let (path, mut bases) = (root.join(BASE_FILE), Bases::new());
    let text = if path.exists() { files::read_unicode(&path, super::disk::MAX_FILE_BYTES)? } else { String::new() };
    for line in text::lines(&text) {
        if let [fingerprint, area, label] = line.splitn(3, '\t').collect::<Vec<_>>()[..] {
            let designs = bases.entry(area.into()).or_default();
            designs.extend(u64::from_str_radix(fingerprint, 16).map(|fingerprint| (label.to_string(), fingerprint)));
        }
    }
    Ok(bases)
}

/// Empty if the folder has never met that area.
pub fn read_base(root: &Path, area: &str) -> std::result::Result<Designs, Error> {
    Ok(read_bases(root)?.remove(area).unwrap_or_default())
}

pub fn write_base(root: &Path, area: &str, designs: Designs) -> std::result::Result<(), Error> {
    let mut bases = read_bases(root)?;
    bases.insert(area.into(), designs);
    let lines = bases.iter().flat_map(|(area, designs)| {
        designs.iter().map(move |(label, fingerprint)| format!("{fingerprint:016x}\t{area}\t{label}\n"))
    });
    Ok(files::write_atomically(
        &root.join(BASE_FILE),
        format!("{BASE_HEADING}\n{}", lines.collect::<String>()).as_bytes(),
    )?)
}
