//! `.zip` files. One from a stranger is unpacked only within limits, and none of its paths leads outside it.

use std::collections::BTreeMap;
use std::io::{self, Cursor, Read, Seek, SeekFrom, Write};
use std::sync::mpsc;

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
    let mut packer = Packer::default();
    packer.add(files);
    packer.finish()
}

/// Packs a `.zip` whose beginning can be sent before its end has been made.
pub struct Packer {
    writer: ZipWriter<OpenEntry>,
    finished: mpsc::Receiver<Vec<u8>>,
}

impl Default for Packer {
    fn default() -> Packer {
        let (sender, finished) = mpsc::channel();
        let mut writer = ZipWriter::new(OpenEntry { start: 0, bytes: Cursor::default(), finished: sender });
        writer.set_flush_on_finish_file(true);
        Packer { writer, finished }
    }
}

impl Packer {
    /// No path may have been added before.
    pub fn add(&mut self, files: impl IntoIterator<Item = (String, impl AsRef<[u8]>)>) {
        for (path, content) in BTreeMap::from_iter(files) {
            // A picture or a sound is compressed already.
            let is_media = media::kind_by_extension(&path).is_some();
            let method = if is_media { CompressionMethod::Stored } else { CompressionMethod::Deflated };
            let options = SimpleFileOptions::default().compression_method(method);
            self.writer.start_file(path, options).expect("no path comes twice");
            self.writer.write_all(content.as_ref()).expect("memory takes any write");
        }
    }

    /// Takes the bytes that will not change any more.
    pub fn take_finished(&mut self) -> Vec<u8> {
        Vec::from_iter(self.finished.try_iter()).concat()
    }

    /// Returns all the bytes that have not been taken.
    pub fn finish(self) -> Vec<u8> {
        self.writer.finish().and_then(|mut rest| Ok(rest.flush()?)).expect("memory takes any write");
        Vec::from_iter(self.finished.try_iter()).concat()
    }
}

/// This is the end of a `.zip` that is being written. The writer goes back to put an entry's size in its header, and
/// flushes once it has done so.
struct OpenEntry {
    /// This is where `bytes` begin in the whole `.zip`.
    start: u64,
    bytes: Cursor<Vec<u8>>,
    finished: mpsc::Sender<Vec<u8>>,
}

impl Write for OpenEntry {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.bytes.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        let bytes = std::mem::take(&mut self.bytes).into_inner();
        self.start += bytes.len() as u64;
        // Nobody wants the bytes of a packer that is being dropped.
        _ = self.finished.send(bytes);
        Ok(())
    }
}

impl Read for OpenEntry {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.bytes.read(buffer)
    }
}

impl Seek for OpenEntry {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        let to = match to {
            SeekFrom::Start(place) => SeekFrom::Start(place.checked_sub(self.start).ok_or(io::ErrorKind::NotSeekable)?),
            relative => relative,
        };
        Ok(self.start + self.bytes.seek(to)?)
    }
}
