//! A builder's markup: `*emphasis*`, `**strong**`, `[[pull lever]]` and `[[the lever->pull lever]]`.
//!
//! Nothing else in a line has a meaning, and no mark runs past the end of its line. Reading a line takes linear time.

use std::borrow::Cow;
use std::ops::Range;

use pulldown_cmark::{Event, Parser, Tag};

use crate::{Span, Style};

/// A line with more marks than this is shown as it was written.
pub const MOST_MARKS: usize = 100;
/// A link types at most this many characters.
pub const LONGEST_LINK: usize = 200;

/// These are the signs that markup is made of, each with a look-alike that [`parse`] shows as that sign.
const STAND_INS: [(char, char); 5] = [('*', '﹡'), ('[', '⁅'), (']', '⁆'), ('\\', '﹨'), ('>', '﹥')];
const LINK_OPENING: &str = "@tap:";

#[derive(Clone, Debug, PartialEq)]
pub enum Mark {
    None,
    Emphasis,
    Strong,
    /// This holds the line that the link types.
    Link(String),
}

/// A part of a line that is all shown in one way.
#[derive(Clone, Debug, PartialEq)]
pub struct Run {
    pub text: String,
    pub mark: Mark,
}

/// Gives a text that reads the same after [`parse`], but that is no markup, wherever in a line it is put.
///
/// The asterisks of `2*3` and `2 * 3` are never marks. They are left alone, so that a script can still read a sum.
pub fn shielded(text: &str) -> Cow<'_, str> {
    let stand_in = |(at, sign): (usize, char)| {
        let is_harmless = match sign {
            '*' => is_times_sign(text, at),
            '>' => !text[..at].ends_with('-'),
            _ => false,
        };
        STAND_INS.iter().find(|(own, _)| *own == sign && !is_harmless).map_or(sign, |(_, stand_in)| *stand_in)
    };
    if text.contains(STAND_INS.map(|(sign, _)| sign)) {
        text.char_indices().map(stand_in).collect()
    } else {
        text.into()
    }
}

/// Gives the text as it was before it was [`shielded`].
pub fn unshielded(text: &str) -> Cow<'_, str> {
    let original = |sign| STAND_INS.iter().find(|(_, stand_in)| *stand_in == sign).map_or(sign, |(own, _)| *own);
    if text.is_ascii() { text.into() } else { text.chars().map(original).collect() }
}

/// Whether the asterisk at this place has a letter or a digit on both sides, or a blank on both.
fn is_times_sign(text: &str, at: usize) -> bool {
    let neighbours = at.checked_sub(1).map(|before| text.as_bytes()[before]).zip(text.as_bytes().get(at + 1).copied());
    neighbours.is_some_and(|(before, after)| {
        (before.is_ascii_alphanumeric() && after.is_ascii_alphanumeric()) || (before == b' ' && after == b' ')
    })
}

/// What becomes of one byte of a line.
#[derive(Clone, Copy, PartialEq)]
enum Role {
    Plain,
    Emphasis,
    Strong,
    /// It is a part of a mark, and is not shown.
    Hidden,
    /// It is a part of the link that has this place among the line's links.
    Link(usize),
}

/// Whether a line is sure to read just as it is written. This is much quicker than parsing it.
pub fn is_plain(line: &str) -> bool {
    line.bytes().all(|byte| byte.is_ascii() && byte != b'*' && byte != b'[')
}

/// Cuts one line into runs. A backslash just before a mark leaves that mark as it is written.
pub fn parse(line: &str) -> Vec<Run> {
    let as_written = || vec![Run { text: unshielded(line).into(), mark: Mark::None }];
    let links = links_in(line);
    let stresses = if line.contains('*') { stresses_in(line, &links) } else { Vec::new() };
    if !(1..=MOST_MARKS).contains(&(links.len() + stresses.len())) {
        return as_written();
    }
    let mut roles = vec![Role::Plain; line.len()];
    let is_escaped = |range: &Range<usize>| line[..range.start].ends_with('\\');
    for (range, role) in stresses {
        let width = if role == Role::Strong { 2 } else { 1 };
        let inside = range.start + width..range.end - width;
        if is_escaped(&range) {
            roles[range.start - 1] = Role::Hidden;
            if line[inside.clone()].ends_with('\\') {
                roles[inside.end - 1] = Role::Hidden;
            }
        } else if line[inside.clone()].contains(char::is_alphanumeric) {
            // An outer mark comes before those inside it, and strong text stays strong.
            roles[inside.clone()].iter_mut().filter(|own| **own != Role::Strong).for_each(|own| *own = role);
            roles[range.start..inside.start].fill(Role::Hidden);
            roles[inside.end..range.end].fill(Role::Hidden);
        }
    }
    for (place, link) in links.iter().enumerate() {
        if is_escaped(&link.range) {
            roles[link.range.start - 1] = Role::Hidden;
        } else {
            roles[link.range.clone()].fill(Role::Link(place));
        }
    }
    runs_of(line, &roles, &links)
}

