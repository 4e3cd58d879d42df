//! Text on its way in and out. Internal to greathall.
//!
//! Out: a [`Block`] of styled [`Span`]s stays structured until a [`Renderer`] lays it out for one client.
//! In: [`files`] reads within a size limit, and [`decode`] or [`decode_unicode`] makes text of the bytes.

mod block;
mod decode;
pub mod diagnostic;
pub mod files;
pub mod markup;
pub mod names;
mod printable;
mod render;
mod words;
mod wrap;

pub use block::{Attachment, Block, Line, Span, Style, Table};
pub use compact_str::{CompactString, format_compact};
pub use decode::{CodePage, NamedEncoding, NotUnicode, decode, decode_as, decode_unicode, lines};
pub use printable::{is_printable, printable, printable_lines};
pub use render::Renderer;
pub use words::{capitalised, count, cut, is_one_slip_from, joined, nearest, size_in_words};
pub use wrap::{width, wrap};
