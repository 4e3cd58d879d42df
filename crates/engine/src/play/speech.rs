//! Talking within a room.

use crate::prelude::*;

pub(crate) const COMMANDS: &[Command] = &[
    Command::new(&["say"], "WORDS", Engine::say)
        .asks("Say what? ")
        .help("Speak to everyone in the room. A line that starts with ' or \" does the same.", "say Good evening!"),
    Command::new(&["whisper"], "PERSON", Engine::whisper)
        .asks("Whisper to whom? ")
        .help("Speak to one person here. You are asked for the words; others may overhear.", "whisper Aino"),
    Command::new(&["atmosphere"], "DEED", Engine::atmosphere).help(
        "Show the room a short deed after your name. A line that starts with : does the same.",
        "atmosphere bows low.",
    ),
    Command::added(&["emote", "pose", "me"], "DEED", Engine::emote)
        .asks("Do what? ")
        .help("As atmosphere, at any length.", "@emote bows low."),
    Command::new(&["ping"], "PLAYER", Engine::ping)
        .asks("Ping whom? ")
        .help("See whether a player here is still connected.", "ping Aino"),
];

const ATMOSPHERE_LIMIT: usize = 79;
/// The longest speech, which is also the longest value that a script can be given.
pub(crate) const SPEECH_LIMIT: usize = mdl::value::MAX_LENGTH - 1;

/// With a capital, and a full stop if it ends in a letter.
fn tidied(words: &str) -> Outcome<String> {
    require!(
        words.chars().count() <= SPEECH_LIMIT,
        "That is too much for one breath: the limit is {SPEECH_LIMIT} characters."
    );
    let speech = text::capitalised(words);
    Ok(if speech.ends_with(char::is_alphabetic) { speech + "." } else { speech })
}

pub(crate) fn spoken(opening: impl Into<String>, speech: &str) -> Line {
    Line::from(opening.into()).with(Style::Speech, ["\"", speech, "\""].concat())
}

impl Engine {
    fn say(&mut self, words: &str) -> Outcome {
        self.need_a_voice()?;
        let speech = tidied(words)?;
        let speaker = if self.body().is_hiding() { "A voice from nowhere".to_string() } else { self.seen_name() };
        self.tell(spoken("You say, ", &speech));
        self.tell_listeners(spoken(speaker + " says, ", &speech));
        self.fire(Thing::Room(self.here()), "say", &[("speech", &speech)])?;
        self.fire_monsters("say", &[("speech", &speech)])?;
        self.let_personalities_answer(&speech);
        Ok(())
    }

    /// The others in the room, but for those who ignore the speaker.
    pub(crate) fn tell_listeners(&mut self, line: Line) {
        let output = Output::text(line);
        for listener in self.world.occupants(self.here()) {
            if listener != self.me && self.is_connected(listener) && !self.ignores(listener, self.me) {
                self.output.push((listener, output.clone()));
            }
        }
    }

    fn whisper(&mut self, name: &str) -> Outcome {
        self.need_a_voice()?;
        let target = self
            .match_occupant(name)
            .require(name, "You see nobody called {} here. Give only the name; the words come next.")?;
        require!(target != self.me, "You know that already.");
        self.ask("Whisper what? ", move |engine, words| engine.whisper_to(target, words))
    }

    fn whisper_to(&mut self, target: PersonId, words: &str) -> Outcome {
        self.need_a_voice()?;
        let (speech, speaker, name) = (tidied(words)?, self.seen_name(), self.name_of(target));
        let bystanders: Vec<PersonId> = self.world.occupants(self.here()).collect();
        require!(bystanders.contains(&target), "{name} is no longer here.");
        self.tell(spoken(format!("You whisper to {name}, "), &speech));
        let crowded = self.is_crowded(self.here());
        for listener in bystanders {
            if listener == self.me || !self.is_connected(listener) || self.ignores(listener, self.me) {
                continue;
            }
            if listener == target {
                self.tell_to(target, spoken(format!("{speaker} whispers to you, "), &speech));
            } else if self.roll() > 85 || self.privileges_of(listener).has(Privileges::MANAGER) {
                self.tell_to(listener, spoken(format!("You overhear {speaker} whisper to {name}, "), &speech));
            } else if !crowded {
                self.tell_to(listener, format!("{speaker} whispers something to {name}."));
            }
        }
        self.fire(Thing::Monster(target), "say", &[("speech", &speech)])?;
        self.let_personality_answer_whisper(target, &speech);
        Ok(())
    }

    fn atmosphere(&mut self, deed: &str) -> Outcome {
        require!(!deed.is_empty(), "Say what you do, as in: atmosphere bows low.");
        let length = self.name().chars().count() + 1 + deed.chars().count();
        require!(
            length <= ATMOSPHERE_LIMIT,
            "With your name that is over {ATMOSPHERE_LIMIT} characters. For longer deeds, use @emote."
        );
        self.emote(deed)
    }

    fn emote(&mut self, deed: &str) -> Outcome {
        self.need_a_voice()?;
        tidied(deed)?;
        let line = Line::styled(Style::Person, self.name()).plain(format!(" {deed}"));
        self.tell(line.clone());
        self.tell_listeners(line);
        Ok(())
    }

    fn ping(&mut self, name: &str) -> Outcome {
        let target = self.occupant(name)?;
        let name = self.name_of(target);
        require!(target != self.me && self.is_playing(target), "You can ping only another player.");
        self.notice_towards(target, |whom| format!("prods {whom}, to see if anyone is home."));
        self.tell(if self.is_connected(target) {
            format!("{name} is connected.")
        } else {
            format!("{name} has lost their connection.")
        });
        Ok(())
    }
}
