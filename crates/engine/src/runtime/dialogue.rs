//! Prompts. An open prompt is a closure that waits in the player's session for the next line.
//!
//! A menu is a prompt that opens itself again before it acts on a key. Whatever the key asks then lies on top of it,
//! and the player falls back into the menu when that is answered.

use std::borrow::Cow;

use language::{Language, Message};
use text::{Line, Style};
use world::PersonId;

use super::session::Activity;
use super::{Handler, OpenQuestion, Runtime, Turn};
use crate::matching::{Match, by_words, has_all_words};
use crate::outcome::{Outcome, Stop};
use crate::output::{Prompt, PromptKind};
use crate::words::{bare_name, before_word, folded};

/// The most that can be pasted at once, in bytes.
const PASTE_LIMIT: usize = 1 << 20;

pub trait PasteHandler: FnOnce(&mut Turn, &str) -> Outcome + Clone + Send + 'static {}

impl<F: FnOnce(&mut Turn, &str) -> Outcome + Clone + Send + 'static> PasteHandler for F {}

/// A name in a command's argument that fits several things.
struct Choice {
    argument: String,
    /// What was chosen for the names before it.
    earlier: Vec<(String, String)>,
    typed: String,
    choices: Vec<String>,
}

impl OpenQuestion {
    /// `then` gets None at the end of input.
    pub fn new(
        text: impl Into<Cow<'static, str>>,
        then: impl FnOnce(&mut Turn, Option<&str>) -> Outcome + Send + 'static,
    ) -> OpenQuestion {
        let prompt = Prompt { text: text.into(), kind: PromptKind::Question, prefill: None };
        OpenQuestion {
            prompt,
            activity: None,
            of_script: None,
            is_for_a_name: false,
            limit: None,
            then: Box::new(then),
        }
    }

    /// A question that a blank answer abandons, and whose answer may be a name that needs choosing.
    pub fn simple(text: impl Into<Cow<'static, str>>, then: impl Handler) -> OpenQuestion {
        let text = text.into();
        OpenQuestion::new(text.clone(), move |turn, answer| match answer.map(str::trim) {
            None | Some("") => turn.never_mind(),
            Some(answer) => match turn.unless_put_off(|turn| then(turn, answer)) {
                Some(outcome) => turn.offer_any_choice(outcome, answer, then),
                None => turn.ask(text, then),
            },
        })
    }

    pub fn kind(mut self, kind: PromptKind) -> OpenQuestion {
        self.prompt.kind = kind;
        self
    }

    /// In a play, a line that starts with a verb is no answer to such a question.
    pub fn for_a_name(mut self) -> OpenQuestion {
        self.is_for_a_name = true;
        self
    }

    pub fn prefilled(mut self, text: &str) -> OpenQuestion {
        self.prompt.prefill = Some(text.to_string());
        self
    }

    pub fn during(mut self, activity: impl Into<Option<Activity>>) -> OpenQuestion {
        self.activity = activity.into();
        self
    }
}

impl Runtime {
    /// What to show while waiting for the player's next line.
    pub fn prompt(&self, player: PersonId) -> Prompt {
        if let Some(question) = self.players.get(&player).and_then(|player| player.questions.last()) {
            return question.prompt.clone();
        }
        let hiding = || format!("{} > ", self.language_of(player).text(message!("prompt-hiding"))).into();
        let text = if self.world.body(player).is_hiding() { hiding() } else { "> ".into() };
        Prompt { text, kind: PromptKind::Command, prefill: None }
    }

    pub fn is_being_asked(&self, player: PersonId) -> bool {
        self.players.get(&player).is_some_and(|player| !player.questions.is_empty())
    }

    pub fn is_asked_for_a_name(&self, player: PersonId) -> bool {
        self.players
            .get(&player)
            .and_then(|player| player.questions.last())
            .is_some_and(|question| question.is_for_a_name)
    }

    pub fn is_asked_by_the_game(&self, player: PersonId) -> bool {
        self.players
            .get(&player)
            .is_some_and(|player| player.questions.iter().any(|question| question.of_script.is_none()))
    }

    /// Which of the things that a name fits the player has chosen.
    pub fn choice_for(&self, typed: &str) -> Option<&str> {
        self.step.chosen.iter().find(|(name, _)| name == typed.trim()).map(|(_, choice)| choice.as_str())
    }
}

