//! Files as people really save them.

use oem_cp::code_table::DECODING_TABLE_CP437;

/// What bytes mean when they are neither UTF-8 nor UTF-16.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CodePage {
    Latin1,
    Windows1252,
    Cp437,
}

/// Bytes 128 to 159 of Windows-1252. The five that it leaves unassigned keep their Latin-1 meaning.
const WINDOWS_EXTRAS: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";

impl CodePage {
    pub fn decode(self, bytes: &[u8]) -> String {
        let extras: Vec<char> = WINDOWS_EXTRAS.chars().collect();
        let character = |byte: &u8| match (self, *byte) {
            (CodePage::Cp437, 128..) => DECODING_TABLE_CP437[usize::from(byte - 128)],
            (CodePage::Windows1252, 128..160) => extras[usize::from(byte - 128)],
            _ => char::from(*byte),
        };
        bytes.iter().map(character).collect()
    }
}

/// Reads UTF-8 or UTF-16, with or without a byte-order mark, or else `fallback`. The text ends at a Ctrl-Z.
pub fn decode(bytes: &[u8], fallback: CodePage) -> String {
    let mut text = match utf16_order(bytes) {
        Some(unit) => {
            let units = bytes.chunks_exact(2).map(|pair| unit([pair[0], pair[1]]));
            char::decode_utf16(units).map(|decoded| decoded.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
        }
        None => {
            let bytes = bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(bytes);
            // DOS left rubbish after the mark, which must not decide the encoding.
            let bytes = bytes.split(|byte| *byte == 0x1a).next().unwrap_or_default();
            str::from_utf8(bytes).map_or_else(|_| fallback.decode(bytes), str::to_owned)
        }
    };
    text.truncate(text.find('\x1a').unwrap_or(text.len()));
    text.drain(..text.len() - text.trim_start_matches('\u{feff}').len());
    text
}

/// Without a mark, UTF-16 shows in the zero that pads each Latin letter.
fn utf16_order(bytes: &[u8]) -> Option<fn([u8; 2]) -> u16> {
    let sample = &bytes[..bytes.len().min(256)];
    let zeros = |offset| sample.chunks_exact(2).filter(|pair| pair[offset] == 0).count();
    let padded = |offset: usize| zeros(offset) * 4 > sample.len() && zeros(1 - offset) == 0;
    match bytes {
        [0xff, 0xfe, ..] => Some(u16::from_le_bytes),
        [0xfe, 0xff, ..] => Some(u16::from_be_bytes),
        _ if padded(1) => Some(u16::from_le_bytes),
        _ if padded(0) => Some(u16::from_be_bytes),
        _ => None,
    }
}

/// The lines of a text, whether LF, CR LF, LF CR, CR or a twice-converted CR CR LF ends them.
pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    let mut rest = text;
    std::iter::from_fn(move || {
        if rest.is_empty() {
            return None;
        }
        let (line, tail) = rest.split_at(rest.find(['\r', '\n']).unwrap_or(rest.len()));
        let ending = match tail.as_bytes() {
            [b'\r', b'\r', b'\n', ..] => 3,
            [b'\n', b'\r', b'\n', third, ..] if *third != b'\r' => 1,
            [b'\r', b'\n', ..] | [b'\n', b'\r', ..] => 2,
            [] => 0,
            _ => 1,
        };
        rest = &tail[ending..];
        Some(line)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_way_of_saving_reads_the_same() {
        let utf16 = |text: &str, order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect::<Vec<u8>>();
        let saved = [
            "sää on".as_bytes().to_vec(),
            "\u{feff}sää on".as_bytes().to_vec(),
            b"s\xe4\xe4 on\x1a\x1a".to_vec(),
            b"s\xc3\xa4\xc3\xa4 on\x1a\xff".to_vec(),
            utf16("\u{feff}sää on\x1a", u16::to_le_bytes),
            utf16("\u{feff}sää on", u16::to_be_bytes),
            utf16("sää on", u16::to_le_bytes),
            utf16("sää on", u16::to_be_bytes),
        ];
        for bytes in saved {
            assert_eq!(decode(&bytes, CodePage::Latin1), "sää on", "{bytes:?}");
        }
        assert_eq!(decode(b"\x84\x9f", CodePage::Cp437), "äƒ");
        assert_eq!(decode(b"\x93\x9f\xe4", CodePage::Windows1252), "“Ÿä");
    }

    #[test]
    fn every_line_end_counts_once() {
        for end in ["\n", "\r\n", "\r", "\n\r", "\r\r\n"] {
            let text = ["a", "", "b", ""].join(end);
            assert_eq!(lines(&text).collect::<Vec<_>>(), ["a", "", "b"], "{end:?}");
        }
    }
}
