//! A terminal's bytes as keys.

use crate::{Key, Millis};

const ESC: u8 = 0x1b;
const ESCAPE_TIMEOUT: Millis = 50;
/// No key has a longer sequence. The rest of one that goes on is skipped without being kept.
const LONGEST_SEQUENCE: usize = 20;

/// Decodes UTF-8 and the escape sequences of xterm, VT220, rxvt and the Linux console, however they are split.
#[derive(Debug, Default, serde::Serialize, serde::Deserialize)]
pub struct KeyDecoder {
    pending: Vec<u8>,
    #[serde(skip)]
    last_byte_at: Millis,
    after_return: bool,
}

enum Decoded {
    Key(Key),
    Incomplete,
    Unknown,
}

impl KeyDecoder {
    pub fn feed(&mut self, bytes: &[u8], now: Millis) -> Vec<Key> {
        let mut keys: Vec<Key> = self.tick(now).into_iter().collect();
        self.last_byte_at = now;
        for &byte in bytes {
            // CR LF and telnet's CR NUL are one Enter.
            if std::mem::replace(&mut self.after_return, byte == b'\r') && matches!(byte, b'\n' | 0) {
                continue;
            }
            if !self.continues(byte) {
                keys.extend(self.abandon());
            }
            self.pending.truncate(LONGEST_SEQUENCE);
            self.pending.push(byte);
            match decode(&self.pending) {
                Decoded::Incomplete => continue,
                Decoded::Key(key) => keys.push(key),
                Decoded::Unknown => {}
            }
            self.pending.clear();
        }
        keys
    }

    /// When [`KeyDecoder::tick`] is due: an Esc is a key of its own once nothing has followed it for 50 ms.
    pub fn wake_at(&self) -> Option<Millis> {
        (self.pending == [ESC]).then_some(self.last_byte_at + ESCAPE_TIMEOUT)
    }

    pub fn tick(&mut self, now: Millis) -> Option<Key> {
        self.wake_at().filter(|due| *due <= now).and_then(|_| self.abandon())
    }

    fn continues(&self, byte: u8) -> bool {
        match self.pending[..] {
            [] => true,
            [ESC] => matches!(byte, b'[' | b'O'),
            [ESC, b'[', b'M', ..] => true,
            [ESC, ..] => (b' '..=b'~').contains(&byte),
            _ => byte & 0xc0 == 0x80,
        }
    }

    fn abandon(&mut self) -> Option<Key> {
        (std::mem::take(&mut self.pending) == [ESC]).then_some(Key::Esc)
    }
}

fn decode(bytes: &[u8]) -> Decoded {
    let key = match *bytes {
        // A terminal that lacks the newer mouse reports sends three raw bytes: the button, the column and the row.
        [ESC, b'[', b'M', b' ', column @ 33..=255, row @ 33..=255] => {
            Some(Key::Click { column: (column - 33).into(), row: (row - 33).into() })
        }
        [ESC, b'[', b'M', _, _, _] => None,
        [ESC, b'[', b'M', ..] => return Decoded::Incomplete,
        [ESC, b'[', b'<', ref parameters @ .., b'M'] => clicked(parameters),
        [ESC] | [ESC, _] | [ESC, b'[', b'['] | [ESC, .., b' '..=b'?'] => return Decoded::Incomplete,
        [ESC, b'[', b'[', letter @ b'A'..=b'E'] => Some(Key::F(letter - b'A' + 1)),
        [ESC, b'[', ref parameters @ .., b'~'] => numbered(parameters),
        [ESC, b'O', b'M'] => Some(Key::Enter),
        [ESC, b'O', keypad @ b'p'..=b'y'] => Some(Key::Char(char::from(keypad - b'p' + b'0'))),
        [ESC, .., letter] => lettered(letter),
        [b'\r' | b'\n'] => Some(Key::Enter),
        [b'\t'] => Some(Key::Tab),
        [0x08 | 0x7f] => Some(Key::Backspace),
        [control @ 1..=26] => Some(Key::Ctrl(char::from(control - 1 + b'a'))),
        _ => match str::from_utf8(bytes) {
            Ok(text) => text.chars().find(|character| text::is_printable(*character)).map(Key::Char),
            Err(error) if error.error_len().is_none() => return Decoded::Incomplete,
            Err(_) => None,
        },
    };
    key.map_or(Decoded::Unknown, Decoded::Key)
}

