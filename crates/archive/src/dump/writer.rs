//! The values of a dump, written within the limits of the original's reader.

use std::collections::{BTreeSet, HashSet};

use world::{Key, LocalTime, Stored, Text, World};

use super::{Version, time};

/// The original's reader drops what lies beyond this column.
const LINE_LENGTH: usize = 80;
const BLOCK_LINES: usize = 10;
pub(super) const MEGA_LENGTH: usize = 1000;
const MEGA_PIECE: usize = 70;
/// Of each: blocks, one-line texts and programs.
pub(super) const TABLE_SIZE: usize = 10_000;

/// One of the two ways of writing a line of text.
struct LineForm {
    tag: &'static str,
    /// From version 1.04, a text longer than `longest` starts on a line of its own, with `start_length` characters.
    start_tag: &'static str,
    longest: usize,
    start_length: usize,
}

const ONE_LINER: LineForm = LineForm { tag: "DESCLINE", start_tag: "DESCLINEB", longest: 65, start_length: 50 };
const BLOCK_LINE: LineForm = LineForm { tag: "BLOCK", start_tag: "BLOCKB", longest: 70, start_length: 60 };

#[derive(Default)]
pub(super) struct Written {
    pub lines: Vec<String>,
    pub losses: Vec<String>,
    /// The fingerprint of each thing that is past a limit.
    pub excesses: BTreeSet<u64>,
}

pub(super) struct Writer<'a> {
    pub world: &'a World,
    pub version: Version,
    /// The excesses that came from a dump, which are written as they are. `None` lets all pass.
    inherited: Option<&'a BTreeSet<u64>>,
    /// What is being written, such as "room Attic".
    pub subject: String,
    /// Records for which the format has no room.
    pub left_out: HashSet<Key>,
    pub blocks: usize,
    pub one_liners: usize,
    pub programs: usize,
    pub out: Written,
}

fn length(text: &str) -> usize {
    text.chars().count()
}

