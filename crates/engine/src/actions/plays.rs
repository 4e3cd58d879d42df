//! Going into a play and out of it, as the shared world sees that.
//!
//! These actions only write the records that say who is in which play. The engine follows those, and runs the plays.

use language::Value;
use text::Style;
use world::{AreaId, PersonId, Play, PlayId, PlayKind, PlayState, Playing, Version, VersionId, VersionReport};

use super::looking::show_room;
use super::versions::{add_version, forget_old_versions, freeze};
use crate::outcome::Outcome;
use crate::runtime::Turn;
use crate::view::games::{need_playable, plays_of, shelved_version};
use crate::view::sanctions::need_a_voice;

pub const LARGEST_PARTY: usize = 8;
const INVITATIONS_KEPT: usize = 10;

pub fn add_play<Actor>(turn: &mut Turn<Actor>, version: VersionId, kind: PlayKind, players: Vec<PersonId>) -> PlayId {
    let (area, touched) = (turn.world().read::<Version>(version).area, turn.unix_time());
    let id = turn.add(Play { area, version, kind, players, touched, ..Play::default() });
    begin_afresh(turn, id, version);
    id
}

/// Makes a play begin again, in this version. The report counts where it was given up.
pub fn begin_afresh<Actor>(turn: &mut Turn<Actor>, id: PlayId, version: VersionId) {
    count_as_abandoned(turn, id);
    let Play { area, kind, players, .. } = turn.world().read::<Play>(id).clone();
    turn.put(id, Play { area, version, kind, players, touched: turn.unix_time(), ..Play::default() });
    turn.put(id, PlayState { clock: turn.now(), ..PlayState::default() });
    turn.edit(version, |report: &mut VersionReport| report.began += 1);
    forget_old_versions(turn, area);
}

pub fn count_as_abandoned<Actor>(turn: &mut Turn<Actor>, id: PlayId) {
    let play = turn.world().read::<Play>(id);
    if let (version, Some(room)) = (play.version, play.room.filter(|_| play.counted.is_empty())) {
        turn.edit(version, |report: &mut VersionReport| *report.abandoned.entry(room).or_default() += 1);
    }
}

fn latest_version(turn: &Turn, area: AreaId) -> Outcome<VersionId> {
    shelved_version(turn, area).ok_or_else(|| refusal!(message!("server-not-on-shelf")))
}

/// Carries on with the actor's latest play of a game, or begins one. `alone` passes over their parties.
pub fn play_game(turn: &mut Turn, area: AreaId, alone: bool) -> Outcome {
    let version = latest_version(turn, area)?;
    let is_wanted = |id: &PlayId| !alone || turn.world().read::<Play>(*id).kind == PlayKind::Solo;
    let known = plays_of(turn.world(), turn.me(), area).into_iter().find(is_wanted);
    let id = known.unwrap_or_else(|| add_play(turn, version, PlayKind::Solo, vec![turn.me()]));
    go_into(turn, id)
}

/// Begins a play of the area as it is designed now. The caller has checked that the actor builds there.
pub fn try_area(turn: &mut Turn, area: AreaId) -> Outcome {
    let records = freeze(turn.world(), area)?;
    let version = add_version(turn, area, 0, records);
    let id = add_play(turn, version, PlayKind::Trial, vec![turn.me()]);
    go_into(turn, id)
}

/// Invites players to the actor's party for a game, and takes the actor there. A party that has not begun, or whose play
/// has ended, starts afresh. The actor's own play of the game stays as it is.
pub fn invite(turn: &mut Turn, area: AreaId, invited: &[PersonId]) -> Outcome {
    need_a_voice(turn)?;
    let (version, me, world) = (latest_version(turn, area)?, turn.me(), turn.world());
    let is_own_party = |id: &PlayId| {
        let play = world.read::<Play>(*id);
        play.kind == PlayKind::Party && (play.players.first() == Some(&me) || world.current_play(me) == Some(*id))
    };
    let known = plays_of(world, me, area).into_iter().find(is_own_party);
    let is_over = |id: &PlayId| {
        let play = world.read::<Play>(*id);
        play.ending.is_some() && play.players.iter().all(|player| world.current_play(*player) != Some(*id))
    };
    let id = match known {
        Some(id) if !is_over(&id) => id,
        _ => {
            known.into_iter().for_each(|ended| turn.world_mut().delete_play(ended));
            add_play(turn, version, PlayKind::Party, vec![me])
        }
    };
    let members = &turn.world().read::<Play>(id).players;
    let size = members.len() + invited.iter().filter(|player| !members.contains(player)).count();
    require!(size <= LARGEST_PARTY, message!("server-party-too-large", most = LARGEST_PARTY));

    let (name, title) = (turn.name(), turn.world().read::<Version>(version).title.clone());
    for &player in invited.iter().filter(|player| **player != me) {
        if !turn.ignores(player, me) {
            turn.edit(player, |playing: &mut Playing| {
                playing.invitations.retain(|other| *other != id);
                playing.invitations.push(id);
                playing.invitations.drain(..playing.invitations.len().saturating_sub(INVITATIONS_KEPT));
            });
            let command = Value::command(format!("@play with {name}"));
            turn.notify(player, message!("server-invites", name, title, command));
        }
        let name = turn.name_of(player);
        turn.hint(if turn.is_playing(player) {
            message!("server-invite", name)
        } else {
            message!("server-invite-absent", name)
        });
    }
    go_into(turn, id)
}

