//! One catalogue, as it is kept in memory.

use rustc_hash::{FxHashMap, FxHashSet};
use text::CompactString;

use crate::pattern::Pattern;
use crate::phrases::Phrases;

/// The name of each list of the parser's words starts with this.
pub const WORDS: &str = "words-";
/// The name of each other list starts with this.
pub const GRAMMAR: &str = "grammar-";
/// The table of phrases has this name.
pub const PHRASES: &str = "phrases";
/// Messages whose names start with this are the server's own voice, so no builder can replace them.
pub const SERVERS_OWN: &str = "server-";
/// Messages whose names start with this are shown by the browser itself.
pub const PAGE: &str = "page-";
/// Messages whose names start with this translate a command's help, whose English stands beside the command.
pub const HELP: &str = "help-for-";

#[derive(Debug, Default)]
pub struct Catalogue {
    /// A term is here too, with its leading hyphen.
    pub messages: FxHashMap<CompactString, Entry>,
    pub lists: FxHashMap<CompactString, WordList>,
    pub phrases: Phrases,
}

#[derive(Debug, Default)]
pub struct Entry {
    pub line: usize,
    /// Each wording has the name of its attribute, which is empty for the message's own.
    pub wordings: Vec<(CompactString, Pattern)>,
}

#[derive(Debug, Default)]
pub struct WordList {
    pub line: usize,
    /// These are in their order, as they are written.
    pub written: Vec<String>,
    /// These are in lower case and without accents, since people often type so.
    pub plain: FxHashSet<String>,
}

impl Catalogue {
    pub fn wording(&self, id: &str, attribute: &str) -> Option<&Pattern> {
        // Comparing two empty strings is very slow on some processors, and nearly every wording is a message's own.
        let is_wanted = |name: &str| if attribute.is_empty() { name.is_empty() } else { name == attribute };
        self.messages.get(id)?.wordings.iter().find(|(name, _)| is_wanted(name)).map(|(_, pattern)| pattern)
    }
}
