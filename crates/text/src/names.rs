//! Names and typed lines in any script: one form for what is typed in several ways, and telling look-alikes apart.

use std::borrow::Cow;
use std::sync::LazyLock;

use unicode_normalization::char::is_combining_mark;
use unicode_normalization::{UnicodeNormalization, is_nfc};
use unicode_security::general_security_profile::IdentifierType;
use unicode_security::{GeneralSecurityProfile, MixedScript, RestrictionLevel, RestrictionLevelDetection, skeleton};

/// Persian and the Indic scripts need these between letters, and nothing else does.
const JOINERS: [char; 2] = ['\u{200c}', '\u{200d}'];

/// Keyboards type each of these as one letter, and Unicode allows only its parts in identifiers: the vowel am of Thai and
/// Lao, Lao's two ligatures, Armenian's ew, Kazakh's letters with a high hamza, Dutch ij and Catalan's dotted l.
const LETTERS_OF_TWO_PARTS: [char; 13] = [
    '\u{e33}', '\u{eb3}', '\u{edc}', '\u{edd}', '\u{587}', '\u{675}', '\u{676}', '\u{677}', '\u{678}', '\u{132}',
    '\u{133}', '\u{13f}', '\u{140}',
];

/// Spells out each letter of two parts, so that a name is judged and compared alike however it was typed.
fn in_parts(name: &str) -> String {
    let mut spelled = String::new();
    for character in name.chars() {
        if LETTERS_OF_TWO_PARTS.contains(&character) {
            spelled.extend(character.nfkc())
        } else {
            spelled.push(character)
        }
    }
    spelled
}

/// Whether Unicode recommends the character for identifiers, or it is a letter or a mark that a living language uses.
fn is_in_modern_use(character: char) -> bool {
    let is_less_common =
        matches!(character.identifier_type(), Some(IdentifierType::Limited_Use | IdentifierType::Uncommon_Use));
    character.identifier_allowed() || (is_less_common && is_part_of_word(character))
}

/// With each letter and its accents as one character, where Unicode has one.
pub fn composed(text: &str) -> Cow<'_, str> {
    if text.is_ascii() || is_nfc(text) { text.into() } else { text.nfc().collect() }
}

/// As [`composed`], and with a no-break or ideographic space as an ordinary one.
pub fn as_command(line: &str) -> Cow<'_, str> {
    if line.is_ascii() { line.into() } else { composed(line).replace(char::is_whitespace, " ").into() }
}

/// The form in which names are compared.
pub fn folded(name: &str) -> String {
    // In lower case, İ would be an i with a second dot.
    if name.is_ascii() { name.to_ascii_lowercase() } else { composed(name).replace('İ', "i").to_lowercase() }
}

/// Returns a name in lower case, as someone would type it on a keyboard without its accents.
pub fn without_accents(name: &str) -> String {
    if name.is_ascii() {
        return name.to_ascii_lowercase();
    }
    let unmarked: String =
        folded(name).nfd().filter(|character| !('\u{300}'..='\u{36f}').contains(character)).collect();
    let plain = [('ø', "o"), ('ł', "l"), ('đ', "d"), ('ð', "d"), ('ı', "i"), ('ß', "ss"), ('æ', "ae"), ('œ', "oe")];
    plain.into_iter().fold(unmarked, |name, (letter, typed)| name.replace(letter, typed))
}

/// A letter, a digit, or a mark on one.
pub fn is_part_of_word(character: char) -> bool {
    character.is_alphanumeric() || is_combining_mark(character) || JOINERS.contains(&character)
}

/// Whether it has a letter, keeps to the characters of living languages and ASCII's signs, and mixes no
/// scripts within a word.
pub fn is_plainly_written(name: &str) -> bool {
    let name = in_parts(name);
    let characters: Vec<char> = name.chars().collect();
    let joins = |at: usize| {
        at > 0 && at + 1 < characters.len() && !characters[at - 1].is_ascii() && !characters[at + 1].is_ascii()
    };
    let fits = |(at, character): (usize, &char)| match character {
        _ if JOINERS.contains(character) => joins(at),
        _ => character.is_ascii() || is_in_modern_use(*character),
    };
    // The restriction level also lets Latin letters stand among Chinese, Japanese or Korean ones.
    let is_of_one_script = |word: &str| {
        let word = word.replace(JOINERS, "");
        word.as_str().is_single_script() || word.as_str().check_restriction_level(RestrictionLevel::HighlyRestrictive)
    };
    let mut words = name.split(|character| !is_part_of_word(character));
    name.contains(char::is_alphabetic) && characters.iter().enumerate().all(fits) && words.all(is_of_one_script)
}

/// What a name looks like, as it is written and in lower case.
pub struct Look([String; 2]);

impl Look {
    pub fn of(name: &str) -> Look {
        let seen: String = in_parts(name).chars().filter(|character| is_seen(*character)).collect();
        Look([skeleton(&seen).collect(), skeleton(&folded(&seen)).collect()])
    }

    /// Whether a reader could take one for the other. It is asked of every player, so ASCII takes a short cut.
    pub fn is_like(&self, other: &str) -> bool {
        static ASCII: LazyLock<Vec<String>> =
            LazyLock::new(|| (0..128u8).map(|byte| skeleton(&char::from(byte).to_string()).collect()).collect());
        if !other.is_ascii() {
            return self.0.iter().zip(Look::of(other).0).any(|(own, other)| *own == other);
        }
        let has = |look: &str, case: fn(u8) -> u8| {
            other.bytes().flat_map(|byte| ASCII[usize::from(case(byte))].bytes()).eq(look.bytes())
        };
        has(&self.0[0], |byte| byte) || has(&self.0[1], |byte| byte.to_ascii_lowercase())
    }
}

/// False for what takes no room on a screen, and is no accent.
fn is_seen(character: char) -> bool {
    let is_accent = is_combining_mark(character) && is_in_modern_use(character);
    is_accent || crate::width(character.encode_utf8(&mut [0; 4])) > 0
}

/// Whether anything of it shows.
pub fn is_visible(name: &str) -> bool {
    name.chars().any(|character| is_seen(character) && !character.is_whitespace() && character != '\u{2800}')
}
