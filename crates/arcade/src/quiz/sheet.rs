//! A pack as a spreadsheet saves it: on each row a question, its right answer, and wrong answers.

use std::ops::Range;

/// A cell's line and text.
pub type Cell = (usize, String);

#[derive(Default)]
pub struct Sheet {
    pub title: Option<String>,
    pub rows: Vec<Row>,
    /// The headings of the columns that were left out.
    pub unused: Vec<Cell>,
}

#[derive(Default)]
pub struct Row {
    pub line: usize,
    pub question: String,
    pub right: String,
    pub wrong: Vec<String>,
}

#[derive(Clone, Copy, PartialEq)]
enum Column {
    Question,
    Right,
    Wrong,
    Unused,
}

const DELIMITERS: [u8; 4] = *b"|,;\t";
/// The separator is the one that parts most of this many rows.
const SAMPLED_ROWS: usize = 20;
const MOST_COLUMNS: usize = 64;

/// How a heading starts, in some languages. Wrong goes first, since "wrong answer" is no "answer".
#[rustfmt::skip]
const HEADINGS: [(Column, &[&str]); 3] = [
    (Column::Wrong, &["wrong", "incorrect", "distractor", "väär", "fel", "falsch", "fauss", "mauvais"]),
    (Column::Right, &["right", "correct", "answer", "oikea", "vastaus", "rätt", "svar", "richtig", "antwort", "bonne", "réponse", "respuesta"]),
    (Column::Question, &["question", "kysymys", "fråga", "frage", "pregunta"]),
];

fn column(heading: &str) -> Column {
    let heading = heading.to_lowercase();
    let is_named =
        |starts: &[&str]| heading.split([' ', '_', '-']).any(|word| starts.iter().any(|start| word.starts_with(start)));
    let named = HEADINGS
        .iter()
        .find(|(_, starts)| heading.split(' ').count() <= 3 && !heading.ends_with('?') && is_named(starts));
    named.map_or(Column::Unused, |(column, _)| *column)
}

/// The rows that are not empty, each with its line and its bytes.
fn records(text: &str, delimiter: u8) -> impl Iterator<Item = (usize, Range<usize>, Vec<String>)> {
    let mut reader =
        csv::ReaderBuilder::new().delimiter(delimiter).has_headers(false).flexible(true).from_reader(text.as_bytes());
    let (mut record, mut line, mut counted) = (csv::StringRecord::new(), 1, 0);
    let all = std::iter::from_fn(move || {
        let start = reader.position().byte() as usize;
        reader.read_record(&mut record).ok()?.then_some(())?;
        let start = text.len() - text[start..].trim_start_matches('\n').len();
        line += text[std::mem::replace(&mut counted, start)..start].matches('\n').count();
        let cell = |cell: &str| text::printable(cell).split_whitespace().collect::<Vec<_>>().join(" ");
        let mut cells: Vec<String> = record.iter().take(MOST_COLUMNS).map(cell).collect();
        cells.truncate(cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1));
        Some((line, start..reader.position().byte() as usize, cells))
    });
    all.filter(|(.., cells)| !cells.is_empty())
}

/// Reads at most `most` questions. An error has its line.
pub fn read(text: &str, most: usize) -> Result<Sheet, Cell> {
    let text = text::lines(text).collect::<Vec<_>>().join("\n");
    let parted =
        |delimiter: &u8| records(&text, *delimiter).take(SAMPLED_ROWS).filter(|(.., cells)| cells.len() >= 3).count();
    let delimiter = DELIMITERS.into_iter().max_by_key(parted).unwrap_or(b',');
    let (mut sheet, mut columns) = (Sheet::default(), Vec::new());
    for (line, bytes, cells) in records(&text, delimiter) {
        let written = text[bytes].trim_end();
        if written.contains('\n') && written.matches('"').count() % 2 == 1 {
            return Err((line, "a quote on this row is never closed".into()));
        }
        let named: Vec<Column> = cells.iter().map(|cell| column(cell)).collect();
        let has = |column| named.contains(&column);
        let is_before_the_table = sheet.rows.is_empty() && columns.is_empty();
        if has(Column::Question) && has(Column::Right) && (sheet.rows.is_empty() || named == columns) {
            let unused =
                cells.into_iter().zip(&named).filter(|(cell, column)| **column == Column::Unused && !cell.is_empty());
            sheet.unused = unused.filter(|_| has(Column::Wrong)).map(|(cell, _)| (line, cell)).collect();
            columns = named;
        } else if is_before_the_table && has(Column::Wrong) && !has(Column::Unused) {
            return Err((line, "these headings need a column for the question and one for the right answer".into()));
        } else if is_before_the_table && cells.iter().filter(|cell| !cell.is_empty()).count() == 1 {
            let title = cells.concat();
            sheet.title = sheet.title.or((!title.starts_with("sep=") && !title.starts_with('#')).then_some(title));
        } else if sheet.rows.len() == most {
            return Err((line, format!("more than the limit of {most} questions")));
        } else {
            sheet.rows.push(row(line, cells, &columns));
        }
    }
    Ok(sheet)
}

/// Without headings, the columns are in the usual order. Where no heading says "wrong", every other column is.
fn row(line: usize, cells: Vec<String>, columns: &[Column]) -> Row {
    let columns = if columns.is_empty() { &[Column::Question, Column::Right] } else { columns };
    let first = |wanted| columns.iter().position(|column| *column == wanted);
    let mut row = Row { line, ..Row::default() };
    for (place, cell) in cells.into_iter().enumerate().filter(|(_, cell)| !cell.is_empty()) {
        match columns.get(place) {
            _ if first(Column::Question) == Some(place) => row.question = cell,
            _ if first(Column::Right) == Some(place) => row.right = cell,
            Some(Column::Unused | Column::Question) if columns.contains(&Column::Wrong) => {}
            _ => row.wrong.push(cell),
        }
    }
    row
}
