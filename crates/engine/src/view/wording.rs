//! Builders' texts and players' words, as they stand in a sentence.

use language::Language;
use text::{Line, Style};
use world::Text;

use super::markup::Markup;

/// The first `#` stands for the name, and `##` for a `#` of the builder's own.
fn with_name(line: &str, name: &str) -> String {
    let mut pieces: Vec<String> = line.split("##").map(str::to_string).collect();
    if let Some(piece) = pieces.iter_mut().find(|piece| piece.contains('#')) {
        *piece = piece.replacen('#', name, 1);
    }
    pieces.join("#")
}

/// The lines of a text past this many run on as one, since a room full of longer texts would hold the world up.
const LINES_SHOWN: usize = 200;

/// A builder's lines, with `name` in the place that each has for it.
pub fn written(markup: Markup, text: &Text, name: Option<&str>) -> Vec<Line> {
    let name = name.map(|name| markup.shielded(name));
    let substituted = |line: &String| name.as_ref().map_or_else(|| line.clone(), |name| with_name(line, name));
    let (first, rest) = text.lines().split_at(text.lines().len().min(LINES_SHOWN));
    let run_on = (!rest.is_empty()).then(|| rest.iter().map(substituted).collect::<Vec<_>>().join(" "));
    first.iter().map(substituted).chain(run_on).map(|line| markup.line(&line)).collect()
}

/// As [`written`], with built-in wording for the default.
pub fn worded(markup: Markup, text: &Text, name: Option<&str>, default: Line) -> Vec<Line> {
    if *text == Text::Default { vec![default] } else { written(markup, text, name) }
}

/// As [`worded`], for a field in which none means the default too.
pub fn always_worded(markup: Markup, text: &Text, name: Option<&str>, default: Line) -> Vec<Line> {
    if text.is_written() { written(markup, text, name) } else { vec![default] }
}

/// Gives speech in its quotation marks, as a value for a message.
pub fn quotation(language: &Language, speech: &str) -> Line {
    language.as_shipped().styled(Style::Speech, message!("server-quotation", speech))
}
