//! Splits Luau source into tokens, exactly where Luau's own lexer would.

use std::ops::Range;

use text::diagnostic::Problem;

use crate::limits::MAX_TOKENS;

/// The helpers' names start with this, so a script's may not.
const RESERVED_PREFIX: &str = "__gh_";
const SYMBOLS: [&str; 18] =
    ["...", "..=", "//=", "..", "//", "==", "~=", "<=", ">=", "+=", "-=", "*=", "/=", "%=", "^=", "->", "::", "@["];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
    Name,
    /// A keyword or a symbol.
    Fixed,
    Number,
    Text,
    /// Of a text in backquotes: the piece before its first value, between two, and after the last.
    TextStart,
    TextMiddle,
    TextEnd,
    End,
}

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub class: Class,
    pub text: &'a str,
    pub start: usize,
}

impl Token<'_> {
    pub fn end(&self) -> usize {
        self.start + self.text.len()
    }

    pub fn span(&self) -> Range<usize> {
        self.start..self.end()
    }
}

pub fn tokens(source: &str) -> Result<Vec<Token<'_>>, Problem> {
    let mut tokens = Vec::with_capacity(source.len() / 4);
    // For each open brace, whether it is in a text in backquotes.
    let mut braces = Vec::new();
    let mut start = 0;
    while let Some(first) = source[start..].chars().next() {
        let rest = &source[start..];
        let problem = |length: usize, message: &str| Problem { span: start..start + length, message: message.into() };
        let unclosed = || problem(1, "this text is never closed");
        let (class, length) = match first {
            ' ' | '\t'..='\r' => (None, 1),
            '-' if rest.starts_with("--") => match long_bracket(&rest[2..]) {
                Some(length) => (None, 2 + length.ok_or_else(|| problem(2, "this comment is never closed"))?),
                None => (None, rest.find('\n').unwrap_or(rest.len())),
            },
            '[' if long_bracket(rest).is_some() => {
                (Some(Class::Text), long_bracket(rest).flatten().ok_or_else(unclosed)?)
            }
            '"' | '\'' => (Some(Class::Text), quoted(rest, &[first as u8]).ok_or_else(unclosed)?),
            '`' | '}' if first == '`' || braces.pop() == Some(true) => {
                let length = quoted(rest, b"`{").ok_or_else(unclosed)?;
                let goes_on = rest[..length].ends_with('{');
                braces.extend(goes_on.then_some(true));
                let classes =
                    if first == '`' { [Class::Text, Class::TextStart] } else { [Class::TextEnd, Class::TextMiddle] };
                (Some(classes[usize::from(goes_on)]), length)
            }
            _ if rest.strip_prefix('.').unwrap_or(rest).starts_with(|digit: char| digit.is_ascii_digit()) => {
                (Some(Class::Number), number(rest))
            }
            'a'..='z' | 'A'..='Z' | '_' => match &rest[..word(rest)] {
                name if name.starts_with(RESERVED_PREFIX) => return Err(problem(name.len(), "this name is reserved")),
                name => (Some(if is_keyword(name) { Class::Fixed } else { Class::Name }), name.len()),
            },
            '“' | '”' | '‘' | '’' => {
                return Err(problem(3, "this quote is curly; Lua needs straight ones: \" or '"));
            }
            '!' if rest.starts_with("!=") => return Err(problem(2, "`is not equal` is written `~=` in Lua")),
            _ if first.is_ascii_punctuation() => {
                let length = SYMBOLS.iter().find(|symbol| rest.starts_with(**symbol)).map_or(1, |symbol| symbol.len());
                braces.extend((first == '{').then_some(false));
                (Some(Class::Fixed), length)
            }
            _ => {
                let message = format!("U+{:04X} can stand only in a text or a comment; names use a to z", first as u32);
                return Err(problem(first.len_utf8(), &message));
            }
        };
        tokens.extend(class.map(|class| Token { class, text: &rest[..length], start }));
        if tokens.len() > MAX_TOKENS {
            let message = format!("a script holds at most {MAX_TOKENS} words and signs; move a part into a library");
            return Err(problem(length, &message));
        }
        start += length;
    }
    tokens.push(Token { class: Class::End, text: "", start: source.trim_end().len() });
    Ok(tokens)
}

#[rustfmt::skip]
pub fn is_keyword(word: &str) -> bool {
    matches!(word, "and" | "break" | "do" | "else" | "elseif" | "end" | "false" | "for" | "function" | "if" | "in"
        | "local" | "nil" | "not" | "or" | "repeat" | "return" | "then" | "true" | "until" | "while")
}

fn word(text: &str) -> usize {
    text.bytes().take_while(|byte| byte.is_ascii_alphanumeric() || *byte == b'_').count()
}

fn number(text: &str) -> usize {
    let mut length = text.bytes().take_while(|byte| matches!(byte, b'0'..=b'9' | b'.' | b'_')).count();
    if let [b'e' | b'E', b'+' | b'-', ..] = text.as_bytes()[length..] {
        length += 2;
    }
    length + word(&text[length..])
}

/// If the text starts with `[[` or `[==[`: its length up to the matching end, if there is one.
fn long_bracket(text: &str) -> Option<Option<usize>> {
    let level = text.strip_prefix('[')?.bytes().take_while(|byte| *byte == b'=').count();
    let inside = text[1 + level..].strip_prefix('[')?;
    let closer = format!("]{}]", "=".repeat(level));
    Some(inside.find(&closer).map(|length| length + 2 * closer.len()))
}

/// The length up to and with the first of `ends` that is not escaped, if that comes before the line ends.
fn quoted(text: &str, ends: &[u8]) -> Option<usize> {
    let mut at = 1;
    loop {
        at += match &text.as_bytes()[at..] {
            [] | [b'\n', ..] | [b'\\'] => return None,
            [b'\\', b'u', b'{', ..] => 3,
            [b'\\', b'z', rest @ ..] => 2 + rest.iter().take_while(|byte| matches!(byte, b' ' | b'\t'..=b'\r')).count(),
            [b'\\', ..] => 2,
            [byte, ..] if ends.contains(byte) => return Some(at + 1),
            _ => 1,
        };
    }
}
