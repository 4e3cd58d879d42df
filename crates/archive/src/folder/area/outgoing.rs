//! An area's files, and writing them to a folder or a `.zip`.

use std::collections::BTreeSet;
use std::path::Path;

use serde::{Deserialize, Serialize};
use world::{Area, AreaBundle, AreaId, AreaSnapshot, Bytes, Fingerprints};

use super::DEFAULT_AREA;
use crate::folder::base::{self, BASE_FILE, Bases, write_base};
use crate::folder::document::{write_entry, write_string};
use crate::folder::export::{Exported, LIST_FILE, contents, export_files, list_of};
use crate::folder::fields::Fields;
use crate::folder::media::{MEDIA_FOLDER, MediaFiles, files_of_area};
use crate::folder::names::Names;
use crate::folder::{AREA_FILE, FORMAT, Files, MAIN_FILE, MESSAGES_FILE, WALKS_FILE, to_files};
use crate::{Error, walks, zip};

/// Where a `.zip` says what an export to a folder would have warned of.
const LEFT_OUT_FILE: &str = "left-out.txt";

#[derive(Serialize, Deserialize)]
pub struct AreaExport {
    /// Its full name.
    pub area: String,
    pub files: Files,
    #[serde(default, skip_serializing_if = "MediaFiles::is_empty")]
    pub media: MediaFiles,
    #[serde(rename = "designs")]
    pub fingerprints: Fingerprints,
    pub left_out: Vec<String>,
}

impl AreaExport {
    pub fn of(AreaSnapshot { name, bundle, left_out }: AreaSnapshot) -> AreaExport {
        AreaExport {
            files: area_files(owner_and_name(&name).1, &bundle),
            media: files_of_area(&bundle.world, AreaId::SYSTEM, MEDIA_FOLDER),
            fingerprints: bundle.fingerprints(),
            area: name,
            left_out,
        }
    }

    pub fn write_to(&self, root: &Path, force: bool) -> Result<Exported, Error> {
        let exported = export_files(&self.files, &self.media, root, force)?;
        write_base(root, &self.area, self.fingerprints.clone())?;
        Ok(exported)
    }

    /// Returns a `.zip` of this area alone.
    pub fn zip(self) -> Vec<u8> {
        let mut zip = AreasZip::new(1);
        [zip.add(self), zip.finish()].concat()
    }
}

/// Packs areas one at a time. One area is the folder `castle`, and each of several is such as `ann/castle`.
pub struct AreasZip {
    packer: zip::Packer,
    is_for_one: bool,
    folders: BTreeSet<String>,
}

impl AreasZip {
    pub fn new(expected_areas: usize) -> AreasZip {
        AreasZip { packer: zip::Packer::default(), is_for_one: expected_areas == 1, folders: BTreeSet::new() }
    }

    /// Returns the next bytes of the `.zip`.
    pub fn add(&mut self, AreaExport { area, mut files, media, fingerprints, left_out }: AreaExport) -> Vec<u8> {
        let (owner, name) = owner_and_name(&area);
        let wanted = if self.is_for_one { safe(name) } else { format!("{}/{}", safe(owner), safe(name)) };
        // Two names can be the same once they have been made safe.
        let mut names = [wanted.clone()].into_iter().chain((2..).map(|number| format!("{wanted}-{number}")));
        let folder = names.find(|folder| self.folders.insert(folder.clone())).unwrap_or_default();
        files.insert(LIST_FILE.into(), list_of(&contents(&files, &media)));
        files.insert(BASE_FILE.into(), base::to_text(&Bases::from([(area, fingerprints)])));
        files.extend((!left_out.is_empty()).then(|| (LEFT_OUT_FILE.into(), left_out.join("\n") + "\n")));
        self.packer.add(in_folder(folder, files, media));
        self.packer.take_finished()
    }

    /// Returns the last bytes.
    pub fn finish(self) -> Vec<u8> {
        self.packer.finish()
    }
}

/// Gives the entries of a `.zip` that has these files in one folder.
pub(super) fn in_folder(folder: String, files: Files, media: MediaFiles) -> impl Iterator<Item = (String, Bytes)> {
    let texts = files.into_iter().map(|(path, text)| (path, text.into_bytes().into()));
    texts.chain(media).map(move |(path, bytes)| (format!("{folder}/{path}"), bytes))
}

fn owner_and_name(area: &str) -> (&str, &str) {
    area.split_once('/').unwrap_or((area, DEFAULT_AREA))
}

/// A folder's name that leads nowhere else, on any system.
pub(super) fn safe(name: &str) -> String {
    name.replace(|character| r#"./\:*?"<>|"#.contains(character), "_")
}

pub(super) fn area_files(name: &str, bundle: &AreaBundle) -> Files {
    let mut world = bundle.world.clone();
    bundle.things().for_each(|thing| world.set_uid(thing, bundle.world.uid_of(thing)));
    let (area, mut files) = (bundle.area(), to_files(&world));
    // The area's own data is written with the names that the other files use, so it is taken from its file among them.
    let written = files.iter().filter(|(path, _)| path.starts_with("areas/") && path.ends_with(".toml"));
    let data = written
        .flat_map(|(_, text)| text.lines())
        .find(|line| line.starts_with("data = "))
        .map(|line| format!("{line}\n"));
    files.retain(|path, _| path != MAIN_FILE && !path.starts_with("areas/"));
    let mut main = [
        write_entry("format", FORMAT.to_string()),
        write_entry("name", write_string(name)),
        write_entry("entrance", area.entrance.map(|room| write_string(&bundle.world.room(room).key))),
        Area::default().with_design_of(area).write_fields(&Area::default(), &Names::default()),
        data.unwrap_or_default(),
        write_entry("lua", area.lua.as_ref().map(|_| write_string("area.luau"))),
    ]
    .concat();
    for link in &bundle.links {
        let fields = [("room", &link.room), ("exit", &link.exit), ("to", &link.to), ("farend", &link.far_end)];
        main += &format!("\n[[link]]\n{}", fields.map(|(key, value)| write_entry(key, write_string(value))).concat());
    }
    files.extend(area.messages.iter().map(|messages| (MESSAGES_FILE.to_string(), messages.to_string())));
    files.extend(area.lua.iter().map(|lua| ("area.luau".to_string(), lua.to_string())));
    files.extend((!area.walks.is_empty()).then(|| (WALKS_FILE.to_string(), walks::write(&area.walks))));
    files.insert(AREA_FILE.into(), main);
    files
}
