//! The terminal key by key: for a game whose line editor is elsewhere, and for passwords.

use std::io::{self, IsTerminal, Read, Write};
use std::sync::Arc;
use std::thread;
use std::time::Duration;

use door::{AnsiEncoder, Size};
use server::local::{Terminal, Typed, Typing};
use world::Encoding;

use super::{context, is_capable, renderer, size, variable};

const RESIZE_CHECK: Duration = Duration::from_millis(200);

/// Returns how input comes, and what output may be like.
pub fn describe() -> (Terminal, Typing) {
    let plain = Terminal { wraps: false, crlf: false, ..Terminal::PLAIN };
    let is_typed = io::stdin().is_terminal();
    if !io::stdout().is_terminal() {
        return (plain, if is_typed { Typing::Lines } else { Typing::Piped });
    }
    let Size { columns, rows } = size();
    let terminal = Terminal {
        columns,
        rows,
        wraps: true,
        ansi: is_capable(),
        colour: renderer().colour,
        true_colour: variable("COLORTERM").is_some_and(|depth| depth == "truecolor" || depth == "24bit"),
        encoding: if context("", 0).abilities.unicode { Encoding::Utf8 } else { Encoding::Ascii },
        crlf: is_typed,
        ..plain
    };
    (terminal, if is_typed { Typing::Keys } else { Typing::Piped })
}

struct RawMode;

impl RawMode {
    fn enter() -> io::Result<RawMode> {
        #[cfg(windows)]
        crossterm::ansi_support::supports_ansi();
        crossterm::terminal::enable_raw_mode().map(|()| RawMode)
    }
}

impl Drop for RawMode {
    fn drop(&mut self) {
        _ = crossterm::terminal::disable_raw_mode();
    }
}

/// Passes standard input to a game, and the game's output on. Dropping it leaves the terminal as it was found.
pub struct Relay<'a> {
    out: &'a mut dyn Write,
    raw: Option<RawMode>,
    is_full_screen: bool,
}

impl<'a> Relay<'a> {
    pub fn new(typing: Typing, out: &'a mut dyn Write) -> io::Result<Relay<'a>> {
        Ok(Relay { out, raw: (typing == Typing::Keys).then(RawMode::enter).transpose()?, is_full_screen: false })
    }

    pub fn start_input(typing: Typing, send: Box<dyn Fn(Typed) -> bool + Send + Sync>) {
        let send = Arc::new(send);
        if typing == Typing::Keys {
            let send = send.clone();
            thread::spawn(move || watch_size(&**send));
        }
        thread::spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(length @ 1..) = io::stdin().read(&mut buffer) {
                if !send(Typed::Bytes(buffer[..length].into())) {
                    return;
                }
            }
            send(Typed::End);
        });
    }
}

fn watch_size(send: &dyn Fn(Typed) -> bool) {
    let mut known = size();
    loop {
        thread::sleep(RESIZE_CHECK);
        let now = size();
        if std::mem::replace(&mut known, now) != now && !send(Typed::Resize { columns: now.columns, rows: now.rows }) {
            return;
        }
    }
}

impl Write for Relay<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.raw.is_some() {
            let last = |code: &str| bytes.windows(code.len()).rposition(|window| window == code.as_bytes());
            let (entered, left) = (last(AnsiEncoder::ENTER), last(AnsiEncoder::LEAVE));
            self.is_full_screen = if entered == left { self.is_full_screen } else { entered > left };
        }
        self.out.write_all(bytes).map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}

/// A signal or a dead server can end a game before it has given the screen back.
impl Drop for Relay<'_> {
    fn drop(&mut self) {
        if self.is_full_screen {
            _ = self.out.write_all(AnsiEncoder::LEAVE.as_bytes()).and_then(|()| self.out.flush());
        }
    }
}

/// Reads a line without showing it. Returns None if it is cancelled, or the input has ended.
pub fn ask_secret(prompt: &str) -> io::Result<Option<String>> {
    if !io::stdin().is_terminal() {
        return super::read_line();
    }
    match rpassword::prompt_password(prompt) {
        Err(error) if error.kind() == io::ErrorKind::UnexpectedEof => Ok(None),
        read => read.map(Some),
    }
}
