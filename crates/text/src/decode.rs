//! Bytes into text: one rule for the formats from before Unicode, and one for all others.

use encoding_rs::{DecoderResult, Encoding, UTF_8, WINDOWS_1252};
use oem_cp::code_table::{DECODING_TABLE_CP437, DECODING_TABLE_CP850};

/// DOS ended a text with it, and left rubbish after it.
const CTRL_Z: u8 = 0x1a;

/// What the bytes of an old format mean when they are not UTF-8.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CodePage {
    Latin1,
    Windows1252,
    Cp437,
}

impl CodePage {
    pub fn decode(self, bytes: &[u8]) -> String {
        match self {
            CodePage::Latin1 => encoding_rs::mem::decode_latin1(bytes).into(),
            CodePage::Windows1252 => WINDOWS_1252.decode_without_bom_handling(bytes).0.into(),
            CodePage::Cp437 => oem_cp::decode_string_complete_table(bytes, &DECODING_TABLE_CP437),
        }
    }
}

/// For the formats from before Unicode: what is not UTF-8 is in the format's code page, unless a byte-order mark says
/// that it is UTF-16. The text ends at a Ctrl-Z.
pub fn decode(bytes: &[u8], code_page: CodePage) -> String {
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or((UTF_8, 0));
    if encoding != UTF_8 {
        let text = encoding.decode_without_bom_handling(&bytes[mark..]).0;
        return text.split(char::from(CTRL_Z)).next().unwrap_or_default().into();
    }
    let bytes = bytes[mark..].split(|byte| *byte == CTRL_Z).next().unwrap_or_default();
    str::from_utf8(bytes).map_or_else(|_| code_page.decode(bytes), str::to_owned)
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}; save the file as UTF-8")]
pub struct NotUnicode {
    pub line: usize,
    pub cause: String,
}

/// For TOML, JSON, keys and certificates: UTF-8, or what a byte-order mark says.
pub fn decode_unicode(bytes: &[u8]) -> Result<String, NotUnicode> {
    decode_strictly(bytes, UTF_8)
}

/// An encoding that a user has named, such as `windows-1252`, `macintosh` or `cp437`.
#[derive(Clone, Copy, Debug)]
pub enum NamedEncoding {
    Standard(&'static Encoding),
    Dos(&'static [char; 128]),
}

impl std::str::FromStr for NamedEncoding {
    type Err = String;

    fn from_str(name: &str) -> Result<NamedEncoding, String> {
        match name.to_lowercase().replace(['-', '_', ' '], "").as_str() {
            "cp437" => Ok(NamedEncoding::Dos(&DECODING_TABLE_CP437)),
            "cp850" => Ok(NamedEncoding::Dos(&DECODING_TABLE_CP850)),
            "macroman" => Ok(NamedEncoding::Standard(encoding_rs::MACINTOSH)),
            _ => Encoding::for_label_no_replacement(name.as_bytes()).map(NamedEncoding::Standard).ok_or_else(|| {
                let name = crate::printable(crate::cut(name, 40));
                format!("there is no encoding called {name}; try windows-1252, macintosh, cp850 or utf-16le")
            }),
        }
    }
}

/// Reads what a byte-order mark says, or else the named encoding, or else UTF-8. It never guesses.
pub fn decode_as(bytes: &[u8], encoding: Option<NamedEncoding>) -> Result<String, NotUnicode> {
    match encoding.filter(|_| Encoding::for_bom(bytes).is_none()) {
        Some(NamedEncoding::Dos(table)) => Ok(oem_cp::decode_string_complete_table(bytes, table)),
        Some(NamedEncoding::Standard(encoding)) => decode_strictly(bytes, encoding),
        None => decode_strictly(bytes, UTF_8),
    }
}

fn decode_strictly(bytes: &[u8], encoding: &'static Encoding) -> Result<String, NotUnicode> {
    let mut decoder = encoding.new_decoder();
    let mut text = String::with_capacity(decoder.max_utf8_buffer_length_without_replacement(bytes.len()).unwrap_or(0));
    let (result, _) = decoder.decode_to_string_without_replacement(bytes, &mut text, true);
    let (offset, cause) = match text.find('\0') {
        Some(offset) => (offset, "it has a zero byte, as UTF-16 without a byte-order mark does".into()),
        None if result == DecoderResult::InputEmpty => {
            text.shrink_to_fit();
            return Ok(text);
        }
        None => (text.len(), format!("it is not {}", decoder.encoding().name())),
    };
    Err(NotUnicode { line: lines(&format!("{}.", &text[..offset])).count(), cause })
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

    fn utf16(text: &str, order: fn(u16) -> [u8; 2]) -> Vec<u8> {
        text.encode_utf16().flat_map(order).collect()
    }

    #[test]
    fn a_modern_format_is_unicode_or_an_error_with_its_line() {
        let marked = "\u{feff}a\nsää";
        for bytes in ["a\nsää".into(), marked.into(), utf16(marked, u16::to_le_bytes), utf16(marked, u16::to_be_bytes)]
        {
            assert_eq!(decode_unicode(&bytes).unwrap(), "a\nsää");
        }
        let fault = |bytes: &[u8]| decode_unicode(bytes).unwrap_err().to_string();
        assert_eq!(fault(b"a\r\ns\xe4\xe4"), "line 2: it is not UTF-8; save the file as UTF-8");
        assert!(fault(&utf16("a\nsää", u16::to_le_bytes)).contains("UTF-16 without a byte-order mark"));
        assert!(fault(b"\xff\xfea\0b").starts_with("line 1: it is not UTF-16LE"));
    }

    #[test]
    fn every_way_of_saving_an_old_format_reads_the_same() {
        let saved = [
            "sää on".as_bytes().to_vec(),
            "\u{feff}sää on".as_bytes().to_vec(),
            b"s\xe4\xe4 on\x1a\x1a".to_vec(),
            b"s\xc3\xa4\xc3\xa4 on\x1a\xff".to_vec(),
            utf16("\u{feff}sää on\x1a", u16::to_le_bytes),
            utf16("\u{feff}sää on", u16::to_be_bytes),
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
