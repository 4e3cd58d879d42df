//! Running a door for a player. The game runs off the loop, one input at a time, so a slow one stalls only its player.

use std::collections::BTreeMap;
use std::sync::Arc;

use door::{Abilities, Context, Effect, Input, Key, Mode, SOUND, Score, Size};
use engine::{Engine, Millis};
use text::{Block, Line, Style};
use world::{Encoding, PersonId, Saves, ScoreBoard};

use super::{Doors, OpenDoor, View};
use crate::event_loop::event::Job;
use crate::event_loop::handle::LoopHandle;
use crate::event_loop::state::{Connections, Players, TurnQueue};
use crate::games::running::{Frame, GameRecord, Played, play};
use crate::session::client::{Client, ConnectionId, Screens};
use crate::session::request::Request;
use crate::session::update::Update;
use crate::upgrade::saved::{Message, SavedGame};

const SCREEN_AS_LINES: &str = "Keys (or quit): ";

fn notice(style: Style, words: impl Into<text::CompactString>) -> Vec<Block> {
    vec![Line::styled(style, words).into()]
}

/// The open doors, together with the other parts of the loop that running a game needs.
pub(in crate::event_loop) struct DoorHost<'a> {
    pub doors: &'a mut Doors,
    pub engine: &'a mut Engine,
    pub connections: &'a mut Connections,
    pub players: &'a mut Players,
    pub turns: &'a mut TurnQueue,
    pub handle: &'a LoopHandle,
}