/// The left button going down, or the wheel, which a terminal no longer turns into arrows by itself.
fn clicked(parameters: &[u8]) -> Option<Key> {
    let numbers: Option<Vec<u16>> =
        str::from_utf8(parameters).ok()?.split(';').map(|number| number.parse().ok()).collect();
    match numbers?[..] {
        [0, column @ (1..), row @ (1..)] => Some(Key::Click { column: column - 1, row: row - 1 }),
        [64, ..] => Some(Key::Up),
        [65, ..] => Some(Key::Down),
        _ => None,
    }
}

fn lettered(letter: u8) -> Option<Key> {
    Some(match letter {
        b'A' => Key::Up,
        b'B' => Key::Down,
        b'C' => Key::Right,
        b'D' => Key::Left,
        b'H' => Key::Home,
        b'F' => Key::End,
        b'Z' => Key::BackTab,
        b'P'..=b'S' => Key::F(letter - b'P' + 1),
        _ => return None,
    })
}

fn numbered(parameters: &[u8]) -> Option<Key> {
    let number: u8 = str::from_utf8(parameters).ok()?.split(';').next()?.parse().ok()?;
    Some(match number {
        1 | 7 => Key::Home,
        3 => Key::Delete,
        4 | 8 => Key::End,
        5 => Key::PageUp,
        6 => Key::PageDown,
        11..=15 => Key::F(number - 10),
        17..=21 => Key::F(number - 11),
        23 | 24 => Key::F(number - 12),
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_split_gives_the_same_keys() {
        let bytes = "aä😀\r\n\r\0\n\x1b[A\x1bOB\x1b[1;5C\x1bOS\x1b[15~\x1b[[B\x1b[Z\x1b[200~\x7f\x03\x1b\x1b[6~\x1bq";
        let expected = "a ä 😀 Enter Enter Enter ArrowUp ArrowDown ArrowRight F4 F5 F2 Shift+Tab Backspace Ctrl+c \
                        Escape PageDown Escape q";
        for size in 1..=bytes.len() {
            let mut decoder = KeyDecoder::default();
            let keys = bytes.as_bytes().chunks(size).flat_map(|chunk| decoder.feed(chunk, 0));
            assert_eq!(keys.map(String::from).collect::<Vec<_>>().join(" "), expected);
        }
    }

    #[test]
    fn the_mouse_gives_clicks_and_no_stray_keys() {
        let keys = KeyDecoder::default()
            .feed(b"\x1b[<0;41;13M\x1b[<0;41;13m\x1b[<2;1;1M\x1b[<65;1;1M\x1b[M q\xe1\x1b[M#qq", 0);
        assert_eq!(keys, [Key::Click { column: 40, row: 12 }, Key::Down, Key::Click { column: 80, row: 192 }]);
    }

    #[test]
    fn a_lone_escape_waits_fifty_milliseconds() {
        let mut decoder = KeyDecoder::default();
        assert_eq!(decoder.feed(b"\x1b", 1000), []);
        assert_eq!((decoder.wake_at(), decoder.tick(1049)), (Some(1050), None));
        assert_eq!((decoder.tick(1050), decoder.wake_at()), (Some(Key::Esc), None));
    }

    #[test]
    fn rubbish_is_skipped_without_piling_up() {
        let mut decoder = KeyDecoder::default();
        assert_eq!(decoder.feed(&[b"\xff\xc3x\x1b[".as_slice(), &[b'1'; 5000]].concat(), 0), [Key::Char('x')]);
        assert!(decoder.pending.len() <= LONGEST_SEQUENCE + 1);
        assert_eq!(decoder.feed(b"~y", 0), [Key::Char('y')]);
    }
}
