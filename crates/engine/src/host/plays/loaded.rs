//! One play in memory: an engine of its own, and what has to be stored of it.

use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;

use world::{Boards, Change, Key, KeyedRecord, Kind, Millis, Only, PlayMove, PlayState, Record, Story, World};

use super::super::Engine;
use crate::runtime::interpreter::SharedCaches;

const MOVES_KEPT: usize = 20;
/// Older moves are forgotten while all of them together are larger than this.
const MOST_UNDO_BYTES: usize = 256 << 10;
/// A play has these kinds only while it is in memory. The first two mirror the shared world, and the rest is bookkeeping.
const NOT_STORED: [Kind; 6] =
    [Kind::Account, Kind::Sanction, Kind::Log, Kind::Statistics, Kind::Seen, Kind::Unanswered];
const BYTES_OF_A_RECORD: usize = 80;

/// A version in memory. Its plays share its records and what has been learned of its scripts.
pub struct Template {
    pub world: World,
    pub caches: SharedCaches,
}

pub struct LoadedPlay {
    pub engine: Engine,
    pub template: Arc<Template>,
    /// The records that differ from the template's. None is one that the play has removed.
    differing: BTreeMap<Key, Option<Record>>,
    moves: VecDeque<Arc<PlayMove>>,
    /// The command that is being carried out. It becomes a move when it first changes something.
    command: Option<String>,
    /// How far the shared world's clock is ahead of the play's. It is None while the play's clock stands still.
    pub clock_offset: Option<Millis>,
    /// The game's boards as the play last heard of them.
    pub mirrored_boards: Option<Arc<Boards>>,
}

fn bytes_of<'a>(records: impl Iterator<Item = &'a Option<Record>>) -> usize {
    let bytes = |record: &Option<Record>| match record {
        Some(Record::Data(data)) => data.encoded.len(),
        Some(Record::State(state)) => state.text.len(),
        Some(Record::Timer(timer)) => {
            if let world::Call::Lua { values, .. } = &timer.call {
                values.len()
            } else {
                0
            }
        }
        _ => 0,
    };
    records.map(|record| BYTES_OF_A_RECORD + bytes(record)).sum()
}

fn bytes_of_moves(moves: &VecDeque<Arc<PlayMove>>) -> usize {
    bytes_of(moves.iter().flat_map(|made| &made.before).map(|before| &before.record))
}

impl LoadedPlay {
    /// `start` makes an engine of the play's world at the play's time.
    pub fn new(template: Arc<Template>, state: &PlayState, start: impl FnOnce(World, Millis) -> Engine) -> LoadedPlay {
        let mut world = template.world.clone();
        state.highest_ids.iter().for_each(|(kind, highest)| world.reserve_ids(*kind, *highest));
        state.records.iter().for_each(|KeyedRecord { key, record }| world.set(*key, record.clone()));
        world.take_changes();
        LoadedPlay {
            engine: start(world, state.clock),
            template,
            differing: state.records.iter().map(|kept| (kept.key, kept.record.clone())).collect(),
            moves: state.moves.iter().cloned().collect(),
            command: None,
            clock_offset: None,
            mirrored_boards: None,
        }
    }

    pub fn state(&self) -> PlayState {
        let world = self.engine.world();
        let has_grown = |kind: &&Kind| world.highest_id(**kind) > self.template.world.highest_id(**kind);
        PlayState {
            clock: self.engine.now(),
            records: self
                .differing
                .iter()
                .map(|(key, record)| KeyedRecord { key: *key, record: record.clone() })
                .collect(),
            highest_ids: Kind::ALL.iter().filter(has_grown).map(|kind| (*kind, world.highest_id(*kind))).collect(),
            moves: self.moves.iter().cloned().collect(),
        }
    }

    /// Gives the last move's line, and the state as it was before that move. The clock goes back too.
    pub fn state_before_last_move(&self) -> Option<(String, PlayState)> {
        let (mut state, mut records) = (self.state(), self.differing.clone());
        let undone = state.moves.pop()?;
        records.extend(undone.before.iter().map(|before| (before.key, before.record.clone())));
        records.retain(|key, record| self.template.world.record(*key) != *record);
        state.records = records.into_iter().map(|(key, record)| KeyedRecord { key, record }).collect();
        Some((undone.line.clone(), PlayState { clock: undone.clock, ..state }))
    }

    pub fn bytes(&self) -> usize {
        bytes_of(self.differing.values()) + bytes_of_moves(&self.moves)
    }

    pub fn moves_to_undo(&self) -> usize {
        self.moves.len()
    }

    pub fn forget_moves(&mut self) {
        self.moves.clear();
    }

    /// Says that a command follows. An answer, and whatever timers do, belong to the command before them.
    pub fn begin_command(&mut self, line: &str) {
        self.command = Some(text::cut(line.trim(), 80).into());
    }

    pub fn end_command(&mut self) {
        self.command = None;
    }

    /// Takes what the engine has changed, and gives it. A command that has changed something is counted as a move.
    pub fn take_changes(&mut self, keeps_moves: bool) -> Vec<Change> {
        if self.engine.world().changes().iter().any(must_be_stored)
            && let Some(line) = self.command.take()
        {
            self.engine
                .step_unasked(|turn| turn.edit(Only, |story: &mut Story| story.moves = story.moves.saturating_add(1)));
            if keeps_moves {
                self.moves.push_back(Arc::new(PlayMove { line, clock: self.engine.now(), before: Vec::new() }));
            }
        }
        let changes = self.engine.take_changes();
        for Change { key, before, after } in changes.iter().filter(|change| !NOT_STORED.contains(&change.key.kind)) {
            self.differing.insert(*key, after.clone());
            if self.template.world.record(*key) == *after {
                self.differing.remove(key);
            }
            if let Some(last) = self.moves.back_mut().filter(|last| last.before.iter().all(|known| known.key != *key)) {
                Arc::make_mut(last).before.push(KeyedRecord { key: *key, record: before.clone() });
            }
        }
        while self.moves.len() > MOVES_KEPT || (self.moves.len() > 1 && bytes_of_moves(&self.moves) > MOST_UNDO_BYTES) {
            self.moves.pop_front();
        }
        changes
    }
}

/// Whether output has to wait until this change of a play is on the disk.
pub fn must_be_stored(change: &Change) -> bool {
    !NOT_STORED.contains(&change.key.kind) && !change.may_trail()
}
