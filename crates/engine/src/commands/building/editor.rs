//! The line editor for texts.

use text::Table;
use world::{TEXT_LIMIT, Text};

use crate::outcome::Outcome;
use crate::output::PromptKind;
use crate::runtime::session::Activity;
use crate::runtime::{OpenQuestion, Then, Turn};
use crate::words::is_yes;

const KEYS: [[&str; 2]; 11] = [
    ["a", "add lines at the end, until **"],
    ["i N", "insert lines before line N, until **"],
    ["r N", "replace line N"],
    ["d N", "delete line N"],
    ["z", "delete every line"],
    ["p", "print the text (or l, t)"],
    ["c", "check for lines that a name could make too long"],
    ["e", "save and leave"],
    ["@", "leave, and use the game's own wording"],
    ["q", "leave without saving"],
    ["h", "this list"],
];
/// A longer line may not fit 80 columns once a name takes the place of its `#`.
const SAFE_WITH_NAME: usize = 59;

struct Editor {
    lines: Vec<String>,
    activity: Option<Activity>,
    save: Then<Text>,
}

/// Returns the length with the line ends, so that blank lines count against the limit too.
pub fn length(lines: &[String]) -> usize {
    lines.iter().map(|line| line.chars().count() + 1).sum::<usize>().saturating_sub(1)
}

/// Opens a copy of the text for adding lines. `save` is not called if the player leaves without saving.
pub fn edit_text(
    turn: &mut Turn,
    text: &Text,
    activity: impl Into<Option<Activity>>,
    save: impl FnOnce(&mut Turn, Text) -> Outcome + Send + 'static,
) -> Outcome {
    let editor = Editor { lines: text.lines().to_vec(), activity: activity.into(), save: Box::new(save) };
    let end = editor.lines.len();
    if end > 0 {
        editor.print(turn);
    }
    turn.hint("Type the text. End it with ** on a line of its own, then save with e.");
    editor.insert(turn, end)
}

/// Asks for one line, with the present text filled in. A client that cannot pre-fill keeps the text with an empty
/// answer.
pub fn edit_line(
    turn: &mut Turn,
    prompt: String,
    present: &str,
    then: impl FnOnce(&mut Turn, Option<&str>) -> Outcome + Send + 'static,
) -> OpenQuestion {
    if !turn.session().can_prefill && !present.is_empty() {
        turn.tell(format!("It is now: {present}"));
    }
    let question = OpenQuestion::new(prompt, move |turn, line| {
        let keeps = |line: &&str| line.trim() == "**" || (line.is_empty() && !turn.session().can_prefill);
        let line = line.filter(|line| !keeps(line));
        then(turn, line)
    });
    question.prefilled(present)
}

impl Editor {
    fn insert(mut self, turn: &mut Turn, position: usize) -> Outcome {
        let activity = self.activity;
        let question = OpenQuestion::new(format!("{:>2}: ", position + 1), move |turn, line| {
            let Some(line) = line.filter(|line| line.trim_end() != "**") else { return self.command(turn) };
            self.lines.insert(position, line.trim_end().to_string());
            if length(&self.lines) <= TEXT_LIMIT {
                return self.insert(turn, position + 1);
            }
            // The rest of a paste must not run as editor commands, so this stays in insert mode.
            self.lines.remove(position);
            turn.warn(format!("That line was left out: a text holds {TEXT_LIMIT} characters. End with **."));
            self.insert(turn, position)
        });
        turn.open(question.kind(PromptKind::Text).during(activity))
    }

    fn command(self, turn: &mut Turn) -> Outcome {
        let activity = self.activity;
        turn.open(
            OpenQuestion::new("Editor (e saves, h helps)> ", move |turn, line| {
                self.run_command(turn, line.unwrap_or("e"))
            })
            .during(activity),
        )
    }

    fn run_command(mut self, turn: &mut Turn, line: &str) -> Outcome {
        let mut characters = line.trim().chars();
        // A command typed here by mistake, such as `zap shed` or `east`, must not be taken for its first letter.
        let words =
            ["add", "append", "insert", "replace", "delete", "print", "list", "type", "check", "exit", "quit", "help"];
        let word = line.trim().to_lowercase().replace(|letter: char| letter.is_ascii_digit() || letter == ' ', "");
        let is_key = word.chars().count() == 1 || words.iter().any(|known| known.starts_with(&word));
        let key = characters.next().map(|key| if is_key { key.to_ascii_lowercase() } else { '#' });
        let number = characters.as_str().trim_start_matches(char::is_alphabetic).trim().parse::<usize>().ok();
        let (index, count) = (number.and_then(|number| number.checked_sub(1)), self.lines.len());
        match (key, index) {
            (None, _) => {}
            (Some('a'), _) => return self.insert(turn, count),
            (Some('i'), Some(index)) if index <= count => return self.insert(turn, index),
            (Some('r'), Some(index)) if index < count => return self.replace(turn, index),
            (Some('d'), Some(index)) if index < count => drop(self.lines.remove(index)),
            (Some('i' | 'r' | 'd'), _) => {
                turn.warn(format!("Give the number of a line. The text has {}.", text::count(count, "line")))
            }
            (Some('z'), _) => self.lines.clear(),
            (Some('p' | 'l' | 't'), _) => self.print(turn),
            (Some('c'), _) => self.check(turn),
            (Some('e'), _) => {
                self.check(turn);
                return (self.save)(turn, if count == 0 { Text::None } else { Text::Lines(self.lines.into()) });
            }
            (Some('@'), _) if line.trim() == "@" => return (self.save)(turn, Text::Default),
            (Some('q'), _) => return self.confirm_leaving(turn),
            (Some('h' | '?'), _) => turn.tell(Table::plain(&KEYS)),
            _ => turn.warn("That is not an editor command. Type e to save, a to add lines, or h for help."),
        }
        self.command(turn)
    }

    fn replace(mut self, turn: &mut Turn, index: usize) -> Outcome {
        let (activity, present) = (self.activity, self.lines[index].clone());
        let question = edit_line(turn, format!("{:>2}: ", index + 1), &present, move |turn, line| {
            let before = line.map(|line| std::mem::replace(&mut self.lines[index], line.trim_end().to_string()));
            if let Some(before) = before.filter(|_| length(&self.lines) > TEXT_LIMIT) {
                self.lines[index] = before;
                turn.warn(format!("The line is unchanged: a text holds {TEXT_LIMIT} characters."));
            }
            self.command(turn)
        });
        turn.open(question.during(activity))
    }

    fn confirm_leaving(self, turn: &mut Turn) -> Outcome {
        let activity = self.activity;
        let then = move |turn: &mut Turn, answer: Option<&str>| {
            if is_yes(answer) { turn.never_mind() } else { self.command(turn) }
        };
        turn.open(OpenQuestion::new("Throw away your changes (y/n)? ", then).during(activity))
    }

    fn print(&self, turn: &mut Turn) {
        let mut table = Table::default();
        (1..).zip(&self.lines).for_each(|(number, line)| table.row([format!("{number:>2}:"), line.clone()]));
        turn.tell_listing(table, "The text is empty.");
    }

    fn check(&self, turn: &mut Turn) {
        for (number, _) in
            (1..).zip(&self.lines).filter(|(_, line)| line.contains('#') && line.chars().count() > SAFE_WITH_NAME)
        {
            turn.hint(format!("Line {number} may wrap when a name takes the place of its #."));
        }
    }
}
