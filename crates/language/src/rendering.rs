//! Putting a message into words, as styled spans.

use text::{CompactString, Line, Span, Style, format_compact};

use crate::catalogue::SERVERS_OWN;
use crate::language::Language;
use crate::message::{Message, Noun, Value};
use crate::pattern::{Key, Part, Pattern};
use crate::shipped::english;
use crate::voice::looks_official;

/// A builder's term is used for each thing in a list, and may meet shipped terms that no check saw it with. So rendering
/// stops after this many parts, bytes or calls within calls, which no sound message reaches.
const MOST_PARTS: usize = 20_000;
const MOST_BYTES: usize = 100_000;
const DEEPEST: usize = 24;

/// What the values of a pattern are taken from.
#[derive(Clone, Copy)]
enum Scope<'a> {
    Message(&'a Message),
    /// A term has been called with this noun.
    Noun(&'a Noun),
    Nothing,
}

struct Renderer<'a> {
    language: &'a Language,
    style: Style,
    line: Line,
    is_sentence: bool,
    needs_capital: bool,
    may_use_own: bool,
    has_used_own: bool,
    parts: usize,
    bytes: usize,
    depth: usize,
}

pub fn render(language: &Language, value: &Value, form: Option<&str>, style: Style, is_sentence: bool) -> Line {
    Renderer::signed(language, style, is_sentence, |renderer| renderer.value(value, form, None))
}

pub fn render_help(language: &Language, id: &str, attribute: &str) -> Line {
    Renderer::signed(language, Style::Plain, false, |renderer| {
        renderer.wording(id, attribute).into_iter().for_each(|pattern| renderer.pattern(pattern, Scope::Nothing))
    })
}

impl<'a> Renderer<'a> {
    fn new(language: &'a Language, style: Style, is_sentence: bool, may_use_own: bool) -> Renderer<'a> {
        let (line, needs_capital, has_used_own, parts, bytes, depth) = Default::default();
        Renderer { language, style, line, is_sentence, needs_capital, may_use_own, has_used_own, parts, bytes, depth }
    }

    /// A builder's wording that could pass for a tell or for the server's own voice is marked as the area's.
    fn signed(language: &'a Language, style: Style, is_sentence: bool, render: impl Fn(&mut Renderer<'a>)) -> Line {
        let rendered = |may_use_own| {
            let mut renderer = Renderer::new(language, style, is_sentence, may_use_own);
            render(&mut renderer);
            renderer
        };
        let Renderer { line, has_used_own, .. } = rendered(true);
        if !has_used_own || !looks_official(&line.text()) || line == rendered(false).line {
            return line;
        }
        let mark = language.styled(Style::Hint, crate::message!("server-area-voice")).with(Style::Hint, " ");
        Line([mark.0, line.0].concat())
    }

