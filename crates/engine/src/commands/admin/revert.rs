//! A manager takes back one person's changes, and leaves everyone else's.

use world::{Difference, Edit, EditId, LocalTime, Privileges, UnixTime};

use crate::actions::accounts::audit;
use crate::commands::building::history::list_edits;
use crate::commands::command::Command;
use crate::edit::record::record_edit;
use crate::edit::take_back::{Fetching, take_back};
use crate::outcome::Outcome;
use crate::runtime::{Question, Turn};
use crate::view::players::user_named;
use crate::words::{is_yes, parse_duration};

pub const COMMANDS: &[Command] = &[Command::added(&["revert"], "PLAYER since TIME", revert).for_managers().never_suggested().help(
    "Take back one player's building since a time, after a preview. TIME is how long ago (30m, 2h, 7d), a date or a date and time.",
    "@revert vandal since 2h",
)];

fn revert(turn: &mut Turn, argument: &str) -> Outcome {
    let (name, time) = argument
        .rsplit_once(" since ")
        .ok_or_else(|| refusal!("Say whose changes and since when, as in: @revert vandal since 2h"))?;
    let (user, since) = (user_named(turn, name.trim())?, time_named(turn, time.trim())?);
    let is_due = |id: &EditId| turn.world().get::<Edit>(*id).is_some_and(|edit| edit.time >= since && edit.stands());
    let edits: Vec<EditId> = turn.world().edits_by(&user).rev().filter(is_due).collect();
    require!(!edits.is_empty(), "{user} has made no changes since {}.", turn.to_local(since));

    turn.fetch_all::<Difference>(&edits)?;
    let start = turn.savepoint();
    let obstacles = take_back_all(turn, &edits);
    turn.roll_back(start);
    if turn.lacks_something() {
        return Ok(());
    }

    let possible: Vec<EditId> =
        edits.iter().copied().filter(|id| obstacles.iter().all(|(blocked, _)| blocked != id)).collect();
    turn.heading(format!("This would take back {} by {user}:", text::count(possible.len(), "change")));
    list_edits(turn, possible.into_iter());
    tell_obstacles(turn, &obstacles);
    ask_to_revert(turn, user, edits)
}

fn ask_to_revert(turn: &mut Turn, user: String, edits: Vec<EditId>) -> Outcome {
    turn.open(Question::new("Take them back (y/n)? ", move |turn, answer| {
        if !is_yes(answer) {
            return turn.never_mind();
        }
        turn.unless_lacking(|turn| revert_now(turn, &user, &edits)).unwrap_or_else(|| ask_to_revert(turn, user, edits))
    }))
}

/// The revert is a change of the manager's own, so it can be undone in its turn.
fn revert_now(turn: &mut Turn, user: &str, edits: &[EditId]) -> Outcome {
    turn.need(Privileges::MANAGER)?;
    let start = turn.savepoint();
    let standing: Vec<EditId> =
        edits.iter().copied().filter(|id| turn.world().get::<Edit>(*id).is_some_and(|edit| edit.stands())).collect();
    turn.fetch_all::<Difference>(&standing)?;
    let obstacles = take_back_all(turn, &standing);
    let summary = format!("reverted {} by {user}", text::count(standing.len() - obstacles.len(), "change"));
    let reverts = standing.iter().copied().filter(|id| obstacles.iter().all(|(blocked, _)| blocked != id)).collect();
    if let Some(id) = record_edit(turn, summary.clone(), None, &turn.changes_since(start)) {
        turn.edit(id, |difference: &mut Difference| difference.reverts = reverts);
    }
    audit(turn, &summary);
    turn.tell(format!("You have {summary}."));
    tell_obstacles(turn, &obstacles);
    Ok(())
}

/// Gives the changes that could not be taken back, with the reasons.
fn take_back_all(turn: &mut Turn, edits: &[EditId]) -> Vec<(EditId, String)> {
    edits
        .iter()
        .filter_map(|id| take_back(turn, *id, Fetching::Anywhere).err().map(|stop| (*id, stop.message())))
        .collect()
}

fn tell_obstacles(turn: &mut Turn, obstacles: &[(EditId, String)]) {
    for (id, reason) in obstacles {
        turn.warn(format!("Change {} ({}) stays. {reason}", id.0, turn.world().read::<Edit>(*id).summary));
    }
}

fn time_named(turn: &Turn, typed: &str) -> Outcome<UnixTime> {
    let ago = parse_duration(typed.trim_end_matches("ago").trim()).map(|seconds| turn.unix_time() - seconds);
    let today = turn.local_time().civil().date();
    let on_the_clock = match typed {
        "today" => Some(today.into()),
        "yesterday" => today.yesterday().ok().map(Into::into),
        _ => typed.parse::<jiff::civil::DateTime>().or_else(|_| typed.parse().map(|time| today.to_datetime(time))).ok(),
    };
    let dated = on_the_clock.and_then(LocalTime::from_civil).map(|time| turn.to_unix(time));
    ago.or(dated)
        .ok_or_else(|| refusal!("Give a time such as 30m, 2h, 7d, today, 14:30, 2031-05-17 or 2031-05-17 14:30."))
}
