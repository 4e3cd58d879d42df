//! Private plays. Each is a small world in an [`Engine`] of its own, inside the engine of the shared world.
//!
//! A play's engine knows nothing of the shared world, so nothing can pass between them but what this module carries over.
//! Every move runs inside one step of the shared world, which pays for it and stores it. So the host treats a player in a
//! play like any other.

mod guests;
mod loaded;
mod loading;
pub mod renumbering;
mod reporting;
mod seating;

use std::sync::Arc;

use rustc_hash::FxHashMap;
use world::{AreaId, Millis, Only, PersonId, Play, PlayId, Story, VersionId};

use self::loaded::{LoadedPlay, Template, must_be_stored};
use self::reporting::{report_changes, report_ending, report_line};
use super::Engine;
use crate::actions::endings::{has_ended, points_of, show_ending};
use crate::actions::guests::GuestPass;
use crate::actions::plays::leave_play;
use crate::commands::resolve::command_line;
use crate::output::Output;
use crate::runtime::budget::Payer;
use crate::runtime::play::PlayRequest;
use crate::runtime::scheduler::{Job, Lane};
use crate::runtime::{Nobody, Turn};

/// Storing a play costs a step for every so many bytes of it.
const BYTES_STORED_PER_STEP: usize = 25;

/// One player's place in a play that is in memory.
#[derive(Clone)]
pub(super) struct Seat {
    /// This is how the host knows the player. A guest has a number that no person of the shared world has.
    player: PersonId,
    /// This is the player's character in the play's world.
    character: PersonId,
    guest: Option<GuestPass>,
}

struct OpenPlay {
    play: LoadedPlay,
    seats: Vec<Seat>,
}

#[derive(Default)]
pub(super) struct Plays {
    open: FxHashMap<PlayId, OpenPlay>,
    /// The play that each seated player is in.
    seated: FxHashMap<PersonId, PlayId>,
    templates: FxHashMap<VersionId, Arc<Template>>,
    guests_so_far: u32,
    /// The panics of the plays' own steps.
    pub panics: u64,
}

impl Engine {
    fn seat_of(&self, player: PersonId) -> Option<(PlayId, &OpenPlay, &Seat)> {
        let id = *self.plays.seated.get(&player)?;
        let open = self.plays.open.get(&id)?;
        Some((id, open, open.seats.iter().find(|seat| seat.player == player)?))
    }

    /// Gives the engine whose world the player is in now, with their id there.
    pub(crate) fn scene_of(&self, player: PersonId) -> (&Engine, PersonId) {
        self.seat_of(player).map_or((self, player), |(_, open, seat)| (&open.play.engine, seat.character))
    }

    /// Whether the player's next line is for their play. A question of the shared world's comes first.
    pub(super) fn is_typing_in_play(&self, player: PersonId) -> bool {
        self.plays.seated.contains_key(&player) && !self.runtime.is_being_asked(player)
    }

    /// Gives the time until which a blow in their play makes the player wait, on the shared world's clock.
    pub(super) fn ready_in_play_at(&self, player: PersonId) -> Option<Millis> {
        let (_, open, seat) = self.seat_of(player)?;
        let ready_at = open.play.engine.ready_at(seat.character);
        Some(ready_at + open.play.clock_offset?).filter(|_| ready_at > open.play.engine.now())
    }

    pub(super) fn line_in_play(&mut self, player: PersonId, line: &str) {
        self.input_in_play(player, |play, character| {
            if !play.engine.runtime.is_being_asked(character) || play.engine.passes_script_by(character, line) {
                play.begin_command(text::markup::words_of_line(line));
            }
            play.engine.line(character, line);
        });
    }

    /// Lets a seated player act in their play.
    pub(super) fn act_in_play(&mut self, player: PersonId, action: impl FnOnce(&mut Engine, PersonId)) {
        self.input_in_play(player, |play, character| action(&mut play.engine, character));
    }

    fn input_in_play(&mut self, player: PersonId, input: impl FnOnce(&mut LoadedPlay, PersonId)) {
        let Some((id, _, &Seat { character, .. })) = self.seat_of(player) else { return };
        self.mirror_shared_world(id);
        self.work_in_play(id, Payer::Player(player), |play| input(play, character));
    }

    /// Runs a play's next timer. If the play's clock stands still, this ends the wait for a guest to come back.
    pub(super) fn wake_play(&mut self, id: PlayId, lane: Lane) {
        match self.plays.open.get(&id).map(|open| open.play.clock_offset) {
            Some(Some(_)) => {
                self.work_in_play(id, Payer::Lane(lane), |play| _ = play.engine.run_next_timer(play.engine.now()))
            }
            Some(None) => self.send_guests_away(id, None),
            None => {}
        }
    }

    /// Does work in a play within one step of the shared world, and then what the play has requested.
    fn work_in_play(&mut self, id: PlayId, payer: Payer, work: impl FnOnce(&mut LoadedPlay)) {
        let Some(OpenPlay { play, seats }) = self.plays.open.get_mut(&id) else { return };
        play.clock_offset.into_iter().for_each(|offset| play.engine.runtime.set_clock(self.runtime.now() - offset));
        play.engine.runtime.set_read_only(self.runtime.is_read_only());
        let panics = play.engine.panics();
        let result = self.runtime.step(payer, |turn| {
            let had_ended = has_ended(&play.engine.runtime);
            work(play);
            carry_over(turn, id, play, seats, had_ended);
            Ok(())
        });
        self.plays.panics += play.engine.panics() - panics;
        let requests = play.engine.runtime.take_play_requests();
        let requests: Vec<(Seat, PlayRequest)> = (requests.into_iter())
            .filter_map(|(character, request)| {
                Some((seats.iter().find(|seat| seat.character == character)?.clone(), request))
            })
            .collect();
        if let Err(reason) = result {
            // The play has moved on, and what is stored of it has not.
            return self.reload_play(id, Some(&reason));
        }
        self.schedule_play(id);
        requests.into_iter().for_each(|(seat, request)| self.grant(id, &seat, request));
    }