impl Turn<'_> {
    pub(super) fn questions(&mut self) -> Outcome<&mut Vec<OpenQuestion>> {
        let player = self.runtime.players.get_mut(&self.actor);
        player.map(|player| &mut player.questions).ok_or_else(|| refusal!("You are not in the world."))
    }

    pub fn open(&mut self, question: OpenQuestion) -> Outcome {
        // A question would take the next line from a player who has not asked for anything.
        require!(!self.is_performing(), message!("perform-incomplete"));
        let question = OpenQuestion { limit: self.line_limit(), ..question };
        self.questions().map(|questions| questions.push(question))
    }

    /// Gives a line, or the end of input, to the prompt that is open. None if there is none.
    pub fn answer(&mut self, line: Option<&str>) -> Option<Outcome> {
        let question = self.questions().ok()?.pop()?;
        self.runtime.step.cannot_run_again = true;
        let outcome = self.under_limit(question.limit, |turn| turn.all_or_nothing(|turn| (question.then)(turn, line)));
        self.runtime.step.cannot_run_again = false;
        Some(outcome)
    }

    pub fn close_question(&mut self) -> Outcome {
        self.questions().map(|questions| _ = questions.pop())
    }

    pub fn close_all_questions(&mut self) {
        if let Some(player) = self.runtime.players.get_mut(&self.actor) {
            player.questions.clear();
            player.session.activity = None;
        }
    }

    /// The activity is that of the outermost open prompt that has one. Others are told when it changes.
    pub fn update_activity(&mut self) {
        let Some(player) = self.runtime.players.get_mut(&self.actor) else { return };
        let after = player.questions.iter().find_map(|question| question.activity);
        let before = std::mem::replace(&mut player.session.activity, after);
        if before == after {
            return;
        }
        if let Some(ended) = before.filter(|activity| activity.announces_end) {
            self.show_deed(message!("activity-ends", doing = ended.doing()));
        }
        if let Some(begun) = after {
            self.show_deed(message!("activity-starts", doing = begun.doing()));
        }
    }

    /// Gives a question of play as the text of a prompt.
    pub fn question(&self, message: Message) -> String {
        self.language().text(message) + " "
    }

    pub fn ask(&mut self, text: impl Into<Cow<'static, str>>, then: impl Handler) -> Outcome {
        self.open(OpenQuestion::simple(text, then))
    }

    /// Uses what was typed already, or asks for it.
    pub fn given_or_ask(&mut self, given: &str, text: impl Into<Cow<'static, str>>, then: impl Handler) -> Outcome {
        if given.is_empty() { self.ask(text, then) } else { self.attempt(given, then) }
    }

    pub fn never_mind(&mut self) -> Outcome {
        self.hint(message!("never-mind"));
        Ok(())
    }

    /// Runs a handler. If a name in the argument fits several things, offers a numbered choice and runs it again.
    pub fn attempt(&mut self, argument: &str, handler: impl Handler) -> Outcome {
        let outcome = self.all_or_nothing(|turn| handler(turn, argument));
        self.offer_any_choice(outcome, argument, handler)
    }

    /// Offers the choice at which an outcome has stopped, if any, and runs the handler once it is made.
    pub fn offer_any_choice(&mut self, outcome: Outcome, argument: &str, handler: impl Handler) -> Outcome {
        let (typed, choices) = match outcome {
            Err(Stop::Ambiguous { typed, choices }) if self.choice_for(&typed).is_none() => (typed, choices),
            outcome => return outcome,
        };
        self.tell(message!("choice-list", typed));
        for (number, choice) in (1..).zip(&choices) {
            self.tell(Line::default().link(Style::Object, format!("  {number}. {choice}"), number.to_string()));
        }
        self.ask_which(Choice { argument: argument.into(), earlier: self.step.chosen.clone(), typed, choices }, handler)
    }

    fn ask_which(&mut self, choice: Choice, handler: impl Handler) -> Outcome {
        let question = OpenQuestion::new(self.question(message!("ask-which")), move |turn, answer| {
            let answer = answer.unwrap_or_default().trim();
            turn.runtime.step.chosen = choice.earlier.clone();
            match choice_among(&turn.language(), &choice.choices, answer) {
                Match::One(chosen) => turn.runtime.step.chosen.push((choice.typed.clone(), chosen.to_string())),
                Match::Several(_) => {}
                Match::None if answer.bytes().all(|byte| byte.is_ascii_digit()) => return turn.never_mind(),
                Match::None => return Err(Stop::NotAnAnswer),
            }
            match turn.unless_put_off(|turn| handler(turn, &choice.argument)) {
                Some(outcome) => turn.offer_any_choice(outcome, &choice.argument, handler),
                None => turn.ask_which(choice, handler),
            }
        });
        self.open(question.during(self.session().activity))
    }

    /// Collects lines up to one that is just `**`. Too many are still consumed, so that none runs as a command.
    pub fn read_pasted(&mut self, then: impl PasteHandler) -> Outcome {
        self.read_more(String::new(), then)
    }

    fn read_more(&mut self, mut pasted: String, then: impl PasteHandler) -> Outcome {
        let question = OpenQuestion::new("| ", move |turn, line| match line.filter(|line| line.trim_end() != "**") {
            Some(line) => {
                if pasted.len() <= PASTE_LIMIT {
                    pasted.extend([line, "\n"]);
                }
                turn.read_more(pasted, then)
            }
            None if pasted.len() > PASTE_LIMIT => refuse!("That is more than the limit of 1 MiB, so nothing changed."),
            None => {
                turn.unless_put_off(|turn| then.clone()(turn, &pasted)).unwrap_or_else(|| turn.read_more(pasted, then))
            }
        });
        self.open(question.kind(PromptKind::Text))
    }
}

/// By number, or by words of the name, as in `stone`, `stone bench` or `the stone one`.
fn choice_among<'a>(language: &Language, choices: &'a [String], answer: &str) -> Match<&'a str> {
    let labelled = || choices.iter().map(|choice| (choice.as_str(), choice.as_str()));
    let words = bare_name(language, answer);
    if let Ok(number) = words.parse::<usize>() {
        return number.checked_sub(1).and_then(|index| choices.get(index)).map(String::as_str).into();
    }
    let words = before_word(&words, language.words("words-vague")).unwrap_or(&words);
    // One letter is more likely a command, such as a direction.
    let fitting = labelled().filter(|(choice, _)| has_all_words(&folded(choice), words) && words.len() > 1);
    let fitting: Vec<(&str, &str)> = fitting.collect();
    let exact = labelled().find(|(choice, _)| folded(choice) == folded(answer) || bare_name(language, choice) == words);
    Match::from(exact.filter(|_| !answer.is_empty()).map(|(choice, _)| choice)).or_else(|| by_words("", fitting))
}
