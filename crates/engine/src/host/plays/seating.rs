//! Putting players into plays and taking them out, so that the plays in memory follow the shared world's records.

use std::sync::Arc;

use language::{Language, Message, Value};
use text::{Block, Line, Style};
use world::{
    Account, AreaId, Boards, Body, Kind, Penalty, Person, PersonId, Play, PlayId, PlayKind, Playing, Sanction, Target,
    Version,
};

use super::super::Engine;
use super::loaded::LoadedPlay;
use super::{OpenPlay, Seat};
use crate::actions::accounts::new_character_called;
use crate::actions::endings::{has_ended, show_ending};
use crate::actions::guests::GuestPass;
use crate::actions::looking::show_room;
use crate::actions::placing::drop_everything;
use crate::actions::plays::{go_into, leave_play, try_area};
use crate::actions::presence::Arrival;
use crate::outcome::{Outcome, Stop};
use crate::output::Output;
use crate::runtime::budget::Payer;
use crate::runtime::play::GameBoards;
use crate::runtime::{Nobody, Turn};
use crate::view::games::{author_value, game_behind_link, need_playable, shelved_version};
use crate::view::media::cover_of;
use crate::view::sanctions::sanction_on;

const REPORTS_NOTICE: Message = message!("server-author-sees");

/// What a player is shown on being put into a play.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Welcome {
    /// They see the game's title and blurb first.
    Full,
    RoomOnly,
}

/// Gives the account id that a player has inside plays. It stays the same if their real account is renamed.
pub(super) fn user_in_play(player: PersonId, is_guest: bool) -> String {
    if is_guest { "guest".into() } else { format!("player{}", player.0) }
}

impl Engine {
    /// Brings the plays in memory in line with the shared world's changes from `first` on.
    pub(in crate::host) fn follow_plays(&mut self, first: usize) {
        let changes = self.world().changes().iter().skip(first);
        let moved = changes.clone().filter_map(|change| {
            let (before, after) = change.of::<Playing>()?;
            (before.and_then(|before| before.play) != after.and_then(|after| after.play))
                .then_some(PersonId(change.key.id))
        });
        let moved: Vec<PersonId> = moved.collect();
        let may_withdraw = !self.plays.open.is_empty()
            && changes.clone().any(|change| {
                matches!(change.key.kind, Kind::Game | Kind::Sanction | Kind::Community | Kind::Globals)
                    || (matches!(change.key.kind, Kind::Area | Kind::Play) && change.after.is_none())
            });
        moved.into_iter().for_each(|player| self.follow_playing(player));
        if may_withdraw {
            self.end_unplayable_plays();
        }
    }

    pub(super) fn follow_playing(&mut self, player: PersonId) {
        let (wanted, seated) = (self.world().current_play(player), self.plays.seated.get(&player).copied());
        if wanted != seated {
            self.unseat(player);
            wanted.into_iter().for_each(|id| self.seat_player(id, player, Welcome::Full));
        }
    }

    /// Sends everyone out of the plays that cannot go on, with the reason.
    pub(in crate::host) fn end_unplayable_plays(&mut self) {
        let mut open: Vec<PlayId> = self.plays.open.keys().copied().collect();
        open.sort();
        for id in open {
            for seat in self.plays.open.get(&id).map(|open| open.seats.clone()).unwrap_or_default() {
                let link =
                    seat.guest.as_ref().map_or(Ok(()), |pass| game_behind_link(&self.runtime, &pass.code).map(drop));
                let playable = match self.world().get::<Play>(id) {
                    Some(play) => need_playable(&self.runtime, play).and(link),
                    None => Err(refusal!(message!("server-play-deleted"))),
                };
                match playable.map_err(Stop::reason) {
                    Ok(()) => {}
                    Err(reason) if seat.guest.is_some() => self.send_guests_away(id, Some(reason)),
                    Err(reason) => self.put_out(seat.player, reason),
                }
            }
        }
    }

    fn put_out(&mut self, player: PersonId, reason: Value) {
        let _ = self.step(player, |turn| {
            leave_play(turn, Some(reason));
            Ok(())
        });
    }

