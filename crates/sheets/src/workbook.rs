//! One sheet of an `.xlsx` workbook.

use std::collections::BTreeMap;
use std::io::{self, Cursor, Read};

use calamine::{Data, Reader, SheetType, SheetVisible, Xlsx};

use crate::{MOST_COLUMNS, MOST_ROWS, Problem, Question, Row, too_many_rows};

/// This limits the workbook's parts once they are unpacked, and also the text of a sheet's cells.
const MOST_BYTES: u64 = 32 << 20;
const MOST_SHEETS: usize = 100;

type Workbook<'a> = Xlsx<Cursor<&'a [u8]>>;

fn unreadable(cause: impl std::fmt::Display) -> Problem {
    let cause = cause.to_string();
    let cause = text::printable(text::cut(&cause, 120));
    Problem::new(1, format!("this cannot be read as an .xlsx workbook ({cause}). Save it as .xlsx or .csv."))
}

fn too_large() -> Problem {
    Problem::new(1, format!("it unpacks to more than the limit of {} MiB", MOST_BYTES >> 20))
}

/// Unpacks each part to nowhere, since the sizes that an archive states may be untrue.
fn check_size(bytes: &[u8]) -> Result<(), Problem> {
    let (mut archive, mut room) = (zip::ZipArchive::new(Cursor::new(bytes)).map_err(unreadable)?, MOST_BYTES);
    for index in 0..archive.len() {
        let mut part = archive.by_index(index).map_err(unreadable)?.take(room + 1);
        room = room.checked_sub(io::copy(&mut part, &mut io::sink()).map_err(unreadable)?).ok_or_else(too_large)?;
    }
    Ok(())
}

/// A date is stored as a number, which is not what the user sees. So a date becomes an ISO one.
fn text_of(value: Data) -> String {
    match value {
        Data::Bool(is_true) => if is_true { "TRUE" } else { "FALSE" }.into(),
        // A spreadsheet shows 15 digits, which hides the rounding in a sum such as 0.1 + 0.2.
        Data::Float(number) => format!("{number:.14e}").parse().unwrap_or(number).to_string(),
        Data::DateTime(time) => match time.to_ymd_hms_milli() {
            (.., hour, minute, _, _) if time.as_f64() < 1.0 => format!("{hour}:{minute:02}"),
            (year, month, day, ..) => format!("{year}-{month:02}-{day:02}"),
        },
        other => other.to_string(),
    }
}

/// Reads cell by cell, so that one cell in a far corner costs no more than any other.
fn rows_of(workbook: &mut Workbook, sheet: &str) -> Result<Vec<Row>, Problem> {
    let mut reader = workbook.worksheet_cells_reader(sheet).map_err(unreadable)?;
    let (mut rows, mut room) = (BTreeMap::<usize, Vec<String>>::new(), MOST_BYTES);
    while let Some(cell) = reader.next_cell().map_err(unreadable)? {
        let (line, column) = (cell.get_position().0 as usize + 1, cell.get_position().1 as usize);
        let text = text_of(cell.get_value().clone().into());
        room = room.checked_sub(text.len() as u64).ok_or_else(too_large)?;
        if text.is_empty() || column >= MOST_COLUMNS {
            continue;
        }
        let cells = rows.entry(line).or_default();
        cells.resize(cells.len().max(column + 1), String::new());
        cells[column] = text;
        if rows.len() > MOST_ROWS {
            return Err(too_many_rows(line));
        }
    }
    Ok(rows.iter().filter_map(|(line, cells)| Row::new(*line, cells.iter().map(String::as_str))).collect())
}

/// Reads the sheet of that name, or else the only one that has anything in it, or the only one with headings.
pub(crate) fn read(bytes: &[u8], wanted: Option<&str>, has_headings: fn(&[Row]) -> bool) -> Result<Vec<Row>, Problem> {
    check_size(bytes)?;
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(unreadable)?;
    let shown = workbook.sheets_metadata().iter().filter(|sheet| sheet.visible == SheetVisible::Visible);
    let worksheets = shown.filter(|sheet| sheet.typ == SheetType::WorkSheet);
    let all: Vec<String> = worksheets.take(MOST_SHEETS).map(|sheet| sheet.name.clone()).collect();
    if let Some(name) = all.iter().find(|name| wanted.is_some_and(|wanted| wanted.eq_ignore_ascii_case(name))) {
        return rows_of(&mut workbook, name);
    }
    let (mut names, mut best, mut headed) = (Vec::new(), Vec::new(), 0);
    for name in all {
        let rows = rows_of(&mut workbook, &name)?;
        if !rows.is_empty() {
            names.push(text::printable(text::cut(&name, 120)).into_owned());
            let is_headed = has_headings(&rows);
            if headed == 0 {
                best = rows;
            }
            headed += usize::from(is_headed);
        }
    }
    if (names.len() <= 1 || headed == 1) && wanted.is_none() {
        return Ok(best);
    }
    let listed = text::joined(&names.iter().map(String::as_str).collect::<Vec<_>>(), "and");
    let message = format!("the workbook's sheets are {listed}. Which one is meant?");
    Err(Problem { line: 1, message, question: Some(Question::Sheet { names }) })
}
