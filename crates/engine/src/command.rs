//! One command: its words, its help, and what it runs.

use crate::prelude::*;

pub(crate) type Run = fn(&mut Engine, &str) -> Outcome;

#[derive(Clone, Copy)]
pub(crate) struct Command {
    /// The original's words, which may be abbreviated and which come before a script's verbs.
    pub words: &'static [&'static str],
    /// Our own words. They always work after `@`; bare, they yield to exits and scripts, so old worlds lose no verb.
    pub new_words: &'static [&'static str],
    pub arguments: &'static str,
    pub help: &'static str,
    pub example: &'static str,
    /// Asked when the argument is missing.
    pub question: Option<&'static str>,
    pub works_while_hiding: bool,
    pub needs: Privileges,
    pub run: Run,
}

impl Command {
    /// One of the original's commands.
    pub const fn new(words: &'static [&'static str], arguments: &'static str, run: Run) -> Command {
        let (new_words, needs): (&[&str], _) = (&[], Privileges::NONE);
        Command {
            words,
            new_words,
            arguments,
            help: "",
            example: "",
            question: None,
            works_while_hiding: true,
            needs,
            run,
        }
    }

    /// One of our own.
    pub const fn added(words: &'static [&'static str], arguments: &'static str, run: Run) -> Command {
        Command::new(&[], arguments, run).also(words)
    }

    pub const fn also(self, new_words: &'static [&'static str]) -> Command {
        Command { new_words, ..self }
    }

    pub const fn help(self, help: &'static str, example: &'static str) -> Command {
        Command { help, example, ..self }
    }

    pub const fn asks(self, question: &'static str) -> Command {
        Command { question: Some(question), ..self }
    }

    pub const fn not_while_hiding(self) -> Command {
        Command { works_while_hiding: false, ..self }
    }

    pub const fn for_managers(self) -> Command {
        Command { needs: Privileges::MANAGER, ..self }
    }

    /// The spelling that always works.
    pub fn name(&self) -> String {
        self.words.first().map_or_else(|| format!("@{}", self.new_words[0]), |word| word.to_string())
    }

    pub fn usage(&self) -> String {
        format!("{} {}", self.name(), self.arguments).trim_end().to_string()
    }
}
