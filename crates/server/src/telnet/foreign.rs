//! Recognising another protocol at the telnet port.
//!
//! Any web page can make a browser send a request to this port, with lines of the page's choosing in it. Those lines
//! would come from the player's own machine or network, so a connection that starts like one is closed unread.

use serde::{Deserialize, Serialize};

const LONGEST_KEPT: usize = 512;

/// Watches the first line of a connection. By default it has seen that already, as after an upgrade.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct FirstLine(Option<Vec<u8>>);

impl FirstLine {
    pub fn watch() -> FirstLine {
        FirstLine(Some(Vec::new()))
    }

    /// Takes the next byte of data, and returns whether the client is now known to speak another protocol.
    #[inline]
    pub fn is_foreign_with(&mut self, byte: u8) -> bool {
        self.0.is_some() && self.add(byte)
    }

    fn add(&mut self, byte: u8) -> bool {
        let Some(line) = &mut self.0 else { return false };
        match byte {
            b'\r' | b'\n' if line.iter().all(u8::is_ascii_whitespace) => line.push(b'\n'),
            // Telnet may send a line end as CR NUL.
            0 if line.last() == Some(&b'\n') => {}
            b'\r' | b'\n' => return self.0.take().is_some_and(|line| ends_like_a_request(&line)),
            _ if line.is_empty() && starts_a_binary_protocol(byte) => return true,
            _ => line.push(byte),
        }
        let is_foreign = starts_like_a_request(line.trim_ascii_start());
        if line.len() > LONGEST_KEPT {
            self.0 = None;
        }
        is_foreign
    }
}

/// A TLS record starts with 22. What browsers send for calls (STUN and TURN) starts with a small type or length.
fn starts_a_binary_protocol(first: u8) -> bool {
    matches!(first, 0..=2 | 22)
}

/// Looks for `POST /`, `OPTIONS *` and their like, without waiting for the end of a line that may be very long.
fn starts_like_a_request(line: &[u8]) -> bool {
    let mut words = line.split(|byte| *byte == b' ');
    let (method, target) = (words.next().unwrap_or_default(), words.next().unwrap_or_default());
    let is_address = matches!(target.first(), Some(b'/' | b'*')) || target.windows(3).any(|part| part == b"://");
    line.starts_with(b"SSH-2.0-") || !method.is_empty() && is_address
}

fn ends_like_a_request(line: &[u8]) -> bool {
    let version = line.trim_ascii().rsplit(|byte| *byte == b' ').next().unwrap_or_default();
    [&b"HTTP/"[..], b"RTSP/", b"SIP/"].iter().any(|protocol| version.starts_with(protocol))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn is_foreign(bytes: &[u8]) -> bool {
        let mut first_line = FirstLine::watch();
        bytes.iter().any(|byte| first_line.is_foreign_with(*byte))
    }

    #[test]
    fn other_protocols_are_known_by_their_first_line() {
        let requests =
            "POST /|\r\nget /a|OPTIONS *|PRI * HTTP/2.0|GET http://a|CONNECT a:1 HTTP/1.1\r|SSH-2.0-x|\x16|\0\x03";
        for request in requests.split('|') {
            assert!(is_foreign(request.as_bytes()), "{request:?}");
        }
    }

    #[test]
    fn nothing_that_a_player_types_is_taken_for_one() {
        for typed in ["CONNECT aino /a*b://c\r\n", "\r\0\r\0post\r\0", "\x1b[Anew\r\n", "aino\r\nGET / HTTP/1.1\r\n"] {
            assert!(!is_foreign(typed.as_bytes()), "{typed:?}");
        }
    }
}
