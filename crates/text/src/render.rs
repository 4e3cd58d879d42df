//! Blocks as terminal text. This is the only place where styled output gains escape codes.

use std::borrow::Cow;

use crate::markup::line_to_show;
use crate::{Block, Line, Span, Style, Table, printable, width, wrap};

/// How one client wants its text. The default is plain and unwrapped, with LF.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Renderer {
    pub columns: Option<usize>,
    pub colour: bool,
    /// No art, columns or hard wraps.
    pub screen_reader: bool,
    pub crlf: bool,
}

const COLUMN_GAP: usize = 2;
const NARROWEST_LAST_COLUMN: usize = 16;

impl Renderer {
    pub fn to_string(&self, block: &Block) -> String {
        let mut out = String::new();
        self.block(block, &mut out);
        out
    }

    /// Appends the block as whole lines.
    pub fn block(&self, block: &Block, out: &mut String) {
        match block {
            Block::Line(line) => self.paragraph(&with_links_spelled_out(line), out),
            Block::Table(table) if self.screen_reader => self.table_as_sentences(table, out),
            Block::Table(table) => self.table(table, out),
            Block::Art { words, .. } if self.screen_reader => {
                words.iter().for_each(|sentence| self.paragraph(&sentence.as_str().into(), out));
            }
            Block::Art { lines, attachment: Some(_), .. } => lines.iter().for_each(|line| self.paragraph(line, out)),
            Block::Fixed(lines) | Block::Art { lines, .. } => lines.iter().for_each(|line| self.unwrapped(line, out)),
        }
    }

    /// Appends styled text with no line end, as for a prompt.
    pub fn span(&self, style: Style, text: &str, out: &mut String) {
        self.harmless_span(style, &printable(text), out);
    }

    fn harmless_span(&self, style: Style, text: &str, out: &mut String) {
        match ansi_code(style).filter(|_| self.colour && !text.is_empty()) {
            Some(code) => out.extend(["\x1b[", code, "m", text, "\x1b[0m"]),
            None => out.push_str(text),
        }
    }

    fn end_line(&self, out: &mut String) {
        out.push_str(if self.crlf { "\r\n" } else { "\n" });
    }

    fn unwrapped(&self, line: &Line, out: &mut String) {
        line.0.iter().for_each(|span| self.span(span.style, &span.text, out));
        self.end_line(out);
    }

    fn paragraph(&self, line: &Line, out: &mut String) {
        // No text is wider than it is long in bytes, so most lines need no measuring.
        let bytes: usize = line.0.iter().map(|span| span.text.len()).sum();
        let Some(columns) = self.columns.filter(|columns| bytes > *columns && !self.screen_reader) else {
            return self.unwrapped(line, out);
        };
        let mut whole = String::with_capacity(bytes);
        let end_of = |span: &Span| {
            whole += &printable(&span.text);
            whole.len()
        };
        let (ends, mut index): (Vec<usize>, _) = (line.0.iter().map(end_of).collect(), 0);
        for row in wrap::rows(&whole, columns) {
            let mut position = row.start;
            while position < row.end {
                while ends[index] <= position {
                    index += 1;
                }
                let end = ends[index].min(row.end);
                self.harmless_span(line.0[index].style, &whole[position..end], out);
                position = end;
            }
            self.end_line(out);
        }
    }

    fn table_as_sentences(&self, table: &Table, out: &mut String) {
        for row in &table.rows {
            let labelled =
                row.iter().enumerate().filter(|(_, cell)| !cell.is_empty()).map(|(column, cell)| {
                    match table.headings.get(column).filter(|heading| !heading.is_empty()) {
                        Some(heading) => format!("{heading}: {cell}"),
                        None => cell.clone(),
                    }
                });
            self.unwrapped(&labelled.collect::<Vec<_>>().join(", ").into(), out);
        }
    }

    fn table(&self, table: &Table, out: &mut String) {
        let mut widths: Vec<usize> = Vec::new();
        for row in std::iter::once(&table.headings).chain(&table.rows) {
            widths.resize(widths.len().max(row.len()), 0);
            widths.iter_mut().zip(row).for_each(|(widest, cell)| *widest = width(&printable(cell)).max(*widest));
        }
        self.table_row(Style::Strong, &table.headings, &widths, out);
        table.rows.iter().for_each(|row| self.table_row(Style::Plain, row, &widths, out));
    }

