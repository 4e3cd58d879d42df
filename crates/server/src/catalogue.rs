//! The games that doors can lead to: those that are built in, and those in the host's folder.

use std::path::Path;
use std::sync::Arc;

use adventure::Game;
use arcade::Pack;
use door::{Context, Door};
use engine::InstalledDoor;

const ADVENTURE: &str = "adventure";
const BUILT_IN: [(&str, &str); 6] = [
    ("games", "the Game Library"),
    ("genesis", "Bible Genesis"),
    ("recall", "Recall"),
    ("brainiac", "Brainiac"),
    ("super-brainiac", "Super Brainiac"),
    (ADVENTURE, "Skerry Light"),
];

pub(crate) struct Catalogue {
    adventures: Vec<Arc<Game>>,
    packs: Vec<Arc<Pack>>,
}

impl Catalogue {
    /// Each subfolder is an adventure, and each question file a pack. A broken one costs only itself.
    pub fn load(folder: &Path) -> Catalogue {
        let (adventures, broken_games) = Game::load_folder(folder);
        let (mut packs, broken_packs) = Pack::load_folder(folder);
        for error in broken_games.iter().map(ToString::to_string).chain(broken_packs.iter().map(ToString::to_string)) {
            tracing::warn!(error, "a game was not installed");
        }
        for pack in packs.extract_if(.., |pack| BUILT_IN.iter().any(|(name, _)| *name == pack.name)) {
            tracing::warn!(pack = pack.name, "a pack was not installed, since a built-in game has its name");
        }
        Catalogue { adventures, packs }
    }

    pub fn doors(&self) -> Vec<InstalledDoor> {
        let door = |name: &str, title: &str| InstalledDoor { name: name.into(), title: title.into() };
        let adventures = self.adventures.iter().map(|game| door(&door_name(game), &game.title));
        let packs = self.packs.iter().map(|pack| door(&pack.name, &pack.title));
        BUILT_IN.iter().map(|(name, title)| door(name, title)).chain(adventures).chain(packs).collect()
    }

    pub fn open(&self, name: &str, context: Context) -> Option<Box<dyn Door>> {
        let installed = || self.adventures.iter().find(|game| door_name(game) == name).cloned();
        match (name == ADVENTURE).then(Game::shipped).or_else(installed) {
            Some(game) => Some(adventure::open(game, context, adventure::Options::default())),
            None => arcade::open(name, context, &self.packs),
        }
    }
}

fn door_name(game: &Game) -> String {
    format!("{ADVENTURE}:{}", game.name.to_lowercase())
}
