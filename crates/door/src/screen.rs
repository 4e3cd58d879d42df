//! The grid of cells that a door draws on. Nothing drawn outside it or holding a control character gets in.

use ratatui_core::buffer::{Buffer, Cell};
use ratatui_core::layout::Rect;
use ratatui_core::style::{Color, Modifier, Style};
use serde::{Serialize, Serializer};

use crate::{Door, Key, Size};

/// In JSON, `#rrggbb`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(as = "String"))]
pub struct Rgb(pub u8, pub u8, pub u8);

impl Serialize for Rgb {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&format_args!("#{:02x}{:02x}{:02x}", self.0, self.1, self.2))
    }
}

/// How a cell looks. A missing colour is the client's own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
pub struct Ink {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub fg: Option<Rgb>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub bg: Option<Rgb>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub bold: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub reverse: bool,
}

impl Ink {
    pub const PLAIN: Ink = Ink { fg: None, bg: None, bold: false, reverse: false };

    pub const fn new(fg: Rgb, bg: Rgb) -> Ink {
        Ink { fg: Some(fg), bg: Some(bg), ..Ink::PLAIN }
    }

    pub const fn bold(self) -> Ink {
        Ink { bold: true, ..self }
    }

    pub const fn reversed(self) -> Ink {
        Ink { reverse: true, ..self }
    }

    fn style(self) -> Style {
        let colour = |rgb: Option<Rgb>| rgb.map_or(Color::Reset, |Rgb(red, green, blue)| Color::Rgb(red, green, blue));
        let mut modifier = Modifier::empty();
        modifier.set(Modifier::BOLD, self.bold);
        modifier.set(Modifier::REVERSED, self.reverse);
        Style::reset().fg(colour(self.fg)).bg(colour(self.bg)).add_modifier(modifier)
    }

    pub(crate) fn of(cell: &Cell) -> Ink {
        let rgb = |colour| if let Color::Rgb(red, green, blue) = colour { Some(Rgb(red, green, blue)) } else { None };
        let has = |modifier| cell.modifier.contains(modifier);
        Ink { fg: rgb(cell.fg), bg: rgb(cell.bg), bold: has(Modifier::BOLD), reverse: has(Modifier::REVERSED) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area {
    pub x: usize,
    pub y: usize,
    pub width: usize,
    pub height: usize,
}

impl Area {
    pub const fn new(x: usize, y: usize, width: usize, height: usize) -> Area {
        Area { x, y, width, height }
    }
}

/// One whole row, counted from 0, as runs of like cells.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Row {
    pub row: u16,
    pub spans: Vec<RowSpan>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct RowSpan {
    pub text: String,
    #[serde(flatten)]
    pub ink: Ink,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Screen {
    pub(crate) cells: Buffer,
    /// Where a click stands for a key.
    pub(crate) buttons: Vec<(Area, Key)>,
}

impl Screen {
    pub fn new(size: Size) -> Screen {
        let size = size.clamped();
        Screen { cells: Buffer::empty(Rect::new(0, 0, size.columns, size.rows)), buttons: Vec::new() }
    }

    /// What the door shows now.
    pub fn of(door: &dyn Door, size: Size) -> Screen {
        let mut screen = Screen::new(size);
        door.draw(&mut screen);
        screen
    }

    pub fn size(&self) -> Size {
        Size { columns: self.cells.area.width, rows: self.cells.area.height }
    }

    pub fn area(&self) -> Area {
        Area::new(0, 0, self.cells.area.width.into(), self.cells.area.height.into())
    }

    /// Writes along one row, and gives the column after the text.
    pub fn write(&mut self, x: usize, y: usize, text: &str, ink: Ink) -> usize {
        let area = self.area();
        if x >= area.width || y >= area.height {
            return x;
        }
        self.cells.set_stringn(x as u16, y as u16, text::printable(text), usize::MAX, ink.style()).0.into()
    }

    pub fn fill(&mut self, area: Area, character: char, ink: Ink) {
        let row = character.to_string().repeat(area.width);
        for y in area.y..area.y + area.height {
            self.write(area.x, y, &row, ink);
        }
    }

    pub fn add_button(&mut self, area: Area, key: Key) {
        self.buttons.push((area, key));
    }

    /// What a click on this cell stands for.
    pub fn key_at(&self, column: u16, row: u16) -> Option<Key> {
        let holds = |area: &Area| {
            (area.x..area.x + area.width).contains(&column.into())
                && (area.y..area.y + area.height).contains(&row.into())
        };
        self.buttons.iter().rfind(|(area, _)| holds(area)).map(|(_, key)| *key)
    }

    /// The rows that differ from `shown`: all of them if there is none or it had another size.
    pub fn changed_rows(&self, shown: Option<&Screen>) -> Vec<Row> {
        let shown = shown.filter(|shown| shown.size() == self.size());
        let changed = |row: &u16| shown.is_none_or(|shown| shown.row(*row) != self.row(*row));
        (0..self.size().rows).filter(changed).map(|row| Row { row, spans: self.spans(row) }).collect()
    }

    /// The characters alone, a line a row.
    pub fn to_text(&self) -> String {
        let line = |row| self.spans(row).into_iter().map(|span| span.text).collect::<String>().trim_end().to_owned();
        (0..self.size().rows).map(|row| line(row) + "\n").collect()
    }

    fn row(&self, row: u16) -> &[Cell] {
        let columns = usize::from(self.size().columns);
        &self.cells.content[usize::from(row) * columns..][..columns]
    }

    fn spans(&self, row: u16) -> Vec<RowSpan> {
        let mut spans: Vec<RowSpan> = Vec::new();
        let mut column = 0;
        while let Some(cell) = self.row(row).get(column) {
            let ink = Ink::of(cell);
            match spans.last_mut() {
                Some(span) if span.ink == ink => span.text += cell.symbol(),
                _ => spans.push(RowSpan { text: cell.symbol().into(), ink }),
            }
            column += text::width(cell.symbol()).max(1);
        }
        spans
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_changed_rows_are_sent_and_text_stays_text() {
        let blank = Screen::new(Size { columns: 8, rows: 3 });
        let mut screen = blank.clone();
        screen.write(1, 1, "日\x1bx", Ink::new(Rgb(255, 0, 0), Rgb(0, 0, 16)).bold());
        screen.write(6, 1, "cut off", Ink::PLAIN);
        screen.write(9, 9, "outside", Ink::PLAIN);
        assert_eq!(
            serde_json::to_string(&screen.changed_rows(Some(&blank))).unwrap(),
            r##"[{"row":1,"spans":[{"text":" "},{"text":"日x","fg":"#ff0000","bg":"#000010","bold":true},{"text":"  cu"}]}]"##
        );
        assert_eq!(screen.changed_rows(None).len(), 3);
    }
}
