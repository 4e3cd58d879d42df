//! A pack as a spreadsheet keeps it, with a question and its answers on each row.

mod headings;
mod layout;

use sheets::{Choices, Layout, Problem, Row, SKIP};

use super::Pack;

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Question,
    /// The right answer in words. One of the choices may repeat it.
    Right,
    /// The letter or number of the right choice.
    Key,
    Choice,
    Wrong,
    Skip,
}

const ROLES: [(Role, &str); 6] = [
    (Role::Question, "question"),
    (Role::Right, "right"),
    (Role::Wrong, "wrong"),
    (Role::Choice, "choice"),
    (Role::Key, "key"),
    (Role::Skip, SKIP),
];

fn columns_with(roles: &[Role], wanted: Role) -> Vec<usize> {
    (0..roles.len()).filter(|column| roles[*column] == wanted).collect()
}

/// Returns the columns of the choices, in the order of their headings' letters or numbers if they all have one.
fn choice_columns(roles: &[Role], headings: Option<&Row>) -> Vec<usize> {
    let place = |column: &usize| headings::place_in(headings?.cell(*column));
    let mut columns = columns_with(roles, Role::Choice);
    if columns.iter().all(|column| place(column).is_some()) {
        columns.sort_by_key(place);
    }
    columns
}

pub struct Sheet {
    pub title: Option<String>,
    pub layout: Layout,
    /// This is given if the layout is only a proposal, which the user must confirm or correct.
    pub ambiguity: Option<Problem>,
    pub rows: Vec<Result<QuestionRow, Problem>>,
    /// A remark on each column that was left out.
    pub unused: Vec<Problem>,
}

pub struct QuestionRow {
    pub line: usize,
    pub question: String,
    pub right: String,
    pub wrong: Vec<String>,
}

pub fn read(bytes: &[u8], choices: &Choices) -> Result<Sheet, Problem> {
    let rows = sheets::read(bytes, choices, |rows| layout::find_headings(rows).is_some())?;
    let headings = layout::find_headings(&rows);
    let below_title = || rows.iter().find(|row| row.filled_cells() > 1).map_or(usize::MAX, |row| row.line);
    let from_line = choices.from_line.unwrap_or_else(|| headings.map_or_else(below_title, |row| row.line + 1));
    let is_repeated_heading = |row: &Row| headings.is_some_and(|headings| headings.cells == row.cells);
    let body: Vec<&Row> = rows.iter().filter(|row| row.line >= from_line && !is_repeated_heading(row)).collect();
    let width = sheets::width(&rows);
    let mut proposal = match headings {
        Some(headings) => layout::from_headings(headings, &body, width),
        None => layout::without_headings(&body, width),
    };
    if let Some(mut roles) = choices.roles(&ROLES)? {
        roles.resize(width.max(roles.len()), Role::Skip);
        proposal = layout::Proposal { roles, ambiguity: None };
    }
    let roles = proposal.roles;
    let line = headings.or(body.first().copied()).map_or(1, |row| row.line);
    let count = |role| columns_with(&roles, role).len();
    let is_complete = count(Role::Question) == 1 && count(Role::Right) + count(Role::Key) == 1;
    let lack = (!is_complete).then_some("it needs one column for the question and one for the right answer");
    let ambiguity = lack.or(proposal.ambiguity).filter(|_| !body.is_empty());

    let choices = choice_columns(&roles, headings);
    let above = rows.iter().filter(|row| row.line < from_line && row.filled_cells() == 1);
    let title = above.map(|row| row.cells.concat()).find(|title| !title.starts_with('#'));
    let skipped = columns_with(&roles, Role::Skip).into_iter().filter_map(|column| headings?.cells.get(column));
    let remark =
        |heading: &String| Problem::new(line, format!("the column \"{}\" is not used", text::cut(heading, 40)));
    Ok(Sheet {
        title,
        layout: Layout::new(&rows, from_line.min(rows.last().map_or(1, |row| row.line + 1)), &roles, &ROLES),
        ambiguity: ambiguity.map(|cause| Problem::about_columns(line, cause)),
        rows: body.iter().map(|row| question_in(row, &roles, &choices)).collect(),
        unused: skipped.filter(|heading| !heading.is_empty()).map(remark).collect(),
    })
}

fn question_in(row: &Row, roles: &[Role], choices: &[usize]) -> Result<QuestionRow, Problem> {
    let cells = |role| columns_with(roles, role).into_iter().map(|column| row.words(column)).collect::<Vec<_>>();
    let (question, mut choices) =
        (cells(Role::Question).concat(), Vec::from_iter(choices.iter().map(|column| row.words(*column))));
    let right = if let [key] = &cells(Role::Key)[..] {
        let place = headings::place_of(key).filter(|place| choices.get(*place).is_some_and(|cell| !cell.is_empty()));
        let fault = format!("\"{}\" is not the letter or number of one of this row's choices", text::cut(key, 40));
        choices.remove(place.ok_or_else(|| Problem::new(row.line, fault))?)
    } else {
        let right = cells(Role::Right).concat();
        let exact = choices.iter().position(|choice| *choice == right);
        let repeat = exact.or_else(|| choices.iter().position(|choice| choice.to_lowercase() == right.to_lowercase()));
        repeat.map_or(right, |place| choices.remove(place))
    };
    let wrong: Vec<String> = choices.into_iter().chain(cells(Role::Wrong)).filter(|cell| !cell.is_empty()).collect();
    if question.is_empty() || right.is_empty() || !(1..=5).contains(&wrong.len()) {
        return Err(Problem::new(row.line, "a row needs a question, its right answer, and 1 to 5 wrong answers"));
    }
    Ok(QuestionRow { line: row.line, question, right, wrong })
}

/// Writes a pack as a `.csv` file that is in no way ambiguous.
pub fn to_csv(pack: &Pack) -> Vec<u8> {
    let top = [vec![pack.title.as_str()], vec!["Question", "Right", "Wrong", "Wrong", "Wrong", "Wrong", "Wrong"]];
    let rows = pack.questions.iter().map(|question| {
        [&question.text, &question.right].into_iter().chain(&question.wrong).map(String::as_str).collect()
    });
    sheets::to_csv(top.into_iter().chain(rows))
}
