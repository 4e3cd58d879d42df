//! The door games that are open. A game belongs to its player and not to a connection, so it waits for them when the
//! connection is lost. [`Doors`] holds the games, and [`DoorHost`] runs them.

mod host;

use std::collections::BTreeMap;
use std::sync::Arc;

use door::{Door, Mode};
use engine::{Prompt, PromptKind};
use rustc_hash::FxHashMap;
use text::Block;
use world::PersonId;

use crate::games::catalogue::Catalogue;
use crate::games::running::GameRecord;
use crate::upgrade::saved::SavedGame;
pub(super) use host::DoorHost;

pub(super) struct Doors {
    catalogue: Arc<Catalogue>,
    /// The source of the games' seeds, if the world has a seed.
    seeds: Option<fastrand::Rng>,
    games_opened: u64,
    open: FxHashMap<PersonId, OpenDoor>,
}

impl Doors {
    pub fn new(catalogue: Catalogue, seed: Option<u64>) -> Doors {
        let seeds = seed.map(fastrand::Rng::with_seed);
        Doors { catalogue: Arc::new(catalogue), seeds, games_opened: 0, open: FxHashMap::default() }
    }

    pub fn set_catalogue(&mut self, catalogue: Arc<Catalogue>) {
        self.catalogue = catalogue;
    }

    pub fn players(&self) -> Vec<PersonId> {
        self.open.keys().copied().collect()
    }

    pub fn is_open(&self, player: PersonId) -> bool {
        self.open.contains_key(&player)
    }

    /// Whether the game has taken the place of the story on the player's connection.
    pub fn is_shown(&self, player: PersonId) -> bool {
        self.open.get(&player).is_some_and(|door| door.view != View::Hidden)
    }

    /// Whether the player's input must wait for the game, or for the client to say what it can show.
    pub fn is_busy(&self, player: PersonId) -> bool {
        self.open.get(&player).is_some_and(|door| door.is_running || door.view == View::Asked)
    }

    pub fn is_any_running(&self) -> bool {
        self.open.values().any(|door| door.is_running)
    }

    /// Only a game that is shown as lines has a prompt.
    pub fn prompt(&self, player: PersonId) -> Option<Prompt> {
        let door = self.open.get(&player).filter(|door| !door.is_running && door.view == View::Shown(Mode::Line))?;
        Some(Prompt { text: door.prompt.clone()?.into(), kind: PromptKind::Question, prefill: None })
    }

    /// Notes that the connection which showed the game is gone.
    pub fn forget_view(&mut self, player: PersonId) {
        self.open.get_mut(&player).into_iter().for_each(|door| door.view = View::Hidden);
    }

    pub fn save(&self, player: PersonId) -> Option<SavedGame> {
        let door = self.open.get(&player)?;
        Some(SavedGame {
            record: serde_json::to_value(&door.record).unwrap_or_default(),
            shown: if let View::Shown(mode) = door.view { Some(mode) } else { None },
        })
    }
}

#[derive(Default)]
struct OpenDoor {
    /// This number tells the game from the player's earlier games.
    number: u64,
    record: GameRecord,
    title: String,
    /// This is None before the game has started, and while it runs on another thread.
    game: Option<Box<dyn Door>>,
    is_running: bool,
    /// The game is being replayed from its record, after an upgrade.
    is_replaying: bool,
    view: View,
    needs_redraw: bool,
    /// The player has come back, and the game has not been told yet.
    has_returned: bool,
    /// What the game knows of the world's tables and of the player's sound setting.
    scores: BTreeMap<String, door::ScoreTable>,
    sound: Option<String>,
    /// The latest time that the game has been told. Its clock must not run backwards.
    time: door::Millis,
    prompt: Option<String>,
    /// What the game said last, for a player who comes back to it.
    last_words: Vec<Arc<Block>>,
}

/// How the player's connection shows a door.
#[derive(Clone, Copy, Default, PartialEq)]
enum View {
    /// The door is not shown yet.
    #[default]
    Hidden,
    /// The client has been asked whether it can show a screen.
    Asked,
    /// The client can show this much, and has not been told of the door yet.
    Offered(Mode),
    Shown(Mode),
}
