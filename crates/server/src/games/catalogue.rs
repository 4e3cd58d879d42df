//! The games that doors can lead to: those that are built in, and those in the host's folder.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use adventure::Game;
use arcade::Pack;
use door::{Context, Door};
use engine::InstalledDoor;

/// A change is read once the folder has stayed the same for this long, so that half a copy is not taken for a game.
const LOOK_EVERY: Duration = Duration::from_secs(1);
const MOST_WATCHED: usize = 5000;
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

/// Each file of the folder and of its subfolders, with its size and the time that it was written.
type Listing = Vec<(PathBuf, u64, Option<SystemTime>)>;

impl Catalogue {
    /// Each subfolder is an adventure, and each question file a pack. A broken one is skipped.
    pub fn load(folder: &Path) -> Catalogue {
        let (adventures, broken_games) = Game::load_folder(folder);
        let (mut packs, broken_packs) = Pack::load_folder(folder);
        for error in broken_games.iter().map(ToString::to_string).chain(broken_packs.iter().map(ToString::to_string)) {
            tracing::warn!(error, "a file in the folder of games has a fault");
        }
        for pack in packs.extract_if(.., |pack| is_built_in(&pack.name)) {
            tracing::warn!(pack = pack.name, "a pack was not installed, since a built-in game has its name");
        }
        Catalogue { adventures, packs }
    }

    /// Reads the folder again whenever it changes. Games that are open go on as they were.
    pub async fn watch(folder: PathBuf, mut install: impl FnMut(Catalogue)) {
        let (mut installed, mut seen) = (listing(&folder), None);
        loop {
            tokio::time::sleep(LOOK_EVERY).await;
            let place = folder.clone();
            let Ok(now) = tokio::task::spawn_blocking(move || listing(&place)).await else { return };
            if now != installed && seen.as_ref() == Some(&now) {
                let place = folder.clone();
                tokio::task::spawn_blocking(move || Catalogue::load(&place)).await.into_iter().for_each(&mut install);
                tracing::info!("the folder of games was read again");
                installed = now.clone();
            }
            seen = Some(now);
        }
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

fn listing(folder: &Path) -> Listing {
    let entries = |folder: &Path| fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let paths = entries(folder).flat_map(|path| entries(&path).chain([path])).take(MOST_WATCHED);
    let stamped = |path: PathBuf| fs::metadata(&path).ok().map(|file| (path, file.len(), file.modified().ok()));
    let mut listing: Listing = paths.filter_map(stamped).collect();
    listing.sort();
    listing
}

pub(crate) fn is_built_in(door: &str) -> bool {
    BUILT_IN.iter().any(|(name, _)| *name == door)
}

pub(crate) fn door_name(game: &Game) -> String {
    format!("{ADVENTURE}:{}", game.name.to_lowercase())
}
