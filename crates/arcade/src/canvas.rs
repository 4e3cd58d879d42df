//! The library's look: an 80×24 area in the middle of the screen, in colour or mono, Unicode or ASCII.

use door::{Area, Ink, Key, KeyHint, Rgb, Screen};

use crate::session::{Ranking, Session};

pub const WIDTH: usize = 80;
const HEIGHT: usize = 24;

// All colours are among xterm's 256, so that they look the same on every client.
pub const BLACK: Rgb = Rgb(0, 0, 0);
pub const WHITE: Rgb = Rgb(255, 255, 255);
const NAVY: Rgb = Rgb(0, 0, 95);
const TEAL: Rgb = Rgb(95, 215, 215);
const GOLD: Rgb = Rgb(255, 215, 95);

pub const TEXT: Ink = Ink::new(Rgb(228, 228, 228), NAVY);
pub const QUIET: Ink = Ink::new(Rgb(135, 175, 215), NAVY);
pub const HEADING: Ink = Ink::new(GOLD, NAVY).bold();
pub const CHOSEN: Ink = HEADING.reversed();
pub const GOOD: Ink = Ink::new(Rgb(95, 255, 135), NAVY).bold();
pub const BAD: Ink = Ink::new(Rgb(255, 135, 135), NAVY).bold();
const BAR: Ink = Ink::new(TEAL, BLACK).reversed();

pub struct Canvas<'a> {
    screen: &'a mut Screen,
    left: usize,
    top: usize,
    pub colour: bool,
    pub unicode: bool,
}

