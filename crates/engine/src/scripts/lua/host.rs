//! The world as a running script has it, with the bounds on what its owner may keep.

use lua::{Action, Handle, Libraries, Pause, Property, Value};
use world::{Call, Data, Millis, Owner, Subject, Timer, TimerId};

use super::acting::{PLAY_IS_FULL, act};
use super::context::ScriptContext;
use super::handles::{existing, subject_of};
use super::reading::{get, look_up, stored_data};
use crate::outcome::{Outcome, Stop};
use crate::runtime::scheduler::Lane;
use crate::runtime::script_memory::{NoRoom, bytes_of_timer};
use crate::runtime::{Nobody, Turn};
use crate::view::libraries::AreaLibraries;
use crate::view::markup::Markup;
use crate::view::usage::{account_charged_for, is_free_of_quotas, usage_of};

/// A player has at most this many questions of scripts to answer at a time.
const MOST_QUESTIONS: usize = 10;
/// Adding up all that an owner has takes long, so it is done when data grows past a multiple of this.
const QUOTA_STRIDE: usize = 1024;
const DATA_OF_A_PLAY: usize = 512 << 10;
const SHORTEST_DELAY: f64 = 0.1;
const LONGEST_DELAY: f64 = 10.0 * 365.0 * 86_400.0;
/// What a call pays for each message that it causes, and for each record that it changes.
const STEPS_A_MESSAGE: usize = 20;
const STEPS_A_CHANGE: usize = 40;

pub fn delay(seconds: f64) -> Millis {
    (seconds.clamp(SHORTEST_DELAY, LONGEST_DELAY) * 1000.0) as Millis
}

pub struct RunHost<'a, 'r> {
    pub turn: &'a mut Turn<'r, Nobody>,
    pub context: ScriptContext,
    /// The timers and pauses of the run belong to this lane.
    pub lane: Lane,
    /// What the run has printed is kept even if it fails.
    pub printed: Vec<String>,
    /// This is set once a timer or a pause has been refused for want of memory.
    pub no_room: Option<NoRoom>,
    pub owed_steps: usize,
}

impl RunHost<'_, '_> {
    fn need_quota_for(&self, growth: usize) -> Outcome {
        let (world, area) = (self.turn.world(), self.context.area);
        let bytes = world.data_bytes(area);
        let fits_a_play = self.turn.play().is_none() || growth == 0 || bytes + growth <= DATA_OF_A_PLAY;
        require!(fits_a_play, "{PLAY_IS_FULL} {} KiB of data", DATA_OF_A_PLAY >> 10);
        let Some(user) = ((bytes + growth) / QUOTA_STRIDE > bytes / QUOTA_STRIDE)
            .then(|| account_charged_for(world, area))
            .flatten()
        else {
            return Ok(());
        };
        let quota = self.turn.rules().quotas.bytes;
        let fits = usage_of(world, &user).bytes + growth <= quota || is_free_of_quotas(self.turn, &Owner::User(user));
        require!(fits, "the area's owner has reached the quota of {quota} bytes of code, text and data");
        Ok(())
    }

    fn store_data(&mut self, of: Handle, encoded: Option<String>) -> Outcome {
        let (world, area) = (self.turn.world(), self.context.area);
        let Some(about) = subject_of(world, of) else { return Ok(()) };
        let present = world.data(area, about);
        let size = present.map_or(0, |id| world.read::<Data>(id).encoded.len());
        self.need_quota_for(encoded.as_ref().map_or(0, |encoded| encoded.len().saturating_sub(size)))?;
        match (present, encoded) {
            (Some(id), Some(encoded)) => self.turn.put(id, Data { area, about, encoded }),
            (None, Some(encoded)) => _ = self.turn.add(Data { area, about, encoded }),
            (Some(id), None) => self.turn.remove::<Data>(id),
            (None, None) => {}
        }
        Ok(())
    }

    fn need_memory(&mut self) -> Outcome {
        self.no_room = self.turn.need_script_memory(self.lane).err();
        match self.no_room {
            None => Ok(()),
            Some(NoRoom::ForPlayer) => {
                refuse!("too many of the timers and paused runs that one player has set off are pending")
            }
            Some(NoRoom::ForOwner) => {
                refuse!(
                    "the pending timers and paused runs of one owner, or of one play, hold at most {} MiB",
                    self.turn.most_script_memory() >> 20
                )
            }
        }
    }

