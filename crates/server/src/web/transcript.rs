//! Turns the loop's updates into messages, and keeps the latest lines for a client that comes back.

use std::collections::VecDeque;
use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine as _};
use door::{Mode, Screen};
use engine::{Facts, MapRoom, Prompt, PromptKind};
use language::Language;
use serde::{Deserialize, Serialize};
use text::Block;

use super::frames::{Frames, KeptFrames};
use super::wire::{FactsChange, Outgoing};
use crate::session::update::Update;
use crate::upgrade::saved::PromptForm;

#[derive(Default, Serialize, Deserialize)]
pub(super) struct Transcript {
    /// The numbered messages, of which the last has the number `last`.
    kept: KeptFrames,
    last: u64,
    /// The last message that the client has said that it has.
    confirmed: u64,
    /// The highest number that a line from the client has had.
    received: u64,
    /// Lines are echoed in their turn, when it is known whether they are secrets.
    typed: VecDeque<TypedLine>,
    prompt: Option<OpenPrompt>,
    door: Option<(String, Mode)>,
    #[serde(skip)]
    unsent: Frames,
    /// Text that has arrived together goes as one message, in which a client can find paragraphs.
    #[serde(skip)]
    blocks: Vec<Arc<Block>>,
    #[serde(skip)]
    facts: Option<Arc<Facts>>,
    /// These are the facts that this socket's client has, if it takes changes to them.
    #[serde(skip)]
    sent_facts: Option<Arc<Facts>>,
    #[serde(skip)]
    language: Option<Language>,
    #[serde(skip)]
    map: Vec<MapRoom>,
    #[serde(skip)]
    shown: Option<Box<Screen>>,
}

#[derive(Serialize, Deserialize)]
struct TypedLine {
    text: String,
    number: Option<u64>,
}

