//! The names of things that a script writes out, so that a checker can look them up without running it.

use crate::syntax::{Class, Token, tokens};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Named<'a> {
    Room(&'a str),
    Monster(&'a str),
    Object(&'a str),
    Library(&'a str),
    Picture(&'a str),
    Sound(&'a str),
    /// An exit of the room with the given name, or of `self` if there is no name.
    Exit {
        room: Option<&'a str>,
        name: &'a str,
    },
}

/// Finds the calls whose first argument is a plain text that must name something. Names that the script computes are
/// left out, as are methods that it defines itself.
pub fn named_in(source: &str) -> Vec<Named<'_>> {
    let tokens = tokens(source).unwrap_or_default();
    let defines = |method: &str| {
        let is_definition = |row: &[Token]| row[0].text == "function" && [":", "."].contains(&row[2].text);
        tokens.windows(4).any(|row| is_definition(row) && row[3].text == method)
            || tokens.windows(3).any(|row| [row[0].text, row[1].text, row[2].text] == [method, "=", "function"])
    };
    let own_methods: Vec<&str> = METHODS.into_iter().filter(|method| defines(method)).collect();
    let mut found = Vec::new();
    for (place, callee) in tokens.iter().enumerate().filter(|(_, token)| token.class == Class::Name) {
        let (before, after) = (&tokens[..place], &tokens[place + 1..]);
        let Some(name) = text_argument(after).filter(|_| !own_methods.contains(&callee.text)) else { continue };
        let named = match (before.split_last(), callee.text) {
            (Some((mark, receiver)), method) if mark.text == ":" => named_by_method(receiver, method, name),
            (Some((mark, _)), _) if mark.text == "." => None,
            (_, "require") => Some(Named::Library(name)),
            _ => None,
        };
        found.extend(named);
    }
    found
}

const METHODS: [&str; 13] =
    ["room", "move", "monster", "spawn", "has", "count", "give", "take", "create", "is", "exit", "show", "play"];

/// `receiver` holds the tokens up to the colon.
fn named_by_method<'a>(receiver: &[Token<'a>], method: &str, name: &'a str) -> Option<Named<'a>> {
    match method {
        "room" | "move" => Some(Named::Room(name)),
        "monster" | "spawn" => Some(Named::Monster(name)),
        "show" => Some(Named::Picture(name)),
        "play" => Some(Named::Sound(name)),
        "has" | "count" | "give" | "take" | "create" | "is" => Some(Named::Object(name)),
        "exit" => match receiver {
            [.., last] if last.text == "self" => Some(Named::Exit { room: None, name }),
            [.., method, open, room, close] if [method.text, open.text, close.text] == ["room", "(", ")"] => {
                Some(Named::Exit { room: Some(plain_text(room)?), name })
            }
            _ => None,
        },
        _ => None,
    }
}

/// The text in `("text")`, `("text", …)` or `"text"`.
fn text_argument<'a>(after_callee: &[Token<'a>]) -> Option<&'a str> {
    match after_callee {
        [open, text, next, ..] if open.text == "(" && [")", ","].contains(&next.text) => plain_text(text),
        [text, ..] => plain_text(text),
        [] => None,
    }
}

/// What stands between the quotes of a text that has no escapes.
fn plain_text<'a>(token: &Token<'a>) -> Option<&'a str> {
    const QUOTES: [char; 3] = ['"', '\'', '`'];
    let inside = token.text.strip_prefix(QUOTES)?.strip_suffix(QUOTES)?;
    (token.class == Class::Text && !inside.contains('\\')).then_some(inside)
}
