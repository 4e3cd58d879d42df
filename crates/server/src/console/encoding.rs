//! Text for clients that do not know UTF-8.

use text::CodePage;
use world::Encoding;

/// The plain letter for each character from À to ÿ.
const UNACCENTED: &[u8; 64] = b"AAAAAAACEEEEIIIIDNOOOOOxOUUUUYTsaaaaaaaceeeeiiiidnooooo/ouuuuyty";

pub(crate) fn encode(text: String, encoding: Encoding) -> Vec<u8> {
    if encoding == Encoding::Utf8 || text.is_ascii() {
        return text.into_bytes();
    }
    let byte = |character: char| match character {
        '\0'..='\x7f' => character as u8,
        '\u{a0}'..='ÿ' if encoding == Encoding::Latin1 => character as u8,
        'À'..='ÿ' => UNACCENTED[character as usize - 'À' as usize],
        '‘' | '’' => b'\'',
        '“' | '”' => b'"',
        '–' | '—' | '─' => b'-',
        '│' => b'|',
        '…' | '·' => b'.',
        '\u{a0}' => b' ',
        _ => b'?',
    };
    text.chars().map(byte).collect()
}

/// What is not UTF-8 is taken for the Latin-1 of a client that never said so.
pub(crate) fn decode(bytes: &[u8], encoding: Encoding) -> String {
    match str::from_utf8(bytes) {
        Ok(text) if encoding != Encoding::Latin1 => text.trim_start_matches('\u{feff}').into(),
        _ => CodePage::Windows1252.decode(bytes),
    }
}

pub(crate) fn to_utf8(bytes: Vec<u8>, encoding: Encoding) -> Vec<u8> {
    if encoding == Encoding::Latin1 { decode(&bytes, encoding).into_bytes() } else { bytes }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_an_encoding_lacks_becomes_its_nearest_sign() {
        assert_eq!(encode("“Väinö” ÿ 日".into(), Encoding::Latin1), b"\"V\xe4in\xf6\" \xff ?");
        assert_eq!(encode("“Väinö” ÿ 日".into(), Encoding::Ascii), b"\"Vaino\" y ?");
        assert_eq!(decode(b"V\xe4in\xf6", Encoding::Utf8), "Väinö");
    }
}
