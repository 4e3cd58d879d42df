//! `.zip` files, in memory. One from a stranger is unpacked only within limits, and none of its paths leads outside it.

use std::collections::BTreeMap;
use std::io::{Cursor, Read, Write};

use ::zip::write::SimpleFileOptions;
use ::zip::{CompressionMethod, ZipArchive, ZipWriter};

use crate::Problem;
use crate::problem::quoted;

const MOST_ENTRIES: usize = 10_000;
const MOST_FOLDERS_DEEP: usize = 8;
const LONGEST_PATH: usize = 500;
/// A reader tries each of these marks as the end of the archive, and each try may read the whole of it.
const END_MARK: &[u8] = b"PK\x05\x06";
const MOST_END_MARKS: usize = 8;

/// Bytes by their path in the archive, with `/` between its parts.
pub type Entries = BTreeMap<String, Vec<u8>>;

pub fn is_named_so(name: &str) -> bool {
    name.to_lowercase().ends_with(".zip")
}

/// The files that are wanted, which may come to `most_bytes`, a whole number of MiB. Messages call the archive `name`.
pub fn unpack(name: &str, bytes: &[u8], most_bytes: u64, is_wanted: impl Fn(&str) -> bool) -> Result<Entries, Problem> {
    let refusal = |why: String| Problem::new(name, None, why);
    let unreadable = |cause| refusal(format!("this cannot be read as a .zip file ({cause})"));
    if bytes.windows(END_MARK.len()).filter(|window| *window == END_MARK).count() > MOST_END_MARKS {
        return Err(refusal("it has other archives inside it".into()));
    }
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(unreadable)?;
    if archive.len() > MOST_ENTRIES {
        return Err(refusal("it has more than the limit of 10,000 files and folders".into()));
    }
    let (mut entries, mut room) = (Entries::new(), most_bytes);
    for index in 0..archive.len() {
        let file = archive.by_index(index).map_err(unreadable)?;
        let written = file.name().map_err(unreadable)?.replace('\\', "/");
        let fault = |why: &str| refusal(format!("{} {why}", quoted(&written)));
        let Some(path) = plain_path(&written).map_err(fault)?.filter(|path| is_wanted(path)) else { continue };
        if file.is_symlink() {
            return Err(fault("is a link, and only plain files are taken"));
        }
        // The size that the archive states may be untrue.
        let mut content = Vec::new();
        file.take(room + 1).read_to_end(&mut content).map_err(|cause| fault(&format!("is damaged ({cause})")))?;
        let too_large = || refusal(format!("it unpacks to more than the limit of {} MiB", most_bytes >> 20));
        room = room.checked_sub(content.len() as u64).ok_or_else(too_large)?;
        if entries.insert(path, content).is_some() {
            return Err(fault("is in it twice"));
        }
    }
    Ok(entries)
}

/// None for a folder, and for what git, an editor or macOS has hidden there. Hidden files outside such folders are kept.
fn plain_path(written: &str) -> Result<Option<String>, &'static str> {
    let parts: Vec<&str> = written.split('/').filter(|part| !["", "."].contains(part)).collect();
    if written.starts_with('/') || written.contains([':', '\0']) || parts.contains(&"..") {
        return Err("leads outside the archive");
    }
    let Some((file, folders)) = parts.split_last().filter(|_| !written.ends_with('/')) else { return Ok(None) };
    if folders.iter().any(|folder| folder.starts_with('.') || *folder == "__MACOSX") {
        return Ok(None);
    }
    let faults = [
        (folders.len() > MOST_FOLDERS_DEEP, "is nested more than 8 folders deep"),
        (written.len() > LONGEST_PATH, "is a path of more than 500 bytes"),
        (is_named_so(file), "is another archive inside this one"),
    ];
    faults.into_iter().find(|(applies, _)| *applies).map_or(Ok(Some(parts.join("/"))), |(_, why)| Err(why))
}

/// The same files give the same bytes.
pub fn pack(files: impl IntoIterator<Item = (String, impl AsRef<[u8]>)>) -> Vec<u8> {
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, content) in BTreeMap::from_iter(files) {
        // A picture or a sound is compressed already.
        let method = media::kind_by_extension(&path).map_or(CompressionMethod::Deflated, |_| CompressionMethod::Stored);
        writer.start_file(path, SimpleFileOptions::default().compression_method(method)).expect("no path comes twice");
        writer.write_all(content.as_ref()).expect("memory takes any write");
    }
    writer.finish().expect("memory takes any write").into_inner()
}