/// Gives the parties that a player has been invited to and can still join, the latest first.
pub fn open_invitations(turn: &Turn) -> Vec<PlayId> {
    let is_open = |id: &PlayId| turn.world().get::<Play>(*id).is_some_and(|play| need_playable(turn, play).is_ok());
    turn.world().read::<Playing>(turn.me()).invitations.iter().rev().copied().filter(is_open).collect()
}

/// Joins the latest party of another player's that the actor has been invited to, or belongs to already.
pub fn join_party(turn: &mut Turn, friend: PersonId) -> Outcome {
    let (world, me) = (turn.world(), turn.me());
    let mut joined: Vec<PlayId> = world.plays_of_player(me).collect();
    joined.sort_by_key(|id| std::cmp::Reverse(world.read::<Play>(*id).touched));
    let has_friend = |id: &PlayId| friend != me && world.read::<Play>(*id).players.contains(&friend);
    let Some(id) = open_invitations(turn).into_iter().chain(joined).find(has_friend) else {
        refuse!(message!("server-not-invited", name = turn.name_of(friend)))
    };
    if !world.read::<Play>(id).players.contains(&me) {
        require!(
            world.read::<Play>(id).players.len() < LARGEST_PARTY,
            message!("server-party-full", most = LARGEST_PARTY)
        );
        turn.edit(id, |play: &mut Play| play.players.push(me));
    }
    turn.edit(me, |playing: &mut Playing| playing.invitations.retain(|other| *other != id));
    go_into(turn, id)
}

pub fn go_into(turn: &mut Turn, id: PlayId) -> Outcome {
    need_playable(turn, turn.world().read::<Play>(id))?;
    if turn.world().current_play(turn.me()) == Some(id) {
        turn.hint(message!("server-in-that-play"));
        return Ok(());
    }
    require!(
        turn.is_away_in_play(turn.me()) || turn.session().settings.door.is_none(),
        message!("server-leave-game-first")
    );
    step_out(turn);
    let (version, now) = (turn.world().read::<Play>(id).version, turn.unix_time());
    let title = turn.world().read::<Version>(version).title.clone();
    turn.show_deed(message!("game-starts", title));
    turn.close_all_questions();
    turn.edit(id, |play: &mut Play| play.touched = now);
    turn.edit(turn.me(), |playing: &mut Playing| playing.play = Some(id));
    Ok(())
}

/// Takes the actor out of any play, without a word to them. A trial ends when its last player has left.
pub fn step_out(turn: &mut Turn) {
    let Some(id) = turn.world().current_play(turn.me()) else { return };
    turn.edit(turn.me(), |playing: &mut Playing| playing.play = None);
    let (world, play) = (turn.world(), turn.world().read::<Play>(id));
    if play.kind == PlayKind::Trial && play.players.iter().all(|player| world.current_play(*player) != Some(id)) {
        let version = play.version;
        turn.world_mut().delete_version(version);
    }
}

/// Takes the actor back to where their character has waited. `reason` is given when they have not asked for that.
pub fn leave_play(turn: &mut Turn, reason: Option<Value>) {
    let Some(play) = turn.world().current_play(turn.me()).map(|id| turn.world().share::<Play>(id)) else { return };
    let title = turn.world().read::<Version>(play.version).title.clone();
    // The player has been reading the game's language, and is taken leave of in it.
    let language = turn.language();
    step_out(turn);
    turn.show_deed(message!("game-stopped", title));
    let command = Value::command(format!("@play {}", turn.world().area(play.area).name));
    let style = if reason.is_some() { Style::Notice } else { Style::Hint };
    let farewell = match () {
        _ if play.kind == PlayKind::Trial => message!("server-trial-over"),
        _ if play.ending.is_some() => message!("server-leave-game", title),
        _ => message!("server-leave-game-kept", title, command),
    };
    turn.tell_anywhere(turn.me(), language.styled(style, reason.unwrap_or(farewell.into())));
    show_room(turn);
}

pub fn mention_invitations(turn: &mut Turn) {
    for id in open_invitations(turn) {
        let play = turn.world().read::<Play>(id);
        let Some(name) = play.players.first().map(|leader| turn.name_of(*leader)) else { continue };
        let title = turn.world().read::<Version>(play.version).title.clone();
        let command = Value::command(format!("@play with {name}"));
        turn.hint(message!("server-has-invited", name, title, command));
    }
}
