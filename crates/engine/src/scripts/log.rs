//! Each area's log of what its scripts have printed and failed at.

use world::{Log, LogEntry, Thing};

use crate::runtime::Turn;

pub const KEPT: usize = 100;
const LONGEST_ENTRY: usize = 1000;

/// False if it is the same error as the last entry, which is kept once.
pub fn add_to_log<Actor>(turn: &mut Turn<Actor>, thing: Thing, line: Option<u32>, text: &str, is_error: bool) -> bool {
    let (area, text) = (turn.world().area_of(thing), text::cut(text, LONGEST_ENTRY).to_string());
    let entry = LogEntry { time: turn.unix_time(), thing: turn.world().describe(thing), line, text, is_error };
    let last = turn.world().read::<Log>(area).entries.last();
    if is_error && last.is_some_and(|last| last.text == entry.text && last.thing == entry.thing) {
        return false;
    }
    turn.edit(area, |log: &mut Log| {
        log.entries.push(entry);
        log.entries.drain(..log.entries.len().saturating_sub(KEPT));
    });
    true
}

/// For what an MDL program would repeat at every run: it is kept once.
pub fn note_in_log(turn: &mut Turn, thing: Thing, text: String) {
    let (entries, what) =
        (&turn.world().read::<Log>(turn.world().area_of(thing)).entries, turn.world().describe(thing));
    if !entries.iter().any(|entry| entry.text == text && entry.thing == what) {
        add_to_log(turn, thing, None, &text, true);
    }
}
