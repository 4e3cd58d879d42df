//! A name that is too long for a new thing becomes its title, and the thing is named after a part of it.

use language::Language;
use world::{AreaId, NAME_LIMIT, Namespace, TITLE_LIMIT};

use crate::outcome::Outcome;
use crate::runtime::Turn;
use crate::words::unquoted;

/// What follows one of these words describes the thing that comes before it.
const JOINING_WORDS: [&str; 12] = ["of", "with", "in", "on", "at", "by", "for", "from", "to", "under", "that", "full"];

/// Gives the name for a new thing, and the title that it gets if what was typed is too long for a name.
pub fn name_and_title(
    turn: &Turn,
    area: AreaId,
    namespace: Namespace,
    typed: &str,
) -> Outcome<(String, Option<String>)> {
    let title = text::names::composed(unquoted(typed)).split_whitespace().collect::<Vec<_>>().join(" ");
    if title.chars().count() <= NAME_LIMIT || turn.rules().classic {
        return Ok((typed.into(), None));
    }
    require!(
        title.chars().count() <= TITLE_LIMIT,
        "A name may have {NAME_LIMIT} characters at most, and a longer one that is taken as a title {TITLE_LIMIT}."
    );
    let is_free = |name: &String| {
        turn.world().named_in(area, namespace, name).is_none() && turn.world().find_player(name).is_none()
    };
    let numbered = (2..).map(|number: u32| {
        let ending = format!(" {number}");
        short_name(&title, NAME_LIMIT - ending.len()) + &ending
    });
    let name = [short_name(&title, NAME_LIMIT)].into_iter().chain(numbered).find(is_free).unwrap_or_default();
    Ok((name, Some(title)))
}

/// Takes the main noun, with as many of the words before it as fit.
fn short_name(title: &str, limit: usize) -> String {
    let phrase = Language::ENGLISH.split_article(title).map_or(title, |(_, rest)| rest);
    let phrase = phrase.replace([',', '*', '"', '“', '”', '„', '«', '»'], " ");
    let words: Vec<&str> = phrase.split_whitespace().collect();
    let is_joining = |word: &&str| JOINING_WORDS.iter().any(|joining| joining.eq_ignore_ascii_case(word));
    let end = words.iter().skip(1).position(is_joining).map_or(words.len(), |place| place + 1);
    let fitting = (0..end).map(|start| words[start..end].join(" ")).find(|name| name.chars().count() <= limit);
    fitting.unwrap_or_else(|| text::cut(words[..end].last().unwrap_or(&""), limit).into())
}
