//! Line editing for terminals that send each key: SSH and the host's own.

use std::collections::VecDeque;

use door::Key;
use engine::{Prompt, PromptKind};
use serde::{Deserialize, Serialize};

use crate::LONGEST_LINE;
use crate::upgrade::saved::PromptForm;

const HISTORY_LINES: usize = 200;

/// The effect of one key.
#[derive(Debug, PartialEq)]
pub(crate) enum Edited {
    Nothing,
    Line(String),
    /// Tab was pressed after this text.
    Complete(String),
    EndOfInput,
    /// Ctrl-C was pressed with nothing to cancel.
    Interrupt,
}

/// A place on the screen, counted from the start of the prompt.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
struct CursorPosition {
    row: usize,
    column: usize,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Editor {
    pub columns: usize,
    /// Whether the terminal has cursor movements. Without them, a changed line is written again below.
    can_move: bool,
    #[serde(with = "PromptForm")]
    prompt: Prompt,
    line: String,
    /// The cursor's place in the line, in bytes.
    cursor: usize,
    history: VecDeque<String>,
    /// How far back in the history the line is from, and what was typed before going there.
    recalled: usize,
    draft: String,
    /// What the screen shows, and where its cursor is.
    shown: Option<(String, CursorPosition)>,
}

impl Editor {
    pub fn new(columns: usize, can_move: bool) -> Editor {
        Editor {
            columns,
            can_move,
            prompt: Prompt { text: "".into(), kind: PromptKind::Command, prefill: None },
            line: String::new(),
            cursor: 0,
            history: VecDeque::new(),
            recalled: 0,
            draft: String::new(),
            shown: None,
        }
    }

    /// A `fresh` prompt starts a new line. Any other leaves what is half typed.
    pub fn set_prompt(&mut self, prompt: Prompt, fresh: bool) {
        if fresh {
            self.replace(text::printable(prompt.prefill.as_deref().unwrap_or_default()).into());
            self.recalled = 0;
        }
        self.prompt = Prompt { text: text::printable(&prompt.text).into_owned().into(), ..prompt };
    }

    fn replace(&mut self, line: String) {
        (self.cursor, self.line) = (line.len(), line);
    }

    fn is_command(&self) -> bool {
        self.prompt.kind == PromptKind::Command
    }

    /// Nothing is shown until [`Editor::draw`], except a line that is finished.
    pub fn press(&mut self, key: Key, out: &mut String) -> Edited {
        let (before, after) = self.line.split_at(self.cursor);
        let left = self.cursor - before.chars().next_back().map_or(0, char::len_utf8);
        let right = self.cursor + after.chars().next().map_or(0, char::len_utf8);
        match key {
            Key::Enter => return Edited::Line(self.finish(true, out)),
            Key::Ctrl('d') if self.line.is_empty() => return self.cancel(Edited::EndOfInput, out),
            Key::Ctrl('c') if !self.is_command() => return self.cancel(Edited::EndOfInput, out),
            Key::Ctrl('c') if self.line.is_empty() => return self.cancel(Edited::Interrupt, out),
            Key::Tab if self.is_command() => return Edited::Complete(before.into()),
            Key::Tab => self.insert(' '),
            Key::Char(character) => self.insert(character),
            Key::Left | Key::Ctrl('b') => self.cursor = left,
            Key::Right | Key::Ctrl('f') => self.cursor = right,
            Key::Home | Key::Ctrl('a') => self.cursor = 0,
            Key::End | Key::Ctrl('e') => self.cursor = self.line.len(),
            Key::Backspace => self.delete(left, self.cursor),
            Key::Delete | Key::Ctrl('d') => self.delete(self.cursor, right),
            Key::Ctrl('w') => self.delete(before.trim_end().rfind(' ').map_or(0, |blank| blank + 1), self.cursor),
            Key::Ctrl('u') => self.delete(0, self.cursor),
            Key::Ctrl('k') => self.delete(self.cursor, self.line.len()),
            Key::Ctrl('c') => self.delete(0, self.line.len()),
            Key::Up | Key::Ctrl('p') => self.recall(self.recalled + 1),
            Key::Down | Key::Ctrl('n') => self.recall(self.recalled.saturating_sub(1)),
            Key::Ctrl('l') if self.can_move => {
                self.shown = None;
                out.push_str("\x1b[H\x1b[2J");
            }
            _ => {}
        }
        Edited::Nothing
    }