    /// For a player who has just connected, this takes them back into the play that they were in.
    pub(in crate::host) fn enter_play(&mut self, player: PersonId) {
        match self.world().current_play(player) {
            Some(id) => self.seat_player(id, player, Welcome::RoomOnly),
            None if self.rules().is_staged && !self.runtime.is_administrator(player) => {
                self.runtime.drop_output_for(player);
                let _ = self.step(player, |turn| join_trial(turn, AreaId::SYSTEM));
            }
            None => {}
        }
    }

    pub(super) fn seat_player(&mut self, id: PlayId, player: PersonId, welcome: Welcome) {
        let playable = need_playable(&self.runtime, self.world().read::<Play>(id)).map_err(Stop::reason);
        if let Err(reason) = playable.and_then(|()| self.seat(id, player, None, welcome).map_err(Value::from)) {
            self.put_out(player, reason);
        }
    }

    /// Puts a player into a play, or lets them carry on in it. A newcomer arrives at the entrance.
    pub(super) fn seat(
        &mut self,
        id: PlayId,
        player: PersonId,
        guest: Option<GuestPass>,
        welcome: Welcome,
    ) -> Result<(), String> {
        self.open_play(id)?;
        let name = if guest.is_some() {
            self.language_of_play(id).as_shipped().text(message!("server-guest"))
        } else {
            self.runtime.name_of(player)
        };
        let user = user_in_play(player, guest.is_some());
        let now = self.now();
        let OpenPlay { play, seats } = self.plays.open.get_mut(&id).ok_or("That play is not open.")?;
        play.engine.runtime.set_read_only(self.runtime.is_read_only());
        let character = play.engine.step_for(None, |turn| Ok(character_for(turn, &user, &name)));
        let character = match character {
            Ok(character) => character,
            Err(reason) => {
                self.close_play_if_empty(id);
                return Err(reason);
            }
        };
        play.clock_offset.get_or_insert(now - play.engine.now());
        seats.retain(|seat| seat.player != player);
        seats.push(Seat { player, character, guest });
        self.plays.seated.insert(player, id);

        self.mirror_shared_world(id);
        if welcome == Welcome::Full {
            self.introduce(id, player);
        }
        let absent = self.absent_members(id);
        self.work_in_play(id, Payer::Player(player), |play| {
            absent.iter().for_each(|user| remove_member(play, user));
            arrive(play, character, &user);
        });
        Ok(())
    }

    pub(super) fn language_of_play(&self, id: PlayId) -> Language {
        self.plays
            .open
            .get(&id)
            .map_or(Language::ENGLISH, |open| open.play.engine.runtime.language_of_area(AreaId::SYSTEM))
    }

    fn introduce(&mut self, id: PlayId, player: PersonId) {
        let (play, world) = (self.world().read::<Play>(id), self.world());
        let (version, is_trial) = (world.read::<Version>(play.version), play.kind == PlayKind::Trial);
        let (language, mut lines) = (self.language_of_play(id), vec![Line::styled(Style::Title, &version.title)]);
        if !play.is_guests() && !is_trial {
            lines.push(
                language
                    .styled(Style::Hint, message!("server-by-author", author = author_value(&self.runtime, play.area))),
            );
        }
        lines.extend(version.blurb.lines().filter(|_| play.moves == 0).map(Line::from));
        let knows_of_reports =
            if play.is_guests() { play.room.is_some() } else { world.read::<Playing>(player).knows_of_reports };
        let is_outdated = !is_trial && shelved_version(&self.runtime, play.area) != Some(play.version);
        let hints = [
            (is_trial && !self.rules().is_staged, message!("server-trial")),
            (!is_trial && play.moves == 0, message!("how-to-play")),
            (!is_trial && !knows_of_reports, REPORTS_NOTICE),
            (is_outdated, message!("server-newer-version")),
        ];
        lines.extend(
            hints.into_iter().filter(|(applies, _)| *applies).map(|(_, hint)| language.styled(Style::Hint, hint)),
        );
        let is_told_now = !is_trial && !play.is_guests() && !knows_of_reports;
        let cover = cover_of(world, version).filter(|_| play.moves == 0);
        let mut blocks: Vec<Block> = lines.into_iter().map(Block::Line).collect();
        blocks.splice(1..1, cover.map(|cover| Block::attached(cover, &version.caption)));
        self.step_unasked(|turn| {
            blocks.into_iter().for_each(|block| turn.send(player, Output::text(block)));
            if is_told_now {
                turn.edit(player, |playing: &mut Playing| playing.knows_of_reports = true);
            }
        });
    }