impl DoorHost<'_> {
    fn door(&mut self, player: PersonId) -> Option<&mut OpenDoor> {
        self.doors.open.get_mut(&player)
    }

    fn client_of(&self, player: PersonId) -> Option<(ConnectionId, &Client)> {
        let id = self.players.session(player)?;
        Some((id, &self.connections.get(id)?.client))
    }

    fn size_for(&self, player: PersonId) -> Size {
        self.client_of(player).map_or(Size::STANDARD, |(_, client)| client.size.clamped())
    }

    fn send_to(&mut self, player: PersonId, update: Update) {
        if let Some(id) = self.players.session(player) {
            self.connections.send(id, update);
        }
    }

    fn abilities(&self, player: PersonId, client: &Client) -> Abilities {
        let (chosen, detected) = (self.engine.preferences(player), client.abilities);
        Abilities {
            colour: chosen.colour.unwrap_or(detected.colour),
            unicode: chosen.encoding.map_or(detected.unicode, |encoding| encoding == Encoding::Utf8),
            screen_reader: chosen.screen_reader.unwrap_or(detected.screen_reader),
            images: detected.images,
        }
    }

    pub fn open(&mut self, player: PersonId, name: String) {
        self.add(player, GameRecord::of(name));
        self.show(player);
    }

    fn add(&mut self, player: PersonId, record: GameRecord) {
        if self.players.get(player).is_none() || self.doors.is_open(player) {
            return;
        }
        self.doors.games_opened += 1;
        let (number, time) = (self.doors.games_opened, record.latest_time());
        self.doors.open.insert(player, OpenDoor { number, record, time, ..OpenDoor::default() });
        self.handle.metrics.open_doors.inc();
    }

    /// Opens a game again after an upgrade.
    pub fn reopen(&mut self, player: PersonId, SavedGame { record, shown }: SavedGame) {
        let record: Option<GameRecord> = serde_json::from_value(record).ok();
        self.add(player, record.clone().unwrap_or_default());
        if record.as_ref().is_some_and(|record| record.context.is_none()) {
            return self.show(player);
        }
        let (catalogue, size) = (self.doors.catalogue.clone(), self.size_for(player));
        let Some(door) = self.door(player) else { return };
        (door.is_replaying, door.view) = (true, shown.map_or(View::Hidden, View::Shown));
        self.run(player, move || record?.play_again(&catalogue, size));
        self.show(player);
    }

    /// Finds out how the player's connection can show their door, unless it does already.
    pub fn show(&mut self, player: PersonId) {
        let Some((id, client)) = self.client_of(player) else { return };
        let screens = if self.abilities(player, client).screen_reader { Screens::Never } else { client.screens };
        self.door(player).into_iter().for_each(|door| door.has_returned = door.record.context.is_some());
        let Some(door) = self.door(player).filter(|door| door.view == View::Hidden) else { return };
        let is_for_lines = door.record.context.as_ref().is_some_and(|context| context.mode == Mode::Line);
        door.view = View::Asked;
        match screens {
            _ if is_for_lines => self.screen_answered(player, false),
            Screens::Ask => self.connections.send(id, Update::ScreenWanted),
            screens => self.screen_answered(player, screens == Screens::Always),
        }
    }

    pub fn screen_answered(&mut self, player: PersonId, possible: bool) {
        let Some(door) = self.door(player).filter(|door| door.view == View::Asked) else { return };
        let mode = if possible { Mode::Screen } else { Mode::Line };
        door.view = View::Offered(mode);
        if door.record.context.is_none() {
            return self.start_game(player, mode);
        }
        door.needs_redraw = true;
        self.players.session(player).into_iter().for_each(|id| self.turns.schedule(id));
    }

    fn start_game(&mut self, player: PersonId, mode: Mode) {
        let Some((_, client)) = self.client_of(player) else { return };
        let world = self.engine.world();
        let context = Context {
            player: world.person(player).name.clone(),
            ranked: self.doors.seeds.is_none(),
            mode,
            abilities: self.abilities(player, client),
            size: client.size.clamped(),
            saved: world.read::<Saves>(player).values.clone(),
            scores: world.all::<ScoreBoard>().map(|(_, board)| (board.key.clone(), board.table.clone())).collect(),
            seed: self.doors.seeds.as_mut().map_or_else(|| fastrand::u64(..), |seeds| seeds.u64(..)),
        };
        let (catalogue, size, time) = (self.doors.catalogue.clone(), context.size, self.engine.now() as door::Millis);
        let Some(door) = self.door(player) else { return };
        (door.record.context, door.time) = (Some(context.clone()), time);
        (door.scores, door.sound) = (context.scores.clone(), context.saved.get(SOUND).cloned());
        door.record.add(time, &Input::Start);
        let name = door.record.name.clone();
        self.run(player, move || Some(play(catalogue.open(&name, context)?, Input::Start, time, size)));
    }

    pub fn take_request(&mut self, player: PersonId, request: Request) {
        let Some(door) = self.door(player) else { return };
        match (request, door.game.as_ref().map(|game| game.mode()), door.view) {
            (Request::Line(line), Some(Mode::Line), _) => {
                self.feed(player, vec![Input::Line(text::printable(&line).into())]);
            }
            (Request::Line(line), Some(Mode::Screen), View::Shown(Mode::Line)) => match line.trim() {
                "quit" => self.leave(player, Vec::new()),
                typed => self.feed(player, keys_in(typed)),
            },
            (Request::Key(key), Some(Mode::Screen), _) => self.feed(player, vec![Input::Key(key)]),
            (Request::EndOfInput, ..) => self.leave(player, Vec::new()),
            _ => {}
        }
    }

    pub fn redraw(&mut self, id: ConnectionId) {
        let Some(player) = self.connections.player(id) else { return };
        if let Some(door) = self.door(player) {
            door.needs_redraw |= door.view == View::Shown(Mode::Screen);
            self.turns.schedule(id);
        }
    }

    /// Gives the door a resize or a tick if one is due, and says whether it did.
    pub fn run_if_due(&mut self, player: PersonId) -> bool {
        let Some(door) = self.doors.open.get_mut(&player) else { return false };
        let Some(id) = self.players.connection(player) else { return false };
        let Some(game) = &door.game else { return false };
        let (mode, due) = (game.mode(), game.wake_at());
        if std::mem::take(&mut door.needs_redraw) {
            if mode == Mode::Line {
                let last_words = door.last_words.clone();
                self.announce(player, mode);
                last_words.into_iter().for_each(|block| self.connections.send(id, Update::Text(block)));
                self.connections.touch(id);
                return false;
            }
            let returned = std::mem::take(&mut door.has_returned).then_some(Input::Returned);
            self.feed(player, returned.into_iter().chain([Input::Resize(self.size_for(player))]).collect());
        } else if due.is_some_and(|due| due <= door.time.max(self.engine.now() as door::Millis)) {
            self.feed(player, vec![Input::Tick]);
        } else {
            due.into_iter().for_each(|due| self.turns.schedule_at(due as Millis, id));
            return false;
        }
        true
    }

    /// Returns what has changed in the world since the door was last told, if anything has.
    fn news_for(&mut self, player: PersonId) -> Option<Input> {
        let door = self.doors.open.get_mut(&player).filter(|door| door.game.is_some())?;
        let world = self.engine.world();
        let changed = world.all::<ScoreBoard>().filter(|(_, board)| door.scores.get(&board.key) != Some(&board.table));
        let scores: BTreeMap<_, _> = changed.map(|(_, board)| (board.key.clone(), board.table.clone())).collect();
        let sound = world.read::<Saves>(player).values.get(SOUND).filter(|sound| door.sound.as_ref() != Some(sound));
        let saved: BTreeMap<_, _> =
            sound.map(|sound| (SOUND.into(), door.sound.insert(sound.clone()).clone())).into_iter().collect();
        door.scores.extend(scores.clone());
        (!scores.is_empty() || !saved.is_empty()).then_some(Input::News { scores, saved })
    }

    fn feed(&mut self, player: PersonId, mut inputs: Vec<Input>) {
        // The news goes after `Returned`, since any other input lets the game catch up with the clock.
        let place = usize::from(inputs.first() == Some(&Input::Returned));
        inputs.splice(place..place, self.news_for(player));
        let (now, size) = (self.engine.now() as door::Millis, self.size_for(player));
        let Some(door) = self.door(player) else { return };
        let Some(game) = door.game.take() else { return };
        door.time = door.time.max(now);
        let time = door.time;
        inputs.iter().for_each(|input| door.record.add(time, input));
        self.run(player, move || {
            let mut inputs = inputs.into_iter();
            let mut played = play(game, inputs.next()?, time, size);
            while let Some(input) = inputs.next().filter(|_| !played.output.exited()) {
                played = played.and_then(input, time, size);
            }
            Some(played)
        });
    }

    fn run(&mut self, player: PersonId, work: impl FnOnce() -> Option<Played> + Send + 'static) {
        let Some(door) = self.door(player) else { return };
        door.is_running = true;
        let (game, work) = (door.number, tokio::task::spawn_blocking(work));
        self.handle.start_job(async move { Job::Door { player, game, played: work.await.ok().flatten() } });
    }

    pub fn finish_input(&mut self, player: PersonId, number: u64, played: Option<Played>) {
        let Some(door) = self.door(player).filter(|door| door.number == number) else { return };
        let was_replaying = std::mem::take(&mut door.is_replaying);
        let Some(mut played) = played else {
            let upgraded = "The server has been upgraded, and your game could not be carried over.";
            let reason = if was_replaying { upgraded } else { "The game has broken down." };
            return self.leave(player, notice(Style::Error, reason));
        };
        if let Some(score) = played.output.take_score() {
            return self.place_score(player, score, played);
        }
        door.record.note_result(&played);
        let Played { game, title, output, prompt, frame, .. } = played;
        let (mode, exited) = (game.mode(), output.exited());
        (door.game, door.title, door.is_running) = (Some(game), title, false);
        door.prompt = prompt.or(Some(SCREEN_AS_LINES.into()));
        let blocks: Vec<_> = output.blocks.iter().cloned().map(Arc::new).collect();
        if !blocks.is_empty() {
            door.last_words = blocks.clone();
        }
        let is_news = self.announce(player, mode);
        for effect in output.effects {
            if let Err(reason) = self.apply_effect(player, effect) {
                // The game believes that its save was kept, and would say so.
                return self.leave(player, notice(Style::Error, reason));
            }
        }
        if exited {
            return self.leave(player, output.blocks);
        }
        let Some(id) = self.players.session(player) else { return };
        let is_answer = is_news || self.connections.get(id).is_some_and(|connection| connection.needs_fresh_prompt);
        match (self.door(player).map(|door| door.view), frame) {
            (Some(View::Shown(Mode::Screen)), Some(Frame { screen, keys, scene })) => {
                self.connections.send(id, Update::Screen { screen: Box::new(screen), keys, scene });
            }
            (Some(View::Shown(Mode::Line)), Some(frame)) if is_answer => {
                frame_as_lines(&frame)
                    .into_iter()
                    .for_each(|block| self.connections.send(id, Update::Text(Arc::new(block))));
            }
            (Some(View::Shown(Mode::Line)), None) if is_news || !was_replaying => {
                blocks.into_iter().for_each(|block| self.connections.send(id, Update::Text(block)));
            }
            _ => {}
        }
        self.connections.touch(id);
        self.turns.schedule(id);
    }

    /// Enters the score, and tells the game which place it took before the player is shown anything.
    fn place_score(&mut self, player: PersonId, score: Score, played: Played) {
        let board = self.engine.world().all::<ScoreBoard>().find(|(_, board)| board.key == score.key);
        let (table, index) = score.entered_in(board.map(|(_, board)| &board.table));
        if let Err(reason) = self.engine.keep_score(player, &score, table.clone()) {
            return self.leave(player, notice(Style::Error, reason));
        }
        let size = self.size_for(player);
        let Some(door) = self.door(player) else { return };
        let (placed, time) = (Input::Placed { key: score.key, table, index }, door.time);
        door.record.add(time, &placed);
        self.run(player, move || Some(played.and_then(placed, time, size)));
    }

    /// Tells the client of the door if that is due, and says whether it was.
    fn announce(&mut self, player: PersonId, game_mode: Mode) -> bool {
        let Some(door) = self.door(player) else { return false };
        let View::Offered(offered) = door.view else { return false };
        let (mode, title) = (if offered == Mode::Screen { game_mode } else { Mode::Line }, door.title.clone());
        (door.view, door.needs_redraw) = (View::Shown(mode), false);
        self.send_to(player, Update::DoorOpened { title, mode });
        true
    }

    fn apply_effect(&mut self, player: PersonId, effect: Effect) -> Result<(), String> {
        match effect {
            Effect::Tone { hertz, millis } => self.send_to(player, Update::Tone { hertz, millis }),
            Effect::Picture { png, alt } => self.send_to(player, Update::Picture { png, alt }),
            Effect::Save { key, value } => self.engine.save_door_value(player, &key, &value)?,
            Effect::Score(_) | Effect::Exit => {}
        }
        Ok(())
    }

    /// Gives the client its normal screen back. The game goes on.
    pub fn hide(&mut self, player: PersonId) {
        if self.door(player).is_some_and(|door| std::mem::take(&mut door.view) != View::Hidden) {
            self.send_to(player, Update::DoorClosed);
        }
    }

    pub fn leave(&mut self, player: PersonId, parting: Vec<Block>) {
        if self.close(player, parting) {
            self.engine.leave_door(player);
        }
    }

    /// Ends the game, with its parting words and what happened in the room meanwhile. Returns whether one was open.
    pub fn close(&mut self, player: PersonId, parting: Vec<Block>) -> bool {
        self.hide(player);
        if self.doors.open.remove(&player).is_none() {
            return false;
        }
        self.handle.metrics.open_doors.dec();
        for block in parting {
            let message = Message { block: Arc::new(block), is_private: false };
            self.players.tell(player, message, false, self.engine.now(), self.connections);
        }
        let (heading, language) = (language::message!("server-missed-playing"), self.engine.language_of(player));
        self.players.send_missed(player, Some(heading), &language, self.connections);
        if let Some(id) = self.players.session(player) {
            self.connections.prompt_afresh(id);
            self.turns.schedule(id);
        }
        true
    }
}

