//! Every command, by topic and by word.

use rustc_hash::FxHashMap;
use std::sync::LazyLock;

use world::PersonId;

use super::command::{Command, Scope, Topic};
use super::{admin, building, community, games, help, play, scripting};
use crate::runtime::Runtime;
use crate::view::facts::{facts_of, names_in_view};

const HELP: &[Command] =
    &[Command::new(&["help", "?"], "[COMMAND | TOPIC]", |turn, subject| help::help(turn, TOPICS, subject))
        .private()
        .help("Explain a command or a topic.", "help get")];

pub static TOPICS: &[Topic] = &[
    Topic {
        name: "exploring",
        scope: Scope::Scene,
        is_play: true,
        introduction: "Look about, walk through exits, and search for what is hidden.",
        families: &[
            play::looking::COMMANDS,
            play::moving::COMMANDS,
            play::hiding::COMMANDS,
            play::offers::COMMANDS,
            play::poof::COMMANDS,
        ],
    },
    Topic {
        name: "things",
        scope: Scope::Scene,
        is_play: true,
        introduction: "You can hold six things. A list such as `lamp and key`, `all coins` or `all except lamp` names several. \
                       Everyday verbs such as push, smell and knock are worth trying too.",
        families: &[
            play::carrying::COMMANDS,
            play::using::COMMANDS,
            play::opening::COMMANDS,
            play::consuming::COMMANDS,
        ],
    },
    Topic {
        name: "talking",
        scope: Scope::Scene,
        is_play: false,
        introduction: "Talk in a room, across the world, or to those who are away.",
        families: &[
            play::speech::COMMANDS,
            play::socials::COMMANDS,
            community::personality::ASKING,
            community::chat::COMMANDS,
            community::mail::COMMANDS,
        ],
    },
    Topic {
        name: "fighting",
        scope: Scope::Scene,
        is_play: true,
        introduction: "Wield a weapon and use it, or trust your fists. Death costs a level and what you carry. \
                       Two players can fight only after both have typed @duel, unless the host has chosen otherwise.",
        families: &[play::fighting::COMMANDS, play::duels::COMMANDS],
    },
    Topic {
        name: "yourself",
        scope: Scope::Scene,
        is_play: true,
        introduction: "Your character, the other players, and how the game looks to you.",
        families: &[
            play::character::COMMANDS,
            play::listings::COMMANDS,
            building::options::COMMANDS,
            community::preferences::COMMANDS,
            HELP,
            help::COMMANDS,
        ],
    },
    Topic {
        name: "games",
        scope: Scope::SharedWorld,
        is_play: true,
        introduction: "A published area is a game, and each player or party gets a fresh play of it. Inside a play, `undo` takes \
                       back a move, `restart` begins again, `score` shows your points and `@hall` leaves.",
        families: &[games::shelf::COMMANDS, games::publishing::COMMANDS],
    },
    Topic {
        name: "building",
        scope: Scope::SharedWorld,
        is_play: false,
        introduction: "Anyone can build. Type @workshop for a room of your own, then describe it and make things in it. \
                       Whatever you change, @undo takes back. See also: help fields",
        families: &[
            building::workshop::COMMANDS,
            building::areas::COMMANDS,
            building::rooms::COMMANDS,
            building::exits::COMMANDS,
            building::objects::COMMANDS,
            building::monsters::COMMANDS,
            building::kinds::COMMANDS,
            building::media::COMMANDS,
            building::ownership::COMMANDS,
            building::history::COMMANDS,
            building::check::COMMANDS,
            building::tokens::COMMANDS,
        ],
    },
    Topic {
        name: "scripting",
        scope: Scope::SharedWorld,
        is_play: false,
        introduction: "Rooms, objects, monsters and areas run scripts in Lua: write one with `set room lua <<`, and see `help lua`. \
            They also run programs in MDL, the language of 1992. Load one with `set room code <<`, \
                       type its lines, and end with `**`. See also: show commands.paper",
        families: &[scripting::lua::COMMANDS, scripting::mdl::COMMANDS, community::personality::COMMANDS],
    },
    Topic {
        name: "managing",
        scope: Scope::Account,
        is_play: false,
        introduction: "Looking after the world and its people. All of this is written to the audit trail.",
        families: &[
            admin::system::COMMANDS,
            admin::moderation::COMMANDS,
            admin::revert::COMMANDS,
            admin::uploads::COMMANDS,
        ],
    },
];

pub fn all_commands() -> impl Iterator<Item = &'static Command> {
    TOPICS.iter().flat_map(Topic::commands)
}

/// The original's command that a lower-case word spells, or is the start of alone.
pub fn original_command(word: &str) -> Option<&'static Command> {
    static BY_START: LazyLock<FxHashMap<&str, Option<&Command>>> = LazyLock::new(|| {
        let words = || all_commands().flat_map(|command| command.words.iter().map(move |word| (*word, command)));
        let mut by_start = FxHashMap::default();
        for (word, command) in words() {
            for length in 1..word.len() {
                by_start.entry(&word[..length]).and_modify(|shared| *shared = None).or_insert(Some(command));
            }
        }
        by_start.extend(words().map(|(word, command)| (word, Some(command))));
        by_start
    });
    *BY_START.get(word)?
}

