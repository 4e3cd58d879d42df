//! Help, made from the tables of commands and fields.

use std::fmt::Write;

use language::{Message, Value};
use text::names::without_accents;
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
    Command::new(&["version"], "", version).in_english().help("Show the version and the credits.", "version"),
    Command::new(&["dcl"], "", no_shell)
        .in_english()
        .not_in_plays()
        .help("The original's way out to a shell, which greathall does not offer.", "dcl"),
];

pub const CREDITS: &str = concat!(
    "greathall ",
    env!("CARGO_PKG_VERSION"),
    "\nAfter Monster Helsinki (1992) by Kari Hurtta and others at the University of Helsinki,",
    "\nwhich grew from Monster (1988) by Rich Skrenta."
);

const FIRST_STEPS: [Message; 8] = [
    message!("step-look"),
    message!("step-go"),
    message!("step-get"),
    message!("step-use"),
    message!("step-say"),
    message!("step-map"),
    message!("step-workshop"),
    message!("step-quit"),
];

pub fn help(turn: &mut Turn, topics: &[Topic], subject: &str) -> Outcome {
    let (word, rest) = first_word(subject);
    let word = english_subject(turn, topics, &word.to_lowercase());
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
        turn.hint(message!("help-gesture", command = Value::command(message!("command-socials"))));
    } else {
        refuse!(message!("help-none", suggestion = suggestion_for(turn, topics, &word).sentence(&word)));
    }
    Ok(())
}

/// Gives the English name of the command or the topic that a word of another language means.
fn english_subject(turn: &Turn, topics: &[Topic], word: &str) -> String {
    let language = turn.language();
    if language.is_plain_english() || command_among(topics, word).is_some_and(|command| command.has_word(word)) {
        return word.into();
    }
    let is_called = |name: String| without_accents(first_word(&name).0) == without_accents(word);
    let topic = topics.iter().find(|topic| topic.translated(&language, "usage").is_some_and(is_called));
    let command = topics
        .iter()
        .flat_map(Topic::commands)
        .find(|command| command.translated(&language, "usage").is_some_and(is_called));
    let by_phrase = || language.meaning_of(word, &mut |_, _| None).map(|line| first_word(&line).0.to_string());
    topic.map(|topic| topic.name.into()).or(command.map(Command::name)).or_else(by_phrase).unwrap_or(word.into())
}

/// Tells a table of commands. Each message says what a command does, and its `.typed` wording is the command.
pub fn tell_first_steps(turn: &mut Turn, steps: &[Message]) {
    let (language, mut table) = (turn.language(), Table::default());
    steps.iter().for_each(|step| table.row([language.text(step.clone().attribute("typed")), language.text(step)]));
    turn.heading(message!("help-heading"));
    turn.tell(table);
}

fn help_overview(turn: &mut Turn, topics: &[Topic]) {
    tell_first_steps(turn, &FIRST_STEPS);
    let language = turn.language();
    let link = |topic: &Topic| {
        let name = topic.translated(&language, "usage").unwrap_or(topic.name.into());
        Line::default().link(Style::Exit, name, format!("help {}", topic.name))
    };
    let topics =
        Value::list(topics.iter().filter(|topic| topic.commands().any(|command| turn.has(command.needs))).map(link));
    turn.tell(message!("help-topics", topics));
}

/// In a topic that has been translated, only the commands that have been are listed.
fn help_topic(turn: &mut Turn, topic: &Topic) {
    let (language, mut table) = (turn.language(), Table::default());
    let introduction = topic.translated(&language, "");
    for command in topic.commands() {
        let translated = command.translated(&language, "usage").zip(command.translated(&language, ""));
        let english = || introduction.is_none().then(|| (command.name(), command.help.to_string()));
        if let Some((name, help)) = translated.or_else(english) {
            table.row([name.as_str(), help.split_inclusive(". ").next().unwrap_or_default()]);
        }
    }
    turn.tell(introduction.unwrap_or(topic.introduction.into()));
    turn.tell(table);
    turn.hint(message!("help-see-example"));
}

fn help_command(turn: &mut Turn, command: &Command) {
    let language = turn.language();
    let [usage, help, example] = ["usage", "", "example"].map(|part| command.translated(&language, part));
    let spellings = other_spellings(command);
    let has_spellings = !spellings.is_empty() && usage.is_none();
    turn.heading(usage.unwrap_or(command.usage()));
    turn.tell(help.unwrap_or(command.help.into()));
    if has_spellings {
        turn.tell(message!("help-also", spellings));
    }
    turn.tell(message!(
        "help-example",
        example = Value::styled(Style::Code, example.unwrap_or(command.example.into()))
    ));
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

/// Gives the help of the commands of play as entries of a catalogue, for a translator to start from.
pub fn help_entries(topics: &[Topic]) -> String {
    let mut entries = String::from("## Help for the commands of play\n\n");
    for topic in topics.iter().filter(|topic| topic.is_play || topic.name == "talking") {
        let _ = writeln!(entries, "help-for-topic-{0} = {1}\n    .usage = {0}", topic.name, topic.introduction);
        for command in topic.commands().filter(|command| !command.stays_in_english) {
            let (name, Command { help, example, .. }) = (command.name(), command);
            let (name, usage) = (name.trim_start_matches('@'), command.usage());
            let _ = writeln!(entries, "help-for-{name} = {help}\n    .usage = {usage}\n    .example = {example}");
        }
    }
    entries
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
    Nearest(String),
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
    let language = turn.language();
    let english = words().chain(social_words()).chain(everyday_words());
    // Where another language is played, its own words are the ones to suggest.
    if !is_marked && !language.code().starts_with("en") {
        return text::nearest(word, language.translated_verbs().filter(is_like))
            .map_or(Suggestion::None, |verb| Suggestion::Nearest(verb.into()));
    }
    match text::nearest(word, english.filter(is_like)) {
        _ if longer.len() > 1 => Suggestion::Longer(longer),
        nearest => nearest.map_or(Suggestion::None, |word| Suggestion::Nearest(word.into())),
    }
}

impl Suggestion {
    pub fn sentence(self, word: &str) -> Message {
        let (word, mark) = (text::cut(word, 40), if word.starts_with('@') { "@" } else { "" });
        match self {
            Suggestion::Longer(choices) => message!("could-mean", choices, typed = word),
            Suggestion::Nearest(nearest) => message!("unknown-word-near", word, nearest = format!("{mark}{nearest}")),
            Suggestion::None => message!("unknown-word-help", word),
        }
    }
}
