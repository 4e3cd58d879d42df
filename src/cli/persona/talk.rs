//! A conversation in the terminal, with the commands that teach.

use std::io::{self, IsTerminal};
use std::path::Path;

use anyhow::{Context as _, bail, ensure};
use persona::{Conversation, normalised};
use text::{Block, Line, Style, Table};

use super::kept::{PersonaFile, Reading};
use crate::terminal::{ask, print, warn};

struct Command {
    name: &'static str,
    argument: &'static str,
    help: &'static str,
    teaches: bool,
    run: fn(&mut Talk, &str) -> anyhow::Result<Block>,
}

#[rustfmt::skip]
const COMMANDS: [Command; 10] = [
    Command { name: "/teach", argument: "SENTENCE .. REPLY", help: "add a reply", teaches: true, run: Talk::teach },
    Command { name: "/wrong", argument: "REPLY", help: "make this the only reply to what you last said", teaches: true, run: Talk::wrong },
    Command { name: "/forget", argument: "SENTENCE", help: "remove a sentence and its replies", teaches: true, run: Talk::forget },
    Command { name: "/undo", argument: "", help: "take back the last change", teaches: true, run: Talk::undo },
    Command { name: "/read", argument: "FILE", help: "add the pairs in a BOOK", teaches: true, run: Talk::read },
    Command { name: "/write", argument: "FILE", help: "write all pairs as a BOOK", teaches: false, run: Talk::write },
    Command { name: "/list", argument: "[WORD]", help: "show the pairs, or those with a word", teaches: false, run: Talk::list },
    Command { name: "/why", argument: "", help: "show the three sentences nearest to what you last said", teaches: false, run: Talk::why },
    Command { name: "/help", argument: "", help: "show this list", teaches: false, run: Talk::help },
    Command { name: "/quit", argument: "", help: "leave", teaches: false, run: Talk::quit },
];

struct Talk {
    kept: PersonaFile,
    conversation: Conversation,
    threshold: f64,
    read_only: bool,
    last_said: Option<String>,
    /// Whether the next line is the reply to `last_said`.
    asking: bool,
    ended: bool,
}

pub fn talk(kept: PersonaFile, threshold: f64, read_only: bool) -> anyhow::Result<()> {
    let interactive = io::stdin().is_terminal();
    if interactive {
        let known = text::count(kept.personality.pairs().len(), "pair");
        print(Line::styled(
            Style::Hint,
            format!("{} knows {known}. Say something; /help lists the commands.", kept.name),
        ))?;
    }
    let conversation = Conversation::default();
    let mut talk = Talk { kept, conversation, threshold, read_only, last_said: None, asking: false, ended: false };
    let mut all_saved = true;
    while !talk.ended {
        let Some(line) = ask(if talk.asking { "Reply> " } else { "You> " })? else { break };
        match talk.handle_line(line.trim()) {
            Ok(answer) => answer.into_iter().try_for_each(print)?,
            Err(error) => {
                all_saved &= !matches!(error.downcast_ref(), Some(text::files::FileError::Write { .. }));
                warn(text::capitalised(&format!("{error:#}.")));
            }
        }
    }
    ensure!(all_saved, "some changes could not be written");
    Ok(())
}

fn note(words: impl Into<text::CompactString>) -> Block {
    Line::styled(Style::Hint, words).into()
}

impl Talk {
    fn handle_line(&mut self, line: &str) -> anyhow::Result<Option<Block>> {
        let asking = std::mem::take(&mut self.asking);
        Ok(Some(match line {
            "" if asking => note("Nothing learned."),
            "" => return Ok(None),
            _ if line.starts_with('/') => self.command(line)?,
            _ if asking => self.learn(&self.last()?, line)?,
            _ => self.answer(line),
        }))
    }

    fn command(&mut self, line: &str) -> anyhow::Result<Block> {
        let (name, argument) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let Some(command) = COMMANDS.iter().find(|command| command.name.eq_ignore_ascii_case(name)) else {
            bail!(
                "there is no such command; try {}",
                text::nearest(name, COMMANDS.map(|command| command.name)).unwrap_or("/help")
            );
        };
        ensure!(!(command.teaches && self.read_only), "this conversation is read-only");
        let needs_argument = command.argument.starts_with(char::is_uppercase);
        ensure!(!(needs_argument && argument.is_empty()), "type {} {}", command.name, command.argument);
        (command.run)(self, argument.trim())
    }

