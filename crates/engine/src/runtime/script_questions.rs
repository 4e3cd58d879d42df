//! The questions that scripts ask. A player has one before them at a time, and later ones wait their turn.

use world::{PersonId, RoomId};

use super::{OpenQuestion, Runtime, Turn};
use crate::outcome::Outcome;

pub type ShowQuestion = Box<dyn FnOnce(&mut Turn) + Send>;

/// What a prompt has more when it is a script's question.
pub struct ScriptQuestion {
    /// The question ends when the player leaves this room.
    room: RoomId,
    choices: Vec<String>,
    /// This shows the question to the player. It is None once that has been done.
    show: Option<ShowQuestion>,
    /// The place of this question among those that were asked in the running step.
    place_in_step: Option<usize>,
}

impl Runtime {
    /// Gives None unless the open prompt is a script's.
    pub fn choices_of_script(&self, player: PersonId) -> Option<&[String]> {
        self.players.get(&player)?.questions.last()?.of_script.as_ref().map(|question| &question.choices[..])
    }

    pub fn script_question_count(&self, player: PersonId) -> usize {
        let questions = self.players.get(&player).into_iter().flat_map(|player| &player.questions);
        questions.filter(|question| question.of_script.is_some()).count()
    }

    /// Closes the questions that the running step has asked from this place on.
    pub(super) fn withdraw_script_questions(&mut self, first_place: usize) {
        let is_withdrawn = |asked: &ScriptQuestion| asked.place_in_step.is_some_and(|place| place >= first_place);
        for id in self.step.asked.split_off(first_place.min(self.step.asked.len())) {
            let Some(player) = self.players.get_mut(&id) else { continue };
            player.questions.retain(|question| !question.of_script.as_ref().is_some_and(is_withdrawn));
        }
    }

    /// A committed question can no longer be withdrawn by a later step.
    pub(super) fn commit_script_questions(&mut self) {
        for id in std::mem::take(&mut self.step.asked) {
            let questions = self.players.get_mut(&id).into_iter().flat_map(|player| &mut player.questions);
            questions.filter_map(|question| question.of_script.as_mut()).for_each(|asked| asked.place_in_step = None);
        }
    }
}

impl Turn<'_> {
    /// Asks the actor a script's question. One that carries on from their last answer goes before any that are waiting.
    pub fn open_script_question(
        &mut self,
        mut question: OpenQuestion,
        choices: Vec<String>,
        carries_on: bool,
        show: ShowQuestion,
    ) -> Outcome {
        let (room, place_in_step) = (self.here(), Some(self.step.asked.len()));
        question.of_script = Some(ScriptQuestion { room, choices, show: Some(show), place_in_step });
        let questions = self.questions()?;
        questions.insert(if carries_on { questions.len() } else { 0 }, question);
        self.runtime.step.asked.push(self.actor);
        self.show_script_question();
        Ok(())
    }

    /// Shows the open prompt's question if it is a script's that has waited until now.
    pub fn show_script_question(&mut self) {
        let open = self.questions().ok().and_then(|questions| questions.last_mut()?.of_script.as_mut());
        if let Some(show) = open.and_then(|question| question.show.take()) {
            show(self);
        }
    }

    /// Ends the questions that were asked in a room that the actor has left.
    pub fn close_questions_from_elsewhere(&mut self) {
        let here = self.here();
        if let Ok(questions) = self.questions() {
            questions.retain(|question| question.of_script.as_ref().is_none_or(|asked| asked.room == here));
        }
    }
}