    /// One character past the limit is kept, so that the line is refused and not cut short.
    fn insert(&mut self, character: char) {
        if self.line.len() <= LONGEST_LINE {
            self.line.insert(self.cursor, character);
            self.cursor += character.len_utf8();
        }
    }

    fn delete(&mut self, start: usize, end: usize) {
        self.line.drain(start..end);
        self.cursor = start;
    }

    fn recall(&mut self, back: usize) {
        if back == self.recalled || back > self.history.len() || self.prompt.kind == PromptKind::Secret {
            return;
        }
        if std::mem::replace(&mut self.recalled, back) == 0 {
            self.draft = std::mem::take(&mut self.line);
        }
        self.replace(back.checked_sub(1).map_or(&self.draft, |index| &self.history[index]).clone());
    }

    /// A line at the login may hold a password, so the caller says when history starts.
    pub fn forget_history(&mut self) {
        self.history.clear();
    }

    fn cancel(&mut self, outcome: Edited, out: &mut String) -> Edited {
        self.finish(false, out);
        outcome
    }

    fn finish(&mut self, is_entered: bool, out: &mut String) -> String {
        self.cursor = self.line.len();
        self.draw(out);
        out.push_str("\r\n");
        (self.shown, self.cursor) = (None, 0);
        let line = std::mem::take(&mut self.line);
        let is_memorable = matches!(self.prompt.kind, PromptKind::Command | PromptKind::Question) && !line.is_empty();
        if is_entered && is_memorable && self.history.front() != Some(&line) {
            self.history.truncate(HISTORY_LINES - 1);
            self.history.push_front(line.clone());
        }
        line
    }

    /// Completes as far as the choices agree. Returns false if that is no further than what was typed.
    pub fn complete(&mut self, choices: &[String]) -> bool {
        let Some((first, others)) = choices.split_first() else { return true };
        let shared = |length: usize, other: &String| {
            first.chars().zip(other.chars()).take(length).take_while(|(a, b)| a.eq_ignore_ascii_case(b)).count()
        };
        let length = others.iter().fold(first.chars().count(), shared);
        if !others.is_empty() && length <= self.line[..self.cursor].chars().count() {
            return false;
        }
        let blank = if others.is_empty() && !first.contains(' ') { " " } else { "" };
        let completed = format!("{}{blank}", text::printable(text::cut(first, length)));
        self.line.replace_range(..self.cursor, &completed);
        self.cursor = completed.len();
        true
    }

    /// Makes room for a message.
    pub fn erase(&mut self, out: &mut String) {
        match self.shown.take() {
            None => {}
            Some(_) if !self.can_move => out.push_str("\r\n"),
            Some((_, CursorPosition { row: 0, .. })) => out.push_str("\r\x1b[J"),
            Some((_, CursorPosition { row, .. })) => out.push_str(&format!("\r\x1b[{row}A\x1b[J")),
        }
    }

