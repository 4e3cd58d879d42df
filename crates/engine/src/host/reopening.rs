//! Opening a player's question again in a new program, after an upgrade.
//!
//! An open question is a closure, and cannot be passed on. So the lines that led to it are typed again, in steps that may
//! neither change the world nor run a script. The question counts as the same only if each line shows what it showed then.

use text::Renderer;
use world::{PersonId, fingerprint};

use super::Engine;
use crate::output::{Output, Prompt, PromptKind};

/// One line on the way to an open question.
pub struct EarlierLine<'a> {
    pub line: &'a str,
    pub prompt: &'a Prompt,
    /// The [fingerprint](Engine::fingerprint_of_output) of what the line showed, if that was recorded.
    pub shown: Option<u64>,
}

impl Engine {
    /// Gives a fingerprint of the text that waits to be shown to a player.
    pub fn fingerprint_of_output(&self, player: PersonId) -> u64 {
        let mut shown = String::new();
        for (reader, output) in self.runtime.pending_output() {
            if let (Output::Text(block), true) = (output, *reader == player) {
                Renderer::default().block(block, &mut shown);
            }
        }
        fingerprint([shown])
    }

    /// Gives true if the same question is open again. Otherwise none is open. Either way nothing has changed, and the output
    /// that was waiting has been dropped.
    pub fn reopen_question<'a>(&mut self, player: PersonId, lines: impl IntoIterator<Item = EarlierLine<'a>>) -> bool {
        // A question in a play is its script's, or is put back with one line, so it is not worth the risk of a move.
        if self.is_seated(player) {
            return false;
        }
        self.take_output();
        self.runtime.set_reopening(true);
        let is_same = lines.into_iter().all(|EarlierLine { line, prompt, shown }| {
            self.line(player, line);
            // A line of text that is being written means the same whatever was shown above it.
            let shows_the_same =
                shown.map_or(prompt.kind == PromptKind::Text, |shown| shown == self.fingerprint_of_output(player));
            self.take_output();
            shows_the_same && self.prompt(player) == *prompt
        });
        self.runtime.set_reopening(false);
        if !is_same {
            self.step_unasked(|turn| turn.acting_as(player, |turn| turn.close_all_questions()));
        }
        is_same
    }
}
