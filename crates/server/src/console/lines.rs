//! Splits bytes into lines, for clients that do their own editing.

use crate::LONGEST_LINE;
use crate::session::request::Request;

const USUAL_LINE: usize = 64;

/// CR LF, CR NUL, a lone LF and a lone CR each end one line.
#[derive(Default, serde::Serialize, serde::Deserialize)]
pub(crate) struct LineReader {
    line: Vec<u8>,
    after_return: bool,
    is_skipping: bool,
}

impl LineReader {
    #[inline]
    pub fn push(&mut self, byte: u8, decode: impl FnOnce(&[u8]) -> String) -> Option<Request> {
        let after_return = std::mem::replace(&mut self.after_return, byte == b'\r');
        match byte {
            b'\n' | 0 if after_return => {}
            b'\r' | b'\n' => {
                let line = std::mem::take(&mut self.line);
                return (!std::mem::take(&mut self.is_skipping)).then(|| Request::Line(decode(&line)));
            }
            _ if self.is_skipping => {}
            // Some clients send each key, Backspace too.
            0x08 | 0x7f => while self.line.pop().is_some_and(|byte| byte & 0xc0 == 0x80) {},
            0x04 if self.line.is_empty() => return Some(Request::EndOfInput),
            _ if self.line.len() == LONGEST_LINE => {
                (self.line, self.is_skipping) = (Vec::new(), true);
                return Some(Request::TooLong);
            }
            _ => {
                self.line.reserve(USUAL_LINE.saturating_sub(self.line.len()));
                self.line.push(byte);
            }
        }
        None
    }

    pub fn is_empty(&self) -> bool {
        self.line.is_empty()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lines(bytes: &[u8]) -> Vec<String> {
        let mut reader = LineReader::default();
        let requests = bytes.iter().filter_map(|byte| reader.push(*byte, |line| String::from_utf8_lossy(line).into()));
        requests.map(|request| if let Request::Line(line) = request { line } else { "(other)".into() }).collect()
    }

    #[test]
    fn every_line_end_counts_once_and_a_long_line_is_skipped_whole() {
        assert_eq!(lines("a\r\nb\r\0c\nd\r\r\nxä\x7fy\n".as_bytes()), ["a", "b", "c", "d", "", "xy"]);
        let longest = "x".repeat(LONGEST_LINE);
        assert_eq!(lines(format!("{longest}\r\n{longest}quit\r\nnext\n").as_bytes()), [&longest, "(other)", "next"]);
    }
}
