//! Long listings at the command line, where `page 2` at the end of a command turns the page.

use language::{Value, Wordable};
use text::Table;

use crate::operations::paging::{Page, Search};
use crate::runtime::{LISTING_LIMIT, Turn};
use crate::words::before_word;

/// Takes a final `page NUMBER` off an argument. Returns the rest, and the number.
pub fn split_page(argument: &str) -> (&str, Option<usize>) {
    let split = || {
        let (start, number) = argument.rsplit_once(' ')?;
        let rest = if start.eq_ignore_ascii_case("page") { "" } else { before_word(start, &["page"])? };
        Some((rest, Some(number.parse().ok()?)))
    };
    split().unwrap_or((argument, None))
}

/// Reads `[WORDS] [page NUMBER]`.
pub fn search_in(argument: &str) -> Search {
    let (words, page) = split_page(argument);
    Search { words: Some(words.to_string()), page, per_page: Some(LISTING_LIMIT) }
}

/// Returns the page with this number, or the first. It is for listings that have no operation of their own.
pub fn page_at<Row>(number: Option<usize>, rows: impl IntoIterator<Item = Row>) -> Page<Row> {
    Search { words: None, page: number, per_page: Some(LISTING_LIMIT) }.page_of(rows, |row| row)
}

/// Tells one page of a listing, and how to get the next. `command` is what gives the first page.
pub fn tell_page<Row>(turn: &mut Turn, page: &Page<Row>, table: Table, if_empty: impl Wordable, command: &str) {
    // The rows on other pages had to be found too, so they cost time as well.
    turn.charge_for_lines(page.total.saturating_sub(page.rows.len()));
    turn.tell_listing(table, if_empty);
    tell_page_number(turn, page, command);
}

pub fn tell_page_number<Row>(turn: &mut Turn, page: &Page<Row>, command: &str) {
    let Page { page, pages, total, .. } = *page;
    if page < pages {
        let command = Value::command(format!("{} page {}", command.trim_end(), page + 1));
        turn.hint(message!("listing-page-next", page, pages, total, command));
    } else if pages > 1 {
        turn.hint(message!("listing-page", page, pages, total));
    }
}
