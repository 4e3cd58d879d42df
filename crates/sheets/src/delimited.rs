//! Text whose cells are parted by commas, semicolons, tabs or bars.

use crate::{MOST_ROWS, Problem, Row, too_many_rows};

/// When two of these fit equally well, the later one is taken, since it is the rarer one within a cell.
const DELIMITERS: [u8; 4] = *b",|;\t";
const SAMPLED_ROWS: usize = 50;

/// Returns each row that is not empty, with the text that it was read from.
fn rows(text: &str, delimiter: u8) -> impl Iterator<Item = (Row, &str)> {
    let mut reader =
        csv::ReaderBuilder::new().delimiter(delimiter).has_headers(false).flexible(true).from_reader(text.as_bytes());
    let (mut record, mut line, mut counted) = (csv::StringRecord::new(), 1, 0);
    let all = std::iter::from_fn(move || {
        let start = reader.position().byte() as usize;
        reader.read_record(&mut record).ok()?.then_some(())?;
        let start = text.len() - text.get(start..)?.trim_start_matches('\n').len();
        line += text[std::mem::replace(&mut counted, start)..start].matches('\n').count();
        let written = text.get(start..reader.position().byte() as usize).unwrap_or_default();
        Some(Row::new(line, record.iter().map(without_formula)).map(|row| (row, written)))
    });
    all.flatten()
}

/// Some programs write `="0012"`, so that a spreadsheet keeps the zeros.
fn without_formula(cell: &str) -> &str {
    cell.strip_prefix("=\"").and_then(|rest| rest.strip_suffix('"')).filter(|text| !text.contains('"')).unwrap_or(cell)
}

/// The delimiter is the one that parts the most rows. One that leaves quotes in the cells fits less well.
fn delimiter_of(text: &str) -> u8 {
    let fit = |delimiter: &u8| {
        let sample: Vec<(Row, &str)> = rows(text, *delimiter).take(SAMPLED_ROWS).collect();
        let is_parted = |(row, written): &&(Row, &str)| {
            row.cells.len() > 1 || written.trim_end_matches('\n').ends_with(*delimiter as char)
        };
        let has_quote = |(row, _): &&(Row, &str)| row.cells.iter().any(|cell| cell.contains('"'));
        (sample.iter().filter(is_parted).count(), std::cmp::Reverse(sample.iter().filter(has_quote).count()))
    };
    DELIMITERS.into_iter().max_by_key(fit).unwrap_or(b',')
}

pub(crate) fn read(text: &str) -> Result<Vec<Row>, Problem> {
    let mut lines: Vec<&str> = text::lines(text.trim_end_matches('\u{1a}')).collect();
    // Excel may start with a line that names the delimiter.
    let named = match lines.first().map(|line| line.trim_matches('"').as_bytes()) {
        Some([b's', b'e', b'p', b'=', delimiter, ..]) if delimiter.is_ascii() => Some(*delimiter),
        _ => None,
    };
    if named.is_some() {
        lines[0] = "";
    }
    let text = lines.join("\n");
    let mut all = Vec::new();
    for (row, written) in rows(&text, named.unwrap_or_else(|| delimiter_of(&text))) {
        if written.trim_end().contains('\n') && written.matches('"').count() % 2 == 1 {
            return Err(Problem::new(row.line, "a quote on this row is never closed"));
        } else if all.len() == MOST_ROWS {
            return Err(too_many_rows(row.line));
        }
        all.push(row);
    }
    Ok(all)
}

/// Writes rows as UTF-8 with commas.
pub fn to_csv<'a>(rows: impl IntoIterator<Item = Vec<&'a str>>) -> Vec<u8> {
    let mut writer =
        csv::WriterBuilder::new().flexible(true).quote_style(csv::QuoteStyle::Always).from_writer(Vec::new());
    for row in rows {
        writer.write_record(row).expect("writing to memory cannot fail");
    }
    writer.into_inner().expect("writing to memory cannot fail")
}