/// Shows a game that was begun as a screen, and that goes on from a client that has only lines.
fn frame_as_lines(Frame { screen, keys, .. }: &Frame) -> [Block; 2] {
    let keys: Vec<_> = keys.iter().map(|hint| format!("{} ({})", hint.key, hint.label)).collect();
    [Block::code(screen.to_text().trim_end()), Line::styled(Style::Hint, keys.join(", ")).into()]
}

/// Each word is a key's name, or else some characters. An empty line is Enter.
fn keys_in(line: &str) -> Vec<Input> {
    const MOST_KEYS: usize = 32;
    let keys = |word: &str| word.parse().map_or_else(|_| word.chars().map(Key::Char).collect(), |key| vec![key]);
    let keys = if line.is_empty() { vec![Key::Enter] } else { line.split_whitespace().flat_map(keys).collect() };
    keys.into_iter().take(MOST_KEYS).map(Input::Key).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::event_loop::EventLoop;
    use crate::session::client::Gateway;
    use crate::session::loop_connection::LoopConnection;
    use crate::session::request::Identity;
    use crate::{Settings, Setup};

    async fn sees(connection: &LoopConnection, wanted: &str) {
        let shows = |update: &Update| format!("{update:?}").contains(wanted);
        let arrival = async { while !connection.updates().await.iter().any(shows) {} };
        tokio::time::timeout(std::time::Duration::from_secs(30), arrival).await.expect(wanted);
    }

    #[tokio::test]
    async fn a_door_that_panics_returns_its_player_to_the_world() {
        let (world, settings) = (world::World::rebuilt(|| world::Direction::Up), Settings::default());
        let mut events = EventLoop::new(Setup { world, store: None, settings, seed: Some(1), virtual_time: None });
        let connection = LoopConnection::open(&events.handle, Client::new(Gateway::Local, None));
        connection.send(Request::Enter(Identity::of("aino")));
        let mut waiting = std::iter::from_fn(|| events.inbox.try_recv().ok()).collect();
        events.round(&mut waiting);
        let player = events.connections.player(connection.id).unwrap();
        events.door_host().add(player, GameRecord::of("brainiac".into()));
        events.door_host().run(player, || panic!("a fault in a game"));
        events.spawn();

        sees(&connection, "The game has broken down.").await;
        connection.send(Request::Line("inventory".into()));
        sees(&connection, "You carry").await;
    }
}
