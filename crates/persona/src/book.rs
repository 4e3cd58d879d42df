//! BOOK files: a sentence on one line, and its reply on the next after two full stops.

use oem_cp::code_table::ENCODING_TABLE_CP437;
use text::CodePage;

use crate::pair::{MOST_PAIRS, Pair, checked_reply, checked_sentence, cleaned};

pub const LARGEST_FILE: u64 = 32 << 20;
/// Further skipped lines are only counted.
const MOST_WARNINGS: usize = 100;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Book {
    pub pairs: Vec<Pair>,
    /// How many lines were left out.
    pub skipped: usize,
    /// Why, for the first hundred of them.
    pub warnings: Vec<Problem>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct Problem {
    pub line: usize,
    pub cause: String,
}

/// Reads UTF-8, UTF-16 or else code page 437.
pub fn read(bytes: &[u8]) -> Result<Book, Problem> {
    parse(&text::decode(bytes, CodePage::Cp437))
}

pub fn parse(source: &str) -> Result<Book, Problem> {
    let mut book = Book::default();
    let mut state = State::NoSentence;
    for (line, raw) in (1..).zip(text::lines(source.split('\x1a').next().unwrap_or_default())) {
        if raw.trim_end_matches('\0').contains('\0') {
            return Err(Problem { line, cause: "this is binary data, not a BOOK; save it as plain text".into() });
        }
        let content = cleaned(raw);
        if let Some(reply) = content.strip_prefix("..") {
            book.add_reply(&mut state, reply.trim_start(), line);
        } else if !content.is_empty() {
            book.end_sentence(&state);
            state = match checked_sentence(&content) {
                Ok(sentence) => State::Sentence { sentence, line, answered: false },
                Err(cause) => {
                    book.skip(line, cause);
                    State::Skipping
                }
            };
        }
        if book.pairs.len() > MOST_PAIRS {
            return Err(Problem { line, cause: format!("more than the limit of {MOST_PAIRS} pairs") });
        }
    }
    book.end_sentence(&state);
    Ok(book)
}

enum State {
    NoSentence,
    Sentence {
        sentence: String,
        line: usize,
        answered: bool,
    },
    /// The replies of a bad sentence go with it, rather than to the sentence before.
    Skipping,
}

impl Book {
    fn add_reply(&mut self, state: &mut State, reply: &str, line: usize) {
        match state {
            State::NoSentence => self.skip(line, "a reply with no sentence before it"),
            State::Skipping => {}
            State::Sentence { sentence, answered, .. } => {
                *answered = true;
                match checked_reply(reply) {
                    Ok(reply) => self.pairs.push(Pair { sentence: sentence.clone(), reply }),
                    Err(cause) => self.skip(line, cause),
                }
            }
        }
    }

    fn end_sentence(&mut self, state: &State) {
        if let State::Sentence { line, answered: false, .. } = state {
            self.skip(*line, "a sentence with no reply; a reply starts with two full stops");
        }
    }

    fn skip(&mut self, line: usize, cause: impl ToString) {
        self.skipped += 1;
        if self.warnings.len() < MOST_WARNINGS {
            self.warnings.push(Problem { line, cause: cause.to_string() });
        }
    }
}

/// A BOOK as text with LF, for showing or pasting.
pub fn to_text(pairs: &[Pair]) -> String {
    pairs.iter().flat_map(|pair| [&pair.sentence, "\n..", &pair.reply, "\n"]).collect()
}

pub struct Written {
    pub bytes: Vec<u8>,
    /// Code page 437 could not hold the text, so the original program could not read this file.
    pub is_utf8: bool,
}

/// A BOOK as the original keeps it: CR LF, a final Ctrl-Z, and code page 437 if that reads back the same.
pub fn write(pairs: &[Pair]) -> Written {
    let source = to_text(pairs).replace('\n', "\r\n");
    let old = oem_cp::encode_string_checked(&source, &ENCODING_TABLE_CP437);
    let old = old.filter(|bytes| text::decode(bytes, CodePage::Cp437) == source);
    let is_utf8 = old.is_none();
    let mut bytes = old.unwrap_or_else(|| format!("\u{feff}{source}").into_bytes());
    bytes.push(0x1a);
    Written { bytes, is_utf8 }
}