    fn add_timer(&mut self, seconds: f64, name: &str, values: String) -> Outcome {
        let subject = self.context.this;
        require!(self.turn.world().is_in_play(subject), "a thing that is gone can have no timer");
        self.need_memory()?;
        self.turn.reserve_for_this_step(self.lane, bytes_of_timer(name, &values));
        let call = Call::Lua { subject, name: name.to_string(), values };
        self.turn.add(Timer { due: self.turn.now() + delay(seconds), call, started_by: self.lane.started_by });
        Ok(())
    }

    fn judge_pause(&mut self, pause: &Pause) -> Outcome {
        self.need_memory()?;
        let (world, Pause::Ask(question)) = (self.turn.world(), pause) else { return Ok(()) };
        let subject = existing(world, question.player)?;
        let Subject::Person(player) = subject else { refuse!("only a player can be asked") };
        require!(self.turn.is_playing(player), "only a player who is here can be asked");
        self.context.need_near(world, subject)?;
        let is_busy = self.turn.is_asked_by_the_game(player) || self.turn.session_of(player).settings.door.is_some();
        require!(!is_busy, "{} is busy with something else, and cannot be asked now", self.turn.name_of(player));
        if self.turn.script_question_count(player) >= MOST_QUESTIONS {
            self.no_room = Some(NoRoom::ForPlayer);
            refuse!("{} has {MOST_QUESTIONS} questions to answer already", self.turn.name_of(player));
        }
        Ok(())
    }
}

impl Libraries for RunHost<'_, '_> {
    fn library(&mut self, name: &str, from: Option<&str>) -> Result<lua::Library, String> {
        let library = AreaLibraries { world: self.turn.world(), area: self.context.area }.library(name, from)?;
        self.context.take_in_library(self.turn.world(), &library.name);
        Ok(library)
    }
}

impl lua::Host for RunHost<'_, '_> {
    fn get(&mut self, of: Handle, property: Property) -> Result<Value, String> {
        if of.kind == lua::Kind::Area && property == Property::Players {
            self.owed_steps += self.turn.player_count();
        }
        get(self.turn, &self.context, of, property).map_err(Stop::message)
    }

    fn act(&mut self, on: Handle, action: Action) -> Result<Value, String> {
        if action.only_reads() {
            return look_up(self.turn, &self.context, on, &action).map_err(Stop::message);
        }
        let (context, start, changes) = (self.context, self.turn.savepoint(), self.turn.world().changes().len());
        let result = self.turn.all_or_nothing(|turn| act(turn, &context, on, action));
        let changes = self.turn.world().changes().len().saturating_sub(changes);
        self.owed_steps += self.turn.lines_since(start) * STEPS_A_MESSAGE + changes * STEPS_A_CHANGE;
        self.owed_steps += if on.kind == lua::Kind::Area { self.turn.player_count() } else { 0 };
        result.map_err(Stop::message)
    }

    fn data(&mut self, of: Handle) -> Result<Option<String>, String> {
        stored_data(self.turn.world(), &self.context, of).map_err(Stop::message)
    }

    fn store(&mut self, of: Handle, data: Option<String>) -> Result<(), String> {
        self.store_data(of, data).map_err(Stop::message)
    }

    fn now(&mut self) -> f64 {
        self.turn.now() as f64 / 1000.0
    }

    fn print(&mut self, text: &str) {
        self.printed.push(text.to_string());
    }

    fn plain(&mut self, text: String) -> String {
        Markup::of_area(self.turn, self.context.area).shielded(&text).into_owned()
    }

    fn after(&mut self, seconds: f64, timer: &str, values: String) -> Result<(), String> {
        self.add_timer(seconds, timer, values).map_err(Stop::message)
    }

    fn cancel(&mut self, timer: &str, has_values: &dyn Fn(&str) -> bool) -> Result<(), String> {
        let world = self.turn.world();
        let is_meant = |id: &TimerId| matches!(&world.read::<Timer>(*id).call, Call::Lua { name, values, .. } if name == timer && has_values(values));
        let meant: Vec<TimerId> = world.timers_of(self.context.this).filter(is_meant).collect();
        self.owed_steps += world.timers_of(self.context.this).len() / 8 + meant.len();
        meant.into_iter().for_each(|id| self.turn.remove::<Timer>(id));
        Ok(())
    }

    fn may_pause(&mut self, pause: &Pause) -> Result<(), String> {
        self.judge_pause(pause).map_err(Stop::message)
    }

    fn take_steps(&mut self) -> u32 {
        u32::try_from(std::mem::take(&mut self.owed_steps)).unwrap_or(u32::MAX)
    }
}
