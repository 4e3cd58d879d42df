//! Running a line that a builder has chosen for a player: a link that they tap, or a script's `perform`.

use text::markup::as_link_command;
use text::{Line, Style};
use world::{AreaId, Thing};

use super::command::Command;
use super::table::topic_of;
use crate::actions::endings::has_ended;
use crate::actions::voices::{Audience, tell_as_script};
use crate::outcome::{Outcome, Stop};
use crate::runtime::Turn;
use crate::runtime::line_limit::{LineLimit, LineSource};
use crate::scripts::log::add_to_log;
use crate::view::limited_lines::{need_own_line, need_unconfined_line};
use crate::view::markup::ORIGIN_OF_A_PLAY;

/// A performed line may start a script that performs another, this many deep.
const DEEPEST_PERFORMED: usize = 4;
/// One command or timer leads to at most this many performed lines.
const MOST_PERFORMED: usize = 100;
/// A performed line costs as many steps as this many lines of output do.
const LINES_CHARGED: usize = 20;

/// Of the commands for exploring, these reach beyond the area or the moment.
const NOT_FOR_LOOKING_ABOUT: [&str; 3] = ["poof", "@follow", "brief"];
/// These commands of other topics only tell the player something.
const INFORMING: [&str; 3] = ["health", "score", "help"];

/// Refuses a command that the running line is too limited for. The actions then limit what the others may handle.
pub fn need_to_run(turn: &Turn, command: &Command) -> Outcome {
    if turn.line_limit().is_none() {
        return Ok(());
    }
    match (topic_of(command), command.name().as_str()) {
        (_, name) if INFORMING.contains(&name) => Ok(()),
        (_, "hide" | "reveal" | "punch" | "summon") => need_unconfined_line(turn),
        (Some("exploring" | "things"), name) if !NOT_FOR_LOOKING_ABOUT.contains(&name) => Ok(()),
        _ => need_own_line(turn),
    }
}

/// Runs a line by `run`. If it is what a client sends for a link, the link's own line is run under its limit.
pub fn run_typed_or_tapped(turn: &mut Turn, line: &str, run: fn(&mut Turn, &str) -> Outcome) -> Outcome {
    let Some((origin, typed)) = as_link_command(line) else { return run(turn, line) };
    let area = match turn.play() {
        Some(_) => (origin == ORIGIN_OF_A_PLAY).then(|| turn.room().area),
        None => origin.parse().ok().map(AreaId),
    };
    let area = area.ok_or_else(|| refusal!("That link is from another place, and does nothing here."))?;
    turn.under_limit(Some(LineLimit { area, source: LineSource::Link }), |turn| run(turn, typed.trim()))
}

/// Runs a line for a script by `run`, unless the player is busy or has left the area. A refusal goes in the area's log.
pub fn perform_with(turn: &mut Turn, script: Thing, line: &str, run: fn(&mut Turn, &str) -> Outcome) {
    let (me, area) = (turn.me(), turn.world().area_of(script));
    let is_busy = turn.is_asked_by_the_game(me) || turn.session().settings.door.is_some() || turn.is_away_in_play(me);
    if is_busy || turn.room().area != area || has_ended(turn) {
        return;
    }
    let depth = match turn.line_limit() {
        Some(LineLimit { source: LineSource::Script { depth }, .. }) => depth + 1,
        _ => 1,
    };
    let count = turn.count_performed_line();
    if depth > DEEPEST_PERFORMED || count > MOST_PERFORMED {
        let note = format!(
            "`perform` was left out: lines nest {DEEPEST_PERFORMED} deep, and one command leads to {MOST_PERFORMED}"
        );
        add_to_log(turn, script, None, &note, true);
        return;
    }
    turn.charge_for_lines(LINES_CHARGED);
    let limit = Some(LineLimit { area, source: LineSource::Script { depth } });
    let outcome = turn.under_limit(limit, |turn| turn.all_or_nothing(|turn| run(turn, line)));
    if let Some(reason) = outcome.err().filter(Stop::is_refusal).map(Stop::message) {
        add_to_log(turn, script, None, &format!("perform(\"{line}\") was refused: {reason}"), false);
        // A refusal may repeat the script's words, so it counts as the script's own speech.
        tell_as_script(turn, script, Audience::One(me), Line::styled(Style::Error, reason));
    }
}
