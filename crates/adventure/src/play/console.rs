//! The full-screen form: a picture and a panel above, the story below, and a line to type on.

use std::collections::VecDeque;

use door::{Area, Ink, Key, Rgb, Screen, Size};
use text::{Block, Renderer, Style};

use super::story::Story;
use crate::Direction;
use crate::game::CAPACITY;
use crate::picture::Picture;
use crate::state::Place;

const LONGEST_INPUT: usize = 300;
const PARAGRAPHS_KEPT: usize = 400;
const PANEL_WIDTH: usize = 30;
const SMALLEST_FOR_PICTURES: Size = Size { columns: 60, rows: 20 };

pub const KEYS: [(Key, &str); 7] = [
    (Key::Left, "Left"),
    (Key::Up, "Forward"),
    (Key::Right, "Right"),
    (Key::Down, "Back"),
    (Key::Enter, "Enter"),
    (Key::PageUp, "Earlier"),
    (Key::PageDown, "Later"),
];

pub struct Console {
    size: Size,
    input: String,
    log: VecDeque<(String, Style)>,
    /// How many rows of the log lie below the window.
    scrolled: usize,
    picture: Option<Picture>,
    /// The picture at the size of its area.
    fitted: Option<Picture>,
}

impl Console {
    pub fn new(size: Size) -> Console {
        Console {
            size: size.clamped(),
            input: String::new(),
            log: VecDeque::new(),
            scrolled: 0,
            picture: None,
            fitted: None,
        }
    }

    pub fn resize(&mut self, size: Size) {
        (self.size, self.scrolled) = (size.clamped(), 0);
        self.fit();
    }

    pub fn show(&mut self, picture: Option<Picture>) {
        self.picture = picture;
        self.fit();
    }

    fn fit(&mut self) {
        let roomy = self.size.columns >= SMALLEST_FOR_PICTURES.columns && self.size.rows >= SMALLEST_FOR_PICTURES.rows;
        self.fitted = self.picture.as_ref().filter(|_| roomy).map(|picture| picture.for_cells(self.picture_area()));
    }

    fn picture_area(&self) -> Area {
        Area::new(1, 1, usize::from(self.size.columns).saturating_sub(PANEL_WIDTH + 3), usize::from(self.size.rows) / 2)
    }

    fn log_area(&self) -> Area {
        let top = if self.fitted.is_some() { self.picture_area().height + 2 } else { 1 };
        let (columns, rows) = (usize::from(self.size.columns), usize::from(self.size.rows));
        Area::new(1, top, columns.saturating_sub(2).max(1), rows.saturating_sub(top + 1))
    }

    fn rows(&self) -> Vec<(&str, Style)> {
        let width = self.log_area().width;
        self.log.iter().flat_map(|(line, style)| text::wrap(line, width).into_iter().map(|row| (row, *style))).collect()
    }

    /// Adds a command and its answer. An answer that overflows the window is shown from its start.
    pub fn record(&mut self, typed: Option<&str>, blocks: &[Block]) {
        self.log.drain(..self.log.len().saturating_sub(PARAGRAPHS_KEPT));
        self.log.extend(typed.map(|typed| (format!("> {typed}"), Style::Strong)));
        let before = self.rows().len();
        for block in blocks {
            let first_span = if let Block::Line(line) = block { line.0.first() } else { None };
            let style = first_span.map_or(Style::Plain, |span| span.style);
            self.log.extend(Renderer::default().to_string(block).lines().map(|line| (line.into(), style)));
        }
        self.scrolled = (self.rows().len() - before).saturating_sub(self.log_area().height);
    }

    /// Gives a command, if the key completes one.
    pub fn key(&mut self, key: Key) -> Option<String> {
        let page = self.log_area().height.saturating_sub(1).max(1);
        match key {
            Key::Char(character) if self.input.len() < LONGEST_INPUT => self.input.push(character),
            Key::Backspace | Key::Delete => _ = self.input.pop(),
            Key::Esc | Key::Ctrl('u') => self.input.clear(),
            Key::Enter if !self.input.is_empty() => return Some(std::mem::take(&mut self.input)),
            Key::Enter | Key::PageDown => self.scrolled = self.scrolled.saturating_sub(page),
            Key::PageUp => {
                self.scrolled = (self.scrolled + page).min(self.rows().len().saturating_sub(self.log_area().height))
            }
            Key::Left | Key::Right | Key::Up | Key::Down if self.input.is_empty() => {
                return KEYS.iter().find(|(arrow, _)| *arrow == key).map(|(_, command)| command.to_lowercase());
            }
            _ => {}
        }
        None
    }

