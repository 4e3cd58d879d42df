//! A class list as a school keeps it, and making an account for each pupil on it.

mod columns;
pub(crate) mod importing;
mod names;
#[cfg(test)]
mod tests;

use std::collections::HashMap;

use engine::operations::class_import::ListedPupil;
use sheets::{Choices, Layout, Problem, Row};
use text::names::without_accents;

use columns::{ROLES, Role};
use names::RealName;

pub const LARGEST_FILE: u64 = 4 << 20;
const MOST_PUPILS: usize = 2000;
const LONGEST_REAL_NAME: usize = 120;

/// A list, as far as it could be read.
pub struct Reading {
    pub layout: Option<Layout>,
    pub pupils: Result<Vec<ListedPupil>, Problem>,
}

pub fn read(bytes: &[u8], choices: &Choices) -> Reading {
    let mut layout = None;
    let rows = sheets::read(bytes, choices, |rows| columns::find_headings(rows).is_some());
    let pupils = rows.and_then(|rows| pupils_in(&with_whole_names(rows, bytes), choices, &mut layout));
    Reading { layout, pupils }
}

/// A spreadsheet that parts cells by semicolons writes a lone column of names such as `Virtanen, Aino` without quotes.
/// Under a single heading, a comma that a blank follows is therefore a part of the name.
fn with_whole_names(mut rows: Vec<Row>, bytes: &[u8]) -> Vec<Row> {
    let has_delimiter = bytes.windows(2).any(|pair| b";\t|\0".contains(&pair[0]) || pair[0] == b',' && pair[1] != b' ');
    if !has_delimiter && columns::find_headings(&rows).is_some_and(|headings| headings.cells.len() == 1) {
        rows.iter_mut().for_each(|row| row.cells = vec![row.cells.join(", ")]);
    }
    rows
}

fn pupils_in(rows: &[Row], choices: &Choices, layout: &mut Option<Layout>) -> Result<Vec<ListedPupil>, Problem> {
    let (headings, width) = (columns::find_headings(rows), sheets::width(rows));
    let from_line = choices.from_line.unwrap_or(headings.map_or(1, |row| row.line + 1));
    let is_repeated_heading = |row: &Row| headings.is_some_and(|top| top.line < from_line && top.cells == row.cells);
    let body: Vec<&Row> = rows.iter().filter(|row| row.line >= from_line && !is_repeated_heading(row)).collect();
    let (mut roles, doubt) = match choices.roles(&ROLES)? {
        Some(roles) => (roles, None),
        None => columns::propose(headings, &body, width),
    };
    roles.resize(width.max(roles.len()), Role::Skip);
    *layout = Some(Layout::new(rows, from_line, &roles, &ROLES));
    let first = body.first().ok_or_else(|| Problem::new(1, "it has no names"))?;
    if let Some(cause) = doubt.or(columns::fault_in(&roles)) {
        return Err(Problem::about_columns(headings.unwrap_or(first).line, cause));
    } else if let Some(row) = body.get(MOST_PUPILS) {
        return Err(Problem::new(row.line, format!("more than the limit of {MOST_PUPILS} names")));
    }

    let mut namesakes = HashMap::<String, usize>::new();
    for row in &body {
        *namesakes.entry(without_accents(&real_name(row, &roles).stem())).or_default() += 1;
    }
    let mut seen = HashMap::new();
    let mut pupils = Vec::new();
    for row in body {
        let name = real_name(row, &roles);
        let pupil = pupil_in(row, &roles, &name, namesakes[&without_accents(&name.stem())] > 1)?;
        // Two pupils may have one name, if something else on their rows tells them apart.
        let identity = if pupil.is_name_fixed { pupil.names.concat() } else { row.cells.join("\n") };
        if let Some(earlier) = seen.insert(text::names::folded(&identity), row.line) {
            let name = if pupil.is_name_fixed { &pupil.names[0] } else { &pupil.real_name };
            return Err(Problem::new(row.line, format!("{name} is on line {earlier} too")));
        }
        pupils.push(pupil);
    }
    Ok(pupils)
}

fn column_of(roles: &[Role], wanted: Role) -> usize {
    roles.iter().position(|role| *role == wanted).unwrap_or(usize::MAX)
}

fn real_name(row: &Row, roles: &[Role]) -> RealName {
    let [whole, given, family] = [Role::Name, Role::Given, Role::Family].map(|role| row.words(column_of(roles, role)));
    RealName::of(&whole, &given, &family)
}

fn pupil_in(row: &Row, roles: &[Role], name: &RealName, is_shared: bool) -> Result<ListedPupil, Problem> {
    let (real_name, account) = (name.written(), row.words(column_of(roles, Role::Account)));
    let about = if account.is_empty() { &real_name } else { &account };
    let fault = |reason: String| Problem::new(row.line, format!("\"{}\": {reason}", text::cut(about, 40)));
    let is_part_of_name = |sign: char| !sign.is_numeric() && !"@:;=#/\\<>|?".contains(sign);
    let names = if about.is_empty() {
        return Err(Problem::new(row.line, "this row has no name"));
    } else if real_name.chars().count() > LONGEST_REAL_NAME {
        return Err(fault(format!("A name has up to {LONGEST_REAL_NAME} characters.")));
    } else if !account.is_empty() {
        engine::account_id(&account).map_err(fault)?;
        vec![account.clone()]
    } else if engine::account_id(&real_name).is_ok() {
        vec![real_name.clone()]
    } else if real_name.chars().all(is_part_of_name) && name.stem().starts_with(char::is_alphabetic) {
        name.account_names(is_shared)
    } else {
        return Err(fault("This does not look like a pupil's name. Correct the row, or take it out.".into()));
    };
    let password = Some(row.cell(column_of(roles, Role::Password))).filter(|password| !password.is_empty());
    password.map(engine::check_password).transpose().map_err(fault)?;
    Ok(ListedPupil {
        line: row.line,
        real_name,
        names,
        is_name_fixed: !account.is_empty(),
        password: password.map(String::from),
    })
}
