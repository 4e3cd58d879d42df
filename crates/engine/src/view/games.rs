//! Which games can be played, and by whom.

use language::{Language, Message, Value};
use world::{
    AreaId, Game, Owner, Penalty, PersonId, Play, PlayId, PlayKind, Registration, Version, VersionId, World, key_of,
};

use super::sanctions::sanction_on;
use crate::matching::has_all_words;
use crate::outcome::{Outcome, Stop};
use crate::runtime::Runtime;
use crate::runtime::budget::answerable_owner;
use crate::words::folded;

/// Gives what the builder has called the game, or else the name of its area.
pub fn title_of(world: &World, id: AreaId) -> String {
    let area = world.area(id);
    match area.name.rsplit_once('/') {
        _ if !area.title.is_empty() => area.title.clone(),
        Some((_, name)) => text::capitalised(name),
        // A default area and its workshop bear their owner's name, which a guest must not learn.
        None => "An untitled game".into(),
    }
}

pub fn author_value(runtime: &Runtime, area: AreaId) -> Value {
    match answerable_owner(runtime.world(), area) {
        Owner::User(user) => runtime.world().character(&user).map_or(user, |author| runtime.name_of(author)).into(),
        _ => message!("server-the-host").into(),
    }
}

pub fn author_of(runtime: &Runtime, area: AreaId) -> String {
    Language::ENGLISH.text(author_value(runtime, area))
}

fn is_author_under(runtime: &Runtime, penalty: Penalty, area: AreaId) -> bool {
    answerable_owner(runtime.world(), area).user().is_some_and(|user| sanction_on(runtime, penalty, user).is_some())
}

/// Gives the latest version of a game that is on the shelf. A ban hides the author's games.
pub fn shelved_version(runtime: &Runtime, area: AreaId) -> Option<VersionId> {
    runtime.world().published_version(area).filter(|_| !is_author_under(runtime, Penalty::Ban, area))
}

pub fn shelved_games(runtime: &Runtime) -> impl Iterator<Item = (AreaId, VersionId)> {
    runtime.world().all::<Game>().filter_map(|(area, _)| Some((area, shelved_version(runtime, area)?)))
}

/// Finds a game on the shelf by the full name of its area, by its title, or by words of either.
pub fn game_called(runtime: &Runtime, typed: &str) -> Outcome<AreaId> {
    let (world, typed) = (runtime.world(), runtime.choice_for(typed).unwrap_or(typed));
    if let Some(area) = world.find_area(typed).filter(|area| shelved_version(runtime, *area).is_some()) {
        return Ok(area);
    }
    let words = key_of(typed.trim_matches('"'));
    let names = |(area, version): &(AreaId, VersionId)| {
        [folded(&world.read::<Version>(*version).title).into_owned(), world.area(*area).name.replace('/', " ")]
    };
    let mut found: Vec<_> =
        shelved_games(runtime).filter(|game| names(game).iter().any(|name| has_all_words(name, &words))).collect();
    if found.iter().any(|game| names(game)[0] == words) {
        found.retain(|game| names(game)[0] == words);
    }
    match found[..] {
        [] => refuse!(
            "There is no game called {} on the shelf. To see those that there are: @games",
            text::cut(typed, 80)
        ),
        [(area, _)] => Ok(area),
        _ => {
            let choices = found.iter().take(30).map(|(area, _)| world.area(*area).name.clone()).collect();
            Err(Stop::Ambiguous { typed: typed.into(), choices })
        }
    }
}

/// Gives the area whose link has this code, if a guest may use the link now.
pub fn game_behind_link(runtime: &Runtime, code: &str) -> Outcome<AreaId> {
    const ENDED: Message = message!("server-link-ended");
    let area = runtime.world().game_with_link(code).filter(|area| shelved_version(runtime, *area).is_some());
    let area = area.ok_or_else(|| refusal!(ENDED))?;
    require!(runtime.rules().guests, message!("server-no-guests"));
    require!(!does_link_await_manager(runtime, area), message!("server-link-not-allowed"));
    Ok(area)
}

pub fn does_link_await_manager(runtime: &Runtime, area: AreaId) -> bool {
    let link = runtime.world().read::<Game>(area).link.as_ref();
    link.is_some_and(|link| !link.is_allowed) && runtime.registration() != Registration::Open
}

/// Says why a play cannot go on now, if it cannot. Its state is kept all the same.
pub fn need_playable(runtime: &Runtime, play: &Play) -> Outcome {
    let title = &runtime.world().read::<Version>(play.version).title;
    require!(
        play.kind == PlayKind::Trial || shelved_version(runtime, play.area).is_some(),
        message!("server-game-withdrawn", title)
    );
    require!(
        ![Penalty::Ban, Penalty::Bench].into_iter().any(|penalty| is_author_under(runtime, penalty, play.area)),
        message!("server-game-unplayable", title)
    );
    Ok(())
}

/// Gives a player's plays of one game, alone and in parties, the most recently played first.
pub fn plays_of(world: &World, player: PersonId, area: AreaId) -> Vec<PlayId> {
    let is_of_game =
        |id: &PlayId| world.read::<Play>(*id).area == area && world.read::<Play>(*id).kind != PlayKind::Trial;
    let mut plays: Vec<PlayId> = world.plays_of_player(player).filter(is_of_game).collect();
    plays.sort_by_key(|id| std::cmp::Reverse((world.read::<Play>(*id).touched, *id)));
    plays
}

/// Gives the rows of one of an area's boards, best first. In a play, those of the game's other plays are among them.
pub fn board_rows(runtime: &Runtime, area: AreaId, board: &str) -> Vec<(String, f64)> {
    let own = runtime.world().read::<world::Boards>(area).boards.get(board).into_iter().flatten();
    let own = own.filter(|(player, _)| runtime.world().has::<world::Person>(*player));
    let mut rows: Vec<(String, f64)> = own.map(|(player, points)| (runtime.name_of(*player), *points)).collect();
    if let Some(others) = runtime.play().and_then(|play| play.boards.get(board)) {
        // A player's best has reached the game's board already, unless they are a guest or this is a trial.
        rows.retain(|(name, points)| !others.iter().any(|(other, best)| other == name && best >= points));
        let beaten = |(name, _): &&(String, f64)| rows.iter().any(|(own, _)| own == name);
        rows = others.iter().filter(|row| !beaten(row)).chain(&rows).cloned().collect();
        rows.sort_by(|(_, one), (_, other)| other.total_cmp(one));
    }
    rows
}
