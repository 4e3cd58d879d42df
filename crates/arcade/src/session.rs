//! What all pages share: the player's settings, the scores, the time, chance and the output.

use door::{Context, Effect, Millis, Mode, Output, ScoreTable};
use text::{Block, Line, Style};

const SOUND: &str = "arcade.sound";

pub struct Session {
    pub context: Context,
    pub random: fastrand::Rng,
    pub now: Millis,
    pub out: Output,
}

/// Names a table of high scores.
pub struct Ranking {
    pub key: String,
    pub title: String,
}

impl Session {
    pub fn new(context: Context) -> Session {
        Session { random: fastrand::Rng::with_seed(context.seed), context, now: 0, out: Output::default() }
    }

    pub fn by_lines(&self) -> bool {
        self.context.usable_mode() == Mode::Line
    }

    /// Speaks in line mode only, so that both modes can share their steps.
    pub fn say(&mut self, block: impl Into<Block>) {
        if self.by_lines() {
            self.out.say(block);
        }
    }

    pub fn hint(&mut self, words: impl Into<text::CompactString>) {
        self.say(Line::styled(Style::Hint, words));
    }

    pub fn setting(&self, key: &str) -> Option<&str> {
        self.context.saved.get(key).map(String::as_str)
    }

    pub fn set(&mut self, key: &str, value: impl ToString) {
        self.context.save(key, value.to_string(), &mut self.out);
    }

    /// Choosing colour on one client must not force it on another that has none.
    fn display_key(&self) -> &'static str {
        if self.context.abilities.colour { "arcade.display" } else { "arcade.display.colourless" }
    }

    pub fn in_colour(&self) -> bool {
        self.setting(self.display_key()).map_or(self.context.abilities.colour, |display| display == "colour")
    }

    pub fn set_colour(&mut self, colour: bool) {
        self.set(self.display_key(), if colour { "colour" } else { "mono" });
    }

    pub fn sound(&self) -> &'static str {
        if self.setting(SOUND) == Some("on") { "on" } else { "off" }
    }

    pub fn toggle_sound(&mut self) {
        self.set(SOUND, if self.sound() == "on" { "off" } else { "on" });
        self.say(format!("Sound is {}.", self.sound()));
    }

    pub fn tone(&mut self, hertz: u16, millis: Millis) {
        if self.sound() == "on" {
            self.out.effects.push(Effect::Tone { hertz, millis: millis as u16 });
        }
    }

    pub fn sound_verdict(&mut self, right: bool) {
        if right { self.tone(880, 120) } else { self.tone(110, 600) }
    }

    pub fn table(&self, ranking: &Ranking) -> Option<&ScoreTable> {
        self.context.scores.get(&ranking.key).filter(|table| !table.entries.is_empty())
    }

    /// Enters a result, and gives its index in the table if it earned one.
    pub fn rank(&mut self, ranking: &Ranking, result: String, order: [i64; 2]) -> Option<usize> {
        let index = self.context.score((&ranking.key, &ranking.title), result, order, self.now, &mut self.out);
        if let Some(index) = index {
            self.say(Line::styled(Style::Notice, format!("That takes place {} in the high scores.", index + 1)));
            self.say_scores(ranking);
        } else if !self.context.ranked {
            self.hint("A game with a chosen seed is not ranked.");
        }
        index
    }

    pub fn say_scores(&mut self, ranking: &Ranking) {
        self.say(Line::styled(Style::Strong, format!("High scores: {}", ranking.title)));
        self.say(self.table(ranking).map_or("None yet.".into(), |table| Block::Table(table.to_table())));
    }
}
