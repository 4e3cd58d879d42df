//! Updates as a terminal's text. Telnet, SSH and the local terminal all show the world through this.

use door::{AnsiEncoder, Mode, Size};
use serde::{Deserialize, Serialize};
use text::{Block, Renderer, Style};
use world::{Encoding, Preferences};

use crate::session::client::Client;
use crate::session::update::Update;

const NARROWEST: usize = 20;

/// What a terminal has said about itself.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Terminal {
    pub columns: u16,
    pub rows: u16,
    pub wraps: bool,
    /// Whether the terminal obeys cursor movements.
    pub ansi: bool,
    pub colour: bool,
    pub true_colour: bool,
    pub screen_reader: bool,
    pub encoding: Encoding,
    pub crlf: bool,
}

impl Terminal {
    /// A terminal of which nothing is known.
    pub const PLAIN: Terminal = Terminal {
        columns: Size::STANDARD.columns,
        rows: Size::STANDARD.rows,
        wraps: true,
        ansi: false,
        colour: false,
        true_colour: false,
        screen_reader: false,
        encoding: Encoding::Utf8,
        crlf: true,
    };

    /// Takes a size from a client, which may be zero or in pixels.
    pub(crate) fn resize(&mut self, columns: u16, rows: u16) {
        let rows = if rows == 0 { Size::STANDARD.rows } else { rows };
        Size { columns: self.columns, rows: self.rows } = Size { columns, rows }.clamped();
    }

    /// Takes what a name such as `xterm-256color` implies.
    pub(crate) fn recognise(&mut self, name: &str) {
        let name = name.to_lowercase();
        self.ansi = !["", "dumb", "unknown", "network"].contains(&name.as_str());
        self.colour = self.ansi && !name.starts_with("vt") && !name.ends_with("-mono");
        self.true_colour |= name.contains("truecolor") || name.contains("direct");
    }

    pub(crate) fn describe(&self, client: &mut Client) {
        client.size = Size { columns: self.columns, rows: self.rows };
        client.abilities.colour = self.colour;
        client.abilities.unicode = self.encoding == Encoding::Utf8;
        client.abilities.screen_reader = self.screen_reader;
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Display {
    pub terminal: Terminal,
    /// These are not saved, since the loop sends them again after an upgrade.
    #[serde(skip)]
    pub preferences: Preferences,
    /// This is set while a door has the whole screen.
    is_full_screen: bool,
    #[serde(skip)]
    screen: Option<Box<AnsiEncoder>>,
}

impl Display {
    pub fn new(terminal: Terminal) -> Display {
        Display { terminal, preferences: Preferences::default(), is_full_screen: false, screen: None }
    }

    pub fn encoding(&self) -> Encoding {
        self.preferences.encoding.unwrap_or(self.terminal.encoding)
    }

    pub fn is_full_screen(&self) -> bool {
        self.is_full_screen
    }

    /// Makes the next frame redraw the whole screen.
    pub fn forget_screen(&mut self) {
        self.screen = None;
    }

    pub fn renderer(&self) -> Renderer {
        let Display { terminal, preferences, .. } = self;
        // The last column stays empty, since some terminals would wrap there once more.
        let detected = if terminal.wraps { terminal.columns.max(2) - 1 } else { 0 };
        let columns = Some(usize::from(preferences.width.unwrap_or(detected))).filter(|columns| *columns > 0);
        let screen_reader = preferences.screen_reader.unwrap_or(terminal.screen_reader);
        Renderer {
            columns: columns.map(|columns| columns.max(NARROWEST)),
            colour: preferences.colour.unwrap_or(terminal.colour && !screen_reader),
            screen_reader,
            crlf: terminal.crlf,
        }
    }

    /// Whether the update is written where a prompt may be standing.
    pub fn needs_own_line(update: &Update) -> bool {
        use Update::*;
        matches!(update, Text(_) | Download { .. } | LoginFailed(_) | DoorOpened { .. } | Closed)
    }

    /// Prompts are left to the caller, who knows how the client takes input.
    pub fn show(&mut self, update: Update, out: &mut String) {
        match update {
            Update::Text(block) if !self.is_full_screen => self.renderer().block(&block, out),
            Update::Download { content, .. } => self.renderer().block(&Block::code(&content), out),
            Update::LoginFailed(reason) => {
                reason.lines().for_each(|line| self.show(Update::text(Style::Error, line), out));
            }
            Update::Preferences(preferences) => self.preferences = preferences,
            Update::DoorOpened { mode: Mode::Screen, .. } => {
                self.is_full_screen = true;
                out.push_str(AnsiEncoder::ENTER);
            }
            Update::Screen { screen, .. } if self.is_full_screen => {
                let encoder = self.screen.get_or_insert_with(|| Box::new(AnsiEncoder::new(self.terminal.true_colour)));
                out.push_str(&encoder.encode(*screen));
            }
            Update::Tone { .. } if self.terminal.ansi => out.push_str(AnsiEncoder::BELL),
            Update::DoorClosed | Update::Closed if self.is_full_screen => {
                (self.is_full_screen, self.screen) = (false, None);
                out.push_str(AnsiEncoder::LEAVE);
            }
            _ => {}
        }
    }
}
