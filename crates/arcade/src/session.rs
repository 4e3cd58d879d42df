//! What all pages share: the player's settings, the scores, the time, chance and the output.

use door::{Context, Effect, Key, Millis, Mode, Output, Part, SOUND, Score, ScoreEntry, ScoreTable};
use text::{Block, Line, Style};

/// A held key repeats sooner than this, and so does a double tap.
const REPEAT: Millis = 700;

pub struct Session {
    pub context: Context,
    pub random: fastrand::Rng,
    pub now: Millis,
    pub out: Output,
    /// The key in hand is the last one again, too soon to be meant. It must not spend anything.
    pub is_repeat: bool,
    last_key: Option<(Key, Millis)>,
    /// The result of the game that has just ended, if it earned a place.
    newest: Option<ScoreEntry>,
    /// What to say in line mode once the host has placed a score.
    after_placing: &'static str,
}

/// Names a table of high scores.
pub struct Ranking {
    pub key: String,
    pub title: String,
}

impl Session {
    pub fn new(context: Context) -> Session {
        Session {
            random: fastrand::Rng::with_seed(context.seed),
            context,
            now: 0,
            out: Output::default(),
            is_repeat: false,
            last_key: None,
            newest: None,
            after_placing: "",
        }
    }

    pub fn note_key(&mut self, key: Key) {
        self.is_repeat =
            self.last_key.replace((key, self.now)).is_some_and(|(last, at)| last == key && self.now - at < REPEAT);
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

    /// Sends a result to the host. `hint` follows in line mode, when its place has been told.
    pub fn rank(&mut self, ranking: Ranking, result: String, order: [i64; 2], hint: &'static str) {
        if !self.context.ranked {
            self.hint("A game with a chosen seed is not ranked.");
            return self.hint(hint);
        }
        let entry = ScoreEntry::new(&self.context.player, result, order, self.now);
        self.out.effects.push(Effect::Score(Score { key: ranking.key, title: ranking.title, entry }));
        self.after_placing = hint;
    }

    pub fn placed(&mut self, key: String, table: ScoreTable, index: Option<usize>) {
        self.newest = index.and_then(|index| table.entries.get(index)).cloned();
        if self.newest.is_some() {
            let ranking = Ranking { key, title: table.title };
            self.say(Line::styled(Style::Notice, self.placing(&ranking).trim_start()));
            self.say_scores(&ranking);
        }
        self.hint(self.after_placing);
    }

    pub fn forget_newest(&mut self) {
        self.newest = None;
    }

    /// Where the latest result stands now, since others may have passed it.
    pub fn newest_in(&self, ranking: &Ranking) -> Option<usize> {
        self.table(ranking)?.entries.iter().rposition(|entry| Some(entry) == self.newest.as_ref())
    }

    /// A sentence with a blank before it, or nothing.
    pub fn placing(&self, ranking: &Ranking) -> String {
        self.newest_in(ranking)
            .map_or(String::new(), |index| format!(" That takes place {} in the high scores.", index + 1))
    }

    pub fn scores_part(&self, ranking: &Ranking) -> Part {
        let entries = self.table(ranking).map_or(Vec::new(), |table| table.entries.clone());
        Part::Scores { title: format!("Best at {}", ranking.title), entries, newest: self.newest_in(ranking) }
    }

    pub fn say_scores(&mut self, ranking: &Ranking) {
        self.say(Line::styled(Style::Strong, format!("High scores: {}", ranking.title)));
        self.say(self.table(ranking).map_or("None yet.".into(), |table| Block::Table(table.to_table())));
    }
}
