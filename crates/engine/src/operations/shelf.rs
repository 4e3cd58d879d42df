//! The shelf of games, and what anyone can do with a game on it: play it, alone or in a party, or remix it.

use language::Language;
use serde::{Deserialize, Serialize};
use text::Attachment;
use world::{
    Area, AreaBundle, AreaId, Ending, Game, GameResult, Play, PlayKind, Version, VersionContent, VersionId,
    VersionReport,
};

use super::paging::{Page, Search};
use super::{Access, Operation};
use crate::actions::plays::{invite, join_party, leave_play, open_invitations, play_game};
use crate::actions::using::open_door;
use crate::actions::versions::thaw;
use crate::edit::push::{PushTerms, push_as};
use crate::outcome::Outcome;
use crate::output::InstalledDoor;
use crate::runtime::{Nobody, Turn};
use crate::view::games::{
    author_of, does_link_await_manager, game_behind_link, game_called, plays_of, shelved_games, shelved_version,
};
use crate::view::media::cover_of;
use crate::view::names::any_person;
use crate::words::new_name;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ShelfEntry {
    /// What to ask for to play it: the name of an area, or of a built-in game.
    pub name: String,
    pub title: String,
    /// The rest is None for a built-in game.
    pub game: Option<ShelvedGame>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ShelvedGame {
    pub author: String,
    pub blurb: String,
    pub picture: Option<Attachment>,
    pub caption: String,
    pub remixed_from: String,
    pub may_remix: bool,
    pub played: u32,
    pub finished: u32,
    /// The viewer's latest play of it.
    pub progress: Option<Progress>,
    /// Whether the viewer has ever won it.
    pub has_won: bool,
    /// The players who have invited the viewer to a party of it.
    pub invited_by: Vec<String>,
    /// Only a manager is told that its link has yet to be allowed.
    pub link_awaits_manager: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Progress {
    pub moves: u32,
    pub ending: Option<Ending>,
    /// The others in the party.
    pub with: Vec<String>,
}

/// Gives how many plays of an area's game have begun, and how many have come to an end.
fn popularity(turn: &Turn, area: AreaId) -> (u32, u32) {
    let (world, game) = (turn.world(), turn.world().read::<Game>(area));
    let published = world.versions_of(area).filter(|id| world.read::<Version>(*id).number > 0);
    published
        .map(|id| world.read::<VersionReport>(id))
        .fold((game.began_earlier, game.finished_earlier), |(began, finished), report| {
            (began + report.began, finished + report.finished)
        })
}

fn shelf_entry(turn: &Turn, area: AreaId, version: VersionId) -> ShelfEntry {
    let (world, me, version) = (turn.world(), turn.me(), turn.world().read::<Version>(version));
    let progress = plays_of(world, me, area).first().map(|id| world.read::<Play>(*id)).map(|play| Progress {
        moves: play.moves,
        ending: play.ending,
        with: play.players.iter().filter(|other| **other != me).map(|other| turn.name_of(*other)).collect(),
    });
    let parties = open_invitations(turn).into_iter().map(|id| world.read::<Play>(id));
    let parties = parties.filter(|play| play.area == area && play.kind == PlayKind::Party);
    let mut results = world.results_of(me).map(|id| world.read::<GameResult>(id));
    let (played, finished) = popularity(turn, area);
    let game = ShelvedGame {
        author: author_of(turn, area),
        blurb: version.blurb.clone(),
        picture: cover_of(world, version),
        caption: version.caption.clone(),
        remixed_from: version.remixed_from.clone(),
        may_remix: version.may_remix,
        played,
        finished,
        progress,
        has_won: results.any(|result| result.area == area && result.ending == Ending::Won),
        invited_by: parties.filter_map(|play| play.players.first().map(|leader| turn.name_of(*leader))).collect(),
        link_awaits_manager: turn.has(world::Privileges::MANAGER) && does_link_await_manager(turn, area),
    };
    ShelfEntry { name: world.area(area).name.clone(), title: version.title.clone(), game: Some(game) }
}

/// Lists the published games, the newest first, and then the built-in ones. Those of authors whom the viewer ignores are left out.
#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields = nullable))]
pub struct ListShelf {
    #[serde(flatten)]
    pub search: Search,
}

impl Operation for ListShelf {
    type Output = Page<ShelfEntry>;
    const ACCESS: Access = Access::Read;

    fn run(self, turn: &mut Turn) -> Outcome<Page<ShelfEntry>> {
        enum Found<'a> {
            Published(AreaId, VersionId),
            BuiltIn(&'a InstalledDoor),
        }
        let world = turn.world();
        let is_found = |(area, version): &(AreaId, VersionId)| {
            let (version, is_ignored) = (
                world.read::<Version>(*version),
                world.area(*area).owner.user().is_some_and(|user| turn.ignores_user(turn.me(), user)),
            );
            !is_ignored
                && self.search.finds(&[
                    &version.title,
                    &version.blurb,
                    &world.area(*area).name,
                    &author_of(turn, *area),
                ])
        };
        let mut games: Vec<(AreaId, VersionId)> = shelved_games(turn).filter(is_found).collect();
        games.sort_by_key(|(_, version)| std::cmp::Reverse(*version));
        let doors = turn.doors().iter().filter(|door| self.search.finds(&[&door.title, &door.name]));
        let found =
            games.into_iter().map(|(area, version)| Found::Published(area, version)).chain(doors.map(Found::BuiltIn));
        Ok(self.search.page_of(found, |found| match found {
            Found::Published(area, version) => shelf_entry(turn, area, version),
            Found::BuiltIn(door) => ShelfEntry { name: door.name.clone(), title: door.title.clone(), game: None },
        }))
    }
}

/// Begins or carries on with a game. With `with`, it invites those players to a party. With `with` alone, it joins one.
#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields = nullable))]
pub struct PlayGame {
    pub game: Option<String>,
    pub with: Option<Vec<String>>,
    /// Go to the player's own play, even if they have been in a party since.
    pub alone: Option<bool>,
}

impl Operation for PlayGame {
    type Output = ();
    const ACCESS: Access = Access::Write;

    fn run(self, turn: &mut Turn) -> Outcome {
        require!(turn.is_connected(turn.me()), "You are not in the world.");
        require!(
            turn.session().settings.frozen_until <= turn.now(),
            "You need a moment to recover from your last blow."
        );
        let friend = |name: &String| {
            let person = any_person(turn, name)?;
            require!(!turn.world().person(person).is_monster(), "Only a player can join a game.");
            Ok(person)
        };
        let friends: Vec<_> = self.with.iter().flatten().take(20).map(friend).collect::<Outcome<_>>()?;
        let name = self.game.unwrap_or_default();
        let is_door =
            |door: &&InstalledDoor| [&door.name, &door.title].iter().any(|known| known.eq_ignore_ascii_case(&name));
        match (turn.doors().iter().find(is_door).map(|door| door.name.clone()), &friends[..]) {
            (_, [friend]) if name.is_empty() => join_party(turn, *friend),
            _ if name.is_empty() => refuse!("Name a game, as in: @play ann/castle. To see them all: @games"),
            (Some(door), [])
                if turn.world().find_area(&name).is_none_or(|area| shelved_version(turn, area).is_none()) =>
            {
                require!(turn.session().settings.door.is_none(), "Leave the game that you are in first, with @hall.");
                open_door(turn, &door)
            }
            (Some(_), [_, ..]) => refuse!("A built-in game is for one player."),
            (_, []) => play_game(turn, game_called(turn, &name)?, self.alone == Some(true)),
            (_, friends) => invite(turn, game_called(turn, &name)?, friends),
        }
    }
}

/// Lists the other players who are in the world, and so could join a party at once.
#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields = nullable))]
pub struct ListCompany {
    #[serde(flatten)]
    pub search: Search,
}

impl Operation for ListCompany {
    type Output = Page<String>;
    const ACCESS: Access = Access::Read;

    fn run(self, turn: &mut Turn) -> Outcome<Page<String>> {
        let others = turn.connected_players().into_iter().filter(|other| *other != turn.me());
        let mut names: Vec<String> =
            others.map(|other| turn.name_of(other)).filter(|name| self.search.finds(&[name])).collect();
        names.sort();
        Ok(self.search.page_of(names, |name| name))
    }
}

/// Gives what the page of a game's link shows before anyone has begun to play.
pub struct DescribeLink {
    pub code: String,
}

pub struct LinkedGame {
    pub title: String,
    pub blurb: String,
    pub picture: Option<Attachment>,
    pub caption: String,
    /// This is the server's own address, as far as it knows that.
    pub web_address: String,
    pub language: Language,
}

impl LinkedGame {
    /// Gives what the page shows if no game is behind its link.
    pub fn missing(language: Language) -> LinkedGame {
        let (blurb, picture, caption, web_address) = Default::default();
        LinkedGame {
            title: language.text(message!("server-no-game-here")),
            blurb,
            picture,
            caption,
            web_address,
            language,
        }
    }
}

impl Operation<Nobody> for DescribeLink {
    type Output = LinkedGame;
    const ACCESS: Access = Access::Read;

    fn run(self, turn: &mut Turn<Nobody>) -> Outcome<LinkedGame> {
        let version = shelved_version(turn, game_behind_link(turn, &self.code)?);
        let version = turn.world().read::<Version>(version.ok_or_else(|| refusal!("That game is not on the shelf."))?);
        let Version { title, blurb, caption, .. } = version.clone();
        Ok(LinkedGame {
            title,
            blurb,
            picture: cover_of(turn.world(), version),
            caption,
            web_address: turn.web_address().into(),
            language: turn.language_of_version(version),
        })
    }
}

/// Leaves the play that the player is in, if any.
#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields = nullable))]
pub struct LeavePlay {}

impl Operation for LeavePlay {
    type Output = ();
    const ACCESS: Access = Access::Write;

    fn run(self, turn: &mut Turn) -> Outcome {
        leave_play(turn, None);
        Ok(())
    }
}

/// Gives the actor a new area with the design and the start of a game's latest version. The result is the area's name.
#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields = nullable))]
pub struct RemixGame {
    pub game: String,
    pub name: Option<String>,
}

impl Operation for RemixGame {
    type Output = String;
    const ACCESS: Access = Access::Write;

    fn run(self, turn: &mut Turn) -> Outcome<String> {
        let source = game_called(turn, &self.game)?;
        let id = shelved_version(turn, source).ok_or_else(|| refusal!("That game is not on the shelf."))?;
        let (version, source_name) = (turn.world().share::<Version>(id), turn.world().area(source).name.clone());
        require!(version.may_remix, "The author of {} has not opened it to remixing.", version.title);
        let area = unused_area_name(turn, self.name.as_deref(), &source_name)?;

        let mut world = thaw(&turn.fetch::<VersionContent>(id)?.records);
        let remixed_from = format!("{} by {}", version.title, author_of(turn, source));
        world.edit(AreaId::SYSTEM, |area: &mut Area| area.remixed_from = remixed_from);
        let terms = PushTerms { area: area.clone(), ..PushTerms::default() };
        push_as(
            turn,
            format!("remixed {source_name} as area {area}"),
            &AreaBundle { world, links: Vec::new() },
            &terms,
        )?;
        Ok(area)
    }
}

/// Without a name of its own, a remix is called as its source is, with a number if the actor has such an area already.
fn unused_area_name(turn: &mut Turn, wanted: Option<&str>, source: &str) -> Outcome<String> {
    let owner = turn.as_owner();
    let home = turn.world_mut().ensure_default_area(&owner);
    let full = |name: &str| format!("{}/{}", turn.world().area(home).name, world::key_of(name));
    if let Some(wanted) = wanted.filter(|wanted| !wanted.trim().is_empty()) {
        let name = full(&new_name(wanted)?);
        require!(
            turn.world().find_area(&name).is_none(),
            "You have an area called {name} already. Choose another name."
        );
        return Ok(name);
    }
    let stem = source.rsplit_once('/').map_or("remix", |(_, name)| name);
    let numbered = (2..).map(|number| format!("{}{number}", text::cut(stem, world::NAME_LIMIT - 3)));
    let mut names = [stem.to_string()].into_iter().chain(numbered).map(|name| full(&name));
    Ok(names.find(|name| turn.world().find_area(name).is_none()).unwrap_or_default())
}
