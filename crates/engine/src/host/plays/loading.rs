//! Making a play's engine from what is stored, which is also how a move is undone and a game restarted.

use std::sync::Arc;

use world::{
    Level, PersonId, Play, PlayId, PlayKind, PlayState, Privileges, Rules, Version, VersionContent, VersionId,
};

use super::super::Engine;
use super::loaded::{LoadedPlay, Template};
use super::seating::Welcome;
use super::{OpenPlay, store};
use crate::actions::plays::begin_afresh;
use crate::actions::versions::{add_version, freeze, thaw};
use crate::outcome::Outcome;
use crate::runtime::play::PlayContext;
use crate::runtime::scheduler::Job;
use crate::runtime::{Nobody, Turn};
use crate::view::games::shelved_version;

/// This many versions stay in memory although nobody is playing them.
const IDLE_TEMPLATES: usize = 16;

/// A play keeps the host's limits on scripts and the level table, and nothing else of the shared world's rules.
fn rules_of_a_play(shared: &Rules) -> Rules {
    Rules {
        administrator: String::new(),
        language: shared.language.clone(),
        levels: shared.levels.iter().map(|level| Level { grants: Privileges::NONE, ..level.clone() }).collect(),
        max_experience: shared.max_experience,
        protected_experience: shared.protected_experience,
        script_limits: shared.script_limits,
        // The shared world keeps the budgets, and decides how long a lost connection is waited for.
        steps_per_second: 0,
        linger_seconds: u32::MAX,
        workshops: false,
        ..Rules::default()
    }
}

impl Engine {
    fn template_of(&mut self, version: VersionId) -> Result<Arc<Template>, String> {
        if let Some(template) = self.plays.templates.get(&version) {
            return Ok(template.clone());
        }
        let content = self.step_for(None, |turn| turn.fetch::<VersionContent>(version))?;
        let is_idle = |template: &Arc<Template>| Arc::strong_count(template) == 1;
        if self.plays.templates.values().filter(|template| is_idle(template)).count() >= IDLE_TEMPLATES {
            self.plays.templates.retain(|_, template| !is_idle(template));
        }
        let template = Arc::new(Template {
            world: thaw(&content.records),
            caches: self.runtime.interpreter().caches_for_a_version(),
        });
        self.plays.templates.insert(version, template.clone());
        Ok(template)
    }

    fn loaded_from(&mut self, id: PlayId, state: &PlayState) -> Result<LoadedPlay, String> {
        let play = self.world().share::<Play>(id);
        let (template, version) = (self.template_of(play.version)?, self.world().share::<Version>(play.version));
        let (rules, seed, caches) = (rules_of_a_play(self.rules()), self.runtime.new_seed(), template.caches.clone());
        let context = PlayContext {
            title: version.title.clone(),
            is_trial: play.kind == PlayKind::Trial,
            is_guests: play.is_guests(),
            may_undo: version.may_undo,
            moves_to_undo: state.moves.len(),
            ..PlayContext::default()
        };
        Ok(LoadedPlay::new(template, state, |world, clock| Engine::of_play(world, rules, seed, clock, caches, context)))
    }

    /// Brings a play into memory, unless it is there already.
    pub(super) fn open_play(&mut self, id: PlayId) -> Result<(), String> {
        if !self.plays.open.contains_key(&id) {
            let state = self.step_for(None, |turn| turn.fetch::<PlayState>(id))?;
            let play = self.loaded_from(id, &state)?;
            self.plays.open.insert(id, OpenPlay { play, seats: Vec::new() });
        }
        Ok(())
    }

    /// Lets go of a play that nobody is in. Its clock is stored, so that it goes on from where it stood.
    pub(super) fn close_play_if_empty(&mut self, id: PlayId) {
        if self.plays.open.get(&id).is_some_and(|open| open.seats.is_empty()) {
            self.runtime.remove_job(Job::Play(id));
            let Some(OpenPlay { mut play, .. }) = self.plays.open.remove(&id) else { return };
            self.step_unasked(|turn| store(turn, id, &mut play, &[]));
        }
    }

