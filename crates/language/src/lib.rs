//! The sentences that play prints and the words that it understands. Internal to greathall.
//!
//! The rules name a [`Message`] and give it values. A [`Language`] puts that into words for one reader. It is a stack of
//! catalogues in Fluent's syntax: a builder's own, a shipped language, and English. What one lacks comes from the next.
//!
//! A catalogue is parsed once, by `fluent-syntax`. It is evaluated here and not by Fluent's own runtime, because output
//! must stay in styled spans and a builder's catalogue must be bounded before it runs.

mod catalogue;
mod checking;
mod grammar;
mod language;
mod message;
mod page;
mod pattern;
mod phrases;
mod reading;
mod rendering;
mod shipped;
mod voice;

pub use checking::{check, faults, outline};
pub use language::{Language, Wordable, Words, language_code};
pub use message::{Message, Noun, Value};
pub use page::{PageLanguage, PagePart, page_entries};
pub use phrases::{Meaning, Slot};
pub use reading::{Fault, SIZE_LIMIT};
pub use shipped::{SHIPPED, Source, shipped_source};
pub use voice::looks_official;