fn runs_of(line: &str, roles: &[Role], links: &[Link]) -> Vec<Run> {
    let (mut runs, mut start) = (Vec::new(), 0);
    for alike in roles.chunk_by(|one, next| one == next) {
        let text = unshielded(&line[start..start + alike.len()]).into_owned();
        start += alike.len();
        match alike[0] {
            Role::Hidden => {}
            Role::Plain => runs.push(Run { text, mark: Mark::None }),
            Role::Emphasis => runs.push(Run { text, mark: Mark::Emphasis }),
            Role::Strong => runs.push(Run { text, mark: Mark::Strong }),
            Role::Link(place) => {
                let Link { label, typed, .. } = links[place];
                runs.push(Run { text: plain_text(label), mark: Mark::Link(plain_text(typed)) });
            }
        }
    }
    runs
}

/// Gives the words of a line without its marks.
pub fn plain_text(line: &str) -> String {
    parse(line).into_iter().map(|run| run.text).collect()
}

struct Link<'a> {
    range: Range<usize>,
    label: &'a str,
    typed: &'a str,
}

fn links_in(line: &str) -> Vec<Link<'_>> {
    let (mut links, mut searched) = (Vec::new(), 0);
    while let Some(close) = line[searched..].find("]]").map(|offset| searched + offset) {
        if let Some(open) = line[searched..close].rfind("[[").map(|offset| searched + offset) {
            let inside = &line[open + 2..close];
            let (label, typed) = inside.rsplit_once("->").unwrap_or((inside, inside));
            let (label, typed) = (label.trim(), typed.trim());
            // These signs begin speech and the commands that are not for play.
            let is_of_play =
                !unshielded(typed).starts_with(['@', '\'', '"', ':']) && typed.contains(char::is_alphanumeric);
            if is_of_play && !label.is_empty() && typed.chars().count() <= LONGEST_LINK {
                links.push(Link { range: open..close + 2, label, typed });
            }
        }
        searched = close + 2;
    }
    links
}

/// Finds what is emphasised or strong, by the rules of CommonMark.
///
/// The parser is given only the outline of the line: its asterisks, and whether each other byte is a blank, a sign or a
/// letter. So it can find no heading, list, code or HTML there, and its offsets are those of the line itself.
fn stresses_in(line: &str, links: &[Link]) -> Vec<(Range<usize>, Role)> {
    const MARGIN: &str = ", ";
    let outline_of = |(at, byte): (usize, u8)| match byte {
        b'*' if !is_times_sign(line, at) => b'*',
        _ if byte.is_ascii_whitespace() => b' ',
        _ if byte.is_ascii_punctuation() => b',',
        _ => b'a',
    };
    let mut outline: Vec<u8> = line.bytes().enumerate().map(outline_of).collect();
    links.iter().for_each(|link| outline[link.range.clone()].fill(b'a'));
    let outline = [MARGIN, &String::from_utf8_lossy(&outline)].concat();
    let stress = |(event, range): (Event, Range<usize>)| {
        let role = match event {
            Event::Start(Tag::Emphasis) => Role::Emphasis,
            Event::Start(Tag::Strong) => Role::Strong,
            _ => return None,
        };
        Some((range.start - MARGIN.len()..range.end - MARGIN.len(), role))
    };
    Parser::new(&outline).into_offset_iter().filter_map(stress).take(MOST_MARKS + 1).collect()
}

/// Gives what a client sends to follow a link. By it the engine knows that a builder chose the line, and in which area.
pub fn link_command(origin: &str, typed: &str) -> String {
    format!("{LINK_OPENING}{origin} {typed}")
}

