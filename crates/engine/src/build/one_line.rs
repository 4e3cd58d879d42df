//! `set TARGET FIELD VALUE`, and the same for a browser's forms.

use super::fields::Value;
use crate::prelude::*;

const PASTE_MARK: &str = "<<";

/// What `set` can change: a field of the table, or one of a room's details.
enum Settable {
    Field(Target, &'static super::fields::Field),
    Detail(RoomId, String),
}

impl Engine {
    /// Does what `set TARGET FIELD VALUE` does, with the same checks, whatever prompt the player has open.
    /// `target` and `field` are as a [`Form`](crate::Form) gives them.
    pub fn set_field(&mut self, player: PersonId, target: &str, field: &str, value: Value) -> Result<(), String> {
        let value = match value {
            Value::Written(text) => Value::of(text::printable_lines(&text).trim_end_matches('\n')),
            other => other,
        };
        let line = text::printable(&format!("{target} {field}")).into_owned();
        self.step(player, |engine| {
            engine.need_to_be_free()?;
            let (settable, _) = engine.settable(&line)?;
            engine.set(settable, value)
        })
    }

    /// Runs a command for a form's button. It never answers an open prompt, and a refusal is given, not printed.
    pub fn try_command(&mut self, player: PersonId, line: &str) -> Result<(), String> {
        self.step(player, |engine| {
            engine.need_to_be_free()?;
            require!(engine.session().questions.is_empty(), "Answer the question in the story first.");
            let outcome = engine.command_line(&text::printable(line));
            engine.after_input();
            if matches!(outcome, Err(Stop::Moved)) { Ok(()) } else { outcome }
        })
    }

    /// A form may do nothing at a moment when a typed line would have to wait.
    fn need_to_be_free(&self) -> Outcome {
        require!(self.is_connected(self.me), "You are not in the world.");
        require!(self.session().door.is_none(), "Leave the game first.");
        require!(self.ready_at(self.me) <= self.now(), "You need a moment to recover. Try again.");
        Ok(())
    }

    pub(crate) fn set_in_one_line(&mut self, noun: &str, rest: &str) -> Outcome {
        let line = format!("{noun} {rest}");
        match self.settable(&line) {
            Ok((_, "")) => refuse!("Give a value too: some text, none, default, or {PASTE_MARK} for several lines."),
            Ok((settable, value)) => self.with_value(value, |engine, value| engine.set(settable, value)),
            Err(stop) => self.refuse_after_paste(rest, stop),
        }
    }

    /// Lines that were meant as a value must never run as commands.
    pub(crate) fn refuse_after_paste(&mut self, line: &str, stop: Stop) -> Outcome {
        if line.ends_with(PASTE_MARK) { self.read_pasted(|_, _| Err(stop)) } else { Err(stop) }
    }

    pub(crate) fn with_value(
        &mut self,
        typed: &str,
        then: impl FnOnce(&mut Engine, Value) -> Outcome + Send + 'static,
    ) -> Outcome {
        if typed != PASTE_MARK {
            return then(self, Value::from_typed(typed));
        }
        self.read_pasted(|engine, pasted| then(engine, pasted.strip_suffix('\n').map_or(Value::None, Value::of)))
    }

    /// Reads a target and a field, and gives what follows.
    fn settable<'a>(&self, line: &'a str) -> Outcome<(Settable, &'a str)> {
        let (target, rest) = self.leading_target(line)?;
        let (name, value) = first_word(rest);
        match target {
            Target::Room(room) if name.eq_ignore_ascii_case("detail") => {
                let (keyword, value) = first_name(value);
                Ok((Settable::Detail(room, keyword.to_string()), value))
            }
            _ => Ok((Settable::Field(target, target.field(name)?), value)),
        }
    }

    fn set(&mut self, settable: Settable, value: Value) -> Outcome {
        let target = match settable {
            Settable::Field(target, _) => target,
            Settable::Detail(room, _) => Target::Room(room),
        };
        if !matches!(target, Target::Spell(_) | Target::Global) {
            self.need_to_be_in_view()?;
        }
        match settable {
            Settable::Field(target, field) => self.change_field(target, field, value)?,
            Settable::Detail(room, keyword) => self.set_detail(room, &keyword, value.into_text()?)?,
        }
        self.notice(format_args!("has finished {}.", target.activity().doing));
        Ok(())
    }
}
