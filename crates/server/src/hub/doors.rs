//! Hosting a door for a player. The game runs off the loop, one input at a time, so a slow one stalls only its player.

use std::collections::VecDeque;
use std::sync::Arc;

use door::{Abilities, Context, Door, Effect, Input, KeyHint, Mode, Output, Screen, Size};
use engine::Millis;
use text::{Block, Style};
use world::{Encoding, PersonId, Saves, ScoreBoard};

use super::Hub;
use crate::link::LinkId;
use crate::{Client, Request, Screens, Update};

/// How much of the room's news is kept for a player who is away in a game.
const MOST_KEPT: usize = 200;

#[derive(Default)]
pub(super) struct OpenDoor {
    name: String,
    /// None before it has started, and while it is at work.
    game: Option<Box<dyn Door>>,
    /// None until the client has been told that it opened.
    mode: Option<Mode>,
    is_waiting_for_screen: bool,
    needs_redraw: bool,
    /// The latest time that it has been told, since its clock must not run backwards.
    time: Millis,
    pub prompt: Option<String>,
    kept: VecDeque<Arc<Block>>,
}

impl OpenDoor {
    pub fn keep(&mut self, block: Arc<Block>) {
        if self.kept.len() == MOST_KEPT {
            self.kept.pop_front();
        }
        self.kept.push_back(block);
    }
}

/// A door and what it made of one input.
struct Played {
    game: Box<dyn Door>,
    title: String,
    output: Output,
    prompt: Option<String>,
    frame: Option<(Screen, Vec<KeyHint>)>,
}

fn play(mut game: Box<dyn Door>, input: Input, time: Millis, size: Size) -> Played {
    let mut output = Output::default();
    game.handle(input, time as door::Millis, &mut output);
    let is_screen = game.mode() == Mode::Screen;
    let frame = (is_screen && !output.exited()).then(|| (Screen::of(game.as_ref(), size), game.keys()));
    Played { title: game.title(), output, prompt: (!is_screen).then(|| game.prompt()), frame, game }
}