/// Takes a [`link_command`] apart, into its origin and its line.
pub fn as_link_command(command: &str) -> Option<(&str, &str)> {
    command.trim().strip_prefix(LINK_OPENING)?.split_once(' ')
}

/// Gives a line as its player sees it, which for a [`link_command`] is the line that the link types.
pub fn words_of_line(line: &str) -> &str {
    as_link_command(line).map_or(line, |(_, typed)| typed)
}

/// Gives what a link types, unless its own words say that, or it only looks at what they name.
pub(crate) fn line_to_show(span: &Span) -> Option<&str> {
    let (_, typed) = as_link_command(span.command.as_deref().filter(|_| span.style == Style::Link)?)?;
    let (label, lowered) = (format!(" {} ", span.text.to_lowercase()), typed.to_lowercase());
    let needed = ["look at ", "look "].iter().find_map(|verb| lowered.strip_prefix(verb)).unwrap_or(&lowered);
    (!label.contains(&format!(" {needed} "))).then_some(typed)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Shows the runs of a line in a form that is easy to compare.
    fn read(line: &str) -> String {
        let shown = |Run { text, mark }| match mark {
            Mark::None => text,
            Mark::Emphasis => format!("<i>{text}</i>"),
            Mark::Strong => format!("<b>{text}</b>"),
            Mark::Link(typed) => format!("<{typed}>{text}</>"),
        };
        parse(line).into_iter().map(shown).collect()
    }

    #[test]
    fn the_four_marks_are_read() {
        assert_eq!(read("A *cold* and **dark** room."), "A <i>cold</i> and <b>dark</b> room.");
        assert_eq!(
            read("[[pull lever]], [[the lever -> pull lever]]"),
            "<pull lever>pull lever</>, <pull lever>the lever</>"
        );
        assert_eq!(read("*Ä **ö** [[**go**->n]] å*"), "<i>Ä </i><b>ö</b><i> </i><n>go</><i> å</i>");
        assert_eq!(read("***both***, **n**orth, 这是*重要*的"), "<b>both</b>, <b>n</b>orth, 这是<i>重要</i>的");
    }

    #[test]
    fn nothing_else_changes_how_a_line_reads() {
        let lines = [
            "# No heading",
            "* no list",
            "1. no list",
            "    no code",
            "> no quote",
            "***",
            "`*`",
            "_a_ __b__ ~~c~~",
            "<b>&amp;</b>",
            "[a](b) ![c](d) <http://e>",
            r"back\slash \# \*",
            "2*3*4 and 2 * 3 * 4",
            "*--*  *==*",
            "*open",
            "[[open",
            "[[]]",
            "[[->north]]",
            "[[here->]]",
            "[[@quit]]",
            "[[hi->'hello]]",
            "[[=|=]]",
            "trailing  ",
            "",
        ];
        lines.into_iter().for_each(|line| assert_eq!(read(line), line));
        assert_eq!(read("# *a* `*b*` <i>\t&lt;"), "# <i>a</i> `<i>b</i>` <i>\t&lt;");
        assert_eq!(read(r"\*sigh\*, \**ah** and \[[north]]"), "*sigh*, **ah** and [[north]]");
    }

    #[test]
    fn a_line_past_the_limits_is_shown_as_written() {
        assert_eq!(read(&"*a* ".repeat(MOST_MARKS)), "<i>a</i> ".repeat(MOST_MARKS));
        for line in
            ["*a* ".repeat(MOST_MARKS + 1), format!("[[{}]]", "a".repeat(LONGEST_LINK + 1)), "[[*a ".repeat(2000)]
        {
            assert_eq!(read(&line), line);
        }
    }

    #[test]
    fn no_shielded_text_is_markup_or_alters_the_markup_around_it() {
        let signs = ["*", "**", "[", "[[", "]", "]]", "->", "\\", " ", "a", "é"];
        for number in 0..signs.len().pow(4) {
            let said: String = (0..4).map(|place| signs[number / signs.len().pow(place) % signs.len()]).collect();
            let safe = shielded(&said);
            assert_eq!(read(&format!("[{safe}] {safe}{safe} *b*")), format!("[{said}] {said}{said} <i>b</i>"));
            assert_eq!(read(&format!("[[x{safe}x->look]]")), format!("<look>x{said}x</>"));
            // Whatever a builder writes, reading it does not panic.
            parse(&format!("{said}{said}b{said}"));
        }
    }
}
