//! Long listings at the command line, where `page 2` at the end of a command turns the page.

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

/// Tells one page of a listing, and how to get the next. `command` is what gives the first page.
pub fn tell_page<Row>(turn: &mut Turn, page: &Page<Row>, table: Table, if_empty: &str, command: &str) {
    turn.tell_listing(table, if_empty);
    tell_page_number(turn, page, command);
}

pub fn tell_page_number<Row>(turn: &mut Turn, page: &Page<Row>, command: &str) {
    let Page { page, pages, total, .. } = *page;
    let place = format!("This is page {page} of {pages}, with {total} in all.");
    if page < pages {
        turn.suggest(&format!("{place} For the next: "), format!("{} page {}", command.trim_end(), page + 1));
    } else if pages > 1 {
        turn.hint(place);
    }
}
