//! The table of commands. Each is defined once, with its help, in the file that carries it out.

mod help;
mod resolve;

use std::sync::LazyLock;

pub use help::command_reference;

use crate::prelude::*;
use crate::{admin, atlas, build, community, entry, history, play, script};

pub(crate) struct Topic {
    pub name: &'static str,
    pub introduction: &'static str,
    families: &'static [&'static [Command]],
}

impl Topic {
    pub fn commands(&self) -> impl Iterator<Item = &'static Command> + use<> {
        self.families.iter().copied().flatten()
    }
}

pub(crate) const TOPICS: &[Topic] = &[
    Topic {
        name: "exploring",
        introduction: "Look about, walk through exits, and search for what is hidden.",
        families: &[
            play::look::COMMANDS,
            play::movement::COMMANDS,
            atlas::COMMANDS,
            play::hiding::COMMANDS,
            play::poof::COMMANDS,
        ],
    },
    Topic {
        name: "things",
        introduction: "You can hold six things. A list such as `lamp, key`, `gold*` or `all` names several.",
        families: &[play::carrying::COMMANDS, play::using::COMMANDS, play::doors::COMMANDS],
    },
    Topic {
        name: "talking",
        introduction: "Talk in a room, across the world, or to those who are away.",
        families: &[play::speech::COMMANDS, community::chat::COMMANDS, community::mail::COMMANDS],
    },
    Topic {
        name: "fighting",
        introduction: "Wield a weapon and use it, or trust your fists. Death costs a level and what you carry.",
        families: &[play::combat::COMMANDS, play::spells::COMMANDS],
    },
    Topic {
        name: "yourself",
        introduction: "Your character, the other players, and how the game looks to you.",
        families: &[
            play::character::COMMANDS,
            play::listings::COMMANDS,
            play::options::COMMANDS,
            community::preferences::COMMANDS,
            help::COMMANDS,
            entry::COMMANDS,
        ],
    },
    Topic {
        name: "building",
        introduction: "Anyone can build. Type @workshop for a room of your own, then describe it and make things in it. \
                       Whatever you change, @undo takes back. See also: help fields",
        families: &[
            build::workshop::COMMANDS,
            build::rooms::COMMANDS,
            build::exits::COMMANDS,
            build::objects::COMMANDS,
            build::monsters::COMMANDS,
            build::COMMANDS,
            build::ownership::COMMANDS,
            history::COMMANDS,
            atlas::check::COMMANDS,
        ],
    },
    Topic {
        name: "scripting",
        introduction: "Rooms, objects, monsters and spells run programs in MDL. Load one with `set room code <<`, \
                       type its lines, and end with `**`. See also: show commands.paper",
        families: &[script::tools::COMMANDS, community::personality::COMMANDS],
    },
    Topic {
        name: "managing",
        introduction: "Looking after the world and its people. All of this is written to the audit trail.",
        families: &[admin::COMMANDS, admin::moderation::COMMANDS, history::revert::COMMANDS],
    },
];

pub(crate) fn all_commands() -> impl Iterator<Item = &'static Command> {
    TOPICS.iter().flat_map(Topic::commands)
}

static ORIGINAL_WORDS: LazyLock<Vec<(&str, &Command)>> = LazyLock::new(|| {
    let mut words: Vec<_> =
        all_commands().flat_map(|command| command.words.iter().map(move |word| (*word, command))).collect();
    words.sort_by_key(|(word, _)| *word);
    words
});

/// The original's command that a lower-case word spells, or is the start of alone.
pub(crate) fn original_command(word: &str) -> Option<&'static Command> {
    let from_word = &ORIGINAL_WORDS[ORIGINAL_WORDS.partition_point(|(known, _)| *known < word)..];
    let starts = |index: usize| from_word.get(index).filter(|(known, _)| known.starts_with(word));
    starts(0).filter(|(known, _)| *known == word || starts(1).is_none()).map(|(_, command)| *command)
}

pub(crate) fn added_command(word: &str) -> Option<&'static Command> {
    all_commands().find(|command| command.new_words.contains(&word))
}

/// What a word means after `@`, and to `help`.
pub(crate) fn any_command(word: &str) -> Option<&'static Command> {
    let word = word.strip_prefix('@').unwrap_or(word);
    added_command(word).or_else(|| original_command(word))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_original_words_are_all_here_and_no_word_was_added_to_them() {
        assert_eq!(ORIGINAL_WORDS.len(), 76);
    }

    #[test]
    fn every_word_has_one_meaning_and_an_example() {
        let mut words: Vec<&str> =
            all_commands().flat_map(|command| [command.words, command.new_words].concat()).collect();
        words.sort();
        assert_eq!(words.windows(2).find(|pair| pair[0] == pair[1]), None);
        for command in all_commands() {
            let example = any_command(first_word(command.example).0).map(Command::name);
            assert_eq!(example, Some(command.name()));
            assert!(command.help.ends_with('.'), "{}", command.name());
        }
    }
}