    /// Typing or deleting at the end sends only that, which is all that a screen reader then speaks.
    pub fn draw(&mut self, out: &mut String) {
        let (before, after) =
            if self.prompt.kind == PromptKind::Secret { ("", "") } else { self.line.split_at(self.cursor) };
        let (mut rows, mut end) = (String::new(), CursorPosition::default());
        [&self.prompt.text, before].into_iter().for_each(|text| self.lay_out(text, &mut rows, &mut end));
        let (cursor, up_to_cursor) = (end, rows.len());
        self.lay_out(after, &mut rows, &mut end);

        let at_end = self.shown.as_ref().filter(|(shown, place)| after.is_empty() && *place == end_of(shown));
        let added = at_end.and_then(|(shown, _)| rows.strip_prefix(shown.as_str()));
        let removed = at_end.and_then(|(shown, _)| shown.strip_prefix(&rows)).filter(|tail| !tail.contains('\n'));
        if let Some(added) = added {
            out.push_str(added);
        } else if let Some(removed) = removed {
            out.push_str(&"\x08 \x08".repeat(text::width(removed)));
        } else if self.shown.as_ref().is_none_or(|(shown, place)| *shown != rows || *place != cursor) {
            self.erase(out);
            out.push_str(&rows);
            if !self.can_move {
                out.push_str(&"\x08".repeat(text::width(&rows[up_to_cursor..]).min(end.column)));
            } else if cursor != end {
                out.extend((end.row > cursor.row).then(|| format!("\x1b[{}A", end.row - cursor.row)));
                out.push_str(&format!("\x1b[{}G", cursor.column + 1));
            }
        }
        self.shown = Some((rows, cursor));
    }

    /// Breaks rows itself, short of the last column, where terminals differ.
    fn lay_out(&self, text: &str, rows: &mut String, place: &mut CursorPosition) {
        for character in text.chars() {
            let width = text::width(character.encode_utf8(&mut [0; 4]));
            if place.column + width >= self.columns.max(3) {
                rows.push_str("\r\n");
                *place = CursorPosition { row: place.row + 1, column: 0 };
            }
            rows.push(character);
            place.column += width;
        }
    }
}

fn end_of(rows: &str) -> CursorPosition {
    CursorPosition {
        row: rows.matches('\n').count(),
        column: text::width(rows.rsplit('\n').next().unwrap_or_default()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn editor(kind: PromptKind, columns: usize) -> Editor {
        let mut editor = Editor::new(columns, true);
        editor.set_prompt(Prompt { text: "> ".into(), kind, prefill: None }, true);
        editor
    }

    /// Returns the lines that were entered, and what was sent to the terminal.
    fn type_in(editor: &mut Editor, bytes: &str) -> (Vec<String>, String) {
        let (mut lines, mut out) = (Vec::new(), String::new());
        for key in door::KeyDecoder::default().feed(bytes.as_bytes(), 0) {
            if let Edited::Line(line) = editor.press(key, &mut out) {
                editor.set_prompt(editor.prompt.clone(), true);
                lines.push(line);
            }
            editor.draw(&mut out);
        }
        (lines, out)
    }

    #[test]
    fn keys_edit_and_recall_lines() {
        let keys = "sy hyvää\x01\x1b[Ca\x05\x7f\rget red lamp\x17key\rhalf\x1b[A\x1b[A\x1b[A\rhalf\x1b[A\x1b[B!\r";
        let (lines, _) = type_in(&mut editor(PromptKind::Command, 80), keys);
        assert_eq!(lines, ["say hyvä", "get red key", "say hyvä", "half!"]);
    }

    #[test]
    fn a_half_typed_line_of_two_rows_is_erased_and_drawn_again() {
        let mut editor = editor(PromptKind::Command, 10);
        assert_eq!(type_in(&mut editor, "say helloo\x7f").1, "> say hel\r\nloo\x08 \x08");
        let mut out = String::new();
        editor.erase(&mut out);
        editor.draw(&mut out);
        assert_eq!(out, "\r\x1b[1A\x1b[J> say hel\r\nlo");
    }

    #[test]
    fn a_secret_is_neither_shown_nor_remembered() {
        let mut editor = editor(PromptKind::Secret, 80);
        assert_eq!(type_in(&mut editor, "hush\r"), (vec!["hush".into()], "> \r\n> ".into()));
        assert!(editor.history.is_empty());
    }

    #[test]
    fn completion_goes_as_far_as_the_choices_agree() {
        let mut editor = editor(PromptKind::Command, 80);
        type_in(&mut editor, "get b");
        let choices = ["get brass key".into(), "get brass lamp".into()];
        assert!(editor.complete(&choices) && !editor.complete(&choices));
        assert_eq!(editor.line, "get brass ");
    }
}
