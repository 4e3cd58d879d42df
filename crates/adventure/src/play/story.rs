//! Carries out commands, in either mode.

use std::collections::{HashMap, VecDeque};
use std::sync::Arc;

use door::{Context, Effect, Millis, Output, Score, ScoreEntry};
use text::{Line, Style};

use super::{Options, VerbMessages, save, telling};
use crate::command::{Command, Outcome, normalised, understand};
use crate::state::Place;
use crate::{Action, Game, State};

const UNDO_DEPTH: usize = 200;
const MOST_SAVES: usize = 10;

pub struct Story {
    pub game: Arc<Game>,
    pub state: State,
    pub context: Context,
    options: Options,
    /// Up or down, until the next command.
    glance: Option<usize>,
    history: VecDeque<State>,
    verb_uses: HashMap<String, usize>,
    random: fastrand::Rng,
}

impl Story {
    pub fn new(game: Arc<Game>, context: Context, options: Options) -> Story {
        let (state, random) = (State::new(&game), fastrand::Rng::with_seed(context.seed));
        Story {
            game,
            state,
            context,
            options,
            glance: None,
            history: VecDeque::new(),
            verb_uses: HashMap::new(),
            random,
        }
    }

    pub fn has_won(&self) -> bool {
        self.state.has_won(&self.game)
    }

    pub fn picture(&self) -> Option<&str> {
        let view = self.glance.unwrap_or(self.state.facing as usize);
        self.game.rooms[self.state.room].pictures[view].as_deref().filter(|_| !self.options.no_pictures)
    }

    pub fn view_in_words(&self) -> String {
        let view = self.glance.map_or(self.state.facing.name(), |view| if view == 4 { "up" } else { "down" });
        format!("{}, looking {view}", self.game.rooms[self.state.room].short.trim_end_matches('.'))
    }

    fn score(&self) -> String {
        let moves = text::count(self.state.moves as usize, "move");
        format!("{} of {} in {moves}", self.state.score, self.game.maximum_score())
    }

    pub fn ending(&self) -> Line {
        Line::styled(Style::Notice, format!("You have won! Score: {}.", self.score()))
    }

    fn save_key(&self, slot: &str) -> String {
        format!("adventure.{}.save.{}", self.game.name, text::cut(slot, 20))
    }

    fn slots(&self) -> Vec<&str> {
        let prefix = self.save_key("");
        self.context.saved.keys().filter_map(|key| key.strip_prefix(&prefix)).collect()
    }

    fn autosave_key(&self) -> String {
        format!("adventure.{}.autosave", self.game.name)
    }

    /// Keeps the game as it stands, or forgets it once it is won. Gives whether it is kept.
    fn autosave(&mut self, out: &mut Output) -> bool {
        if self.options.no_autosave {
            return false;
        }
        let (key, is_worth_keeping) = (self.autosave_key(), !self.has_won() && self.state != State::new(&self.game));
        let saved = if is_worth_keeping { save::encode(&self.game, &self.state) } else { String::new() };
        if self.context.saved.get(&key).map_or("", String::as_str) != saved {
            self.context.save(&key, saved, out);
        }
        is_worth_keeping
    }

    pub fn begin(&mut self, out: &mut Output) {
        let restore = if self.slots().is_empty() { "" } else { " RESTORE takes up your saved game." };
        out.say(
            Line::styled(Style::Title, &self.game.title)
                .with(Style::Hint, format!(" - HELP lists the commands.{restore}")),
        );
        let kept = self.context.saved.get(&self.autosave_key()).filter(|_| !self.options.no_autosave);
        match kept.map(|kept| save::decode(&self.game, kept)) {
            Some(Ok(state)) => {
                self.state = state;
                let carry_on = Line::styled(Style::Notice, "You carry on where you left off. ");
                out.say(carry_on.link(Style::Notice, "RESTART", "restart").with(Style::Notice, " begins again."));
            }
            Some(Err(reason)) => {
                out.say(Line::styled(Style::Notice, format!("You cannot carry on where you left off. {reason}")))
            }
            None => {}
        }
        self.describe(true, out);
    }

    fn describe(&self, in_full: bool, out: &mut Output) {
        telling::room(&self.game, &self.state, in_full, out);
    }

    /// Whether the client is one whose links are tapped.
    pub fn is_tapped(&self) -> bool {
        self.context.abilities.images && !self.context.abilities.screen_reader
    }

    pub fn hear(&mut self, line: &str, now: Millis, out: &mut Output) {
        self.glance = None;
        let command = understand(&self.game, &self.state, line);
        let before = (command != Command::Undo).then(|| self.state.clone());
        self.obey(command, out);
        if let Some(before) = before.filter(|before| *before != self.state) {
            self.history.truncate(UNDO_DEPTH - 1);
            self.history.push_front(before);
        }
        self.autosave(out);
        if self.has_won() {
            out.say(self.ending());
            let order = [-self.state.score, self.state.moves as i64];
            let entry = ScoreEntry::new(&self.context.player, self.score(), order, now);
            let (key, title) = (format!("adventure.{}", self.game.name), self.game.title.clone());
            out.effects.extend(self.context.ranked.then_some(Effect::Score(Score { key, title, entry })));
        }
    }