    /// The last cell wraps under itself when there is room for that.
    fn table_row(&self, style: Style, cells: &[String], widths: &[usize], out: &mut String) {
        let Some((last, others)) = cells.split_last() else { return };
        let mut lead = String::new();
        for (cell, column_width) in others.iter().map(|cell| printable(cell)).zip(widths) {
            lead += &cell;
            lead += &" ".repeat(column_width + COLUMN_GAP - width(&cell));
        }
        let indent = width(&lead);
        let room = self.columns.map(|columns| columns.saturating_sub(indent));
        let room = room.filter(|room| *room >= NARROWEST_LAST_COLUMN).unwrap_or(usize::MAX);
        for piece in wrap(&printable(last), room) {
            self.span(style, format!("{lead}{piece}").trim_end(), out);
            self.end_line(out);
            lead = " ".repeat(indent);
        }
    }
}

/// A terminal has nothing to tap, so a link is followed by what to type, unless its own words say that.
fn with_links_spelled_out(line: &Line) -> Cow<'_, Line> {
    if line.0.iter().all(|span| span.style != Style::Link) {
        return Cow::Borrowed(line);
    }
    let mut spelled = Line::default();
    for span in &line.0 {
        spelled.0.push(span.clone());
        if let Some(typed) = line_to_show(span) {
            spelled = spelled.with(Style::Hint, format!(" [{typed}]"));
        }
    }
    Cow::Owned(spelled)
}

fn ansi_code(style: Style) -> Option<&'static str> {
    match style {
        Style::Plain | Style::Code => None,
        Style::Title => Some("1;36"),
        Style::Strong | Style::Draft => Some("1"),
        Style::Emphasis => Some("4"),
        Style::Link => Some("4;32"),
        Style::Hint => Some("2"),
        Style::Exit | Style::Added => Some("32"),
        Style::Object => Some("33"),
        Style::Person => Some("1;35"),
        Style::Speech => Some("36"),
        Style::Notice => Some("1;33"),
        Style::Error | Style::Removed => Some("31"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn who() -> Block {
        let mut table = Table::new(&["Name", "Where"]);
        table.row(["Väinö", "at the far end of the long pier"]);
        table.into()
    }

    #[test]
    fn styles_survive_wrapping_and_end_with_each_line() {
        let line = Line::from("See the ").with(Style::Object, "brass \x1bkey").plain(" here.");
        let renderer = Renderer { columns: Some(14), colour: true, crlf: true, ..Renderer::default() };
        assert_eq!(renderer.to_string(&line.into()), "See the \x1b[33mbrass\x1b[0m\r\n\x1b[33mkey\x1b[0m here.\r\n");
    }

    #[test]
    fn a_terminal_shows_what_a_link_types_unless_its_words_say_so() {
        let shown = |label: &str, typed: &str, colour| {
            let line = Line::default().link(Style::Link, label, crate::markup::link_command("7", typed));
            Renderer { colour, ..Renderer::default() }.to_string(&line.into())
        };
        assert_eq!(shown("the lever", "pull lever", false), "the lever [pull lever]\n");
        assert_eq!(shown("Pull lever", "pull lever", true), "\x1b[4;32mPull lever\x1b[0m\n");
        assert_eq!(shown("an iron lever", "look lever", false), "an iron lever\n");
        assert_eq!(shown("an open window", "n", false), "an open window [n]\n");
    }

    #[test]
    fn a_table_lines_up_and_wraps_its_last_column() {
        let renderer = Renderer { columns: Some(28), ..Renderer::default() };
        assert_eq!(renderer.to_string(&who()), "Name   Where\nVäinö  at the far end of the\n       long pier\n");
    }

    #[test]
    fn a_screen_reader_gets_words() {
        let renderer = Renderer { columns: Some(10), screen_reader: true, ..Renderer::default() };
        assert_eq!(renderer.to_string(&who()), "Name: Väinö, Where: at the far end of the long pier\n");
        let map =
            Block::Art { lines: vec!["[ ]-[*]".into()], words: vec!["West is the yard.".into()], attachment: None };
        assert_eq!(renderer.to_string(&map), "West is the yard.\n");
    }
}
