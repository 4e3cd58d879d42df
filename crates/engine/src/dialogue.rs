//! Prompts. An open prompt is a closure that waits in the player's session for the next line.
//!
//! A menu is a prompt that opens itself again before it acts on a key. Whatever the key asks then lies on top of it,
//! and the player falls back into the menu when that is answered.

use std::borrow::Cow;

use crate::prelude::*;

/// The most that can be pasted at once, in bytes.
const PASTE_LIMIT: usize = 1 << 20;

/// What is done with the result of a dialogue of several steps.
pub(crate) type Then<T> = Box<dyn FnOnce(&mut Engine, T) -> Outcome + Send>;

type Continuation = Box<dyn FnOnce(&mut Engine, Option<&str>) -> Outcome + Send>;

pub(crate) struct Question {
    pub prompt: Prompt,
    pub activity: Option<Activity>,
    then: Continuation,
}

impl Question {
    /// `then` gets None at the end of input.
    pub fn new(
        text: impl Into<Cow<'static, str>>,
        then: impl FnOnce(&mut Engine, Option<&str>) -> Outcome + Send + 'static,
    ) -> Question {
        let prompt = Prompt { text: text.into(), kind: PromptKind::Question, prefill: None };
        Question { prompt, activity: None, then: Box::new(then) }
    }

    /// A question that a blank answer abandons, and whose answer may be a name that needs choosing.
    pub fn simple(text: impl Into<Cow<'static, str>>, then: impl Handler) -> Question {
        Question::new(text, move |engine, answer| match answer.map(str::trim) {
            None | Some("") => engine.never_mind(),
            Some(answer) => engine.attempt(answer, then),
        })
    }

    pub fn kind(mut self, kind: PromptKind) -> Question {
        self.prompt.kind = kind;
        self
    }

    pub fn prefilled(mut self, text: &str) -> Question {
        self.prompt.prefill = Some(text.to_string());
        self
    }

    pub fn during(mut self, activity: impl Into<Option<Activity>>) -> Question {
        self.activity = activity.into();
        self
    }

    pub fn answer(self, engine: &mut Engine, line: Option<&str>) -> Outcome {
        (self.then)(engine, line)
    }
}

/// Acts on an argument or an answer. It must look names up before it changes anything, since it runs again once the
/// player has chosen among several.
pub(crate) trait Handler: Fn(&mut Engine, &str) -> Outcome + Send + 'static {}

impl<F: Fn(&mut Engine, &str) -> Outcome + Send + 'static> Handler for F {}

/// Splits off the first word.
pub(crate) fn first_word(line: &str) -> (&str, &str) {
    let (word, rest) = line.trim().split_once(' ').unwrap_or((line.trim(), ""));
    (word, rest.trim_start())
}

/// Splits off a name: one word, or anything in double quotes.
pub(crate) fn first_name(line: &str) -> (&str, &str) {
    let quoted = line.trim().strip_prefix('"').and_then(|rest| rest.split_once('"'));
    quoted.map_or_else(|| first_word(line), |(name, rest)| (name, rest.trim_start()))
}

/// A name as [`first_name`] reads it.
pub(crate) fn quoted(name: &str) -> String {
    if name.contains(' ') { format!("\"{name}\"") } else { name.to_string() }
}

pub(crate) fn is_yes(answer: Option<&str>) -> bool {
    answer.is_some_and(|answer| ["y", "yes"].contains(&answer.trim().to_lowercase().as_str()))
}

/// A menu's key, which is the first letter in lower case, and what follows the first word. The end of input is `q`.
pub(crate) fn menu_key(line: Option<&str>) -> (Option<char>, &str) {
    let (word, rest) = first_word(line.unwrap_or("q"));
    (word.chars().next().map(|key| key.to_ascii_lowercase()), rest)
}

impl Engine {
    pub(crate) fn open(&mut self, question: Question) -> Outcome {
        self.session_mut().questions.push(question);
        Ok(())
    }

    pub(crate) fn ask(&mut self, text: impl Into<Cow<'static, str>>, then: impl Handler) -> Outcome {
        self.open(Question::simple(text, then))
    }

    /// Uses what was typed already, or asks for it.
    pub(crate) fn given_or_ask(
        &mut self,
        given: &str,
        text: impl Into<Cow<'static, str>>,
        then: impl Handler,
    ) -> Outcome {
        if given.is_empty() { self.ask(text, then) } else { self.attempt(given, then) }
    }

    pub(crate) fn never_mind(&mut self) -> Outcome {
        self.hint("Never mind.");
        Ok(())
    }

    /// Runs a handler. If a name in the argument fits several things, offers a numbered choice and runs it again.
    pub(crate) fn attempt(&mut self, argument: &str, handler: impl Handler) -> Outcome {
        let (typed, choices) = match handler(self, argument) {
            Err(Stop::Ambiguous { typed, choices }) => (typed, choices),
            outcome => return outcome,
        };
        self.tell(format!("\"{typed}\" could mean:"));
        for (number, choice) in (1..).zip(&choices) {
            self.tell(Line::default().link(Style::Object, format!("  {number}. {choice}"), number.to_string()));
        }
        let argument = argument.to_string();
        let question = Question::new("Which one (0 for none)? ", move |engine, answer| {
            let number = answer.and_then(|answer| answer.trim().parse::<usize>().ok());
            match number.and_then(|number| choices.get(number.checked_sub(1)?)) {
                Some(choice) => engine.attempt(&with_choice(&argument, &typed, choice), handler),
                None => engine.never_mind(),
            }
        });
        self.open(question.during(self.session().activity))
    }

    /// Collects lines up to one that is just `**`. Too many are still consumed, so that none runs as a command.
    pub(crate) fn read_pasted(&mut self, then: impl FnOnce(&mut Engine, &str) -> Outcome + Send + 'static) -> Outcome {
        self.read_more(String::new(), Box::new(|engine, pasted| then(engine, &pasted)))
    }

    fn read_more(&mut self, mut pasted: String, then: Then<String>) -> Outcome {
        let question = Question::new("| ", move |engine, line| match line.filter(|line| line.trim_end() != "**") {
            Some(line) => {
                if pasted.len() <= PASTE_LIMIT {
                    pasted.extend([line, "\n"]);
                }
                engine.read_more(pasted, then)
            }
            None if pasted.len() > PASTE_LIMIT => refuse!("That is more than the limit of 1 MiB, so nothing changed."),
            None => then(engine, pasted),
        });
        self.open(question.kind(PromptKind::Text))
    }
}

/// The argument with its ambiguous name spelled out.
fn with_choice(argument: &str, typed: &str, choice: &str) -> String {
    let mut items: Vec<&str> = argument.split(',').map(str::trim).collect();
    if let Some(item) = items.iter_mut().find(|item| **item == typed) {
        *item = choice;
        return items.join(",");
    }
    let whole_word = |(start, _): &(usize, &str)| *start == 0 || argument[..*start].ends_with([' ', ',', '"']);
    match argument.rmatch_indices(typed).find(whole_word) {
        Some((start, _)) => format!("{}{choice}{}", &argument[..start], &argument[start + typed.len()..]),
        None => choice.to_string(),
    }
}
