//! Help, made from the tables of commands and fields.

use std::fmt::Write;

use super::{TOPICS, Topic, any_command};
use crate::build::fields;
use crate::prelude::*;

pub(super) const COMMANDS: &[Command] = &[
    Command::new(&["help", "?"], "[COMMAND | TOPIC]", Engine::help).help("Explain a command or a topic.", "help get"),
    Command::new(&["version"], "", Engine::version).help("Show the version and the credits.", "version"),
    Command::new(&["dcl"], "", Engine::no_shell)
        .help("The original's way out to a shell, which greathall does not offer.", "dcl"),
];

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

impl Engine {
    pub(crate) fn help(&mut self, subject: &str) -> Outcome {
        let (word, rest) = first_word(subject);
        let word = word.to_lowercase();
        if word.is_empty() {
            self.help_overview();
        } else if let Some(topic) = TOPICS.iter().find(|topic| topic.name == word) {
            self.help_topic(topic);
        } else if word == "fields" {
            return self.help_fields(rest);
        } else if let Some(command) = any_command(&word) {
            self.help_command(command);
        } else {
            refuse!("There is no help on that. {}", self.not_understood(&word).message());
        }
        Ok(())
    }

    fn help_overview(&mut self) {
        self.heading("Type what you want to do:");
        self.tell(Table::plain(&FIRST_STEPS));
        let mut line = Line::from("There is more under help and a command, or a topic:");
        let topics = TOPICS.iter().filter(|topic| topic.commands().any(|command| self.has(command.needs)));
        for (index, topic) in topics.enumerate() {
            line = line.plain(if index == 0 { " " } else { ", " }).link(
                Style::Exit,
                topic.name,
                format!("help {}", topic.name),
            );
        }
        self.tell(line.plain("."));
    }

    fn help_topic(&mut self, topic: &Topic) {
        self.tell(topic.introduction);
        let mut table = Table::default();
        for command in topic.commands() {
            table.row([command.name(), command.help.split_inclusive(". ").next().unwrap_or_default().to_string()]);
        }
        self.tell(table);
        self.hint("For an example, type help and the command.");
    }

    fn help_command(&mut self, command: &Command) {
        self.heading(command.usage());
        self.tell(command.help);
        let spellings = other_spellings(command);
        if !spellings.is_empty() {
            self.tell(format!("Also: {spellings}"));
        }
        self.tell(Line::from("Example: ").with(Style::Code, command.example));
        if let [verb @ ("set" | "show")] = command.words {
            self.list_options(verb);
        }
    }

    fn help_fields(&mut self, kind: &str) -> Outcome {
        let Some(sheet) = fields::SHEETS.iter().find(|sheet| !kind.is_empty() && sheet.noun.starts_with(kind)) else {
            self.tell("`set TARGET FIELD VALUE` changes one field, and `show TARGET` prints them all. A target is room, exit DIRECTION, object NAME, monster NAME, spell \"NAME\" or global.");
            self.tell("A value is the rest of the line, none, default, or << to type several lines and end with **.");
            self.tell(Line::from("Example: ").with(Style::Code, "set object \"brass key\" examine It is worn smooth."));
            self.hint("For a list of fields: help fields room, exit, object, monster, spell or global.");
            return Ok(());
        };
        let mut table = Table::new(&["Field", "Meaning"]);
        sheet.all_fields().for_each(|field| table.row([field.name, field.help]));
        self.tell(table);
        Ok(())
    }

    fn version(&mut self, _: &str) -> Outcome {
        crate::CREDITS.lines().for_each(|line| self.tell(line));
        Ok(())
    }

    fn no_shell(&mut self, _: &str) -> Outcome {
        refuse!("There is no shell here.")
    }
}

fn other_spellings(command: &Command) -> String {
    [command.words, command.new_words].concat()[1..].join(", ")
}

/// Every command and field as a Markdown page.
pub fn command_reference() -> String {
    let cell = |text: &str| text.replace('|', "\\|");
    let mut page = String::from(
        "# Commands and fields\n\nThis page is made from the tables behind `help`. The original's commands may be \
         abbreviated. Those shown with `@`, and the words under \"Also\", work without it too, unless an exit or a \
         script takes the line first. `.` repeats the last command.\n",
    );
    for topic in TOPICS {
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
    for sheet in fields::SHEETS {
        let _ = write!(page, "\n## Fields: {}\n\n| Field | Menu key | Meaning |\n|---|---|---|\n", sheet.noun);
        for field in sheet.all_fields() {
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
