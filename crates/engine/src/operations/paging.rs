//! Searching a listing, and cutting it into pages.

use serde::{Deserialize, Serialize};

use crate::runtime::LISTING_LIMIT;

const USUAL_PAGE_SIZE: usize = 50;

/// Which part of a listing is wanted.
#[derive(Clone, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields = nullable))]
pub struct Search {
    /// Only rows that hold this text, in any case, are listed.
    pub words: Option<String>,
    /// Pages are counted from 1. A number past the end gives the last page.
    pub page: Option<usize>,
    pub per_page: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Page<Row> {
    pub rows: Vec<Row>,
    /// How many rows the search found, on all pages together.
    pub total: usize,
    pub page: usize,
    pub pages: usize,
}

impl Search {
    /// Returns whether any of a row's texts holds the words.
    pub(crate) fn finds(&self, texts: &[&str]) -> bool {
        let Some(words) = self.words.as_deref().map(str::trim).filter(|words| !words.is_empty()) else { return true };
        let words = words.to_lowercase();
        texts.iter().any(|text| text.to_lowercase().contains(&words))
    }

    /// Makes rows of the wanted page of what was found, and of nothing else.
    pub(crate) fn page_of<Found, Row>(
        &self,
        found: impl IntoIterator<Item = Found>,
        row: impl FnMut(Found) -> Row,
    ) -> Page<Row> {
        let found: Vec<Found> = found.into_iter().collect();
        let size = self.per_page.unwrap_or(USUAL_PAGE_SIZE).clamp(1, LISTING_LIMIT);
        let (total, pages) = (found.len(), found.len().div_ceil(size).max(1));
        let page = self.page.unwrap_or(1).clamp(1, pages);
        Page { rows: found.into_iter().skip((page - 1) * size).take(size).map(row).collect(), total, page, pages }
    }
}
