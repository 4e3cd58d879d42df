//! One command: its words, its help, and running it.

use language::{Language, Message};
use world::Privileges;

use crate::actions::hiding::need_to_be_in_view;
use crate::matching::by_prefix;
use crate::outcome::Outcome;
use crate::runtime::{OpenQuestion, Turn};

pub type Run = fn(&mut Turn, &str) -> Outcome;

#[derive(Clone, Copy)]
pub struct Command {
    /// The original's words, which may be abbreviated and which come before a script's verbs.
    pub words: &'static [&'static str],
    /// Our own words. They always work after `@`; bare, they yield to exits and scripts, so old worlds lose no verb.
    pub new_words: &'static [&'static str],
    pub arguments: &'static str,
    pub help: &'static str,
    pub example: &'static str,
    /// Asked when the argument is missing.
    pub question: Option<Question>,
    pub works_while_hiding: bool,
    /// No script hears a line that starts with any of its words.
    pub is_private: bool,
    /// It does harm, so a typing mistake is never taken for it.
    pub is_never_suggested: bool,
    /// It is among the commands of play but is for building or for the account, so no catalogue translates it.
    pub stays_in_english: bool,
    pub needs: Privileges,
    /// Without one it has the scope of its topic.
    pub scope: Option<Scope>,
    pub run: Run,
}

#[derive(Clone, Copy)]
pub enum Question {
    English(&'static str),
    /// A command of play asks with the message of this name.
    OfPlay(&'static str),
}

/// What becomes of a command that is typed in a play.
#[derive(Clone, Copy, PartialEq)]
pub enum Scope {
    /// It is about the player's surroundings, and is carried out in the play.
    Scene,
    /// It is about the player and not their character, and is carried out in the shared world.
    Account,
    /// It does not work in a play, and its bare word is left to the game.
    SharedWorld,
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
            is_private: false,
            is_never_suggested: false,
            stays_in_english: false,
            needs,
            scope: None,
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
        Command { question: Some(Question::English(question)), ..self }
    }

    pub const fn asks_with(self, message: &'static str) -> Command {
        Command { question: Some(Question::OfPlay(message)), ..self }
    }

    pub const fn not_while_hiding(self) -> Command {
        Command { works_while_hiding: false, ..self }
    }

    pub const fn private(self) -> Command {
        Command { is_private: true, ..self }
    }

    pub const fn never_suggested(self) -> Command {
        Command { is_never_suggested: true, ..self }
    }

    pub const fn in_english(self) -> Command {
        Command { stays_in_english: true, ..self }
    }

    pub const fn of_the_account(self) -> Command {
        Command { scope: Some(Scope::Account), ..self }
    }

    pub const fn not_in_plays(self) -> Command {
        Command { scope: Some(Scope::SharedWorld), ..self }
    }

    pub const fn for_managers(self) -> Command {
        Command { needs: Privileges::MANAGER, ..self }
    }

    /// The spelling that always works.
    pub fn name(&self) -> String {
        self.words.first().map_or_else(|| format!("@{}", self.new_words[0]), |word| word.to_string())
    }

    /// Whether the word, in lower case, is one of its own and not cut short.
    pub fn has_word(&self, word: &str) -> bool {
        self.words.contains(&word) || self.new_words.contains(&word)
    }

    /// Gives a catalogue's translation of a part of its help, which is `usage`, `example` or nothing for the help itself.
    pub fn translated(&self, language: &Language, part: &str) -> Option<String> {
        language.help_for(self.name().trim_start_matches('@'), part)
    }

    pub fn usage(&self) -> String {
        format!("{} {}", self.name(), self.arguments).trim_end().to_string()
    }
}

pub fn run_command(turn: &mut Turn, command: &Command, argument: &str) -> Outcome {
    turn.need(command.needs)?;
    if !command.works_while_hiding {
        need_to_be_in_view(turn)?;
    }
    let Some(question) = command.question.filter(|_| argument.is_empty()) else {
        return turn.attempt(argument, command.run);
    };
    let (command, question) = match question {
        Question::English(question) => (*command, question.to_string()),
        Question::OfPlay(message) => (*command, turn.question(Message::named(message))),
    };
    let question = OpenQuestion::new(question, move |turn, answer| match answer.map(str::trim) {
        None | Some("") => {
            let example = command.translated(&turn.language(), "example").unwrap_or(command.example.into());
            turn.hint(message!("never-mind-try", example));
            Ok(())
        }
        Some(answer) => run_command(turn, &command, answer),
    });
    turn.open(if command.is_private { question } else { question.for_a_name() })
}

/// A group of commands, as `help` shows them.
pub struct Topic {
    pub name: &'static str,
    pub introduction: &'static str,
    /// Lua scripts hear of its commands, and can take their words over. The others are for talking and building.
    pub is_play: bool,
    pub scope: Scope,
    pub families: &'static [&'static [Command]],
}

impl Topic {
    /// Gives a catalogue's translation of its name, which is the part `usage`, or else of its introduction.
    pub fn translated(&self, language: &Language, part: &str) -> Option<String> {
        language.help_for(&format!("topic-{}", self.name), part)
    }

    pub fn commands(&self) -> impl Iterator<Item = &'static Command> + use<> {
        self.families.iter().copied().flatten()
    }
}

/// Ours, or else the one of the original's that a lower-case word spells or is the start of alone.
pub fn command_among(topics: &[Topic], word: &str) -> Option<&'static Command> {
    let (word, all) = (word.strip_prefix('@').unwrap_or(word), || topics.iter().flat_map(Topic::commands));
    let originals = all().flat_map(|command| command.words.iter().map(move |known| (*known, *known)));
    let original =
        || by_prefix(word, originals).one().and_then(|word| all().find(|command| command.words.contains(&word)));
    all().find(|command| command.new_words.contains(&word)).or_else(original)
}