    /// Gives the ids inside the play of the party's members who are not in it now.
    fn absent_members(&self, id: PlayId) -> Vec<String> {
        let members = self.world().read::<Play>(id).players.iter();
        members
            .filter(|member| self.world().current_play(**member) != Some(id))
            .map(|member| user_in_play(*member, false))
            .collect()
    }

    /// Takes a player out of the play in memory. A lone player's character stays as it is, for when they come back.
    pub(super) fn unseat(&mut self, player: PersonId) {
        let Some(id) = self.plays.seated.remove(&player) else { return };
        let Some(open) = self.plays.open.get_mut(&id) else { return };
        open.play
            .clock_offset
            .into_iter()
            .for_each(|offset| open.play.engine.runtime.set_clock(self.runtime.now() - offset));
        open.seats.retain(|seat| seat.player != player);
        if !open.seats.is_empty() {
            self.work_in_play(id, Payer::Host, |play| remove_member(play, &user_in_play(player, false)));
            self.stop_clock_if_nobody_is_there(id);
        }
        self.close_play_if_empty(id);
    }

    pub(in crate::host) fn disconnect_from_play(&mut self, player: PersonId) {
        let Some((id, open, &Seat { character, .. })) = self.seat_of(player) else { return };
        if !open.play.engine.runtime.is_connected(character) {
            return;
        }
        let minutes = self.rules().linger_seconds.div_ceil(60);
        self.work_in_play(id, Payer::Host, |play| {
            play.engine.step_unasked(|turn| {
                turn.acting_as(character, |turn| {
                    turn.linger();
                    let name = turn.name();
                    let news = message!("party-member-lost", name, minutes);
                    turn.playing()
                        .into_iter()
                        .filter(|other| *other != character)
                        .for_each(|other| turn.notify(other, &news));
                })
            })
        });
        self.stop_clock_if_nobody_is_there(id);
    }

    fn stop_clock_if_nobody_is_there(&mut self, id: PlayId) {
        if let Some(open) = self.plays.open.get_mut(&id).filter(|open| open.play.engine.connected_players().is_empty())
        {
            open.play.clock_offset = None;
            self.schedule_play(id);
        }
    }

    /// Tells a play the little that it needs to know of the shared world: aliases, whom its players ignore, mutes and boards.
    pub(super) fn mirror_shared_world(&mut self, id: PlayId) {
        let (shared, Some(OpenPlay { play, seats })) = (&self.runtime, self.plays.open.get_mut(&id)) else { return };
        let (record, language) =
            (shared.world().read::<Play>(id), play.engine.runtime.language_of_area(AreaId::SYSTEM));
        let boards = shared.world().read::<Boards>(record.area).boards.iter().map(|(board, rows)| {
            let name = |player| {
                if record.is_guests() { language.text(message!("server-hidden-name")) } else { shared.name_of(player) }
            };
            let rows = rows.iter().filter(|(player, _)| shared.world().has::<Person>(*player));
            (board.clone(), rows.map(|(player, points)| (name(*player), *points)).collect())
        });
        let known_boards =
            Some(shared.world().share::<Boards>(record.area)).filter(|_| shared.world().has::<Boards>(record.area));
        if known_boards.as_ref().map(Arc::as_ptr) != play.mirrored_boards.as_ref().map(Arc::as_ptr) {
            play.engine.runtime.play_mut().boards = Arc::new(boards.collect::<GameBoards>());
            play.mirrored_boards = known_boards;
        }
        let leader = record.players.first().filter(|_| record.players.len() > 1);
        let leader = leader.and_then(|leader| play.engine.world().character(&user_in_play(*leader, false)));
        play.engine.runtime.play_mut().leader = leader;
        if leader.is_some() {
            play.forget_moves();
        }
        for seat in seats.iter().filter(|seat| seat.guest.is_none()) {
            let (real, inner) = (shared.account_of(seat.player), &play.engine.runtime);
            let ignored = || {
                seats
                    .iter()
                    .filter(|other| shared.ignores(seat.player, other.player))
                    .map(|other| user_in_play(other.player, false))
            };
            let mute = sanction_on(shared, Penalty::Mute, shared.user_of(seat.player));
            let is_muted_inside = sanction_on(inner, Penalty::Mute, inner.user_of(seat.character)).is_some();
            let mirrored = inner.account_of(seat.character);
            if mirrored.aliases == real.aliases
                && mirrored.ignoring.iter().cloned().eq(ignored())
                && mute.is_some() == is_muted_inside
            {
                continue;
            }
            let user = user_in_play(seat.player, false);
            let account = Account {
                user: user.clone(),
                aliases: real.aliases.clone(),
                ignoring: ignored().collect(),
                ..Account::default()
            };
            let mute = mute.map(|mute| Sanction { target: Target::Account(user), until: None, ..mute.clone() });
            play.engine.runtime.set_read_only(false);
            play.engine.step_unasked(|turn| mirror_account(turn, seat.character, account, mute));
        }
    }
}

