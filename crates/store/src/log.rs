//! The log, which holds the latest commits until they are folded into the records.
//!
//! The log is one blob of a fixed size, and a commit writes one entry after the last. That changes one or two pages of
//! the file, where writing each record in its place would change a page or more for each.
//!
//! An entry is its length in four bytes, and then its text, compressed with LZ4. A length of zero follows the last entry.
//! The text has a line for each record: its kind, its id and its JSON, which is empty if the record was removed.

use std::collections::BTreeMap;
use std::fmt::Write as _;

use rusqlite::{Connection, MAIN_DB, OptionalExtension};
use world::Key;

use crate::error::Cause;
use crate::kinds::kind_named;

/// This holds some 1,400 small edits, which take a few milliseconds to fold.
const SIZE: usize = 128 << 10;
/// However well it compresses, the log holds no more text than this, since the writer keeps that text in memory.
const MOST_TEXT: usize = 1 << 20;
/// A longer record goes straight to the records, which store only the pieces of it that are new.
const LONGEST_RECORD: usize = 32 << 10;
const ROW: i64 = 1;
const END: [u8; 4] = [0; 4];

/// The latest JSON of some records. None is a record that was removed.
pub(crate) type Latest = BTreeMap<Key, Option<String>>;

/// How much of the log is in use.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Position {
    bytes: usize,
    text: usize,
}

/// Appends an entry and returns the position after it. Returns None, and writes nothing, if the entry does not fit.
pub(crate) fn append(connection: &Connection, at: Position, records: &Latest) -> Result<Option<Position>, Cause> {
    let mut text = String::new();
    for (key, json) in records {
        let json = json.as_deref().unwrap_or_default();
        if json.len() > LONGEST_RECORD || at.text + text.len() + json.len() > MOST_TEXT {
            return Ok(None);
        }
        _ = writeln!(text, "{} {} {json}", key.kind.name(), key.id);
    }
    let packed = lz4_flex::block::compress_prepend_size(text.as_bytes());
    let entry = [&(packed.len() as u32).to_le_bytes(), &packed[..], &END].concat();
    if at.bytes + entry.len() > SIZE || at.text + text.len() > MOST_TEXT {
        return Ok(None);
    }
    if at.bytes == 0 {
        connection
            .prepare_cached("INSERT OR IGNORE INTO log VALUES (?1, zeroblob(?2))")?
            .execute([ROW, SIZE as i64])?;
    }
    write_at(connection, at.bytes, &entry)?;
    Ok(Some(Position { bytes: at.bytes + entry.len() - END.len(), text: at.text + text.len() }))
}

/// Empties the log, and keeps its pages for the next entries.
pub(crate) fn clear(connection: &Connection, at: Position) -> Result<(), Cause> {
    if at.bytes == 0 { Ok(()) } else { write_at(connection, 0, &END) }
}

/// Removes the log with all that it has ever held.
pub(crate) fn remove(connection: &Connection) -> Result<(), Cause> {
    Ok(connection.execute_batch("DELETE FROM log")?)
}

fn write_at(connection: &Connection, offset: usize, bytes: &[u8]) -> Result<(), Cause> {
    let mut blob = connection.blob_open(MAIN_DB, "log", "entries", ROW, false)?;
    blob.write_at(bytes, offset)?;
    Ok(blob.close()?)
}

/// Returns what the log holds, and where its next entry goes.
pub(crate) fn read(connection: &Connection) -> Result<(Latest, Position), Cause> {
    let blob = connection.query_row("SELECT entries FROM log", (), |row| row.get::<_, Vec<u8>>(0)).optional()?;
    let (mut latest, mut at) = (Latest::new(), Position::default());
    let Some(blob) = blob else { return Ok((latest, at)) };
    let damaged = || Cause::Damaged("its log cannot be read".into());
    loop {
        let (length, rest) = split_length(&blob[at.bytes..]).ok_or_else(damaged)?;
        if length == 0 {
            return Ok((latest, at));
        }
        let text = rest.get(..length).and_then(unpack).ok_or_else(damaged)?;
        for line in text.lines() {
            let (kind, id, json) = split_line(line).ok_or_else(damaged)?;
            latest.insert(Key { kind: kind_named(kind)?, id }, (!json.is_empty()).then(|| json.into()));
        }
        at = Position { bytes: at.bytes + END.len() + length, text: at.text + text.len() };
    }
}

fn split_length(bytes: &[u8]) -> Option<(usize, &[u8])> {
    bytes.split_first_chunk().map(|(length, rest)| (u32::from_le_bytes(*length) as usize, rest))
}

fn unpack(packed: &[u8]) -> Option<String> {
    let (length, block) = split_length(packed).filter(|(length, _)| *length <= MOST_TEXT)?;
    String::from_utf8(lz4_flex::block::decompress(block, length).ok()?).ok()
}

fn split_line(line: &str) -> Option<(&str, u32, &str)> {
    let (kind, rest) = line.split_once(' ')?;
    let (id, json) = rest.split_once(' ')?;
    Some((kind, id.parse().ok()?, json))
}