    fn obey(&mut self, command: Command, out: &mut Output) {
        match command {
            Command::Act(action) => self.act(action, out),
            Command::TakeAll => {
                self.act_on_all(Place::Room(self.state.room), Action::Take, "There is nothing here to take.", out)
            }
            Command::DropAll => self.act_on_all(Place::Carried, Action::Drop, "You are carrying nothing.", out),
            Command::Face(direction) => {
                self.state.facing = direction;
                out.say(telling::facing(&self.game, &self.state));
            }
            Command::Glance(view) => {
                self.glance = Some(view);
                let (way, seen) = (if view == 4 { "up" } else { "down" }, self.picture().is_some());
                out.say(format!("You look {way}{}.", if seen { "" } else { ", and see nothing special" }));
            }
            Command::Look => self.describe(true, out),
            Command::Examine(item) => telling::item(&self.game.items[item], out),
            Command::Inventory => telling::inventory(&self.game, &self.state, out),
            Command::Score => out.say(format!("Score: {}.", self.score())),
            Command::Pictures(wanted) => {
                self.options.no_pictures = !wanted.unwrap_or(self.options.no_pictures);
                out.say(if self.options.no_pictures { "Pictures are off." } else { "Pictures are on." });
            }
            Command::Undo => match self.history.pop_front() {
                Some(state) => self.resume(state, "Undone.", out),
                None => out.say("There is nothing to undo."),
            },
            Command::Save(slot) => self.save(&slot, out),
            Command::Restore(slot) => self.restore(&slot, out),
            Command::Restart => {
                self.state = State::new(&self.game);
                self.verb_uses.clear();
                out.say("You start again. UNDO takes that back.");
                self.describe(true, out);
            }
            Command::Help => telling::help(&self.game, out),
            Command::Quit => {
                let kept = if self.autosave(out) { " Your place is kept." } else { "" };
                out.say(format!("You leave {}. Score: {}.{kept}", self.game.title, self.score()));
                out.exit();
            }
            Command::Verb(phrase, outcome) => self.verb(phrase, outcome, out),
            Command::Puzzled(reason) => out.say(reason),
        }
    }

    fn act(&mut self, action: Action, out: &mut Output) {
        let score = self.state.score;
        let target =
            if let Action::Go(way) = action { self.game.rooms[self.state.room].links[way as usize] } else { None };
        let is_new = target.is_some_and(|room| !self.state.visited[room]);
        match self.state.act(&self.game, action) {
            Ok(()) => match telling::deed(&self.game, action) {
                Some(deed) => out.say(deed),
                None => self.describe(is_new, out),
            },
            Err(refusal) => out.say(telling::refusal(&self.game, &self.state, action, refusal)),
        }
        if self.state.score != score {
            out.say(Line::styled(
                Style::Added,
                format!("[{:+}: your score is {}]", self.state.score - score, self.state.score),
            ));
        }
    }

    fn act_on_all(&mut self, place: Place, action: fn(usize) -> Action, if_none: &str, out: &mut Output) {
        let items: Vec<usize> = self.state.items_at(place).filter(|item| !self.game.items[*item].drivable).collect();
        if items.is_empty() {
            out.say(if_none);
        }
        for item in items {
            if !self.has_won() {
                self.act(action(item), out);
            }
        }
    }

    fn resume(&mut self, state: State, note: &str, out: &mut Output) {
        self.state = state;
        out.say(note);
        self.describe(false, out);
    }

    fn save(&mut self, slot: &str, out: &mut Output) {
        let key = self.save_key(slot);
        if self.slots().len() >= MOST_SAVES && !self.context.saved.contains_key(&key) {
            return out.say(format!("You have {MOST_SAVES} saves of this game. Save over one: {}.", self.slot_list()));
        }
        self.context.save(&key, save::encode(&self.game, &self.state), out);
        out.say("Saved.");
    }

    fn restore(&mut self, slot: &str, out: &mut Output) {
        let (slots, slot) = (self.slots(), text::cut(slot, 20));
        let is_meant = |known: &&&str| match slot {
            "" => slots.len() == 1,
            // Names were once kept without their articles.
            _ => !normalised(slot).is_empty() && normalised(known) == normalised(slot),
        };
        let found = slots.iter().find(|known| **known == slot).or_else(|| slots.iter().find(is_meant));
        match found.map(|slot| save::decode(&self.game, &self.context.saved[&self.save_key(slot)])) {
            Some(Ok(state)) => self.resume(state, "Restored.", out),
            Some(Err(reason)) => out.say(Line::styled(Style::Error, reason)),
            None if self.slots().is_empty() => out.say("You have no saved game."),
            None if slot.is_empty() => out.say(format!("RESTORE which? You have: {}.", self.slot_list())),
            None => out.say(format!("There is no such save. You have: {}.", self.slot_list())),
        }
    }

    fn slot_list(&self) -> String {
        self.slots()
            .into_iter()
            .map(|slot| if slot.is_empty() { "one with no name" } else { slot })
            .collect::<Vec<_>>()
            .join(", ")
    }

    fn verb(&mut self, phrase: String, outcome: Outcome, out: &mut Output) {
        let numbers = self.game.verbs[&phrase].messages;
        let chosen = match (self.options.verb_messages, outcome) {
            (VerbMessages::Outcome, _) => vec![numbers[outcome as usize]],
            (VerbMessages::Sequence, Outcome::Done) => {
                let uses = self.verb_uses.entry(phrase).or_default();
                *uses += 1;
                vec![numbers[(*uses).min(3) - 1]]
            }
            (VerbMessages::Random, Outcome::Done) => self.random.choice(numbers).into_iter().collect(),
            (VerbMessages::All, Outcome::Done) => numbers.into(),
            _ => Vec::new(),
        };
        let lines: Vec<&String> = chosen.iter().filter_map(|number| self.game.messages.get(number)).flatten().collect();
        if lines.is_empty() {
            out.say(
                ["Nothing happens.", "You can't do that here.", "You don't have what that takes."][outcome as usize],
            );
        }
        lines.into_iter().for_each(|line| out.say(line.as_str()));
    }
}