    fn grant(&mut self, id: PlayId, seat: &Seat, request: PlayRequest) {
        if self.plays.seated.get(&seat.player) != Some(&id) {
            return;
        }
        match request {
            PlayRequest::Undo => self.undo_move(id, seat.player),
            PlayRequest::Restart => self.restart_play(id, seat.player),
            PlayRequest::Leave if seat.guest.is_some() => {
                self.send_guests_away(id, Some(message!("server-guest-farewell").into()))
            }
            PlayRequest::Leave => self.input(seat.player, |turn| {
                leave_play(turn, None);
                Ok(())
            }),
            PlayRequest::RunOutside(line) => self.input(seat.player, |turn| command_line(turn, &line)),
            PlayRequest::ReportLine(line) => {
                let (inner, character) = self.scene_of(seat.player);
                let (room, version) = (inner.world().body(character).room, self.world().read::<Play>(id).version);
                self.step_unasked(|turn| report_line(turn, version, room, &line));
            }
        }
    }

    /// A play's timers wait in a lane of the shared world, so that they keep to the budget of the game's owner.
    fn schedule_play(&mut self, id: PlayId) {
        let Some(OpenPlay { play, seats }) = self.plays.open.get(&id) else { return };
        let lane = Lane { area: self.world().read::<Play>(id).area, started_by: seats.first().map(|seat| seat.player) };
        let due = match play.clock_offset {
            Some(_) if has_ended(&play.engine.runtime) => None,
            Some(offset) => play.engine.next_deadline().map(|due| due + offset),
            None if seats.iter().any(|seat| seat.guest.is_some()) => {
                Some(self.now() + Millis::from(self.rules().linger_seconds) * 1000)
            }
            None => None,
        };
        match due {
            Some(due) => self.runtime.add_job(Job::Play(id), lane, due),
            None => self.runtime.remove_job(Job::Play(id)),
        }
    }

    /// Keeps every play's clock where it is while the shared world's is set.
    pub(super) fn shift_plays(&mut self, by: Millis) {
        self.plays.open.values_mut().flat_map(|open| &mut open.play.clock_offset).for_each(|offset| *offset += by);
    }
}

/// Carries what has happened in a play over to the shared world: its cost, its changes, its ending and its output.
fn carry_over(turn: &mut Turn<Nobody>, id: PlayId, play: &mut LoadedPlay, seats: &[Seat], had_ended: bool) {
    let keeps_moves = play.engine.runtime.play().is_some_and(|context| context.may_undo && context.leader.is_none());
    let changes = play.take_changes(keeps_moves);
    if seats.iter().all(|seat| !play.engine.runtime.is_being_asked(seat.character)) {
        play.end_command();
    }
    play.engine.runtime.play_mut().moves_to_undo = play.moves_to_undo();
    report_changes(turn, id, &play.engine, seats, &changes);
    if let Some(ending) = play.engine.world().read::<Story>(Only).ending.filter(|_| !had_ended) {
        report_ending(turn, id, &play.engine, seats, ending);
        for seat in seats {
            play.engine.step_unasked(|turn| {
                turn.acting_as(seat.character, |turn| {
                    turn.close_all_questions();
                    show_ending(turn);
                })
            });
        }
    }
    if changes.iter().any(must_be_stored) {
        store(turn, id, play, seats);
    }
    turn.charge_steps(play.engine.runtime.take_steps_spent());
    for (character, output) in play.engine.take_output() {
        let seat = seats.iter().find(|seat| seat.character == character);
        let is_removed = |file: &text::Attachment| turn.world().is_media_removed(file.hash());
        let (player, output) = match (seat, output) {
            // A version still lists a file that a manager has removed since.
            (_, Output::Text(block)) if block.attachment().is_some_and(is_removed) => continue,
            // A host keeps private words for their reader's next login, and a guest has none.
            (Some(seat), Output::Private(block)) if seat.guest.is_some() => (seat.player, Output::Text(block)),
            (Some(seat), output @ (Output::Text(_) | Output::Private(_))) => (seat.player, output),
            _ => continue,
        };
        turn.send(player, output);
        turn.count_lines_as_paid(1);
    }
}

fn store(turn: &mut Turn<Nobody>, id: PlayId, play: &mut LoadedPlay, seats: &[Seat]) {
    if !turn.world().has::<Play>(id) {
        return;
    }
    let (inner, bytes, touched) = (&play.engine, play.bytes(), turn.unix_time());
    let (story, room) =
        (inner.world().read::<Story>(Only), seats.first().map(|seat| inner.world().body(seat.character).room));
    let points = seats.first().map(|seat| points_of(&inner.runtime, AreaId::SYSTEM, seat.character));
    turn.edit(id, |play: &mut Play| {
        (play.moves, play.ending, play.touched, play.bytes) = (story.moves, story.ending, touched, bytes as u32);
        (play.room, play.points) = (room.or(play.room), points.unwrap_or(play.points));
    });
    turn.put(id, play.state());
    turn.charge_steps((bytes / BYTES_STORED_PER_STEP) as u32);
}