impl Hub {
    fn door(&mut self, id: LinkId) -> Option<&mut OpenDoor> {
        self.connections.get_mut(&id)?.door.as_deref_mut()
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

    pub(super) fn open_door(&mut self, id: LinkId, name: String) {
        let Some(connection) = self.connections.get_mut(&id).filter(|connection| connection.door.is_none()) else {
            return;
        };
        connection.door = Some(Box::new(OpenDoor { name, is_waiting_for_screen: true, ..OpenDoor::default() }));
        connection.is_busy = true;
        self.hall.metrics().open_doors.add(1);
        let (client, player) = (connection.client.clone(), connection.player());
        match client.screens {
            _ if player.is_some_and(|player| self.abilities(player, &client).screen_reader) => {
                self.start_door(id, false)
            }
            Screens::Ask => self.send(id, Update::ScreenWanted),
            screens => self.start_door(id, screens == Screens::Always),
        }
    }

    pub fn start_door(&mut self, id: LinkId, full_screen: bool) {
        let now = self.engine.now();
        let Some(door) = self.door(id).filter(|door| door.is_waiting_for_screen) else { return };
        (door.is_waiting_for_screen, door.time) = (false, now);
        let name = door.name.clone();
        let (Some(player), client) = (self.connections[&id].player(), &self.connections[&id].client) else { return };
        let world = self.engine.world();
        let context = Context {
            player: world.person(player).name.clone(),
            ranked: self.seeds.is_none(),
            mode: if full_screen { Mode::Screen } else { Mode::Line },
            abilities: self.abilities(player, client),
            size: client.size.clamped(),
            saved: world.read::<Saves>(player).values.clone(),
            scores: world.all::<ScoreBoard>().map(|(_, board)| (board.key.clone(), board.table.clone())).collect(),
            seed: self.seeds.as_mut().map_or_else(|| fastrand::u64(..), |seeds| seeds.u64(..)),
        };
        let (catalogue, size) = (self.catalogue.clone(), context.size);
        self.run_door(id, move || Some(play(catalogue.open(&name, context)?, Input::Start, now, size)));
    }

    pub(super) fn door_request(&mut self, id: LinkId, request: Request) {
        match (request, self.door(id).and_then(|door| door.mode)) {
            (Request::Line(line), Some(Mode::Line)) => self.feed_door(id, Input::Line(text::printable(&line).into())),
            (Request::Key(key), Some(Mode::Screen)) => self.feed_door(id, Input::Key(key)),
            (Request::EndOfInput, _) => self.leave_door(id, Vec::new()),
            _ => {}
        }
    }

    pub(super) fn redraw_door(&mut self, id: LinkId) {
        if let Some(door) = self.door(id) {
            door.needs_redraw = door.mode != Some(Mode::Line);
            self.schedule(id);
        }
    }

    /// Gives the door a resize or a tick if one is due, and says whether it did.
    pub(super) fn tend_door(&mut self, id: LinkId) -> bool {
        let (now, size) = (self.engine.now(), self.connections[&id].client.size.clamped());
        let Some(door) = self.door(id) else { return false };
        let due = door.game.as_ref().and_then(|game| game.wake_at()).map(|due| due as Millis);
        if std::mem::take(&mut door.needs_redraw) {
            self.feed_door(id, Input::Resize(size));
        } else if due.is_some_and(|due| due <= now.max(door.time)) {
            self.feed_door(id, Input::Tick);
        } else {
            self.alarms.extend(due.map(|due| (due, id)));
            return false;
        }
        true
    }

    fn feed_door(&mut self, id: LinkId, input: Input) {
        let (now, size) = (self.engine.now(), self.connections[&id].client.size.clamped());
        let Some(door) = self.door(id) else { return };
        let Some(game) = door.game.take() else { return };
        door.time = door.time.max(now);
        let time = door.time;
        self.run_door(id, move || Some(play(game, input, time, size)));
    }

    fn run_door(&mut self, id: LinkId, work: impl FnOnce() -> Option<Played> + Send + 'static) {
        self.meanwhile(id, tokio::task::spawn_blocking(work), move |hub, played| match played {
            Ok(Some(played)) => hub.show_door(id, played),
            _ => hub.leave_door(id, vec![text::Line::styled(Style::Error, "The game has broken down.").into()]),
        });
    }

    fn show_door(&mut self, id: LinkId, played: Played) {
        let Played { game, title, output, prompt, frame } = played;
        let (Some(player), Some(door)) = (self.connections[&id].player(), self.door(id)) else { return };
        let mode = game.mode();
        (door.game, door.prompt) = (Some(game), prompt);
        if door.mode.replace(mode).is_none() {
            self.send(id, Update::DoorOpened { title, mode });
        }
        let exited = output.exited();
        for effect in output.effects {
            if let Err(reason) = self.carry_out(id, player, effect) {
                // The game believes that it was kept, and would say so.
                return self.leave_door(id, vec![text::Line::styled(Style::Error, reason).into()]);
            }
        }
        if exited {
            self.leave_door(id, output.blocks);
        } else if let Some((screen, keys)) = frame {
            self.send(id, Update::Screen { screen: Box::new(screen), keys });
        } else {
            output.blocks.into_iter().for_each(|block| self.send(id, Update::Text(Arc::new(block))));
        }
    }

    fn carry_out(&mut self, id: LinkId, player: PersonId, effect: Effect) -> Result<(), String> {
        match effect {
            Effect::Tone { hertz, millis } => self.send(id, Update::Tone { hertz, millis }),
            Effect::Picture { png, alt } => self.send(id, Update::Picture { png, alt }),
            Effect::Save { key, value } => self.engine.save_door_value(player, &key, &value)?,
            Effect::Score { table, title, entry } => self.engine.enter_score(&table, &title, entry)?,
            Effect::Exit => {}
        }
        Ok(())
    }

    pub(super) fn leave_door(&mut self, id: LinkId, parting: Vec<Block>) {
        if self.close_door(id, parting)
            && let Some(player) = self.connections[&id].player()
        {
            self.engine.leave_door(player);
        }
    }

    /// Gives the client its normal screen back, with the parting words and what happened in the room meanwhile.
    pub(super) fn close_door(&mut self, id: LinkId, parting: Vec<Block>) -> bool {
        let Some(connection) = self.connections.get_mut(&id) else { return false };
        let Some(door) = connection.door.take() else { return false };
        connection.needs_fresh_prompt = true;
        connection.is_busy &= !door.is_waiting_for_screen;
        self.hall.metrics().open_doors.subtract(1);
        self.send(id, Update::DoorClosed);
        parting.into_iter().for_each(|block| self.send(id, Update::Text(Arc::new(block))));
        if !door.kept.is_empty() {
            self.say(id, Style::Hint, "While you were playing:");
        }
        door.kept.into_iter().for_each(|block| self.send(id, Update::Text(block)));
        self.touch(id);
        self.schedule(id);
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Gateway, Hall, Link, Settings, Setup};

    async fn sees(link: &Link, wanted: &str) {
        let shows = |update: &Update| format!("{update:?}").contains(wanted);
        let arrival = async { while !link.updates().await.iter().any(shows) {} };
        tokio::time::timeout(std::time::Duration::from_secs(30), arrival).await.expect(wanted);
    }

    #[tokio::test]
    async fn a_door_that_panics_returns_its_player_to_the_world() {
        let (world, settings) = (world::World::rebuilt(|| world::Direction::Up), Settings::default());
        let hall = Hall::open(Setup { world, store: None, settings, seed: Some(1), virtual_time: None });
        let link = hall.connect(Client::new(Gateway::Local, None));
        link.send(Request::Enter(Box::new(engine::Arrival::new("aino"))));
        sees(&link, "Entered").await;
        let id = link.id;
        hall.then(move |hub| hub.open_door(id, "brainiac".into()));
        sees(&link, "DoorOpened").await;

        hall.then(move |hub| hub.run_door(id, || panic!("a fault in a game")));
        sees(&link, "The game has broken down.").await;
        link.send(Request::Line("inventory".into()));
        sees(&link, "You carry").await;
    }
}