    fn wording(&mut self, id: &str, attribute: &str) -> Option<&'a Pattern> {
        let own = self.language.own.as_deref().filter(|_| self.may_use_own).and_then(|own| own.wording(id, attribute));
        self.has_used_own |= own.is_some();
        own.or_else(|| self.language.translation?.wording(id, attribute)).or_else(|| english().wording(id, attribute))
    }

    fn push(&mut self, text: &str, style: Style, command: Option<CompactString>) {
        let style = if style == Style::Plain { self.style } else { style };
        if !text.is_empty() && std::mem::take(&mut self.needs_capital) {
            return self.push(&text::capitalised(text), style, command);
        }
        self.bytes += text.len();
        match self.line.0.last_mut() {
            Some(last) if last.style == style && last.command.is_none() && command.is_none() => {
                last.text.push_str(text)
            }
            _ if text.is_empty() => {}
            _ => self.line.0.push(Span { text: text.into(), style, command }),
        }
    }

    fn is_at_start_of_sentence(&self) -> bool {
        let opens = |last: &Span| last.text.ends_with(['¡', '¿']) || last.text.ends_with(". ");
        self.is_sentence && self.line.0.last().is_none_or(opens)
    }

    fn message(&mut self, message: &Message) {
        let may_use_own = self.may_use_own;
        self.may_use_own &= !message.id.starts_with(SERVERS_OWN);
        match self.wording(message.id, message.attribute) {
            Some(pattern) => self.pattern(pattern, Scope::Message(message)),
            None => debug_assert!(false, "there is no message {} {}", message.id, message.attribute),
        }
        self.may_use_own = may_use_own;
    }

    fn term(&mut self, term: &str, scope: Scope) {
        if let Some(pattern) = self.wording(term, "") {
            self.pattern(pattern, scope);
        }
    }

    fn pattern(&mut self, pattern: &Pattern, scope: Scope) {
        self.depth += 1;
        for part in &pattern.0 {
            self.parts += 1;
            if self.parts > MOST_PARTS || self.bytes > MOST_BYTES || self.depth > DEEPEST {
                break;
            }
            match part {
                Part::Text(text) => self.push(text, Style::Plain, None),
                Part::Term(term) => self.term(term, Scope::Nothing),
                Part::Value { name, form, last_separator } => match scope {
                    Scope::Noun(noun) => self.about_noun(noun, name, form.as_deref()),
                    _ => self
                        .given(scope, name)
                        .into_iter()
                        .for_each(|value| self.value(value, form.as_deref(), *last_separator)),
                },
                Part::Choice { name, variants, default } => {
                    let fitting = variants.iter().find(|(key, _)| self.fits(scope, name, key));
                    self.pattern(&fitting.unwrap_or(&variants[*default]).1, scope);
                }
            }
        }
        self.depth -= 1;
    }

    fn given<'v>(&self, scope: Scope<'v>, name: &str) -> Option<&'v Value> {
        let Scope::Message(message) = scope else { return None };
        let value = message.values.iter().find(|(known, _)| *known == name).map(|(_, value)| value);
        debug_assert!(value.is_some() || self.has_used_own, "{} was not given ${name}", message.id);
        value
    }

    fn value(&mut self, value: &Value, form: Option<&str>, last_separator: Option<&str>) {
        match (value, form) {
            (Value::Noun(noun), _) => {
                self.needs_capital |= !noun.keeps_case && self.is_at_start_of_sentence();
                self.about_noun(&self.language.with_article_settled(noun), "noun", form);
            }
            (Value::Text(name), Some(_)) => self.about_noun(&Noun::proper(name.clone()), "noun", form),
            (Value::Text(text), None) => self.push(text, Style::Plain, None),
            (Value::Number(number), _) => self.push(&format_compact!("{number}"), Style::Plain, None),
            (Value::Line(line), _) => {
                line.0.iter().for_each(|span| self.push(&span.text, span.style, span.command.clone()))
            }
            (Value::FirstWord(list), _) => self.push(&self.first_word(list), Style::Plain, None),
            (Value::Message(message), _) => self.message(message),
            (Value::Command(style, words), _) => self.command(*style, words),
            (Value::List(values), _) => {
                self.line.0.reserve(2 * values.len() + 1);
                let comma = (values.len() > 1).then(|| self.wording("-comma", "")).flatten();
                for (index, value) in values.iter().enumerate() {
                    match last_separator.filter(|_| index + 1 == values.len()) {
                        _ if index == 0 => {}
                        Some(separator) => self.term(separator, Scope::Nothing),
                        None => comma.into_iter().for_each(|comma| self.pattern(comma, Scope::Nothing)),
                    }
                    self.value(value, form, None);
                }
            }
        }
    }

    fn first_word(&self, list: &str) -> CompactString {
        if self.may_use_own {
            self.language.words(list).first().into()
        } else {
            self.language.as_shipped().words(list).first().into()
        }
    }

    /// Renders a value apart from the line, as plain text.
    fn apart(&mut self, value: &Value, may_use_own: bool) -> CompactString {
        let mut apart = Renderer::new(self.language, Style::Plain, false, may_use_own);
        (apart.parts, apart.bytes, apart.depth) = (self.parts, self.bytes, self.depth);
        apart.value(value, None, None);
        (self.parts, self.has_used_own) = (apart.parts, self.has_used_own || apart.has_used_own);
        apart.line.0.into_iter().map(|span| span.text).reduce(|text, more| text + &more).unwrap_or_default()
    }

    fn command(&mut self, style: Style, words: &Value) {
        let typed = self.apart(words, false);
        let shown =
            if self.may_use_own && self.language.own.is_some() { self.apart(words, true) } else { typed.clone() };
        self.push(&shown, style, Some(typed));
    }

    /// Renders one of the values that a term has, or the noun in the form that a term gives it.
    fn about_noun(&mut self, noun: &Noun, name: &str, form: Option<&str>) {
        match (name, form) {
            (_, Some(term)) => self.term(term, Scope::Noun(noun)),
            ("count", _) => self.push(&format_compact!("{}", noun.count), Style::Plain, None),
            ("article", _) => self.push(noun.article, Style::Plain, None),
            ("name", _) => self.name(noun, &noun.name),
            ("noun", _) if noun.count == 1 => self.name(noun, &noun.name),
            _ if noun.plural.is_empty() => self.name(noun, &self.language.plural_of(&noun.name)),
            _ => self.name(noun, &noun.plural),
        }
    }

    fn name(&mut self, noun: &Noun, shown: &str) {
        let command = (!noun.looks_at.is_empty()).then(|| self.language.look_command(&noun.looks_at));
        self.push(shown, noun.style, command);
    }

    fn fits(&self, scope: Scope, name: &str, key: &Key) -> bool {
        match (scope, name) {
            (Scope::Noun(noun), "count") => self.fits_number(noun.count.into(), key),
            (Scope::Noun(noun), "article") => is_word(key, noun.article),
            (Scope::Noun(noun), "name" | "plural") => is_word(key, &noun.name),
            (Scope::Noun(noun), _) => self.fits_noun(noun, key),
            _ => match self.given(scope, name) {
                Some(Value::FirstWord(list)) => is_word(key, &self.first_word(list)),
                Some(Value::Text(text)) => is_word(key, text),
                Some(Value::Number(number)) => self.fits_number(*number, key),
                Some(Value::List(values)) => self.fits_number(values.len() as i64, key),
                Some(Value::Noun(noun)) => self.fits_noun(noun, key),
                _ => false,
            },
        }
    }

    fn fits_number(&self, number: i64, key: &Key) -> bool {
        match key {
            Key::Number(wanted) => *wanted == number,
            Key::Word(category) => category == self.language.plural_category(number),
        }
    }

    /// A noun is chosen by its gender, by `plural`, by both as in `feminine-plural`, or by its count.
    fn fits_noun(&self, noun: &Noun, key: &Key) -> bool {
        let Key::Word(key) = key else { return self.fits_number(noun.count.into(), key) };
        let gender = if noun.gender == "none" { self.language.gender_by_ending(&noun.name) } else { noun.gender };
        let is_plural = noun.count != 1 || gender.ends_with("plural");
        let gender = gender.trim_end_matches("-plural");
        match key.strip_suffix("plural").map(|wanted| wanted.trim_end_matches('-')) {
            Some(wanted) => is_plural && (wanted.is_empty() || wanted == gender),
            None => key == gender || key == self.language.plural_category(noun.count.into()),
        }
    }
}

fn is_word(key: &Key, word: &str) -> bool {
    matches!(key, Key::Word(wanted) if wanted == word)
}
