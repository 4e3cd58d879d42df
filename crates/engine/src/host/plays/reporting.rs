//! All that comes out of a play: results, entries on the game's boards, and the author's report.

use world::{
    AreaId, Boards, Body, Change, CountedLine, Ending, GameResult, Log, Only, PersonId, Play, PlayId, PlayKind, RoomId,
    Story, Version, VersionId, VersionReport,
};

use super::super::Engine;
use super::Seat;
use crate::actions::boards::enter_score;
use crate::actions::endings::points_of;
use crate::runtime::{Nobody, Turn};

const MOST_LINES: usize = 200;
const MOST_ERRORS: usize = 30;
const LONGEST_ERROR: usize = 300;
/// One account keeps this many results of one game. The oldest goes first, unless it is the best.
const MOST_RESULTS: usize = 200;

/// Counts a line in a bounded list. When that is full, the oldest of the rarest makes room.
fn count_line(lines: &mut Vec<CountedLine>, room: Option<RoomId>, text: &str, most: usize) {
    if let Some(known) = lines.iter_mut().find(|line| line.room == room && line.text == text) {
        return known.count = known.count.saturating_add(1);
    }
    if let Some(rarest) = (0..lines.len()).min_by_key(|place| lines[*place].count).filter(|_| lines.len() >= most) {
        lines.remove(rarest);
    }
    lines.push(CountedLine { room, text: text.into(), count: 1 });
}

/// A line that names a player was probably meant for them, and is not kept.
pub fn report_line(turn: &mut Turn<Nobody>, version: VersionId, room: RoomId, line: &str) {
    let names_a_player =
        |word: &str| turn.world().find_player(word.trim_matches(|sign: char| !sign.is_alphanumeric())).is_some();
    if !line.split_whitespace().any(names_a_player) {
        turn.edit(version, |report: &mut VersionReport| {
            count_line(&mut report.misunderstood, Some(room), line, MOST_LINES)
        });
    }
}

/// Passes on what these changes of a play mean for the shared world.
pub fn report_changes(turn: &mut Turn<Nobody>, id: PlayId, inner: &Engine, seats: &[Seat], changes: &[Change]) {
    let play = turn.world().share::<Play>(id);
    for change in changes {
        if let Some((_, Some(body))) = change.of::<Body>() {
            let is_news = !turn.world().read::<VersionReport>(play.version).reached.contains(&body.room);
            if is_news && inner.is_playing(PersonId(change.key.id)) {
                turn.edit(play.version, |report: &mut VersionReport| report.reached.insert(body.room));
            }
        } else if let Some((_, Some(log))) = change.of::<Log>() {
            report_log(turn, &play, log);
        } else if let Some((_, Some(boards))) = change.of::<Boards>().filter(|_| play.kind != PlayKind::Trial) {
            report_scores(turn, play.area, boards, seats);
        }
    }
}

/// A trial's log goes to the area's own. Of a game's only the errors are passed on, since a print may hold a player's words.
fn report_log(turn: &mut Turn<Nobody>, play: &Play, log: &Log) {
    let Some(entry) = log.entries.last() else { return };
    if play.kind == PlayKind::Trial && turn.world().has::<world::Area>(play.area) {
        let entry = world::LogEntry { time: turn.unix_time(), ..entry.clone() };
        turn.edit(play.area, |log: &mut Log| {
            log.entries.push(entry);
            log.entries.drain(..log.entries.len().saturating_sub(crate::scripts::log::KEPT));
        });
    } else if entry.is_error {
        let error = format!("{}: {}", entry.thing, entry.text.lines().next().unwrap_or_default());
        turn.edit(play.version, |report: &mut VersionReport| {
            count_line(&mut report.errors, None, text::cut(&error, LONGEST_ERROR), MOST_ERRORS)
        });
    }
}

fn report_scores(turn: &mut Turn<Nobody>, area: AreaId, boards: &Boards, seats: &[Seat]) {
    for (board, rows) in &boards.boards {
        for (character, points) in rows {
            if let Some(seat) = seats.iter().find(|seat| seat.character == *character && seat.guest.is_none()) {
                // A board that the area has no room for stays within the play.
                let _ = enter_score(turn, area, board, seat.player, *points);
            }
        }
    }
}

/// Counts an ending in the report, and gives each account that is in the play its result.
pub fn report_ending(turn: &mut Turn<Nobody>, id: PlayId, inner: &Engine, seats: &[Seat], ending: Ending) {
    let play = turn.world().share::<Play>(id);
    let is_first = turn.edit(id, |play: &mut Play| play.counted.insert(ending));
    if is_first {
        turn.edit(play.version, |report: &mut VersionReport| {
            report.finished += u32::from(play.counted.is_empty());
            *(if ending == Ending::Won { &mut report.won } else { &mut report.lost }) += 1;
        });
    }
    let (area, version, moves) =
        (play.area, turn.world().read::<Version>(play.version).number, inner.world().read::<Story>(Only).moves);
    for seat in seats.iter().filter(|seat| seat.guest.is_none() && play.kind != PlayKind::Trial) {
        let (points, time) = (points_of(&inner.runtime, AreaId::SYSTEM, seat.character), turn.unix_time());
        add_result(turn, GameResult { player: seat.player, area, version, ending, points, moves, time }, is_first);
    }
}

/// An ending that an undo has led to again is a new result only if it is a better one.
fn add_result(turn: &mut Turn<Nobody>, result: GameResult, is_first: bool) {
    let world = turn.world();
    let earlier = || {
        world
            .results_of(result.player)
            .map(|id| (id, world.read::<GameResult>(id)))
            .filter(|(_, other)| other.area == result.area)
    };
    let merit = |result: &GameResult| (result.ending == Ending::Won, result.points);
    if !is_first && earlier().any(|(_, other)| other.ending == result.ending && other.points >= result.points) {
        return;
    }
    let best = earlier().max_by_key(|(_, other)| merit(other)).map(|(id, _)| id);
    let oldest = earlier().map(|(id, _)| id).find(|id| Some(*id) != best).filter(|_| earlier().count() >= MOST_RESULTS);
    oldest.into_iter().for_each(|id| turn.remove::<GameResult>(id));
    turn.add(result);
}
