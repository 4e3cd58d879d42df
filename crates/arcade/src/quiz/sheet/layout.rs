//! Working out which column of a question sheet is which, and noticing when that is ambiguous.

use sheets::Row;

use super::headings::{place_in, place_of, role_of};
use super::{Role, choice_columns, columns_with};

const MOST_TITLE_ROWS: usize = 30;

pub(super) struct Proposal {
    pub roles: Vec<Role>,
    /// Why the user must confirm or correct the roles.
    pub ambiguity: Option<&'static str>,
}

/// Returns the row of headings, if there is one. It names the question or the wrong answers, and an answer.
pub(super) fn find_headings(rows: &[Row]) -> Option<&Row> {
    rows.iter().take(MOST_TITLE_ROWS).find(|row| {
        let roles: Vec<Option<Role>> = row.cells.iter().map(|cell| role_of(cell)).collect();
        let has = |role| roles.contains(&Some(role));
        let choices = roles.iter().filter(|role| **role == Some(Role::Choice)).count();
        let is_all_known = roles.iter().flatten().count() == row.filled_cells();
        let is_first = rows.iter().take_while(|above| above.line < row.line).all(|above| above.filled_cells() < 3);
        (has(Role::Question) && has(Role::Right))
            || (is_first && is_all_known && (has(Role::Wrong) || (has(Role::Question) && choices > 1)))
    })
}

fn is_number(cell: &str) -> bool {
    cell.contains(|sign: char| sign.is_ascii_digit()) && !cell.contains(char::is_alphabetic)
}

pub(super) fn from_headings(headings: &Row, body: &[&Row], width: usize) -> Proposal {
    let named: Vec<Option<Role>> = (0..width).map(|column| role_of(headings.cell(column))).collect();
    let has_choices = named.iter().any(|role| matches!(role, Some(Role::Wrong | Role::Choice)));
    let ends_in_wrong = role_of(headings.cell(headings.cells.len() - 1)) == Some(Role::Wrong);
    let is_used = |column: usize| body.iter().any(|row| !row.cell(column).is_empty());
    let is_numbering = |column: usize| column == 0 && body.iter().all(|row| is_number(row.cell(0)));
    let mut ambiguity = None;
    let role = |column: usize| match named[column] {
        Some(role) => role,
        None if !is_used(column) || is_numbering(column) => Role::Skip,
        None if column >= headings.cells.len() && ends_in_wrong => Role::Wrong,
        None if has_choices && !headings.cell(column).is_empty() => Role::Skip,
        None => {
            ambiguity = Some("a column has no heading that says whether it holds wrong answers");
            Role::Wrong
        }
    };
    let mut roles: Vec<Role> = (0..width).map(role).collect();
    for once in [Role::Question, Role::Right] {
        for extra in columns_with(&roles, once).into_iter().skip(1) {
            (roles[extra], ambiguity) = (Role::Skip, Some("two columns could be the question, or the right answer"));
        }
    }
    if let [right] = columns_with(&roles, Role::Right)[..] {
        let (role, answer_ambiguity) = kind_of_answer(headings, body, right, &choice_columns(&roles, Some(headings)));
        (roles[right], ambiguity) = (role, ambiguity.or(answer_ambiguity));
    }
    Proposal { roles, ambiguity }
}

/// Decides whether a column has the right answer in words, or the letter or number of one of the choices.
fn kind_of_answer(headings: &Row, body: &[&Row], right: usize, choices: &[usize]) -> (Role, Option<&'static str>) {
    const LABEL_OR_TEXT: &str = "the right answer could be the answer itself, or the letter or number of a choice";
    let count = |test: &dyn Fn(&Row) -> bool| body.iter().filter(|row| test(row)).count();
    let is_right = |row: &Row, column: &usize| row.words(*column).to_lowercase() == row.words(right).to_lowercase();
    let repeated = count(&|row| choices.iter().any(|column| is_right(row, column)));
    let is_label = |part: &str| place_of(part).is_some() || part == "0";
    let labels = count(&|row| row.cell(right).split([',', ';']).all(|part| is_label(part.trim())));
    let is_same_either_way = |row: &Row| {
        place_of(row.cell(right)).and_then(|place| choices.get(place)).is_some_and(|column| is_right(row, column))
    };
    let could_be_answer = |row: &Row| {
        let is_alike = |cell: &str| if is_number(row.cell(right)) { is_number(cell) } else { cell.len() == 1 };
        choices.iter().map(|column| row.cell(*column)).filter(|cell| !cell.is_empty()).all(is_alike)
    };
    let are_in_order =
        choices.iter().enumerate().all(|(place, column)| place_in(headings.cell(*column)) == Some(place));
    // Choices that are headed B and C leave the place of A to the right answer.
    let start_at_second = choices.first().is_some_and(|column| place_in(headings.cell(*column)) == Some(1));
    if choices.is_empty() || start_at_second || count(&is_same_either_way) == body.len() {
        (Role::Right, None)
    } else if 2 * labels > body.len() && (repeated < body.len() || labels == body.len()) {
        let is_clear = are_in_order && count(&could_be_answer) < body.len();
        (if repeated == body.len() { Role::Right } else { Role::Key }, (!is_clear).then_some(LABEL_OR_TEXT))
    } else {
        let is_mixed = (1..body.len()).contains(&repeated) || (repeated == 0 && labels > 0 && are_in_order);
        (Role::Right, is_mixed.then_some("the right answer is one of the choices on some rows, but not on all"))
    }
}

/// Without headings, a row has a question, its right answer and wrong answers, unless the rows look otherwise.
pub(super) fn without_headings(body: &[&Row], width: usize) -> Proposal {
    let all = |test: &dyn Fn(&Row) -> bool| body.iter().all(|row| test(row));
    let is_counted =
        |row: &Row| row.cell(0).trim_matches(['.', ')', 'Q', '#']).chars().all(|sign| sign.is_ascii_digit());
    let first = usize::from(all(&is_counted));
    let role = |column: usize| match column.checked_sub(first) {
        None => Role::Skip,
        Some(0) => Role::Question,
        Some(1) => Role::Right,
        Some(_) => Role::Wrong,
    };
    let is_label_among_words = |column: usize| {
        let has_words =
            |row: &&Row| row.cells.iter().skip(first + 1).filter(|cell| cell.len() > 1 && !is_number(cell)).count() > 1;
        width > first + 3 && all(&|row| place_of(row.cell(column)).is_some()) && body.iter().any(has_words)
    };
    let is_asked = |row: &&Row| row.cell(first).ends_with('?');
    let ambiguity = if first == 1 && !all(&|row| row.cell(0).is_empty()) {
        Some("it has no headings, and its first column could be the questions' numbers")
    } else if (first + 1..width).any(is_label_among_words) {
        Some("it has no headings, and one column could be the letter or number of the right answer")
    } else if body.len() > 1 && !is_asked(&body[0]) && body[1..].iter().all(is_asked) {
        Some("its first row could be headings")
    } else {
        None
    };
    Proposal { roles: (0..width).map(role).collect(), ambiguity }
}
