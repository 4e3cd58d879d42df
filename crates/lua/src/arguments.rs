//! The arguments of a binding, taken one by one, with errors that say what was wanted.

use crate::host::Place;
use crate::tree::{Tree, number_text};
use crate::value::{Handle, Kind};

const MAX_TEXT: usize = 8000;
const MAX_NAME: usize = 80;
const MAX_LINE: usize = 200;
const MAX_CHOICES: usize = 20;
const MAX_COUNT: f64 = 1e9;
/// A year.
pub(crate) const MAX_SECONDS: f64 = 366.0 * 86_400.0;

pub(crate) struct Arguments {
    function: &'static str,
    /// As in Luau: `text: string, except: Person?`.
    parameters: &'static str,
    values: std::vec::IntoIter<Tree>,
    taken: usize,
}

impl Arguments {
    pub fn new(function: &'static str, parameters: &'static str, values: Vec<Tree>) -> Arguments {
        Arguments { function, parameters, values: values.into_iter(), taken: 0 }
    }

    fn next(&mut self) -> Tree {
        self.taken += 1;
        self.values.next().unwrap_or(Tree::Nil)
    }

    pub fn rest(&mut self) -> Vec<Tree> {
        self.values.by_ref().collect()
    }

    pub fn optional_value(&mut self) -> Option<Tree> {
        Some(self.next()).filter(|value| *value != Tree::Nil)
    }

    /// Takes a value that is either this word or nothing.
    pub fn is_marked(&mut self, mark: &'static str) -> Result<bool, String> {
        Ok(self.optional(|given| given.one_of(&[mark]).map(drop))?.is_some())
    }

    /// A value too many is usually a comma in place of `..`, and would be lost unnoticed.
    pub fn finish(mut self) -> Result<(), String> {
        if self.values.all(|value| value == Tree::Nil) {
            return Ok(());
        }
        Err(format!("`{}` takes {}, but was given more", self.function, text::count(self.taken, "value")))
    }

    fn wrong(&self, wanted: &str, given: &str) -> String {
        let parameter = self.parameters.split(", ").nth(self.taken - 1).and_then(|typed| typed.split(':').next());
        format!("`{}` needs {wanted} for its {}, but was given {given}", self.function, parameter.unwrap_or("value"))
    }

    fn optional<T>(&mut self, take: impl FnOnce(&mut Arguments) -> Result<T, String>) -> Result<Option<T>, String> {
        if self.values.as_slice().first().is_none_or(|value| *value == Tree::Nil) {
            self.next();
            return Ok(None);
        }
        take(self).map(Some)
    }

    fn as_text(&self, value: Tree, most: usize) -> Result<String, String> {
        let text = match value {
            Tree::Text(bytes) => text::printable_lines(&String::from_utf8_lossy(&bytes)).into_owned(),
            Tree::Number(number) => number_text(number),
            other => return Err(self.wrong("a text", &other.sort())),
        };
        if text::cut(&text, most).len() < text.len() {
            return Err(self.wrong(&format!("at most {most} characters"), &text.chars().count().to_string()));
        }
        Ok(text)
    }

    fn as_name(&self, value: Tree) -> Result<String, String> {
        let name = self.as_text(value, MAX_NAME)?.replace('\n', " ");
        if name.trim().is_empty() { Err(self.wrong("a name", "an empty text")) } else { Ok(name) }
    }

    pub fn text(&mut self) -> Result<String, String> {
        let value = self.next();
        self.as_text(value, MAX_TEXT)
    }

    pub fn optional_text(&mut self) -> Result<Option<String>, String> {
        self.optional(Arguments::text)
    }

    pub fn one_of(&mut self, words: &[&'static str]) -> Result<&'static str, String> {
        let given = self.name()?;
        let wanted = || text::joined(&words.iter().map(|word| format!("\"{word}\"")).collect::<Vec<_>>(), "or");
        words.iter().copied().find(|word| *word == given).ok_or_else(|| self.wrong(&wanted(), &format!("\"{given}\"")))
    }

    pub fn name(&mut self) -> Result<String, String> {
        let value = self.next();
        self.as_name(value)
    }

    pub fn optional_name(&mut self) -> Result<Option<String>, String> {
        self.optional(Arguments::name)
    }

    /// Takes one line, such as a player would type.
    pub fn line(&mut self) -> Result<String, String> {
        let value = self.next();
        let line = self.as_text(value, MAX_LINE)?;
        match line.trim() {
            "" => Err(self.wrong("a command", "an empty text")),
            line if line.contains('\n') => Err(self.wrong("one command", "several lines")),
            line => Ok(line.into()),
        }
    }

    pub fn choices(&mut self) -> Result<Vec<String>, String> {
        let wanted = format!("a list of 1 to {MAX_CHOICES} texts");
        match self.next() {
            Tree::Nil => Ok(Vec::new()),
            Tree::Table(entries) if Tree::is_list(&entries) && (1..=MAX_CHOICES).contains(&entries.len()) => {
                entries.into_iter().map(|(_, choice)| self.as_name(choice)).collect()
            }
            Tree::Table(_) => Err(self.wrong(&wanted, "another table")),
            other => Err(self.wrong(&wanted, &other.sort())),
        }
    }

    fn number(&mut self, least: f64, most: f64, is_whole: bool) -> Result<f64, String> {
        match self.next() {
            Tree::Number(number) if (least..=most).contains(&number) && (!is_whole || number.fract() == 0.0) => {
                Ok(number)
            }
            other => {
                let sort = if is_whole { "a whole number" } else { "a number" };
                Err(self.wrong(&format!("{sort} from {least} to {most}"), &other.sort()))
            }
        }
    }

    pub fn seconds(&mut self, least: f64) -> Result<f64, String> {
        self.number(least, MAX_SECONDS, false)
    }

    pub fn count(&mut self, default: u32) -> Result<u32, String> {
        Ok(self.optional(|this| this.number(1.0, MAX_COUNT, true))?.map_or(default, |count| count as u32))
    }

    pub fn amount(&mut self) -> Result<u32, String> {
        Ok(self.number(0.0, MAX_COUNT, true)? as u32)
    }

    pub fn points(&mut self) -> Result<i64, String> {
        Ok(self.number(-MAX_COUNT, MAX_COUNT, true)? as i64)
    }

    pub fn handle(&mut self, kinds: &[Kind]) -> Result<Handle, String> {
        match self.next() {
            Tree::Handle(handle) if kinds.contains(&handle.kind) => Ok(handle),
            other => {
                let wanted: Vec<String> = kinds.iter().map(|kind| kind.with_article()).collect();
                Err(self.wrong(&text::joined(&wanted, "or"), &other.sort()))
            }
        }
    }

    pub fn optional_handle(&mut self, kinds: &[Kind]) -> Result<Option<Handle>, String> {
        self.optional(|this| this.handle(kinds))
    }

    pub fn optional_place(&mut self, kinds: &[Kind]) -> Result<Option<Place>, String> {
        self.optional(|this| this.place(kinds))
    }

    pub fn place(&mut self, kinds: &[Kind]) -> Result<Place, String> {
        match self.values.as_slice().first() {
            Some(Tree::Text(_)) => self.name().map(Place::RoomNamed),
            _ => self.handle(kinds).map(Place::Handle),
        }
    }
}