impl<'a> Writer<'a> {
    pub fn new(world: &'a World, version: Version, inherited: Option<&'a BTreeSet<u64>>) -> Writer<'a> {
        let (subject, left_out, out) = Default::default();
        Writer { world, version, inherited, subject, left_out, blocks: 0, one_liners: 0, programs: 0, out }
    }

    pub fn lose(&mut self, what: impl AsRef<str>) {
        let loss = text::printable(&format!("{}: {}", self.subject, what.as_ref())).into_owned();
        if self.out.losses.last() != Some(&loss) {
            self.out.losses.push(loss);
        }
    }

    /// Notes that `content` is past a limit. False if it came from a dump like that, and so may go back to one.
    pub fn must_cut(&mut self, content: &str, loss: impl AsRef<str>) -> bool {
        let fingerprint = crate::fingerprint([&self.subject, content]);
        self.out.excesses.insert(fingerprint);
        let is_new = self.inherited.is_some_and(|inherited| !inherited.contains(&fingerprint));
        if is_new {
            self.lose(loss);
        }
        is_new
    }

    /// The first `limit` of a list.
    pub fn at_most<T>(&mut self, limit: usize, what: &str, items: impl IntoIterator<Item = T>) -> Vec<T> {
        let mut items: Vec<T> = items.into_iter().collect();
        let stock = format!("{} {what}", items.len());
        if items.len() > limit && self.must_cut(&stock, format!("has {stock}; only the first {limit} fit")) {
            items.truncate(limit);
        }
        items
    }

    /// The first `limit` records of a table. References to the others are written as none.
    pub fn table<T: Stored>(&mut self, limit: usize, what: &str) -> Vec<(T::Id, &'a T)> {
        let kept = self.at_most(limit, what, self.world.all::<T>());
        self.left_out.extend(self.world.all::<T>().skip(kept.len()).map(|(id, _)| Key::of::<T>(id)));
        kept
    }

    pub fn marker(&mut self, marker: &str) {
        self.out.lines.push(marker.into());
    }

    pub fn raw(&mut self, tag: &str, data: &str) {
        let fits = |character| character <= 'ÿ' && !matches!(character, '\n' | '\r' | '\x1a');
        if let Some(misfit) = data.chars().find(|character| !fits(*character)) {
            self.lose(format!("has characters outside Latin-1, such as {misfit:?}; each becomes ?"));
        }
        self.out.lines.push(format!("{tag}%{}", data.replace(|character| !fits(character), "?")));
    }

    fn cut<'t>(&mut self, what: &str, text: &'t str, limit: usize) -> &'t str {
        let too_long = length(text) > limit && self.must_cut(text, format!("{what} is cut to {limit} characters"));
        if too_long { text::cut(text, limit) } else { text }
    }

    pub fn text(&mut self, tag: &str, what: &str, text: &str, limit: usize) {
        let text = self.cut(what, text, limit.min(LINE_LENGTH - tag.len() - 1));
        self.raw(tag, text);
    }

    pub fn int(&mut self, tag: &str, number: impl Into<i64>) {
        self.raw(tag, &number.into().to_string());
    }

    pub fn bool(&mut self, tag: &str, value: bool) {
        self.raw(tag, if value { "T" } else { "F" });
    }

    pub fn time(&mut self, tag: &str, time: Option<LocalTime>) {
        self.raw(tag, &time::format(time));
    }

    pub fn mega(&mut self, what: &str, text: &str) {
        let mut rest = self.cut(what, text, MEGA_LENGTH);
        match length(rest) {
            0 => self.marker("NULL*MEGA!"),
            1..MEGA_PIECE => self.raw("SHORTMEGA", rest),
            _ => {
                self.marker("START*MEGA!");
                while !rest.is_empty() {
                    let piece = text::cut(rest, MEGA_PIECE);
                    self.raw("MEGA", piece);
                    rest = &rest[piece.len()..];
                }
            }
        }
    }

    fn width(&self, form: &LineForm) -> usize {
        if self.version >= Version::V104 { LINE_LENGTH } else { LINE_LENGTH - form.tag.len() - 1 }
    }

    fn text_line(&mut self, form: &LineForm, line: &str) {
        let continued = self.version >= Version::V104 && length(line) > form.longest;
        let start = text::cut(line, if continued { form.start_length } else { 0 });
        if continued {
            self.raw(form.start_tag, start);
        }
        self.raw(form.tag, &line[start.len()..]);
    }

    /// Whether one more fits in a table that holds `count`.
    pub fn has_room(&mut self, count: usize, what: &str, table: &str) -> bool {
        count < TABLE_SIZE || !self.must_cut(what, format!("{what} is left out: a dump holds {TABLE_SIZE} {table}"))
    }

    pub fn line(&mut self, what: &str, text: &Text) {
        match text {
            Text::Lines(lines) if self.has_room(self.one_liners, what, "one-line texts") => {
                if lines.len() > 1 {
                    self.lose(format!("{what} is joined into one line"));
                }
                let joined = lines.join(" ");
                let line = self.cut(what, &joined, self.width(&ONE_LINER));
                self.text_line(&ONE_LINER, line);
                self.one_liners += 1;
            }
            Text::Default => self.marker("DEFAULT*DESCLINE!"),
            _ => self.marker("NULL*DESCLINE!"),
        }
    }

    pub fn block(&mut self, what: &str, text: &Text) {
        match text {
            Text::Lines(lines) if lines.len() == 1 && length(&lines[0]) <= self.width(&ONE_LINER) => {
                self.line(what, text)
            }
            Text::Lines(lines) if self.has_room(self.blocks, what, "texts") => {
                self.marker("START*BLOCK!");
                self.fitted(what, lines).into_iter().for_each(|line| self.text_line(&BLOCK_LINE, line));
                self.blocks += 1;
            }
            Text::Default => self.marker("DEFAULT*BLOCK!"),
            _ => self.marker("NULL*BLOCK!"),
        }
    }

    fn fitted<'t>(&mut self, what: &str, lines: &'t [String]) -> Vec<&'t str> {
        let width = self.width(&BLOCK_LINE);
        let wrap = |line: &'t String| if length(line) > width { text::wrap(line, width) } else { vec![line.as_str()] };
        let mut wrapped: Vec<&str> = lines.iter().flat_map(wrap).map(|line| text::cut(line, width)).collect();
        let change = match wrapped.len() {
            count if count > BLOCK_LINES => format!("cut to {BLOCK_LINES} lines of {width} characters"),
            _ => format!("wrapped at {width} characters"),
        };
        let fits = wrapped.len() <= BLOCK_LINES && wrapped == lines;
        if fits || !self.must_cut(&lines.join("\n"), format!("{what} is {change}")) {
            return lines.iter().map(String::as_str).collect();
        }
        wrapped.truncate(BLOCK_LINES);
        wrapped
    }
}
