//! From a typed line to what it means.

use super::{added_command, all_commands, any_command, original_command};
use crate::prelude::*;

impl Engine {
    pub(crate) fn command_line(&mut self, line: &str) -> Outcome {
        match line.trim() {
            "" => Ok(()),
            "." => {
                let previous = self.session().last_command.clone();
                if previous.is_empty() { Ok(()) } else { self.resolve(&previous) }
            }
            line => {
                line.clone_into(&mut self.session_mut().last_command);
                self.resolve(line)
            }
        }
    }

    fn resolve(&mut self, line: &str) -> Outcome {
        for (mark, word) in [('\'', "say"), (':', "atmosphere")] {
            if let Some((text, command)) =
                line.strip_prefix(mark).filter(|text| !text.is_empty()).zip(original_command(word))
            {
                return self.run_command(command, text.trim());
            }
        }
        let (typed_word, argument) = first_word(line);
        let word = typed_word.to_lowercase();
        let always = word.strip_prefix('@').filter(|word| !word.is_empty()).and_then(any_command);
        if always.is_none() && (self.aliased_exit(line).is_some() || Direction::from_prefix(line).is_some()) {
            return self.take_exit(line, true);
        }
        if argument == "?" {
            return self.help(&word);
        }
        if let Some(command) = always.or_else(|| original_command(&word)) {
            return self.run_command(command, argument);
        }
        if self.offer_to_scripts(&word, argument)? {
            return Ok(());
        }
        if let Some(speech) = line.strip_prefix('"').filter(|speech| !speech.trim_matches('"').is_empty()) {
            return self.resolve(&format!("'{}", speech.strip_suffix('"').unwrap_or(speech)));
        }
        match added_command(&word) {
            Some(command) => self.run_command(command, argument),
            None => Err(self.not_understood(&word)),
        }
    }

    pub(crate) fn run_command(&mut self, command: &'static Command, argument: &str) -> Outcome {
        self.need(command.needs)?;
        if !command.works_while_hiding {
            self.need_to_be_in_view()?;
        }
        let Some(question) = command.question.filter(|_| argument.is_empty()) else {
            return self.attempt(argument, command.run);
        };
        self.open(Question::new(question, move |engine, answer| match answer.map(str::trim) {
            None | Some("") => {
                engine.hint(format!("Never mind. Next time, try: {}", command.example));
                Ok(())
            }
            Some(answer) => engine.run_command(command, answer),
        }))
    }

    /// For a command such as `create` that stands for others.
    pub(crate) fn run_word(&mut self, word: &str, argument: &str) -> Outcome {
        any_command(word).map_or(Ok(()), |command| self.run_command(command, argument))
    }

    /// The original's Command Extension System. True if a `command` label took the word.
    fn offer_to_scripts(&mut self, word: &str, argument: &str) -> Outcome<bool> {
        let variables = [("command", text::cut(word, mdl::value::MAX_LENGTH))];
        if argument.is_empty() {
            return self.fire_handled(Thing::Room(self.here()), "command", &variables);
        }
        if argument.chars().count() > NAME_LIMIT {
            return Ok(false);
        }
        let mut handled = false;
        for object in select(argument, &self.object_names(self.objects_at_hand()), "").unwrap_or_default() {
            handled |= self.fire_handled(Thing::Object(object), "command", &variables)?;
        }
        for monster in select(argument, &self.person_names(self.monsters_in(self.here())), "").unwrap_or_default() {
            handled |= self.fire_handled(Thing::Monster(monster), "command", &variables)?;
        }
        Ok(handled)
    }

    pub(super) fn not_understood(&self, word: &str) -> Stop {
        let (mark, word) = word.strip_prefix('@').map_or(("", word), |word| ("@", word));
        let usable = || all_commands().filter(|command| self.has(command.needs));
        let words = || usable().flat_map(|command| command.words.iter().chain(command.new_words).copied());
        let longer: Vec<&str> = words().filter(|known| !word.is_empty() && known.starts_with(word)).take(6).collect();
        let shown = text::cut(word, 40);
        match text::nearest(word, words()) {
            _ if longer.len() > 1 => refusal!("\"{mark}{shown}\" could mean {}.", text::joined(&longer, "or")),
            Some(nearest) => refusal!("Nothing here answers to \"{mark}{shown}\". Did you mean {mark}{nearest}?"),
            None => refusal!("Nothing here answers to \"{mark}{shown}\". Type help to see what you can do."),
        }
    }
}
