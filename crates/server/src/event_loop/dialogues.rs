//! Giving a player's line to the engine, and noting the way to an open prompt so that an upgrade can open it again.

use language::{Language, message};
use std::sync::Arc;

use engine::{EarlierLine, Engine, Prompt, PromptKind};
use text::{Block, Style};
use world::{Change, PersonId};

use super::state::Player;
use crate::upgrade::saved::{Dialogue, DialogueStep, Interruption, Message};

/// This is twice what can be pasted at once.
const MOST_BYTES: usize = 2 << 20;
/// The memory that a step takes beside its line.
const STEP_BYTES: usize = 16;

impl Dialogue {
    fn add(&mut self, line: Option<String>, prompt: Prompt, shown: Option<u64>, changed_world: bool) {
        let was_secret = self.steps.last().is_some_and(|step| step.prompt.kind == PromptKind::Secret);
        if changed_world || line.is_none() {
            // If the player is back at an earlier prompt, such as a menu's, the lines since then need no repeating.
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

    /// Returns the lines that were typed as text or code.
    pub(super) fn draft(&self) -> Vec<&str> {
        let is_text = |pair: &&[DialogueStep]| pair[0].prompt.kind == PromptKind::Text;
        self.steps.windows(2).filter(is_text).map(|pair| pair[1].line.as_str()).collect()
    }
}

impl Interruption {
    /// Pasted text may hold empty lines, so only the line that would have ended it goes on.
    fn closing_line(self) -> &'static str {
        if self.0 == PromptKind::Text { "**" } else { "" }
    }

    pub(super) fn prompt(self, language: &Language) -> Prompt {
        let text = if self.0 == PromptKind::Text {
            "Type ** to go on: ".into()
        } else {
            language.text(message!("server-press-enter")) + " "
        };
        let kind = if self.0 == PromptKind::Secret { PromptKind::Secret } else { PromptKind::Question };
        Prompt { text: text.into(), kind, prefill: None }
    }
}

impl Player {
    /// Ends the interruption if the line is the one that its prompt asks for, and says whether it was.
    pub(super) fn end_interruption(&mut self, line: Option<&str>) -> bool {
        self.interrupted.take_if(|open| line.is_none_or(|line| line.trim() == open.closing_line())).is_some()
    }

    /// None stands for the end of input. The changes that this takes from the engine are added to `taken`.
    pub(super) fn run_line(
        &mut self,
        engine: &mut Engine,
        player: PersonId,
        line: Option<String>,
        taken: &mut Vec<Change>,
    ) {
        // A lost connection or a blow may have closed the question.
        self.dialogue.take_if(|_| engine.prompt(player).kind == PromptKind::Command);
        taken.append(&mut engine.take_changes());
        match &line {
            Some(line) => engine.line(player, line),
            None => engine.end_of_input(player),
        }
        if engine.has_put_off_work() {
            return;
        }
        let prompt = engine.prompt(player);
        if prompt.kind == PromptKind::Command {
            return self.dialogue = None;
        }
        let changes = engine.take_changes();
        let dialogue =
            self.dialogue.get_or_insert_with(|| Box::new(Dialogue { can_repeat: true, ..Dialogue::default() }));
        dialogue.add(line, prompt, Some(engine.fingerprint_of_output(player)), !changes.iter().all(Change::may_trail));
        taken.extend(changes);
    }

    /// Returns the lines that led to the open prompt. A prompt that opened without a typed line cannot be reopened.
    pub(super) fn save_dialogue(&self, engine: &Engine, player: PersonId) -> Option<Dialogue> {
        let prompt = Some(engine.prompt(player)).filter(|prompt| prompt.kind != PromptKind::Command)?;
        let mut dialogue = self.dialogue.as_deref().cloned().unwrap_or_default();
        if dialogue.steps.last().is_none_or(|last| last.prompt != prompt) {
            dialogue.add(None, prompt, None, false);
        }
        Some(dialogue)
    }

    /// Types the dialogue again, unseen. If it does not lead where it did, the player is told and gets their text back.
    pub(super) fn reopen_dialogue(&mut self, engine: &mut Engine, player: PersonId, dialogue: Dialogue) {
        let lines =
            dialogue.steps.iter().map(|step| EarlierLine { line: &step.line, prompt: &step.prompt, shown: step.shown });
        let is_reopened = dialogue.can_repeat && engine.reopen_question(player, lines);
        if is_reopened {
            return self.dialogue = Some(Box::new(dialogue));
        }
        self.interrupted = dialogue.steps.last().map(|step| Interruption(step.prompt.kind));
        let notice = engine.language_of(player).styled(Style::Notice, message!("server-upgraded"));
        let mut blocks: Vec<Block> = vec![notice.into()];
        let draft = dialogue.draft();
        if !draft.is_empty() {
            blocks.extend(["This is what you had typed:".into(), Block::code(&draft.join("\n"))]);
        }
        blocks.into_iter().for_each(|block| self.missed.keep(Message { block: Arc::new(block), is_private: true }));
    }
}
