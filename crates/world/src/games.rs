//! Finding games, versions, plays and results.

use crate::*;

impl World {
    /// Gives the version that a new play of the area would get, if the area is on the shelf.
    pub fn published_version(&self, area: AreaId) -> Option<VersionId> {
        let game = self.get::<Game>(area).filter(|game| game.is_on_shelf && self.has::<Area>(area))?;
        game.latest
    }

    /// The versions come oldest first, with trials among them.
    pub fn versions_of(&self, area: AreaId) -> impl DoubleEndedIterator<Item = VersionId> + use<'_> {
        self.index.versions_by_area.get(&area).into_iter().flatten().copied()
    }

    pub fn plays_of_version(&self, version: VersionId) -> impl Iterator<Item = PlayId> + use<'_> {
        self.index.plays_by_version.get(&version).into_iter().flatten().copied()
    }

    pub fn plays_of_player(&self, player: PersonId) -> impl Iterator<Item = PlayId> + use<'_> {
        self.index.plays_by_player.get(&player).into_iter().flatten().copied()
    }

    pub fn plays_of_browser(&self, browser: &str) -> impl Iterator<Item = PlayId> + use<'_> {
        self.index.plays_by_browser.get(browser).into_iter().flatten().copied()
    }

    pub fn guests_plays(&self) -> impl Iterator<Item = PlayId> + use<'_> {
        self.index.plays_by_browser.values().flatten().copied()
    }

    /// Gives the play that the player is in now.
    pub fn current_play(&self, player: PersonId) -> Option<PlayId> {
        self.get::<Playing>(player)?.play
    }

    pub fn game_with_link(&self, code: &str) -> Option<AreaId> {
        self.index.links.get(code)?.first().copied()
    }

    /// The results come oldest first.
    pub fn results_of(&self, player: PersonId) -> impl DoubleEndedIterator<Item = EntryId> + use<'_> {
        self.index.results_by_player.get(&player).into_iter().flatten().copied()
    }

    pub fn delete_play(&mut self, id: PlayId) {
        self.remove::<PlayState>(id);
        self.remove::<Play>(id);
    }

    pub fn delete_version(&mut self, id: VersionId) {
        let (version, report) = (self.share::<Version>(id), self.share::<VersionReport>(id));
        if version.number > 0 {
            self.edit(version.area, |game: &mut Game| {
                (game.began_earlier, game.finished_earlier) =
                    (game.began_earlier + report.began, game.finished_earlier + report.finished)
            });
        }
        self.plays_of_version(id).collect::<Vec<_>>().into_iter().for_each(|play| self.delete_play(play));
        self.remove::<VersionContent>(id);
        self.remove::<VersionReport>(id);
        self.remove::<Version>(id);
    }

    /// Takes a player who is being deleted out of every play, and forgets their results.
    pub fn forget_plays_of(&mut self, player: PersonId) {
        for id in self.plays_of_player(player).collect::<Vec<_>>() {
            self.edit(id, |play: &mut Play| play.players.retain(|other| *other != player));
            if self.read::<Play>(id).players.is_empty() {
                self.delete_play(id);
            }
        }
        self.results_of(player).collect::<Vec<_>>().into_iter().for_each(|id| self.remove::<GameResult>(id));
        self.remove::<crate::DoorResults>(player);
        self.remove::<Playing>(player);
    }
}
