//! Text for clients that do not know UTF-8.

use text::CodePage;
use world::Encoding;

pub(crate) fn encode(text: String, encoding: Encoding) -> Vec<u8> {
    if encoding == Encoding::Utf8 || text.is_ascii() {
        return text.into_bytes();
    }
    // Text has been laid out by now, so a replacement must be one character.
    let nearest = |character| deunicode::deunicode_char(character).filter(|_| !is_wide(character))?.chars().next();
    let has = |character: char| character.is_ascii() || encoding == Encoding::Latin1 && u8::try_from(character).is_ok();
    let known =
        text.chars().map(|character| if has(character) { character } else { nearest(character).unwrap_or('?') });
    encoding_rs::mem::encode_latin1_lossy(&known.collect::<String>()).into()
}

fn is_wide(character: char) -> bool {
    text::width(character.encode_utf8(&mut [0; 4])) > 1
}

pub(crate) fn decode(bytes: &[u8], encoding: Encoding) -> String {
    match encoding {
        Encoding::Latin1 => CodePage::Windows1252.decode(bytes),
        Encoding::Utf8 | Encoding::Ascii => text::decode(bytes, CodePage::Windows1252),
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
        assert_eq!(encode("“Väinö” ÿ 日 Łódź ─│".into(), Encoding::Ascii), b"\"Vaino\" y ? Lodz -|");
        assert_eq!(decode(b"V\xe4in\xf6", Encoding::Utf8), "Väinö");
    }
}
