//! The line editor for texts.

use crate::prelude::*;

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

/// Line ends count, so that blank lines are limited too.
pub(super) fn length(lines: &[String]) -> usize {
    lines.iter().map(|line| line.chars().count() + 1).sum::<usize>().saturating_sub(1)
}

impl Engine {
    /// Opens a copy of the text for adding lines. `save` is not called if the player leaves without saving.
    pub(crate) fn edit_text(
        &mut self,
        text: &Text,
        activity: impl Into<Option<Activity>>,
        save: impl FnOnce(&mut Engine, Text) -> Outcome + Send + 'static,
    ) -> Outcome {
        let editor = Editor { lines: text.lines().to_vec(), activity: activity.into(), save: Box::new(save) };
        let end = editor.lines.len();
        if end > 0 {
            editor.print(self);
        }
        self.hint("Type the text. End it with ** on a line of its own, then save with e.");
        editor.insert(self, end)
    }

    /// One line, pre-filled. A client that cannot pre-fill keeps the text with an empty answer.
    pub(crate) fn edit_line(
        &mut self,
        prompt: String,
        present: &str,
        then: impl FnOnce(&mut Engine, Option<&str>) -> Outcome + Send + 'static,
    ) -> Question {
        if !self.session().can_prefill && !present.is_empty() {
            self.tell(format!("It is now: {present}"));
        }
        let question = Question::new(prompt, move |engine, line| {
            let keeps = |line: &&str| line.trim() == "**" || (line.is_empty() && !engine.session().can_prefill);
            let line = line.filter(|line| !keeps(line));
            then(engine, line)
        });
        question.prefilled(present)
    }
}

impl Editor {
    fn insert(mut self, engine: &mut Engine, position: usize) -> Outcome {
        let activity = self.activity;
        let question = Question::new(format!("{:>2}: ", position + 1), move |engine, line| {
            let Some(line) = line.filter(|line| line.trim_end() != "**") else { return self.command(engine) };
            self.lines.insert(position, line.trim_end().to_string());
            if length(&self.lines) <= TEXT_LIMIT {
                return self.insert(engine, position + 1);
            }
            // The rest of a paste must not run as editor commands, so this stays in insert mode.
            self.lines.remove(position);
            engine.warn(format!("That line was left out: a text holds {TEXT_LIMIT} characters. End with **."));
            self.insert(engine, position)
        });
        engine.open(question.kind(PromptKind::Text).during(activity))
    }

    fn command(self, engine: &mut Engine) -> Outcome {
        let activity = self.activity;
        engine.open(
            Question::new("Editor (e saves, h helps)> ", move |engine, line| self.obey(engine, line.unwrap_or("e")))
                .during(activity),
        )
    }

    fn obey(mut self, engine: &mut Engine, line: &str) -> Outcome {
        let mut characters = line.trim().chars();
        let key = characters.next().map(|key| key.to_ascii_lowercase());
        let number = characters.as_str().trim_start_matches(char::is_alphabetic).trim().parse::<usize>().ok();
        let (index, count) = (number.and_then(|number| number.checked_sub(1)), self.lines.len());
        match (key, index) {
            (None, _) => {}
            (Some('a'), _) => return self.insert(engine, count),
            (Some('i'), Some(index)) if index <= count => return self.insert(engine, index),
            (Some('r'), Some(index)) if index < count => return self.replace(engine, index),
            (Some('d'), Some(index)) if index < count => drop(self.lines.remove(index)),
            (Some('i' | 'r' | 'd'), _) => {
                engine.warn(format!("Give the number of a line. The text has {}.", text::count(count, "line")))
            }
            (Some('z'), _) => self.lines.clear(),
            (Some('p' | 'l' | 't'), _) => self.print(engine),
            (Some('c'), _) => self.check(engine),
            (Some('e'), _) => {
                self.check(engine);
                return (self.save)(engine, if count == 0 { Text::None } else { Text::Lines(self.lines) });
            }
            (Some('@'), _) => return (self.save)(engine, Text::Default),
            (Some('q'), _) => return self.confirm_leaving(engine),
            (Some('h' | '?'), _) => engine.tell(Table::plain(&KEYS)),
            _ => engine.warn("That is not an editor command. Type e to save, a to add lines, or h for help."),
        }
        self.command(engine)
    }

    fn replace(mut self, engine: &mut Engine, index: usize) -> Outcome {
        let (activity, present) = (self.activity, self.lines[index].clone());
        let question = engine.edit_line(format!("{:>2}: ", index + 1), &present, move |engine, line| {
            let before = line.map(|line| std::mem::replace(&mut self.lines[index], line.trim_end().to_string()));
            if let Some(before) = before.filter(|_| length(&self.lines) > TEXT_LIMIT) {
                self.lines[index] = before;
                engine.warn(format!("The line is unchanged: a text holds {TEXT_LIMIT} characters."));
            }
            self.command(engine)
        });
        engine.open(question.during(activity))
    }

    fn confirm_leaving(self, engine: &mut Engine) -> Outcome {
        let activity = self.activity;
        let then = move |engine: &mut Engine, answer: Option<&str>| {
            if is_yes(answer) { engine.never_mind() } else { self.command(engine) }
        };
        engine.open(Question::new("Throw away your changes (y/n)? ", then).during(activity))
    }

    fn print(&self, engine: &mut Engine) {
        let mut table = Table::default();
        (1..).zip(&self.lines).for_each(|(number, line)| table.row([format!("{number:>2}:"), line.clone()]));
        engine.tell_listing(table, "The text is empty.");
    }

    fn check(&self, engine: &mut Engine) {
        for (number, _) in
            (1..).zip(&self.lines).filter(|(_, line)| line.contains('#') && line.chars().count() > SAFE_WITH_NAME)
        {
            engine.hint(format!("Line {number} may wrap when a name takes the place of its #."));
        }
    }
}
