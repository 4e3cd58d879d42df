//! Giving a player's line to the engine, and noting the way to an open prompt so that an upgrade can open it again.

use std::sync::Arc;

use engine::{EarlierLine, Prompt, PromptKind};
use text::{Block, Style};
use world::{Change, PersonId};

use super::EventLoop;
use crate::session::client::ConnectionId;
use crate::upgrade::saved::{Dialogue, DialogueStep, Interruption, Message};

/// Twice what can be pasted at once.
const MOST_BYTES: usize = 2 << 20;
/// What a step takes beside its line.
const STEP_BYTES: usize = 16;

impl Dialogue {
    fn add(&mut self, line: Option<String>, prompt: Prompt, shown: Option<u64>, changed_world: bool) {
        let was_secret = self.steps.last().is_some_and(|step| step.prompt.kind == PromptKind::Secret);
        if changed_world || line.is_none() {
            // Back at an earlier prompt, such as a menu's, the lines since need no repeating.
            if let Some(earlier) = self.steps.iter().position(|step| step.prompt == prompt) {
                self.steps.truncate(earlier + 1);
                return self.bytes = self.steps.iter().map(|step| step.line.len() + STEP_BYTES).sum();
            }
        }
        self.can_repeat &= !(changed_world || was_secret || line.is_none()) && self.bytes <= MOST_BYTES;
        let line = line.filter(|_| !was_secret).unwrap_or_default();
        if self.bytes > MOST_BYTES {
            self.steps.pop();
        } else {
            self.bytes += line.len() + STEP_BYTES;
        }
        self.steps.push(DialogueStep { line, prompt, shown });
    }

    /// The lines that were typed as text or code.
    fn draft(&self) -> Vec<&str> {
        let is_text = |pair: &&[DialogueStep]| pair[0].prompt.kind == PromptKind::Text;
        self.steps.windows(2).filter(is_text).map(|pair| pair[1].line.as_str()).collect()
    }
}

impl Interruption {
    /// Pasted text may hold empty lines, so only the line that would have ended it goes on.
    fn way_on(self) -> &'static str {
        if self.0 == PromptKind::Text { "**" } else { "" }
    }

    pub(super) fn prompt(self) -> Prompt {
        let text = if self.0 == PromptKind::Text { "Type ** to go on: " } else { "Press Enter to go on. " };
        let kind = if self.0 == PromptKind::Secret { PromptKind::Secret } else { PromptKind::Question };
        Prompt { text: text.into(), kind, prefill: None }
    }
}

impl EventLoop {
    /// None is the end of input.
    pub(super) fn run_line(&mut self, id: ConnectionId, player: PersonId, line: Option<String>) {
        let Some(state) = self.players.get_mut(&player) else { return };
        if let Some(interruption) = state.interrupted {
            match line.filter(|line| line.trim() != interruption.way_on()) {
                Some(_) => self.say(id, Style::Error, "That line was not used."),
                None => state.interrupted = None,
            }
            return;
        }
        self.handle.metrics.commands.inc();
        // A lost connection or a blow may have closed it.
        state.dialogue.take_if(|_| self.engine.prompt(player).kind == PromptKind::Command);
        self.changes.append(&mut self.engine.take_changes());
        match &line {
            Some(line) => self.engine.line(player, line),
            None => self.engine.end_of_input(player),
        }
        if self.engine.has_put_off_work() {
            return;
        }
        let prompt = self.engine.prompt(player);
        if prompt.kind == PromptKind::Command {
            return state.dialogue = None;
        }
        let changes = self.engine.take_changes();
        let dialogue =
            state.dialogue.get_or_insert_with(|| Box::new(Dialogue { can_repeat: true, ..Dialogue::default() }));
        dialogue.add(
            line,
            prompt,
            Some(self.engine.fingerprint_of_output(player)),
            !changes.iter().all(Change::may_trail),
        );
        self.changes.extend(changes);
    }

    /// The way to the player's open prompt. One that opened without a typed line has no way that can be repeated.
    pub(super) fn dialogue_of(&self, player: PersonId) -> Option<Dialogue> {
        let prompt = Some(self.engine.prompt(player)).filter(|prompt| prompt.kind != PromptKind::Command)?;
        let mut dialogue = self.players.get(&player)?.dialogue.as_deref().cloned().unwrap_or_default();
        if dialogue.steps.last().is_none_or(|last| last.prompt != prompt) {
            dialogue.add(None, prompt, None, false);
        }
        Some(dialogue)
    }

    /// Types the dialogue again, unseen. If it does not lead where it did, the player is told and gets their text back.
    pub(super) fn reopen_dialogue(&mut self, player: PersonId, dialogue: Dialogue) {
        let lines =
            dialogue.steps.iter().map(|step| EarlierLine { line: &step.line, prompt: &step.prompt, shown: step.shown });
        let is_reopened = dialogue.can_repeat && self.engine.reopen_question(player, lines);
        let Some(state) = self.players.get_mut(&player) else { return };
        if is_reopened {
            return state.dialogue = Some(Box::new(dialogue));
        }
        state.interrupted = dialogue.steps.last().map(|step| Interruption(step.prompt.kind));
        let notice = "The server has been upgraded, and that closed the question or editor that you had open.";
        let mut blocks: Vec<Block> = vec![text::Line::styled(Style::Notice, notice).into()];
        let draft = dialogue.draft();
        if !draft.is_empty() {
            blocks.extend(["This is what you had typed:".into(), Block::code(&draft.join("\n"))]);
        }
        blocks.into_iter().for_each(|block| state.missed.keep(Message { block: Arc::new(block), is_private: true }));
    }
}
