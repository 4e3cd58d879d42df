//! A class list as a spreadsheet saves it, with a name and perhaps a password on each row.

use std::path::Path;

use anyhow::{anyhow, bail, ensure};
use text::{CodePage, files};

const LARGEST_FILE: u64 = 1 << 20;
const MOST_ROWS: usize = 2000;
const MOST_TITLE_ROWS: usize = 100;
const NAME_HEADINGS: &[&str] = &[
    "name",
    "names",
    "username",
    "user name",
    "user",
    "account",
    "login",
    "pupil",
    "student",
    "nimi",
    "namn",
    "nom",
    "nombre",
];
const PASSWORD_HEADINGS: &[&str] =
    &["password", "passwords", "salasana", "lösenord", "passwort", "mot de passe", "contraseña"];

#[derive(Debug, PartialEq, serde::Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Pupil {
    pub line: u64,
    pub name: String,
    pub password: String,
    /// Whether the row had no password, so that one was made.
    pub is_made: bool,
}

/// Reads a class list. Every fault in the file is found before any account is made.
pub fn read(path: &Path) -> anyhow::Result<Vec<Pupil>> {
    parse(&files::read_text(path, LARGEST_FILE, CodePage::Windows1252)?)
        .map_err(|error| anyhow!("{}, {error}", path.display()))
}

pub(crate) fn parse(source: &str) -> anyhow::Result<Vec<Pupil>> {
    // Excel may start with a line that names the separator.
    let lines: Vec<&str> = text::lines(source).map(|line| if line.starts_with("sep=") { "" } else { line }).collect();
    let heading = find_heading(&lines);
    // No name has one of these in it, so the first in a file without headings follows a name.
    let first_separator = || lines.iter().find_map(|line| separator_in(line)).unwrap_or(b',');
    let Heading { rows_above, separator, name, password } =
        heading.unwrap_or_else(|| Heading { rows_above: 0, separator: first_separator(), name: 0, password: Some(1) });
    let mut pupils = Vec::<Pupil>::new();
    for (line, row) in (1..).zip(lines).skip(rows_above) {
        let cells = cells_of(row, separator);
        if cells.iter().all(String::is_empty) {
            continue;
        }
        let cell = |column: Option<usize>| column.and_then(|column| cells.get(column)).cloned().unwrap_or_default();
        let is_made = cell(password).is_empty();
        let password = if is_made { new_password()? } else { cell(password) };
        let pupil = Pupil { line, name: cell(Some(name)), password, is_made };
        let fault = |reason| anyhow!("line {line}: \"{}\": {reason}", text::cut(&pupil.name, 40));
        let user = engine::account_id(&pupil.name).map_err(fault)?;
        engine::check_password(&pupil.password).map_err(fault)?;
        if let Some(earlier) = pupils.iter().find(|earlier| world::bare_id(&earlier.name) == user) {
            bail!("line {line}: {} is on line {} too", pupil.name, earlier.line);
        }
        ensure!(pupils.len() < MOST_ROWS, "line {line}: more than the limit of {MOST_ROWS} names");
        pupils.push(pupil);
    }
    ensure!(!pupils.is_empty(), "line 1: it has no names");
    Ok(pupils)
}

/// How the rows are laid out.
struct Heading {
    /// The number of rows before the first name. They hold the headings, and any title above them.
    rows_above: usize,
    separator: u8,
    name: usize,
    password: Option<usize>,
}

fn separator_in(row: &str) -> Option<u8> {
    row.bytes().find(|byte| b",;\t".contains(byte))
}

fn cells_of(row: &str, separator: u8) -> Vec<String> {
    let mut reader = csv::ReaderBuilder::new().delimiter(separator).has_headers(false).from_reader(row.as_bytes());
    reader
        .records()
        .flatten()
        .take(1)
        .flat_map(|record| record.iter().map(|cell| text::printable(cell).trim().into()).collect::<Vec<_>>())
        .collect()
}

/// A pupil or a password may be called "student". So below a row that could be a pupil's, it takes both headings.
fn find_heading(lines: &[&str]) -> Option<Heading> {
    let mut may_have_begun = false;
    for (rows_above, row) in (1..).zip(lines).take(MOST_TITLE_ROWS) {
        let separator = separator_in(row).unwrap_or(b',');
        let cells = cells_of(row, separator);
        let headed = |headings: &[&str]| cells.iter().position(|cell| headings.contains(&cell.to_lowercase().as_str()));
        let password = headed(PASSWORD_HEADINGS);
        if let Some(name) = headed(NAME_HEADINGS).filter(|_| password.is_some() || !may_have_begun) {
            return Some(Heading { rows_above, separator, name, password });
        }
        may_have_begun |= cells.first().is_some_and(|cell| engine::account_id(cell).is_ok());
    }
    None
}

/// Makes a password such as `kimo-tasu-rebi`. It has 37 bits, a child can copy it, and a spreadsheet leaves it alone.
fn new_password() -> anyhow::Result<String> {
    const CONSONANTS: &[u8; 16] = b"bdfghjkmnprstvwz";
    const VOWELS: &[u8; 5] = b"aeiou";
    let mut bytes = [0; 6];
    getrandom::fill(&mut bytes).map_err(|error| anyhow!("the system gives no random numbers: {error}"))?;
    let syllable = |byte: &u8| [CONSONANTS[usize::from(byte % 16)], VOWELS[usize::from(byte / 16 % 5)]].map(char::from);
    Ok(bytes.chunks(2).map(|pair| pair.iter().flat_map(syllable).collect::<String>()).collect::<Vec<_>>().join("-"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_way_of_saving_a_list_reads_the_same() {
        for source in [
            "Aino,\"open, sesame\"\nEero",
            "Name,Password\r\nAino,\"open, sesame\"\r\n,\r\nEero,\r\n",
            "sep=;\nSalasana;Nimi;Luokka\nopen, sesame;Aino;5B\n; Eero ;5B",
            "Pupils\nClass 5B, autumn\n\nName;Password\nAino;open, sesame\nEero",
            "Aino\topen, sesame\rEero\r",
        ] {
            let read: Vec<_> = parse(source)
                .unwrap()
                .into_iter()
                .map(|pupil| [pupil.name, if pupil.is_made { String::new() } else { pupil.password }])
                .collect();
            assert_eq!(read, [["Aino", "open, sesame"], ["Eero", ""]], "{source:?}");
        }
    }

    #[test]
    fn a_title_is_skipped_but_no_pupil_is_taken_for_a_heading() {
        for source in ["Class 5B\nName\nAino\nEero", "Aino\nEero,student"] {
            assert_eq!(Vec::from_iter(parse(source).unwrap().into_iter().map(|pupil| pupil.name)), ["Aino", "Eero"]);
        }
    }

    #[test]
    fn a_fault_names_its_line() {
        for (source, fault) in [
            ("Aino\n\nAnn Lee", "line 3: \"Ann Lee\": A name"),
            ("Aino\naino", "line 2: aino is on line 1"),
            ("Aino,abc", "line 1: \"Aino\": A password"),
        ] {
            assert!(parse(source).unwrap_err().to_string().starts_with(fault), "{source}");
        }
    }
}