    pub fn draw(&self, screen: &mut Screen, story: &Story) {
        let ink = |style| ink(style, story.context.abilities.colour);
        let whole = screen.area();
        let score = format!(" Score {} of {} ", story.state.score, story.game.maximum_score());
        screen.fill(Area { height: 1, ..whole }, ' ', Ink::PLAIN.reversed());
        screen.write(1, 0, &story.view_in_words(), Ink::PLAIN.reversed().bold());
        screen.write(whole.width.saturating_sub(score.len()), 0, &score, Ink::PLAIN.reversed());

        let log = self.log_area();
        if let Some(picture) = &self.fitted {
            picture.draw(screen, self.picture_area());
            let area = self.picture_area();
            panel(screen, Area { x: area.x + area.width + 2, width: PANEL_WIDTH, ..area }, story);
            screen.fill(Area::new(0, log.y - 1, whole.width, 1), '─', ink(Style::Hint));
        }
        let rows = self.rows();
        let end = rows.len().saturating_sub(self.scrolled);
        for (y, (row, style)) in (log.y..).zip(&rows[end.saturating_sub(log.height)..end]) {
            screen.write(log.x, y, row, ink(*style));
        }

        let y = whole.height - 1;
        if story.has_won() {
            screen.write(1, y, " Press Enter to leave ", ink(Style::Notice).reversed());
            return;
        }
        let typed = text::wrap(&self.input, whole.width.saturating_sub(5).max(1));
        let visible = if typed.len() > 1 { typed[typed.len() - 1] } else { &self.input };
        let x = screen.write(1, y, &format!("> {visible}"), Ink::PLAIN.bold());
        screen.write(x, y, " ", Ink::PLAIN.reversed());
        if self.scrolled > 0 && self.input.is_empty() {
            screen.write(x + 3, y, " More: press Enter ", ink(Style::Notice).reversed());
        }
    }
}

/// A compass with the exits lit, and what the player has.
fn panel(screen: &mut Screen, area: Area, story: &Story) {
    let (game, state) = (&story.game, &story.state);
    let quiet = ink(Style::Hint, true);
    for (direction, (x, y)) in Direction::ALL.into_iter().zip([(3, 1), (6, 2), (3, 3), (0, 2)]) {
        let is_exit = game.rooms[state.room].links[direction as usize].is_some();
        let (letter, ink) = if is_exit {
            (["N", "E", "S", "W"][direction as usize], ink(Style::Exit, true).bold())
        } else {
            ("·", quiet)
        };
        screen.write(area.x + x, area.y + y, letter, ink);
    }
    screen.write(area.x + 3, area.y + 2, ["▲", "►", "▼", "◄"][state.facing as usize], Ink::PLAIN.bold());
    for (y, line) in (area.y + 1..).zip(["← →  turn", "↑    go forward", "↓    go back"]) {
        screen.write(area.x + 11, y, line, quiet);
    }
    let filled = (state.load(game) * 10 / CAPACITY).clamp(0, 10) as usize;
    let gauge = format!("Load {}{} {}/{CAPACITY}", "█".repeat(filled), "░".repeat(10 - filled), state.load(game));
    screen.write(area.x, area.y + 5, &gauge, Ink::PLAIN);
    let driven = state.vehicle().map(|vehicle| format!("Driving the {}", game.items[vehicle].name));
    let carried: Vec<&str> = state.items_at(Place::Carried).map(|item| game.items[item].name.as_str()).collect();
    let carried = carried.join(", ");
    for (y, row) in (area.y + 7..area.y + area.height)
        .zip(driven.as_deref().into_iter().chain(text::wrap(&carried, area.width - 1)))
    {
        screen.write(area.x, y, row, ink(Style::Object, true));
    }
}

/// Middle tones, which show on a dark terminal and on a light one.
fn ink(style: Style, colour: bool) -> Ink {
    let (fg, bold) = match style {
        Style::Title => (Some(Rgb(0, 175, 215)), true),
        Style::Notice => (Some(Rgb(215, 175, 0)), true),
        Style::Object => (Some(Rgb(215, 135, 0)), false),
        Style::Exit | Style::Added => (Some(Rgb(0, 175, 95)), false),
        Style::Error => (Some(Rgb(255, 95, 95)), false),
        Style::Hint => (Some(Rgb(128, 128, 128)), false),
        _ => (None, style == Style::Strong),
    };
    Ink { fg: fg.filter(|_| colour), bold, ..Ink::PLAIN }
}
