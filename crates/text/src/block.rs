//! Structured output. A span's text is only ever text: no renderer reads markup from it.

use compact_str::CompactString;
use serde::{Deserialize, Serialize};

/// What a span means. Each client chooses how that looks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Style {
    #[default]
    Plain,
    Title,
    Strong,
    Hint,
    Exit,
    Object,
    Person,
    Speech,
    Notice,
    Error,
    Code,
    Added,
    Removed,
    Emphasis,
    /// A builder wrote this link. Its command is made by [`link_command`](crate::markup::link_command).
    Link,
    /// A tap copies this text into the player's input line, and sends nothing.
    Draft,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Span {
    /// Most spans are a name or less, and this keeps those off the heap.
    #[cfg_attr(feature = "typescript", ts(as = "String"))]
    pub text: CompactString,
    pub style: Style,
    /// What a tap on this span types.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(as = "Option<String>", optional))]
    pub command: Option<CompactString>,
}

/// One paragraph, wrapped only when it is rendered.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Line(pub Vec<Span>);

impl Line {
    pub fn styled(style: Style, text: impl Into<CompactString>) -> Line {
        Line::default().with(style, text)
    }

    pub fn with(mut self, style: Style, text: impl Into<CompactString>) -> Line {
        self.0.push(Span { text: text.into(), style, command: None });
        self
    }

    pub fn plain(self, text: impl Into<CompactString>) -> Line {
        self.with(Style::Plain, text)
    }

    pub fn link(mut self, style: Style, text: impl Into<CompactString>, command: impl Into<CompactString>) -> Line {
        self.0.push(Span { text: text.into(), style, command: Some(command.into()) });
        self
    }

    pub fn text(&self) -> String {
        self.0.iter().map(|span| span.text.as_str()).collect()
    }
}

impl From<String> for Line {
    fn from(text: String) -> Line {
        Line::styled(Style::Plain, text)
    }
}

impl From<&str> for Line {
    fn from(text: &str) -> Line {
        Line::styled(Style::Plain, text)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Table {
    /// Empty for a table without a heading row.
    pub headings: Vec<String>,
    pub rows: Vec<Vec<String>>,
}

impl Table {
    pub fn new(headings: &[&str]) -> Table {
        Table { headings: headings.iter().map(|heading| heading.to_string()).collect(), rows: Vec::new() }
    }

    /// A table without a heading row.
    pub fn plain<const COLUMNS: usize>(rows: &[[&str; COLUMNS]]) -> Table {
        Table { headings: Vec::new(), rows: rows.iter().map(|row| row.map(String::from).to_vec()).collect() }
    }

    pub fn row<Cell: Into<String>>(&mut self, cells: impl IntoIterator<Item = Cell>) {
        self.rows.push(cells.into_iter().map(Into::into).collect());
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Block {
    Line(Line),
    Table(Table),
    /// Lines whose columns matter, such as code. They are never wrapped.
    Fixed(Vec<Line>),
    /// A drawing, and the words that a screen reader gets in its place.
    Art {
        lines: Vec<Line>,
        words: Vec<String>,
        /// A client that can show or play this does so in place of the lines.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[cfg_attr(feature = "typescript", ts(optional))]
        attachment: Option<Box<Attachment>>,
    },
}

/// A picture or a sound, which a browser fetches by its hash.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Attachment {
    Picture { hash: String, width: u32, height: u32 },
    Sound { hash: String },
}

impl Attachment {
    pub fn hash(&self) -> &str {
        let (Attachment::Picture { hash, .. } | Attachment::Sound { hash }) = self;
        hash
    }
}

impl Block {
    /// Makes a picture or a sound. A terminal shows the caption in brackets, or nothing if the caption is empty.
    pub fn attached(attachment: Attachment, caption: &str) -> Block {
        let words = Vec::from_iter((!caption.is_empty()).then(|| caption.to_string()));
        let lines = words.iter().map(|caption| Line::styled(Style::Hint, format!("[{caption}]"))).collect();
        Block::Art { lines, words, attachment: Some(Box::new(attachment)) }
    }

    pub fn attachment(&self) -> Option<&Attachment> {
        if let Block::Art { attachment, .. } = self { attachment.as_deref() } else { None }
    }

    /// Code or other preformatted text.
    pub fn code(text: &str) -> Block {
        Block::Fixed(text.lines().map(|line| Line::styled(Style::Code, line)).collect())
    }
}

impl<T: Into<Line>> From<T> for Block {
    fn from(line: T) -> Block {
        Block::Line(line.into())
    }
}

impl From<Table> for Block {
    fn from(table: Table) -> Block {
        Block::Table(table)
    }
}
