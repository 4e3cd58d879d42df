//! The original's `.DMP` format, versions 1.00 to 1.04.
//!
//! A dump is always written from the world. To give an unchanged world back byte for byte, reading ends by writing
//! the world, and notes in its [`Origin`] the few places where the file differs from that.

mod read;
mod scanner;
mod spelling;
mod time;
mod write;
mod writer;

use std::fmt;
use std::str::FromStr;

use text::CodePage;
use world::{Only, Origin, World};

use crate::{Imported, Problem};
use writer::Writer;

pub const MAX_BYTES: u64 = 64 << 20;
/// In the order of the header, and of [`Dump::counts`].
const COUNT_TAGS: [&str; 5] = ["BLOCKCOUNT", "LINECOUNT", "ROOMCOUNT", "OBJECTCOUNT", "HEADERCOUNT"];
const NO_REFERENCE: &str = "%%NULL%%";
const MAX_PERSONS: usize = 300;
/// The `OBJHIDE%` of a hidden object with the built-in text.
const HIDDEN: i32 = 32000;
const REFUSES_CONTROL: i32 = 1;
const SPELL_MODE: i32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Version {
    V100,
    V101,
    V102,
    V103,
    V104,
}

impl Version {
    const ALL: [Version; 5] = [Version::V100, Version::V101, Version::V102, Version::V103, Version::V104];
    pub const LATEST: Version = Version::V104;

    /// The oldest release of the original that reads it, in hundredths.
    fn release(self) -> u32 {
        match self {
            Version::V104 => 106,
            Version::V103 => 105,
            _ => 104,
        }
    }
}

impl fmt::Display for Version {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "1.0{}", *self as u8)
    }
}

impl FromStr for Version {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Version, Self::Err> {
        Version::ALL.into_iter().find(|version| version.to_string() == text).ok_or("the versions are 1.00 to 1.04")
    }
}

#[derive(Debug)]
pub struct Dump {
    /// Latin-1, with LF.
    pub bytes: Vec<u8>,
    pub version: Version,
    /// Blocks, one-line texts, rooms, objects and programs.
    pub counts: [usize; 5],
    /// What the format could not hold, and what was written in its place.
    pub losses: Vec<String>,
}

/// `file` names the dump in messages.
pub fn read(bytes: &[u8], file: &str) -> Result<Imported, Problem> {
    read_text(&text::decode(bytes, CodePage::Latin1), file)
}

/// As [`read`], for a dump from a terminal that showed `{|}[\]` as Finnish letters. Nothing in a dump says so.
pub fn read_7_bit_finnish(bytes: &[u8], file: &str) -> Result<Imported, Problem> {
    let letter = |sign| "{|}[\\]".find(sign).and_then(|index| "äöåÄÖÅ".chars().nth(index)).unwrap_or(sign);
    read_text(&text::decode(bytes, CodePage::Latin1).chars().map(letter).collect::<String>(), file)
}

fn read_text(text: &str, file: &str) -> Result<Imported, Problem> {
    let lines = (1..).zip(text::lines(text)).filter(|(_, line)| !line.trim_ascii().is_empty());
    let lines: Vec<(usize, &str)> = lines.collect();
    let (mut imported, version) = read::world(&lines, file)?;

    let written = Writer::new(&imported.world, version, None).world();
    let actual: Vec<&str> = lines.iter().map(|(_, line)| *line).collect();
    let (fingerprint, spellings) = (crate::fingerprint(&written.lines), spelling::differences(&written.lines, &actual));
    let inherited = written.excesses;
    imported.world.edit(Only, |origin: &mut Origin| {
        (origin.fingerprint, origin.spellings, origin.inherited) = (fingerprint, spellings, inherited);
    });
    imported.world.take_changes();
    Ok(imported)
}

/// With no version given, a world keeps that of the dump it came from, unless the latest would lose less.
pub fn write(world: &World, version: Option<Version>) -> Dump {
    let world = &crate::as_files_hold_it(world);
    let inherited = world.read::<Origin>(Only).version.parse().unwrap_or(Version::LATEST);
    let first = write_as(world, version.unwrap_or(inherited));
    if version.is_some() || first.losses.is_empty() || first.version == Version::LATEST {
        return first;
    }
    Some(write_as(world, Version::LATEST)).filter(|latest| latest.losses.len() < first.losses.len()).unwrap_or(first)
}

fn write_as(world: &World, version: Version) -> Dump {
    let origin: &Origin = world.read(Only);
    let written = Writer::new(world, version, Some(&origin.inherited)).world();
    let is_unchanged = crate::fingerprint(&written.lines) == origin.fingerprint;
    let lines = spelling::apply(&written.lines, if is_unchanged { &origin.spellings } else { &[] });
    let characters = lines.iter().flat_map(|line| line.chars().chain(['\n']));
    let bytes = characters.map(|character| u8::try_from(character).unwrap_or(b'?')).collect();
    let starts = ["START*BLOCK!", "DESCLINE%", "ROOM%", "OBJECT%", "START*MDL!"];
    let counts = starts.map(|start| lines.iter().filter(|line| line.starts_with(start)).count());
    Dump { bytes, version, counts, losses: written.losses }
}
