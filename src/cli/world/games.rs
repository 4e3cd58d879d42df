//! Keeping published games, plays and results through a `world build`. No folder or dump holds them.

use text::count;
use world::{
    AreaId, Game, GameResult, Media, PersonId, Play, PlayState, Playing, Version, VersionContent, VersionReport, World,
};

use super::say;

/// A game is kept if the new world has an area of its name, and a play or a result if it has the account too.
pub fn keep_games(old: &World, new: &mut World) -> anyhow::Result<()> {
    let area_in = |new: &World, area: AreaId| new.find_area(&old.get::<world::Area>(area)?.name);
    let player_in = |new: &World, player: PersonId| new.character(old.person(player).user.as_deref()?);
    for (area, game) in old.all::<Game>() {
        let Some(area) = area_in(new, area) else { continue };
        new.put(area, Game { is_on_shelf: game.is_on_shelf || new.read::<Game>(area).is_on_shelf, ..game.clone() });
    }
    for (id, version) in old.all::<Version>().filter(|(_, version)| version.number > 0) {
        let Some(area) = area_in(new, version.area) else { continue };
        new.put(id, Version { area, ..version.clone() });
        new.copy_media(old, &version.media);
        new.put(id, old.read::<VersionReport>(id).clone());
        old.get::<VersionContent>(id).into_iter().for_each(|content| new.put(id, content.clone()));
    }
    // A file that a manager has removed goes on being refused.
    for (_, removed) in old.all::<Media>().filter(|(_, media)| media.is_removed) {
        if new.find_media(&removed.file.hash).is_none() {
            new.add(removed.clone());
        }
    }
    for (id, play) in old.all::<Play>() {
        let pairs: Vec<_> =
            play.players.iter().filter_map(|player| Some((*player, player_in(new, *player)?))).collect();
        let players: Vec<PersonId> = pairs.iter().map(|(_, player)| *player).collect();
        let has_players = play.is_guests() || !players.is_empty();
        let Some(area) = new.get::<Version>(play.version).filter(|_| has_players).map(|version| version.area) else {
            continue;
        };
        new.put(id, Play { area, players, ..play.clone() });
        old.get::<PlayState>(id)
            .into_iter()
            .for_each(|state| new.put(id, engine::with_players_renumbered(state, &pairs)));
    }
    for (player, playing) in old.all::<Playing>() {
        let Some(player) = player_in(new, player) else { continue };
        let invitations = playing.invitations.iter().copied().filter(|play| new.has::<Play>(*play)).collect();
        new.put(player, Playing { play: None, invitations, ..playing.clone() });
    }
    for (id, result) in old.all::<GameResult>() {
        let Some((area, player)) = area_in(new, result.area).zip(player_in(new, result.player)) else { continue };
        new.put(id, GameResult { area, player, ..result.clone() });
    }
    let games = |world: &World| world.all::<Game>().filter(|(_, game)| game.latest.is_some()).count();
    let counts = |world: &World| [games(world), world.count::<Play>(), world.count::<GameResult>()];
    let words = |counts: [usize; 3]| {
        format!("{}, {} and {}", count(counts[0], "game"), count(counts[1], "play"), count(counts[2], "result"))
    };
    let (all, kept) = (counts(old), counts(new));
    if all != [0; 3] {
        say(format!(
            "Kept: {}. Left in the backup: {}.",
            words(kept),
            words([0, 1, 2].map(|kind| all[kind] - kept[kind]))
        ))?;
    }
    let (letters, changes) = (old.count::<world::Letter>(), old.count::<world::Edit>());
    if letters + changes > 0 {
        say(format!(
            "Only the backup has the old world's {} and {}.",
            count(letters, "letter"),
            count(changes, "change") + " in history"
        ))?;
    }
    Ok(())
}
