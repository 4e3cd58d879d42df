//! The rows of a spreadsheet, from a `.csv` or `.xlsx` file or from pasted text. Internal to greathall.
//!
//! [`read`] gives the rows. The reader of a class list or a question sheet then works out their [`Layout`]. What a file
//! leaves open is a [`Problem`] with a [`Question`], and the user answers that in [`Choices`].

mod delimited;
mod workbook;

use serde::{Deserialize, Serialize};

pub use delimited::to_csv;

const MOST_COLUMNS: usize = 64;
const MOST_ROWS: usize = 20_000;
const SAMPLE_ROWS: usize = 6;
/// The role of a column that is not used.
pub const SKIP: &str = "skip";

/// What the user has said about a file. What they have not said is worked out from the file, or asked.
#[derive(Clone, Debug, Default, Deserialize)]
pub struct Choices {
    pub encoding: Option<String>,
    /// The name of a workbook's sheet.
    pub sheet: Option<String>,
    /// The role of each column, with commas between them.
    pub columns: Option<String>,
    /// The first line below the title and the headings.
    pub from_line: Option<usize>,
}

/// A row that is not empty. Its cells are trimmed, and the last one is not empty.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "SheetRow"))]
pub struct Row {
    pub line: usize,
    pub cells: Vec<String>,
}

/// How a sheet was understood, for the user to check and correct.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "SheetLayout"))]
pub struct Layout {
    pub roles: Vec<&'static str>,
    pub from_line: usize,
    /// The rows around that line.
    pub sample: Vec<Row>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "SheetQuestion"))]
#[serde(tag = "about", rename_all = "lowercase")]
pub enum Question {
    Encoding,
    Sheet { names: Vec<String> },
    Columns,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "SheetProblem"))]
#[error("line {line}: {message}")]
pub struct Problem {
    pub line: usize,
    pub message: String,
    /// This is given if an answer from the user would let the file be read as it is.
    pub question: Option<Question>,
}

impl Problem {
    pub fn new(line: usize, message: impl Into<String>) -> Problem {
        Problem { line, message: message.into(), question: None }
    }

    pub fn about_columns(line: usize, cause: &str) -> Problem {
        Problem { line, message: format!("{cause}. Which column is which?"), question: Some(Question::Columns) }
    }
}

impl Choices {
    pub fn decode(&self, bytes: &[u8]) -> Result<String, Problem> {
        let ask = |line, message| Problem { line, message, question: Some(Question::Encoding) };
        let encoding = self.encoding.as_deref().map(str::parse).transpose().map_err(|message| ask(1, message))?;
        text::decode_as(bytes, encoding).map_err(|text::NotUnicode { line, cause }| {
            ask(line, format!("{cause}. Save it as UTF-8, or say which encoding it has."))
        })
    }

    /// Returns the roles that the user has given to the columns, if they have. `known` has each role with its name.
    pub fn roles<Role: Copy>(&self, known: &[(Role, &str)]) -> Result<Option<Vec<Role>>, Problem> {
        let role = |word: &str| {
            let word = Some(word.trim()).filter(|word| !word.is_empty()).unwrap_or(SKIP);
            known.iter().find(|(_, name)| name.eq_ignore_ascii_case(word)).map(|(role, _)| *role).ok_or_else(|| {
                let names: Vec<&str> = known.iter().map(|(_, name)| *name).collect();
                let word = text::printable(text::cut(word, 40));
                Problem::new(1, format!("a column is {}, and not \"{word}\"", text::joined(&names, "or")))
            })
        };
        self.columns.as_deref().map(|columns| columns.split(',').take(MOST_COLUMNS).map(role).collect()).transpose()
    }
}

impl Row {
    /// Returns None for a row with nothing in it.
    fn new<'a>(line: usize, cells: impl Iterator<Item = &'a str>) -> Option<Row> {
        let tidied = |cell: &str| {
            let words: Vec<&str> = cell.split(['\r', '\n', '\t']).collect();
            let line = words.join(" ").replace(['\u{200b}', '\u{feff}'], "");
            text::printable(&line).trim().to_string()
        };
        let mut cells: Vec<String> = cells.take(MOST_COLUMNS).map(tidied).collect();
        cells.truncate(cells.iter().rposition(|cell| !cell.is_empty())? + 1);
        Some(Row { line, cells })
    }

    /// Returns a cell as it was typed. A cell past the row's end is empty.
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    /// Returns a cell with one blank between its words, and with each accent joined to its letter.
    pub fn words(&self, column: usize) -> String {
        text::names::composed(self.cell(column)).split_whitespace().collect::<Vec<_>>().join(" ")
    }

    pub fn filled_cells(&self) -> usize {
        self.cells.iter().filter(|cell| !cell.is_empty()).count()
    }
}

impl Layout {
    pub fn new<Role: PartialEq>(
        rows: &[Row],
        from_line: usize,
        roles: &[Role],
        known: &[(Role, &'static str)],
    ) -> Self {
        let name = |role| known.iter().find(|(known, _)| known == role).map_or(SKIP, |(_, name)| name);
        let first = rows.partition_point(|row| row.line < from_line).saturating_sub(2);
        let shortened = |row: &Row| Row {
            line: row.line,
            cells: row.cells.iter().map(|cell| text::cut(cell, 80).to_string()).collect(),
        };
        let sample = rows.iter().skip(first).take(SAMPLE_ROWS).map(shortened).collect();
        Layout { roles: roles.iter().map(name).collect(), from_line, sample }
    }
}

/// Returns the number of columns that the rows have.
pub fn width(rows: &[Row]) -> usize {
    rows.iter().map(|row| row.cells.len()).max().unwrap_or(0)
}

/// Reads a workbook or delimited text, whatever the file is called. Of several sheets, the one that `has_headings` is
/// read, if only one has.
pub fn read(bytes: &[u8], choices: &Choices, has_headings: fn(&[Row]) -> bool) -> Result<Vec<Row>, Problem> {
    if bytes.starts_with(b"PK\x03\x04") {
        workbook::read(bytes, choices.sheet.as_deref(), has_headings)
    } else if bytes.starts_with(b"\xd0\xcf\x11\xe0") {
        Err(Problem::new(1, "this is an old .xls file, or one with a password. Save it as .xlsx or .csv."))
    } else {
        delimited::read(&choices.decode(bytes)?)
    }
}

fn too_many_rows(line: usize) -> Problem {
    Problem::new(line, format!("more than the limit of {MOST_ROWS} rows"))
}
