//! The user's data folder: settings, saves and scores of doors played alone, and personalities.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::path::{Path, PathBuf};

use anyhow::{Context as _, bail};
use door::{Context, Score, ScoreTable};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use text::files;

use crate::diagnostics::warn;

const VERSION: u32 = 1;
const LARGEST_FILE: u64 = 64 << 20;
const SAVES: &str = "saves.json";
const SCORES: &str = "scores.json";

/// Each player's values by key.
type Saves = BTreeMap<String, BTreeMap<String, String>>;
type Scores = BTreeMap<String, ScoreTable>;

#[derive(Serialize, Deserialize)]
struct Stored<T> {
    version: u32,
    content: T,
}

#[derive(Deserialize)]
struct Version {
    version: u32,
}

pub struct Home {
    folder: PathBuf,
}

impl Home {
    /// The folder is made only when something is first kept in it.
    pub fn find() -> anyhow::Result<Home> {
        let chosen = std::env::var_os("GREATHALL_HOME").filter(|folder| !folder.is_empty()).map(PathBuf::from);
        let folder = chosen.or_else(|| Some(dirs::data_dir()?.join("greathall")));
        Ok(Home { folder: folder.context("there is no data folder; name one in GREATHALL_HOME")? })
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.join(name)
    }

    /// Fills in the player's saved values and the scores.
    pub fn load(&self, context: &mut Context) -> anyhow::Result<()> {
        context.saved = self.read::<Saves>(SAVES)?.remove(&context.player.to_lowercase()).unwrap_or_default();
        context.scores = self.read(SCORES)?;
        Ok(())
    }

    pub fn save(&self, player: &str, key: String, value: String) -> anyhow::Result<()> {
        self.update(SAVES, |saves: &mut Saves| {
            let values = saves.entry(player.to_lowercase()).or_default();
            values.insert(key, value);
            values.retain(|_, value| !value.is_empty());
        })
    }

    /// Returns the table as it now stands, and the score's index in it.
    pub fn enter(&self, score: &Score) -> anyhow::Result<(ScoreTable, Option<usize>)> {
        self.update(SCORES, |scores: &mut Scores| {
            let (table, index) = score.entered_in(scores.get(&score.key));
            scores.insert(score.key.clone(), table.clone());
            (table, index)
        })
    }

    /// Reads again under a lock, so that games in two windows keep each other's changes.
    fn update<T: Default + Serialize + DeserializeOwned, R>(
        &self,
        name: &str,
        change: impl FnOnce(&mut T) -> R,
    ) -> anyhow::Result<R> {
        let lock = fs::create_dir_all(&self.folder).and_then(|()| File::create(self.path("lock")));
        let lock = lock.with_context(|| format!("cannot write in {}", self.folder.display()))?;
        lock.lock()?;
        let mut content = self.read(name)?;
        let result = change(&mut content);
        let bytes = serde_json::to_vec_pretty(&Stored { version: VERSION, content })?;
        files::write_atomically(&self.path(name), &bytes)?;
        Ok(result)
    }

    fn read<T: Default + DeserializeOwned>(&self, name: &str) -> anyhow::Result<T> {
        let path = self.path(name);
        if !path.exists() {
            return Ok(T::default());
        }
        let source = files::read_unicode(&path, LARGEST_FILE)?;
        if serde_json::from_str(&source).is_ok_and(|Version { version }| version > VERSION) {
            bail!("{} was written by a newer greathall; upgrade to use it", path.display());
        }
        serde_json::from_str(&source).map(|stored: Stored<T>| stored.content).or_else(|cause| {
            let aside = unused_name(&path, "damaged");
            fs::rename(&path, &aside).with_context(|| format!("cannot set the damaged {} aside", path.display()))?;
            warn(format!("{} is damaged ({cause}); it was set aside as {}", path.display(), aside.display()));
            Ok(T::default())
        })
    }
}

/// Returns `NAME.ending`, or `NAME.ending2` and so on if that is taken.
pub fn unused_name(path: &Path, ending: &str) -> PathBuf {
    let mut unused = PathBuf::from(format!("{}.{ending}", path.display()));
    let mut number = 1;
    while unused.exists() {
        number += 1;
        unused.set_extension(format!("{ending}{number}"));
    }
    unused
}
