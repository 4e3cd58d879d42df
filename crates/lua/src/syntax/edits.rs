//! Changes to a source text, noted from the inside of an expression outwards.

use std::borrow::Cow;
use std::ops::Range;

#[derive(Default)]
pub struct Edits(Vec<Edit>);

struct Edit {
    span: Range<usize>,
    /// Among edits at one place: closers in the order noted, then openers in reverse, then a replacement.
    order: isize,
    text: Cow<'static, str>,
}

impl Edits {
    pub fn wrap(&mut self, span: Range<usize>, opener: impl Into<Cow<'static, str>>, closer: &'static str) {
        let order = isize::MAX - 1 - self.0.len().cast_signed();
        self.0.push(Edit { span: span.start..span.start, order, text: opener.into() });
        self.append(span.end, closer);
    }

    pub fn append(&mut self, at: usize, text: &'static str) {
        self.0.push(Edit { span: at..at, order: self.0.len().cast_signed(), text: text.into() });
    }

    pub fn replace(&mut self, span: Range<usize>, text: impl Into<Cow<'static, str>>) {
        self.0.push(Edit { span, order: isize::MAX, text: text.into() });
    }

    pub fn apply(mut self, source: &str) -> String {
        self.0.sort_unstable_by_key(|edit| (edit.span.start, edit.order));
        // After any statement, a comment such as `--!optimize 2` no longer instructs the compiler.
        let mut result = String::from("do end ");
        let mut copied = 0;
        for edit in &self.0 {
            result.extend([&source[copied..edit.span.start], &edit.text]);
            copied = edit.span.end;
        }
        result + &source[copied..]
    }
}
