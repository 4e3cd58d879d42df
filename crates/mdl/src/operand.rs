//! A value while a program runs. Constants and numbers need no allocation.

use std::borrow::Cow;
use std::io::Write;
use std::ops::Deref;
use std::rc::Rc;
use std::sync::OnceLock;

use crate::value::{self, MAX_LENGTH};

#[derive(Clone, Debug, Default)]
pub(crate) enum Operand<'a> {
    #[default]
    Empty,
    True,
    /// Stands for its standard decimal form. An `i32`, kept as wide as a pointer so that an operand fits two registers.
    Number(isize),
    Constant(&'a Constant),
    /// Always clean, and never empty.
    Computed(Rc<String>),
}

/// A text that outlives the run, with all that can be worked out about it beforehand.
#[derive(Debug)]
pub(crate) struct Constant {
    text: String,
    number: Option<i32>,
    numbers: OnceLock<Option<Box<[i32]>>>,
    /// `None` if it is clean already.
    cleaned: Option<Box<Constant>>,
}

impl Constant {
    pub fn new(text: &str) -> Constant {
        let text = text::cut(text, MAX_LENGTH);
        let cleaned = value::clean(text);
        let cleaned = (cleaned != text).then(|| Box::new(Constant::new(&cleaned)));
        Constant { text: text.to_owned(), number: value::number(text), numbers: OnceLock::new(), cleaned }
    }

    /// Its items, if all are numbers. Such a list is how a program counts.
    pub fn numbers(&self) -> Option<&[i32]> {
        self.numbers
            .get_or_init(|| value::items(&self.text).map(|item| value::exact_number(&item)).collect())
            .as_deref()
    }
}

impl From<i32> for Operand<'_> {
    fn from(number: i32) -> Self {
        Operand::Number(number as isize)
    }
}

impl Operand<'_> {
    pub fn truth(holds: bool) -> Self {
        if holds { Operand::True } else { Operand::Empty }
    }

    /// The result of a function: cleaned, and no longer than a value may be.
    pub fn result<'t>(text: impl Into<Cow<'t, str>>) -> Self {
        let text = text.into();
        let cleaned = value::clean(&text);
        match text::cut(&cleaned, MAX_LENGTH).trim_end_matches(' ') {
            "" => Operand::Empty,
            kept if kept.len() == text.len() && cleaned == text => Operand::Computed(Rc::new(text.into_owned())),
            kept => Operand::Computed(Rc::new(kept.to_owned())),
        }
    }

    #[inline]
    pub fn clean(&mut self) {
        if let Operand::Constant(Constant { cleaned: Some(cleaned), .. }) = *self {
            *self = Operand::Constant(cleaned);
        }
    }

    #[inline]
    pub fn cleaned(&self) -> Self {
        let mut copy = self.clone();
        copy.clean();
        copy
    }

    #[inline]
    pub fn is_true(&self) -> bool {
        match self {
            Operand::Empty => false,
            Operand::Constant(constant) => value::is_true(&constant.text),
            _ => true,
        }
    }

    #[inline]
    pub fn number(&self) -> Option<i32> {
        if let Operand::Number(number) = self { Some(*number as i32) } else { self.number_in_text() }
    }

    #[cold]
    fn number_in_text(&self) -> Option<i32> {
        if let Operand::Constant(constant) = self { constant.number } else { value::number(&self.text()) }
    }

    /// Roughly: a number counts as nothing.
    #[inline]
    pub fn bytes(&self) -> usize {
        match self {
            Operand::Constant(constant) => constant.text.len(),
            Operand::Computed(text) => text.len(),
            _ => 0,
        }
    }

    pub fn text(&self) -> Text<'_> {
        match self {
            Operand::Empty => Text::Borrowed(""),
            Operand::True => Text::Borrowed("TRUE"),
            Operand::Constant(constant) => Text::Borrowed(&constant.text),
            Operand::Computed(text) => Text::Borrowed(text),
            Operand::Number(number) => {
                let mut digits = [0; DIGITS];
                let mut unused = &mut digits[..];
                write!(unused, "{number}").expect("any i32 fits");
                let length = DIGITS - unused.len();
                Text::Digits(digits, length)
            }
        }
    }
}

const DIGITS: usize = "-2147483648".len();

pub(crate) enum Text<'a> {
    Borrowed(&'a str),
    Digits([u8; DIGITS], usize),
}

impl Deref for Text<'_> {
    type Target = str;

    fn deref(&self) -> &str {
        match self {
            Text::Borrowed(text) => text,
            Text::Digits(digits, length) => str::from_utf8(&digits[..*length]).unwrap_or_default(),
        }
    }
}