pub fn added_command(word: &str) -> Option<&'static Command> {
    static ADDED_WORDS: LazyLock<FxHashMap<&str, &Command>> = LazyLock::new(|| {
        all_commands().flat_map(|command| command.new_words.iter().map(move |word| (*word, command))).collect()
    });
    ADDED_WORDS.get(word).copied()
}

/// Each command has an example of its own to be known by.
fn topic_with(command: &Command) -> Option<&'static Topic> {
    static BY_EXAMPLE: LazyLock<FxHashMap<&str, &Topic>> = LazyLock::new(|| {
        TOPICS.iter().flat_map(|topic| topic.commands().map(move |command| (command.example, topic))).collect()
    });
    BY_EXAMPLE.get(command.example).copied()
}

/// Whether it is for building or scripting, and so of no use to someone who is only playing.
pub fn is_for_builders(command: &Command) -> bool {
    matches!(topic_of(command), Some("building" | "scripting"))
}

/// Whether Lua scripts hear of it.
pub fn is_play(command: &Command) -> bool {
    topic_with(command).is_some_and(|topic| topic.is_play)
}

pub fn topic_of(command: &Command) -> Option<&'static str> {
    topic_with(command).map(|topic| topic.name)
}

pub fn scope_of(command: &Command) -> Scope {
    command.scope.or_else(|| topic_with(command).map(|topic| topic.scope)).unwrap_or(Scope::Scene)
}

/// Whether the command works where the player is. A guest has no account, and can only leave.
pub fn is_available(runtime: &Runtime, command: &Command) -> bool {
    runtime.play().is_none_or(|play| match scope_of(command) {
        Scope::Scene => true,
        Scope::Account => !play.is_guests || command.words == ["quit"],
        Scope::SharedWorld => false,
    })
}

/// Every command and field as a Markdown page.
pub fn command_reference() -> String {
    help::reference_page(TOPICS)
}

/// Gives all of a shipped catalogue that an area may replace. The English help is added from the commands' own tables.
pub fn catalogue_text(code: &str) -> Option<String> {
    let source = language::shipped_source(code)?.for_areas;
    Some(if source.contains("\nhelp-for-") {
        source.into()
    } else {
        format!("{source}\n{}", help::help_entries(TOPICS))
    })
}

/// Whole lines that `line` could be the start of: a command, or a command and something in view.
pub fn completions(runtime: &Runtime, player: PersonId, line: &str) -> Vec<String> {
    if runtime.is_being_asked(player) {
        return Vec::new();
    }
    let facts = facts_of(runtime, player);
    let (kept, typed, names): (_, _, Vec<String>) = match line.find(' ') {
        Some(blank) => (&line[..=blank], &line[blank + 1..], names_in_view(facts)),
        None => {
            let usable = all_commands()
                .filter(|command| runtime.privileges_of(player).has(command.needs) && is_available(runtime, command));
            // What is done in play is typed without its @.
            let bare = TOPICS
                .iter()
                .filter(|topic| topic.is_play)
                .flat_map(Topic::commands)
                .filter(|command| command.words.is_empty() && is_available(runtime, command));
            let words = usable.map(Command::name).chain(bare.map(|command| command.new_words[0].to_string()));
            let language = runtime.language_of(player);
            let words = words.chain(language.translated_verbs().map(String::from));
            ("", line, words.chain(facts.room.exits.into_iter().map(|exit| exit.command)).collect())
        }
    };
    let (typed, mut lines) = (typed.to_lowercase(), Vec::new());
    for name in names {
        // The name may follow other words, as in "give lamp to Ai".
        let starts = std::iter::once(0).chain(typed.match_indices(' ').map(|(blank, _)| blank + 1));
        let fitting = starts.into_iter().find(|start| name.to_lowercase().starts_with(&typed[*start..]));
        lines.extend(fitting.map(|start| format!("{kept}{}{name}", &typed[..start])));
    }
    lines.sort();
    lines.dedup();
    lines
}

/// What a word means after `@`, and to `help`.
pub fn any_command(word: &str) -> Option<&'static Command> {
    let word = word.strip_prefix('@').unwrap_or(word);
    added_command(word).or_else(|| original_command(word))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::first_word;

    #[test]
    fn the_original_words_are_all_here_and_no_word_was_added_to_them() {
        assert_eq!(all_commands().flat_map(|command| command.words).count(), 76);
    }

    #[test]
    fn every_word_has_one_meaning_and_an_example() {
        let mut words: Vec<&str> = all_commands()
            .flat_map(|command| [command.words, command.new_words].concat())
            .chain(play::socials::social_words())
            .collect();
        words.sort();
        assert_eq!(words.windows(2).find(|pair| pair[0] == pair[1]), None);
        for command in all_commands() {
            let example = any_command(first_word(command.example).0).map(Command::name);
            assert_eq!(example, Some(command.name()));
            assert!(command.help.ends_with('.'), "{}", command.name());
        }
    }
}
