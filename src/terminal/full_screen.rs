//! Screen mode: raw keys in, differences out, and the terminal restored however the game ends.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind};
use door::{AnsiEncoder, Input, Key, Screen};
use signal_hook::consts::TERM_SIGNALS;

use super::{Host, size, variable};

/// How long a signal may wait to be noticed, in milliseconds.
const LONGEST_WAIT: u64 = 100;

pub(super) fn run(host: &mut Host) -> io::Result<()> {
    let parting = {
        let _raw = RawScreen::enter()?;
        play(host)?
    };
    io::stdout().write_all(parting.as_bytes())
}

/// Returns the door's parting words.
fn play(host: &mut Host) -> io::Result<String> {
    let true_colour = variable("COLORTERM").is_some_and(|depth| depth == "truecolor" || depth == "24bit");
    let mut encoder = AnsiEncoder::new(true_colour);
    let (mut input, mut window) = (Input::Start, size());
    loop {
        if let Input::Resize(resized) = input {
            window = resized;
            encoder.forget();
        }
        if let (parting, true) = host.send(input)? {
            return Ok(parting);
        }
        io::stdout().write_all(encoder.encode(Screen::of(host.door.as_ref(), window)).as_bytes())?;
        io::stdout().flush()?;
        let Some(next) = next_input(host)? else { return Ok(String::new()) };
        input = next;
    }
}

/// Returns None once a signal has asked the program to end.
fn next_input(host: &Host) -> io::Result<Option<Input>> {
    while EXITS.signal.load(Ordering::SeqCst) == 0 {
        let wait = host.door.wake_at().map_or(LONGEST_WAIT, |due| due.saturating_sub(host.now()).min(LONGEST_WAIT));
        if wait == 0 {
            return Ok(Some(Input::Tick));
        }
        let input = match event::poll(Duration::from_millis(wait))?.then(event::read).transpose()? {
            Some(Event::Key(event)) if event.kind != KeyEventKind::Release => match key(event) {
                Some(Key::Ctrl('l')) => Some(Input::Resize(size())),
                key => key.map(Input::Key),
            },
            Some(Event::Mouse(mouse)) => match mouse.kind {
                MouseEventKind::Down(MouseButton::Left) => {
                    Some(Input::Key(Key::Click { column: mouse.column, row: mouse.row }))
                }
                MouseEventKind::ScrollUp => Some(Input::Key(Key::Up)),
                MouseEventKind::ScrollDown => Some(Input::Key(Key::Down)),
                _ => None,
            },
            Some(Event::Resize(..)) => Some(Input::Resize(size())),
            _ => None,
        };
        if input.is_some() {
            return Ok(input);
        }
    }
    Ok(None)
}

fn key(event: KeyEvent) -> Option<Key> {
    Some(match event.code {
        KeyCode::Char(letter) if event.modifiers == KeyModifiers::CONTROL => match letter {
            'j' => Key::Enter,
            'h' => Key::Backspace,
            _ => Key::Ctrl(letter),
        },
        KeyCode::Char(character) => Key::Char(character),
        KeyCode::F(number) => Key::F(number),
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Esc,
        KeyCode::Tab => Key::Tab,
        KeyCode::BackTab => Key::BackTab,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Delete => Key::Delete,
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        _ => return None,
    })
}

/// Handlers cannot be taken off again, so they are set once and do as usual whenever the terminal is normal.
static EXITS: LazyLock<Exits> = LazyLock::new(|| {
    let exits = Exits { normal: Arc::new(AtomicBool::new(true)), signal: Arc::default() };
    for signal in TERM_SIGNALS {
        // Without a handler the game still works; it only cannot tidy up after that signal.
        _ = signal_hook::flag::register_conditional_default(*signal, exits.normal.clone());
        _ = signal_hook::flag::register_usize(*signal, exits.signal.clone(), *signal as usize);
    }
    // Restoring before the message is printed keeps it from vanishing with the alternate screen.
    let usual = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        restore();
        usual(panic);
    }));
    exits
});

struct Exits {
    normal: Arc<AtomicBool>,
    /// The signal that came during a game, or 0.
    signal: Arc<AtomicUsize>,
}

struct RawScreen;

impl RawScreen {
    fn enter() -> io::Result<RawScreen> {
        // Asking is what turns escape sequences on in a Windows console.
        #[cfg(windows)]
        crossterm::ansi_support::supports_ansi();
        EXITS.normal.store(false, Ordering::SeqCst);
        let raw = RawScreen;
        crossterm::terminal::enable_raw_mode()?;
        io::stdout().write_all(AnsiEncoder::ENTER.as_bytes())?;
        Ok(raw)
    }
}

impl Drop for RawScreen {
    fn drop(&mut self) {
        restore();
        if let signal @ 1.. = EXITS.signal.load(Ordering::SeqCst) {
            _ = signal_hook::low_level::emulate_default_handler(signal as i32);
        }
    }
}

fn restore() {
    if !EXITS.normal.swap(true, Ordering::SeqCst) {
        _ = io::stdout().write_all(AnsiEncoder::LEAVE.as_bytes()).and_then(|()| io::stdout().flush());
        _ = crossterm::terminal::disable_raw_mode();
    }
}
