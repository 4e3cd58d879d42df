//! Help, made from the tables of commands and fields.

use std::fmt::Write;

use text::{Line, Style, Table};

use super::command::{Command, Topic, command_among};
use super::table::{is_available, is_for_builders};
use crate::commands::building::options::list_options;
use crate::commands::play::everyday::everyday_words;
use crate::commands::play::socials::social_words;
use crate::edit::fields::by_kind::FIELD_LISTS;
use crate::outcome::Outcome;
use crate::runtime::Turn;
use crate::view::rights::controls_area;
use crate::words::first_word;

pub const COMMANDS: &[Command] = &[
    Command::new(&["version"], "", version).help("Show the version and the credits.", "version"),
    Command::new(&["dcl"], "", no_shell)
        .not_in_plays()
        .help("The original's way out to a shell, which greathall does not offer.", "dcl"),
];

pub const CREDITS: &str = concat!(
    "greathall ",
    env!("CARGO_PKG_VERSION"),
    "\nAfter Monster Helsinki (1992) by Kari Hurtta and others at the University of Helsinki,",
    "\nwhich grew from Monster (1988) by Rich Skrenta."
);

const FIRST_STEPS: [[&str; 2]; 8] = [
    ["look, look THING", "see where you are, or look closely"],
    ["north, south, up ...", "take an exit (n, s, e, w, u, d for short)"],
    ["get THING, drop THING", "pick up and put down; i lists what you carry"],
    ["use THING", "try it out"],
    ["say WORDS", "talk to the room; who lists the players"],
    ["@map", "draw the rooms that you have seen"],
    ["@workshop", "get a room of your own, and start building"],
    ["quit", "leave the game"],
];

pub fn help(turn: &mut Turn, topics: &[Topic], subject: &str) -> Outcome {
    let (word, rest) = first_word(subject);
    let word = word.to_lowercase();
    if word.is_empty() || (word == "me" && rest.is_empty()) {
        help_overview(turn, topics);
    } else if let Some(topic) = topics.iter().find(|topic| topic.name == word) {
        help_topic(turn, topic);
    } else if word == "lua" {
        let blocks = if rest.is_empty() { lua::reference::quick_reference() } else { lua::reference::explain(rest) };
        require!(
            !blocks.is_empty(),
            "Lua has nothing called {} here. For all that it has: help lua",
            text::cut(rest, 40)
        );
        blocks.into_iter().for_each(|block| turn.tell(block));
    } else if word == "fields" {
        return help_fields(turn, rest);
    } else if let Some(command) = command_among(topics, &word) {
        help_command(turn, command);
    } else if word == "password" {
        turn.suggest("To change your password, type: ", "set password");
    } else if social_words().any(|social| social == word) {
        turn.suggest("That is a gesture, to make alone or to someone here. For them all: ", "@socials");
    } else {
        refuse!("There is no help on that. {}", suggestion_for(turn, topics, &word).sentence(&word));
    }
    Ok(())
}

fn help_overview(turn: &mut Turn, topics: &[Topic]) {
    turn.heading("Type what you want to do:");
    turn.tell(Table::plain(&FIRST_STEPS));
    let mut line = Line::from("There is more under help and a command, or a topic:");
    let topics = topics.iter().filter(|topic| topic.commands().any(|command| turn.has(command.needs)));
    for (index, topic) in topics.enumerate() {
        line = line.plain(if index == 0 { " " } else { ", " }).link(
            Style::Exit,
            topic.name,
            format!("help {}", topic.name),
        );
    }
    turn.tell(line.plain("."));
}

fn help_topic(turn: &mut Turn, topic: &Topic) {
    turn.tell(topic.introduction);
    let mut table = Table::default();
    for command in topic.commands() {
        table.row([command.name(), command.help.split_inclusive(". ").next().unwrap_or_default().to_string()]);
    }
    turn.tell(table);
    turn.hint("For an example, type help and the command.");
}

fn help_command(turn: &mut Turn, command: &Command) {
    turn.heading(command.usage());
    turn.tell(command.help);
    let spellings = other_spellings(command);
    if !spellings.is_empty() {
        turn.tell(format!("Also: {spellings}"));
    }
    turn.tell(Line::from("Example: ").with(Style::Code, command.example));
    if let [verb @ ("set" | "show")] = command.words {
        list_options(turn, verb);
    }
}

