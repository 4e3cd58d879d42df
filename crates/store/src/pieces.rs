//! Long fields are stored in pieces, and each distinct piece is stored once.
//!
//! So the copies of an area share their texts, and a small change to a long BOOK or script writes only the pieces around
//! it. In a record's row, a long field's value gives way to the numbers of its pieces, between two [`MARK`]s.

use std::borrow::Cow;
use std::collections::BTreeMap;

use fastcdc::v2020::FastCDC;
use rusqlite::{Connection, OptionalExtension};
use serde_json::value::RawValue;
use sha2::{Digest, Sha256};

use crate::error::Cause;

/// JSON has an escape for this character, and never holds the character itself.
const MARK: char = '\u{1e}';
/// A piece costs some 60 bytes and a lookup, so a shorter value stays in its row.
const LONG_VALUE: usize = 256;
/// These are the least, usual and greatest lengths of a piece. The text itself decides where it is cut, so an insertion
/// moves no later cut.
const PIECE_LENGTHS: [usize; 3] = [1024, 2048, 4000];
const HASH_LENGTH: usize = 16;

/// Stores and releases the pieces of one transaction's rows.
pub(crate) struct PieceWriter<'a> {
    connection: &'a Connection,
    /// How many uses each piece has gained. Most pieces of a changed record lose one and gain one, and are not written.
    gained_uses: BTreeMap<i64, i64>,
}

impl PieceWriter<'_> {
    pub fn new(connection: &Connection) -> PieceWriter<'_> {
        PieceWriter { connection, gained_uses: BTreeMap::new() }
    }

    /// Stores the long fields of a record, and returns its row.
    pub fn split<'j>(&mut self, json: &'j str) -> Result<Cow<'j, str>, Cause> {
        let values = long_values(json);
        if values.is_empty() {
            return Ok(json.into());
        }
        let (mut row, mut copied, [least, usual, greatest]) = (String::new(), 0, PIECE_LENGTHS);
        for (start, value) in values {
            let pieces = FastCDC::new(value, least, usual, greatest).map(|cut| &value[cut.offset..][..cut.length]);
            let numbers = pieces.map(|piece| Ok(self.store(piece)?.to_string())).collect::<Result<Vec<_>, Cause>>()?;
            row += &format!("{}{MARK}{}{MARK}", &json[copied..start], numbers.join(" "));
            copied = start + value.len();
        }
        Ok((row + &json[copied..]).into())
    }

    fn store(&mut self, piece: &[u8]) -> Result<i64, Cause> {
        let (connection, hash) = (self.connection, &Sha256::digest(piece)[..HASH_LENGTH]);
        let mut find = connection.prepare_cached("SELECT number FROM piece_uses WHERE hash = ?1")?;
        let number = match find.query_row([hash], |row| row.get(0)).optional()? {
            Some(number) => number,
            None => {
                let number =
                    connection.prepare_cached("INSERT INTO pieces VALUES (NULL, ?1, ?2)")?.insert((hash, piece))?;
                connection.prepare_cached("INSERT INTO piece_uses VALUES (?1, ?2, 0)")?.execute((hash, number))?;
                number
            }
        };
        *self.gained_uses.entry(number).or_default() += 1;
        Ok(number)
    }

    /// Notes that a row is being replaced or removed.
    pub fn release(&mut self, row: &str) -> Result<(), Cause> {
        for number in row.split(MARK).skip(1).step_by(2).flat_map(numbers_in) {
            *self.gained_uses.entry(number?).or_default() -= 1;
        }
        Ok(())
    }

    /// Stores the counts of uses, and removes each piece that has none left.
    pub fn finish(self) -> Result<(), Cause> {
        let statement = |sql| self.connection.prepare_cached(sql);
        for (number, gained) in self.gained_uses.iter().filter(|(_, gained)| **gained != 0) {
            let (hash, uses): (Vec<u8>, i64) = statement(
                "UPDATE piece_uses SET uses = uses + ?2 WHERE hash = (SELECT hash FROM pieces WHERE number = ?1)
                 RETURNING hash, uses",
            )?
            .query_row((number, gained), |row| Ok((row.get(0)?, row.get(1)?)))?;
            if uses == 0 {
                statement("DELETE FROM piece_uses WHERE hash = ?1")?.execute([hash])?;
                statement("DELETE FROM pieces WHERE number = ?1")?.execute([number])?;
            }
        }
        Ok(())
    }
}

/// Returns the long values among a record's own fields, in order, each with its place in the JSON.
fn long_values(json: &str) -> BTreeMap<usize, &[u8]> {
    let fields = (json.len() > LONG_VALUE).then(|| serde_json::from_str::<BTreeMap<&str, &RawValue>>(json).ok());
    let values = fields.flatten().unwrap_or_default().into_values().map(|value| value.get().as_bytes());
    let long = values.filter(|value| value.len() >= LONG_VALUE);
    long.map(|value| (value.as_ptr().addr() - json.as_ptr().addr(), value)).collect()
}

fn numbers_in(list: &str) -> impl Iterator<Item = Result<i64, Cause>> {
    list.split(' ').map(|number| number.parse().map_err(|_| Cause::Damaged("a list of pieces cannot be read".into())))
}

/// Returns the JSON that a row stands for.
pub(crate) fn join<'r>(connection: &Connection, row: &'r str) -> Result<Cow<'r, str>, Cause> {
    if !row.contains(MARK) {
        return Ok(row.into());
    }
    let mut find = connection.prepare_cached("SELECT bytes FROM pieces WHERE number = ?1")?;
    let (mut json, mut parts) = (Vec::new(), row.split(MARK));
    while let Some(plain) = parts.next() {
        json.extend_from_slice(plain.as_bytes());
        for number in parts.next().into_iter().flat_map(numbers_in) {
            let number = number?;
            let piece: Option<Vec<u8>> = find.query_row([number], |row| row.get(0)).optional()?;
            json.extend(piece.ok_or_else(|| Cause::Damaged(format!("piece {number} is missing")))?);
        }
    }
    String::from_utf8(json).map(Cow::Owned).map_err(|_| Cause::Damaged("a piece is not text".into()))
}
