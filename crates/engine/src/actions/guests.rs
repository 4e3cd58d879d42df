//! The plays of guests, who have no account. They are bounded, and the longest untouched makes room for a new one.

use language::Language;
use world::{AreaId, Play, PlayId, PlayKind, UnixTime};

use super::plays::{add_play, count_as_abandoned};
use super::tokens::{api_hash, is_secret};
use crate::outcome::Outcome;
use crate::runtime::{Nobody, Runtime, Turn};
use crate::view::games::{game_behind_link, need_playable, shelved_version};

const LIFETIME: UnixTime = 30 * 86_400;
const MOST_FOR_AN_ADDRESS: Bound = Bound { plays: 300, bytes: 20 << 20 };
const MOST_FOR_A_LINK: Bound = Bound { plays: 2000, bytes: 50 << 20 };
const MOST_IN_ALL: Bound = Bound { plays: 20_000, bytes: 200 << 20 };

struct Bound {
    plays: usize,
    bytes: u64,
}

/// Someone who has opened a game's link.
#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct GuestPass {
    pub code: String,
    /// The hash of a secret that only their browser has.
    pub browser: String,
}

impl GuestPass {
    /// Gives the token by which a browser with this secret resumes its play. No account's id starts with a slash.
    pub fn token(secret: &str, code: &str) -> String {
        format!("{secret}:/{code}")
    }

    pub fn of_token(token: &str) -> Option<GuestPass> {
        let (secret, code) = token.split_once(":/").filter(|(secret, _)| is_secret(secret))?;
        Some(GuestPass { code: code.into(), browser: api_hash(secret) })
    }
}

/// Gives the language of the game behind a link, or the world's if there is no such game.
pub fn language_of_link(runtime: &Runtime, code: &str) -> Language {
    match runtime.world().game_with_link(code).and_then(|area| shelved_version(runtime, area)) {
        Some(version) => runtime.language_of_version(runtime.world().read(version)),
        None => Language::new(&runtime.rules().language, None),
    }
}

/// Gives the browser's play of the linked game, which is begun if there is none. `is_open` says which plays have a guest now.
pub fn play_of_guest(
    turn: &mut Turn<Nobody>,
    pass: &GuestPass,
    address: u64,
    is_open: impl Fn(PlayId) -> bool,
) -> Outcome<PlayId> {
    let area = game_behind_link(turn, &pass.code)?;
    require!(turn.world().globals().open, message!("server-shut-down-for-now"));
    let (world, oldest) = (turn.world(), turn.unix_time() - LIFETIME);
    let is_theirs = |id: &PlayId| world.read::<Play>(*id).area == area && world.read::<Play>(*id).touched >= oldest;
    let known = world.plays_of_browser(&pass.browser).find(is_theirs);
    let id = match known {
        Some(id) => id,
        None => {
            make_room(turn, area, address, is_open)?;
            let version = shelved_version(turn, area).ok_or_else(|| refusal!("That game is not on the shelf."))?;
            add_play(turn, version, PlayKind::Guest { browser: pass.browser.clone(), address }, Vec::new())
        }
    };
    need_playable(turn, turn.world().read::<Play>(id)).map(|()| id)
}

/// Drops the plays that have expired, and as many more as the bounds ask. One address gives up its own plays first, so it
/// cannot push out those of others.
fn make_room(turn: &mut Turn<Nobody>, area: AreaId, address: u64, is_open: impl Fn(PlayId) -> bool) -> Outcome {
    let (world, oldest) = (turn.world(), turn.unix_time() - LIFETIME);
    let mut plays: Vec<(PlayId, &Play)> = world.guests_plays().map(|id| (id, world.read::<Play>(id))).collect();
    let mut dropped: Vec<PlayId> =
        plays.extract_if(.., |(id, play)| play.touched < oldest && !is_open(*id)).map(|(id, _)| id).collect();
    let is_of_address = |play: &Play| matches!(play.kind, PlayKind::Guest { address: theirs, .. } if theirs == address);
    let groups: [&dyn Fn(&Play) -> bool; 3] = [&is_of_address, &|play| play.area == area, &|_| true];
    let bounds = [MOST_FOR_AN_ADDRESS, MOST_FOR_A_LINK, MOST_IN_ALL];
    for (is_counted, Bound { plays: most, bytes: most_bytes }) in groups.into_iter().zip(bounds) {
        let is_full = |plays: &[(PlayId, &Play)]| {
            let counted = || plays.iter().filter(|(_, play)| is_counted(play));
            counted().count() >= most || counted().map(|(_, play)| u64::from(play.bytes)).sum::<u64>() > most_bytes
        };
        while is_full(&plays) {
            let closed = plays.iter().enumerate().filter(|(_, (id, play))| is_counted(play) && !is_open(*id));
            let Some((place, _)) = closed.min_by_key(|(_, (id, play))| (play.touched, *id)) else {
                refuse!(message!("server-too-many-guests"))
            };
            dropped.push(plays.swap_remove(place).0);
        }
    }
    for id in dropped {
        count_as_abandoned(turn, id);
        turn.world_mut().delete_play(id);
    }
    Ok(())
}