impl<'a> Canvas<'a> {
    /// Clears the screen, or writes a notice on one that is too small.
    pub fn new(screen: &'a mut Screen, session: &Session) -> Option<Canvas<'a>> {
        let area = screen.area();
        if area.width < WIDTH || area.height < HEIGHT {
            let notice = format!(
                "The games need {WIDTH} columns and {HEIGHT} rows; this window has {} and {}. \
                 Make it larger, or press Ctrl-C to leave.",
                area.width, area.height
            );
            for (y, row) in text::wrap(&notice, area.width).into_iter().enumerate() {
                screen.write(0, y, row, Ink::PLAIN);
            }
            return None;
        }
        let colour = session.in_colour();
        if colour {
            screen.fill(area, ' ', TEXT);
        }
        let (left, top) = ((area.width - WIDTH) / 2, (area.height - HEIGHT) / 2);
        Some(Canvas { screen, left, top, colour, unicode: session.context.abilities.unicode })
    }

    /// Gives the column after the text.
    pub fn write(&mut self, x: usize, y: usize, text: &str, ink: Ink) -> usize {
        let ink = if self.colour { ink } else { Ink { fg: None, bg: None, ..ink } };
        self.screen.write(self.left + x, self.top + y, &glyphs(text, self.unicode), ink) - self.left
    }

    /// Lets a click there stand for a key.
    pub fn button(&mut self, area: Area, key: Key) {
        self.screen.add_button(Area { x: self.left + area.x, y: self.top + area.y, ..area }, key);
    }

    pub fn centre(&mut self, area: Area, row: usize, text: &str, ink: Ink) {
        self.write(area.x + area.width.saturating_sub(text::width(text)) / 2, area.y + row, text, ink);
    }

    pub fn paragraph(&mut self, area: Area, text: &str, ink: Ink) {
        let rows = text.split('\n').flat_map(|line| text::wrap(line, area.width));
        for (y, row) in (area.y..area.y + area.height).zip(rows) {
            self.write(area.x, y, row, ink);
        }
    }

    pub fn fill(&mut self, area: Area, character: char, ink: Ink) {
        for y in area.y..area.y + area.height {
            self.write(area.x, y, &character.to_string().repeat(area.width), ink);
        }
    }

    /// Draws a box, and gives the area inside its margin.
    pub fn frame(&mut self, area: Area, title: &str, ink: Ink) -> Area {
        let (rule, blank) = ("─".repeat(area.width - 2), " ".repeat(area.width - 2));
        self.write(area.x, area.y, &format!("┌{rule}┐"), ink);
        for y in area.y + 1..area.y + area.height - 1 {
            self.write(area.x, y, &format!("│{blank}│"), ink);
        }
        self.write(area.x, area.y + area.height - 1, &format!("└{rule}┘"), ink);
        if !title.is_empty() {
            self.write(area.x + 2, area.y, &format!(" {} ", fitted(title, area.width - 6)), HEADING);
        }
        Area::new(area.x + 2, area.y + 1, area.width - 4, area.height - 2)
    }

    /// A framed table, twelve rows high. Where names would not fit, it leaves out the dates and then the results' words.
    pub fn scores(&mut self, area: Area, title: &str, ranking: &Ranking, session: &Session) {
        let inside = self.frame(area, title, QUIET);
        let Some(table) = session.table(ranking) else { return self.centre(inside, 4, "No scores yet", QUIET) };
        let name_width = table.entries.iter().map(|entry| text::width(&entry.name)).max().unwrap_or(0);
        let widest = |results: &[String]| results.iter().map(|result| text::width(result)).max().unwrap_or(0);
        let mut results: Vec<String> = table.entries.iter().map(|entry| entry.result.clone()).collect();
        if name_width + widest(&results) + 4 > inside.width {
            let is_kept = |word: &&str| word.len() <= 2 || !word.starts_with(char::is_alphabetic);
            results =
                results.iter().map(|result| result.split(' ').filter(is_kept).collect::<Vec<_>>().join(" ")).collect();
        }
        let (result_width, newest) = (widest(&results), session.newest_in(ranking));
        let room = inside.width.saturating_sub(result_width + 4);
        let date_width = if room >= name_width + 11 { 11 } else { 0 };
        for (index, entry) in table.entries.iter().enumerate().take(inside.height) {
            let name = padded(&entry.name, room - date_width);
            let row = format!("{:>2} {name} {:>result_width$} {}", index + 1, results[index], entry.date);
            let ink = if newest == Some(index) { CHOSEN } else { TEXT };
            self.write(inside.x, inside.y + index, fitted(&row, inside.width), ink);
        }
    }

    pub fn title_bar(&mut self, title: &str, status: &str) {
        self.fill(Area::new(0, 0, WIDTH, 1), ' ', BAR);
        self.write(2, 0, fitted(title, 64), BAR.bold());
        self.write(WIDTH - 2 - status.len(), 0, status, BAR);
    }

    /// Neighbouring keys with one label share it. Digits are left to the page, which shows them in their places.
    pub fn key_bar(&mut self, keys: &[KeyHint]) {
        self.fill(Area::new(0, HEIGHT - 1, WIDTH, 1), ' ', BAR);
        let keys: Vec<&KeyHint> = keys.iter().filter(|hint| !matches!(hint.key, Key::Char('0'..='9'))).collect();
        let mut x = 1;
        for group in keys.chunk_by(|a, b| a.label == b.label) {
            let (start, names): (usize, String) = (x, group.iter().map(|hint| key_name(hint.key)).collect());
            x = self.write(x, HEIGHT - 1, &format!(" {names} "), Ink::new(GOLD, BLACK).bold());
            x = self.write(x, HEIGHT - 1, &format!(" {} ", group[0].label), BAR);
            match group {
                [only] => self.button(Area::new(start, HEIGHT - 1, x - start, 1), only.key),
                arrows => (start + 1..)
                    .zip(arrows)
                    .for_each(|(x, hint)| self.button(Area::new(x, HEIGHT - 1, 1, 1), hint.key)),
            }
        }
    }
}

fn key_name(key: Key) -> String {
    match key {
        Key::Up => "↑".into(),
        Key::Down => "↓".into(),
        Key::Left => "←".into(),
        Key::Right => "→".into(),
        Key::Esc => "Esc".into(),
        Key::F(2) => "F2/S".into(),
        Key::F(3) => "F3/Q".into(),
        Key::F(4) => "F4/G".into(),
        Key::Char(letter) => letter.to_uppercase().collect(),
        other => other.to_string(),
    }
}

/// Our own signs as a client can show them.
pub fn glyphs(text: &str, unicode: bool) -> String {
    let ascii = |character| match character {
        '─' => '-',
        '│' => '|',
        '┌' | '┐' | '└' | '┘' => '+',
        '●' => 'B',
        '○' => 'W',
        '√' => '*',
        '█' => '#',
        '░' | '·' => '.',
        '▲' | '↑' => '^',
        '↓' => 'v',
        '←' => '<',
        '►' | '→' => '>',
        other => other,
    };
    if unicode { text.into() } else { text.chars().map(ascii).collect() }
}

/// As much of the text as fits in `columns`.
fn fitted(text: &str, columns: usize) -> &str {
    let mut ends = text.char_indices().map(|(start, character)| start + character.len_utf8());
    let too_far = ends.position(|end| text::width(&text[..end]) > columns);
    too_far.map_or(text, |characters| text::cut(text, characters))
}

/// Exactly `columns` wide.
pub fn padded(text: &str, columns: usize) -> String {
    let text = fitted(text, columns);
    format!("{text}{}", " ".repeat(columns - text::width(text)))
}