#[derive(Serialize, Deserialize)]
struct OpenPrompt(#[serde(with = "PromptForm")] Prompt);

impl Transcript {
    /// Makes the transcript of a new session whose client has the messages of an earlier one, so that numbers go on
    /// rising.
    pub fn after(seen: u64) -> Transcript {
        Transcript { last: seen.min(1 << 52), ..Transcript::default() }
    }

    pub fn take_unsent(&mut self) -> Frames {
        std::mem::take(&mut self.unsent)
    }

    pub fn say(&mut self, message: Outgoing) {
        self.unsent.add(&message);
    }

    pub fn begin(&mut self, token: &str) {
        self.say(Outgoing::Entered { token, last: self.last, missed: false, received: None });
        self.tell_door();
    }

    /// Starts again for a new socket, whose client has the messages up to `seen`.
    pub fn resume(&mut self, token: &str, seen: u64) {
        let wanted = usize::try_from(self.last.saturating_sub(seen)).unwrap_or(usize::MAX);
        (self.unsent, self.shown, self.sent_facts) = Default::default();
        let (last, missed, received) = (self.last, wanted > self.kept.count(), Some(self.received));
        self.say(Outgoing::Entered { token, last, missed, received });
        self.kept.send_again(wanted, &mut self.unsent);
        self.tell_door();
        if let Some(open) = &self.prompt {
            self.unsent.add(&Outgoing::Prompt(&open.0));
        }
    }

    /// Returns whether the client has newly caught up.
    pub fn confirm(&mut self, seen: u64) -> bool {
        seen == self.last && std::mem::replace(&mut self.confirmed, seen) != seen
    }

    fn tell_door(&mut self) {
        let message = match &self.door {
            Some((title, mode)) => Outgoing::DoorOpened { title, screen: *mode == Mode::Screen },
            None => Outgoing::DoorClosed,
        };
        self.unsent.add(&message);
    }

    /// Returns false if the line has come before, or is to be ignored.
    pub fn accept_line(&mut self, line: &str, number: Option<u64>) -> bool {
        let is_new = match number {
            Some(number) => number > self.received,
            None => !self.is_on_screen(),
        };
        if is_new {
            self.received = number.unwrap_or(self.received);
            self.typed.push_back(TypedLine { text: text::printable(text::markup::words_of_line(line)).into(), number });
        }
        is_new
    }

    fn is_on_screen(&self) -> bool {
        matches!(self.door, Some((_, Mode::Screen)))
    }

    fn echo_next(&mut self) {
        let Some(TypedLine { text: line, number }) = self.typed.pop_front() else { return };
        let (prompt, text) = match self.prompt.as_ref().map(|open| &open.0) {
            Some(Prompt { kind: PromptKind::Secret, text, .. }) => (&**text, ""),
            Some(Prompt { kind: PromptKind::Question, text, .. }) if text.trim() != ">" => (&**text, &*line),
            _ => ("", &*line),
        };
        self.last += 1;
        self.kept.keep(self.unsent.add(&Outgoing::Echo { seq: self.last, prompt, text, number }));
    }

    fn end_text(&mut self) {
        if !self.blocks.is_empty() {
            self.last += 1;
            self.kept.keep(self.unsent.add(&Outgoing::Text { seq: self.last, blocks: &self.blocks }));
            self.blocks = Vec::new();
        }
    }

    pub fn language(&self) -> Language {
        self.language.clone().unwrap_or(Language::ENGLISH)
    }

    /// `takes_changes` says that the client wants only the facts that have changed.
    pub fn add(&mut self, mut updates: Vec<Update>, takes_changes: bool) {
        // A new language goes ahead of the text that came with it, so that the client can tell what that text is in.
        if let Some(place) = updates.iter().rposition(|update| matches!(update, Update::Language(_))) {
            let language = updates.remove(place);
            updates.retain(|update| !matches!(update, Update::Language(_)));
            self.add_one(language);
        }
        let (mut updates, mut has_new_map) = (updates.into_iter().peekable(), false);
        while let Some(update) = updates.next() {
            match update {
                Update::Text(_) => self.blocks.reserve(updates.len()),
                _ => self.end_text(),
            }
            has_new_map |= matches!(update, Update::Map(_));
            let has_new_facts = matches!(update, Update::Facts(_) | Update::Map(_));
            self.add_one(update);
            if has_new_facts && !matches!(updates.peek(), Some(Update::Map(_))) {
                self.tell_facts(std::mem::take(&mut has_new_map), takes_changes);
            }
        }
        self.end_text();
    }

    fn tell_facts(&mut self, has_new_map: bool, takes_changes: bool) {
        let Some(facts) = self.facts.as_ref().filter(|_| !self.map.is_empty()) else { return };
        let sent = std::mem::replace(&mut self.sent_facts, takes_changes.then(|| facts.clone()));
        let change = sent.and_then(|sent| FactsChange::between(&sent, facts, has_new_map.then_some(&self.map)));
        self.unsent.add(&change.map_or(Outgoing::Facts { facts, map: &self.map }, Outgoing::FactsChanged));
    }

    fn add_one(&mut self, update: Update) {
        match update {
            Update::Text(block) => self.blocks.push(block),
            Update::Prompt { prompt, fresh } => {
                if fresh || self.prompt.as_ref().is_none_or(|open| open.0 != prompt) {
                    self.say(Outgoing::Prompt(&prompt));
                }
                self.prompt = Some(OpenPrompt(prompt));
            }
            Update::Facts(facts) => self.facts = Some(facts),
            Update::Map(map) => self.map = map,
            Update::Language(language) => {
                self.say(Outgoing::Language(language.for_the_page()));
                self.language = Some(language);
            }
            Update::Download { name, content } => self.say(Outgoing::Download { name: &name, content: &content }),
            Update::LineTaken => self.echo_next(),
            Update::Reply { tag, result } => self.say(Outgoing::answer(tag, result)),
            Update::Picture { png, alt } => {
                self.last += 1;
                self.kept.keep(self.unsent.add(&Outgoing::Picture {
                    seq: self.last,
                    png: BASE64_STANDARD.encode(png),
                    alt: &alt,
                }));
            }
            Update::Tone { hertz, millis } => self.say(Outgoing::Tone { hertz, millis }),
            Update::DoorOpened { title, mode } => {
                self.door = Some((title, mode));
                self.tell_door();
            }
            Update::Screen { screen, keys, scene } => {
                self.say(Outgoing::Screen {
                    rows: screen.changed_rows(self.shown.as_deref()),
                    keys: &keys,
                    scene: scene.as_deref(),
                });
                self.shown = Some(screen);
            }
            Update::DoorClosed => {
                (self.door, self.shown) = (None, None);
                self.tell_door();
            }
            Update::Entered { .. } | Update::LoginFailed(_) | Update::Preferences(_) => {}
            Update::Token(_) | Update::ScreenWanted | Update::Stopping | Update::Closed | Update::HandOver => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sent(transcript: &mut Transcript) -> Vec<serde_json::Value> {
        transcript.take_unsent().into_texts().map(|json| serde_json::from_str(&json).unwrap()).collect()
    }

    fn asking(text: &'static str, kind: PromptKind) -> Vec<Update> {
        vec![Update::Prompt { prompt: Prompt { text: text.into(), kind, prefill: None }, fresh: true }]
    }

    #[test]
    fn a_password_typed_ahead_is_never_echoed() {
        let mut transcript = Transcript::default();
        assert!(transcript.accept_line("set password", None) && transcript.accept_line("open sesame", None));
        transcript.add(vec![Update::LineTaken], false);
        transcript.add(asking("Old password: ", PromptKind::Secret), false);
        transcript.add(vec![Update::LineTaken], false);
        let echoes: Vec<_> = sent(&mut transcript).into_iter().filter(|message| message["type"] == "echo").collect();
        assert_eq!(
            [&echoes[0]["text"], &echoes[1]["prompt"], &echoes[1]["text"]],
            ["set password", "Old password: ", ""]
        );
    }

    #[test]
    fn a_client_is_told_when_more_has_happened_than_was_kept() {
        let mut transcript = Transcript::default();
        (0..400).for_each(|_| transcript.add(vec![Update::text(text::Style::Plain, "x".repeat(1000))], false));
        for (seen, missed, lines) in [(398, false, 2..3), (10, true, 50..70), (999, false, 0..1)] {
            transcript.resume("token", seen);
            let messages = sent(&mut transcript);
            assert_eq!(messages[0]["missed"], missed);
            assert!(lines.contains(&messages.iter().filter(|message| message["type"] == "text").count()));
        }
    }
}