    /// Loads a play again from what is stored, and puts its players back in it. `notice` is told to them first.
    pub(super) fn reload_play(&mut self, id: PlayId, notice: Option<&str>) {
        self.replace_play(id, notice, Welcome::RoomOnly, |_, _| {});
    }

    fn replace_play(
        &mut self,
        id: PlayId,
        notice: Option<&str>,
        welcome: Welcome,
        keep: impl FnOnce(&mut Engine, Engine),
    ) {
        let Some(OpenPlay { play, seats }) = self.plays.open.remove(&id) else { return };
        self.runtime.remove_job(Job::Play(id));
        let connected: Vec<bool> = seats.iter().map(|seat| play.engine.runtime.is_connected(seat.character)).collect();
        seats.iter().for_each(|seat| _ = self.plays.seated.remove(&seat.player));
        if self.world().has::<Play>(id)
            && self.open_play(id).is_ok()
            && let Some(open) = self.plays.open.get_mut(&id)
        {
            keep(&mut open.play.engine, play.engine);
        }
        for (seat, is_connected) in seats.into_iter().zip(connected) {
            notice.into_iter().for_each(|notice| self.step_unasked(|turn| turn.send_notice(seat.player, notice)));
            let player = seat.player;
            match seat.guest {
                Some(pass) => self.seat_guest_again(id, player, pass, welcome),
                None if self.world().current_play(player) == Some(id) => self.seat_player(id, player, welcome),
                None => {}
            }
            if !is_connected {
                self.disconnect_from_play(player);
            }
        }
        self.close_play_if_empty(id);
    }

    /// Loads every play again, after the shared world has taken back what it could not store.
    pub(in crate::host) fn reload_plays(&mut self) {
        let mut open: Vec<PlayId> = self.plays.open.keys().copied().collect();
        open.sort();
        open.into_iter().for_each(|id| self.reload_play(id, None));
        self.connected_players().into_iter().for_each(|player| self.follow_playing(player));
    }

    pub(super) fn undo_move(&mut self, id: PlayId, player: PersonId) {
        let Some((line, state)) = self.plays.open.get(&id).and_then(|open| open.play.state_before_last_move()) else {
            return;
        };
        let stored = self.step_for(Some(player), |turn| {
            turn.put(id, state);
            Ok(())
        });
        match stored {
            Ok(()) => {
                let notice = self.language_of_play(id).text(message!("undone", line));
                self.replace_play(id, Some(&notice), Welcome::RoomOnly, |new, old| {
                    new.runtime.adopt_waiting_runs(old.runtime)
                });
                self.store_play(id);
            }
            Err(reason) => self.step_unasked(|turn| turn.send_notice(player, &reason)),
        }
    }

    fn store_play(&mut self, id: PlayId) {
        let Some(OpenPlay { play, seats }) = self.plays.open.get_mut(&id) else { return };
        let _ = self.runtime.step(Default::default(), |turn| {
            store(turn, id, play, seats);
            Ok(())
        });
    }

    pub(super) fn restart_play(&mut self, id: PlayId, player: PersonId) {
        match self.step_for(Some(player), |turn| restart(turn, id)) {
            Ok(()) => self.replace_play(id, None, Welcome::Full, |_, _| {}),
            Err(reason) => self.step_unasked(|turn| turn.send_notice(player, &reason)),
        }
    }
}

/// A trial begins again from the design as it is now, and any other play from the game's latest version.
fn restart(turn: &mut Turn<Nobody>, id: PlayId) -> Outcome {
    let play = turn.world().share::<Play>(id);
    let version = if play.kind == PlayKind::Trial {
        let records = freeze(turn.world(), play.area)?;
        add_version(turn, play.area, 0, records)
    } else {
        shelved_version(turn, play.area).unwrap_or(play.version)
    };
    begin_afresh(turn, id, version);
    Ok(())
}