fn mirror_account(turn: &mut Turn<Nobody>, character: PersonId, account: Account, mute: Option<Sanction>) {
    let target = Target::Account(account.user.clone());
    let earlier: Vec<_> =
        turn.world().all::<Sanction>().filter(|(_, known)| known.target == target).map(|(id, _)| id).collect();
    earlier.into_iter().for_each(|id| turn.remove::<Sanction>(id));
    mute.into_iter().for_each(|mute| _ = turn.add(mute));
    turn.session_mut_of(character)
        .into_iter()
        .for_each(|session| session.ignores_someone = !account.ignoring.is_empty());
    match turn.world().account(&account.user).map(|(id, _)| id) {
        Some(id) => turn.put(id, account),
        None => _ = turn.add(account),
    }
}

/// The players of a staged area share one trial, as the players of a walk do.
fn join_trial(turn: &mut Turn, area: AreaId) -> Outcome {
    let Some((id, _)) = turn.world().all::<Play>().find(|(_, play)| play.kind == PlayKind::Trial) else {
        return try_area(turn, area);
    };
    let me = turn.me();
    turn.edit(id, |play: &mut Play| play.players.push(me));
    go_into(turn, id)
}

fn character_for(turn: &mut Turn<Nobody>, user: &str, name: &str) -> PersonId {
    if let Some(known) = turn.world().character(user) {
        if turn.world().find_person(name).is_none() {
            turn.edit(known, |person: &mut Person| person.name = name.into());
        }
        return known;
    }
    let character = new_character_called(turn, user, name.into(), false);
    let entrance = turn.world().entrance_of(AreaId::SYSTEM);
    turn.edit(character, |body: &mut Body| body.room = entrance.unwrap_or(body.room));
    character
}

/// Someone who is in the play's world already sees the room again, and no script hears of their return.
fn arrive(play: &mut LoadedPlay, character: PersonId, user: &str) {
    let had_ended = has_ended(&play.engine.runtime);
    if !play.engine.is_playing(character) {
        let _ = play.engine.enter(&Arrival::new(user));
    } else {
        play.engine.step_unasked(|turn| {
            turn.acting_as(character, |turn| {
                if turn.session_mut().is_ok_and(|session| session.lingers_until.take().is_some()) {
                    turn.start_clocks();
                    let (others, news) =
                        (turn.connected_players(), message!("is-back").attribute("seen").with("actor", turn.name()));
                    others.into_iter().filter(|other| *other != character).for_each(|other| turn.notify(other, &news));
                }
                if !had_ended {
                    show_room(turn);
                }
            })
        });
    }
    if had_ended {
        play.engine.step_unasked(|turn| turn.acting_as(character, show_ending));
    }
}

/// Takes a member of a party out of the play's world. What they carry stays behind, so that the others can still win.
fn remove_member(play: &mut LoadedPlay, user: &str) {
    let Some(character) = play.engine.world().character(user).filter(|character| play.engine.is_playing(*character))
    else {
        return;
    };
    play.engine.step_unasked(|turn| {
        turn.acting_as(character, |turn| {
            let (name, room) = (turn.name(), turn.room().name.clone());
            let news = match drop_everything(turn, character, |_, _| true) {
                true => message!("party-member-left-things", name, room),
                false => message!("party-member-left", name),
            };
            turn.edit_body(character, |body| (body.slot, body.hiding) = (None, 0));
            turn.end_session();
            turn.announce(news);
        })
    });
}