fn help_fields(turn: &mut Turn, kind: &str) -> Outcome {
    let Some(list) = FIELD_LISTS.iter().find(|list| !kind.is_empty() && list.noun.starts_with(kind)) else {
        turn.tell("`set TARGET FIELD VALUE` changes one field, and `show TARGET` prints them all. A target is room, exit DIRECTION, object NAME, monster NAME, spell \"NAME\", library NAME, area or global. From elsewhere, write room \"NAME\" or exit DIRECTION of \"ROOM\".");
        turn.tell("A value is the rest of the line, none, default, or << to type several lines and end with **.");
        turn.tell(Line::from("Example: ").with(Style::Code, "set object \"brass key\" examine It is worn smooth."));
        turn.hint("For a list of fields: help fields room, exit, object, monster, spell, library, area or global.");
        return Ok(());
    };
    let mut table = Table::new(&["Field", "Meaning"]);
    list.all_fields().for_each(|field| table.row([field.name, field.help]));
    turn.tell(table);
    Ok(())
}

fn version(turn: &mut Turn, _: &str) -> Outcome {
    CREDITS.lines().for_each(|line| turn.tell(line));
    Ok(())
}

fn no_shell(_: &mut Turn, _: &str) -> Outcome {
    refuse!("There is no shell here.")
}

fn other_spellings(command: &Command) -> String {
    [command.words, command.new_words].concat()[1..].join(", ")
}

pub fn reference_page(topics: &[Topic]) -> String {
    let cell = |text: &str| text.replace('|', "\\|");
    let mut page = String::from(
        "# Commands and fields\n\nThis page is made from the tables behind `help`. The original's commands may be \
         abbreviated. Those shown with `@`, and the words under \"Also\", work without it too, unless an exit or a \
         script takes the line first. `.` repeats the last command, and `;` or `then` joins several in a line.\n",
    );
    for topic in topics {
        let title = text::capitalised(topic.name);
        let _ = write!(
            page,
            "\n## {title}\n\n{}\n\n| Command | Also | Does | Example |\n|---|---|---|---|\n",
            topic.introduction
        );
        for command in topic.commands() {
            let (usage, help) = (cell(&command.usage()), cell(command.help));
            let _ = writeln!(page, "| `{usage}` | {} | {help} | `{}` |", other_spellings(command), command.example);
        }
    }
    for list in FIELD_LISTS {
        let _ = write!(page, "\n## Fields: {}\n\n| Field | Menu key | Meaning |\n|---|---|---|\n", list.noun);
        for field in list.all_fields() {
            let _ = writeln!(
                page,
                "| `{}` | {} | {} |",
                field.name,
                field.key.map(String::from).unwrap_or_default(),
                cell(field.help)
            );
        }
    }
    page
}

/// What a word that means nothing may have been meant for.
pub enum Suggestion {
    None,
    Nearest(&'static str),
    Longer(Vec<&'static str>),
}

pub fn suggestion_for(turn: &Turn, topics: &[Topic], word: &str) -> Suggestion {
    let (is_marked, word) = (word.starts_with('@'), word.strip_prefix('@').unwrap_or(word));
    let usable = || {
        let is_of_use = |command: &Command| {
            is_marked || !is_for_builders(command) || controls_area(turn, turn.me(), turn.room().area)
        };
        let is_usable =
            move |command: &&Command| turn.has(command.needs) && is_available(turn, command) && is_of_use(command);
        topics.iter().flat_map(Topic::commands).filter(is_usable).filter(|command| !command.is_never_suggested)
    };
    let words = || usable().flat_map(|command| command.words.iter().chain(command.new_words).copied());
    let longer: Vec<&str> = words().filter(|known| !word.is_empty() && known.starts_with(word)).take(6).collect();
    // Any two short words are near each other.
    let is_like = |known: &&str| word.chars().count() > 4 || known.starts_with(text::cut(word, 1));
    match text::nearest(word, words().chain(social_words()).chain(everyday_words()).filter(is_like)) {
        _ if longer.len() > 1 => Suggestion::Longer(longer),
        nearest => nearest.map_or(Suggestion::None, Suggestion::Nearest),
    }
}

impl Suggestion {
    pub fn sentence(self, word: &str) -> String {
        let (shown, mark) = (text::cut(word, 40), if word.starts_with('@') { "@" } else { "" });
        match self {
            Suggestion::Longer(longer) => format!("\"{shown}\" could mean {}.", text::joined(&longer, "or")),
            Suggestion::Nearest(nearest) => {
                format!("Nothing here answers to \"{shown}\". Did you mean {mark}{nearest}?")
            }
            Suggestion::None => format!("Nothing here answers to \"{shown}\". Type help to see what you can do."),
        }
    }
}