    fn answer(&mut self, said: &str) -> Block {
        self.last_said = Some(said.into());
        let reply = match self.kept.personality.best_match(said, self.threshold) {
            Some(found) => self.conversation.reply(&found),
            None if self.read_only || normalised(said).is_empty() => "I don't know what to say to that.",
            None => {
                self.asking = true;
                "I don't know what to say to that. What should I reply? (Enter alone skips it.)"
            }
        };
        Line::styled(Style::Person, format!("{}: ", self.kept.name)).with(Style::Speech, reply).into()
    }

    fn last(&self) -> anyhow::Result<String> {
        self.last_said.clone().context("say something first")
    }

    fn learn(&mut self, sentence: &str, reply: &str) -> anyhow::Result<Block> {
        let is_new = self.kept.change(|personality| personality.teach(sentence, reply))?;
        Ok(note(if is_new { "Learned." } else { "That was already known." }))
    }

    fn teach(&mut self, pair: &str) -> anyhow::Result<Block> {
        let halves = pair.split_once(" .. ").or_else(|| pair.split_once(" ..")).or_else(|| pair.split_once(".."));
        let (sentence, reply) = halves.context("put two full stops between the sentence and its reply")?;
        self.learn(sentence, reply)
    }

    fn wrong(&mut self, reply: &str) -> anyhow::Result<Block> {
        let said = self.last()?;
        self.kept.change(|personality| personality.correct(&said, reply))?;
        Ok(note(format!("That is now the only reply to \"{said}\".")))
    }

    fn forget(&mut self, sentence: &str) -> anyhow::Result<Block> {
        let gone = self.kept.change(|personality| Ok(personality.forget(sentence)))?;
        Ok(note(match self.kept.personality.best_match(sentence, self.threshold) {
            _ if gone > 0 => format!("Forgot {}.", text::count(gone, "pair")),
            Some(near) => format!("That sentence is not known. The nearest is \"{}\".", near.sentence),
            None => "That sentence is not known.".into(),
        }))
    }

    fn undo(&mut self, _: &str) -> anyhow::Result<Block> {
        Ok(note(if self.kept.undo()? { "Undone." } else { "There is nothing to undo." }))
    }

    fn read(&mut self, path: &str) -> anyhow::Result<Block> {
        self.kept.import_book(Path::new(path.trim_matches('"')), Reading::default()).map(note)
    }

    fn write(&mut self, path: &str) -> anyhow::Result<Block> {
        self.kept.export_book(Path::new(path.trim_matches('"'))).map(note)
    }

    fn list(&mut self, word: &str) -> anyhow::Result<Block> {
        let word = normalised(word);
        let mut pairs = self.kept.personality.pairs().to_vec();
        pairs.retain(|pair| normalised(&pair.sentence).contains(&word) || normalised(&pair.reply).contains(&word));
        Ok(if pairs.is_empty() { note("No pairs found.") } else { Block::code(&persona::book::to_text(&pairs)) })
    }

    fn why(&mut self, said: &str) -> anyhow::Result<Block> {
        let said = if said.is_empty() { self.last()? } else { said.into() };
        let mut table = Table::new(&["Score", &format!("Sentence (an answer needs {})", self.threshold)]);
        for found in self.kept.personality.why(&said) {
            table.row([format!("{:.3}", found.score), found.sentence.into()]);
        }
        Ok(if table.rows.is_empty() {
            note("No known sentence shares a telling word with that.")
        } else {
            table.into()
        })
    }

    fn help(&mut self, _: &str) -> anyhow::Result<Block> {
        let mut table = Table::default();
        for command in COMMANDS.iter().filter(|command| !(command.teaches && self.read_only)) {
            table.row([format!("{} {}", command.name, command.argument), command.help.into()]);
        }
        Ok(table.into())
    }

    fn quit(&mut self, _: &str) -> anyhow::Result<Block> {
        self.ended = true;
        Ok(note("Goodbye."))
    }
}
