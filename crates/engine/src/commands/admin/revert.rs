//! `@revert`: a preview of taking one person's changes back, and the question that follows it.

use world::{LocalTime, UnixTime};

use super::menus::confirm;
use crate::commands::building::history::history_table;
use crate::commands::command::Command;
use crate::operations::Operation;
use crate::operations::revert::{PreviewRevert, Revert, StayingChange};
use crate::outcome::Outcome;
use crate::runtime::{OpenQuestion, Turn};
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
    let preview = PreviewRevert { account: user.clone(), seconds: turn.unix_time() - since, area: None }.run(turn)?;
    turn.heading(format!("This would take back {} by {user}:", text::count(preview.taken_back.len(), "change")));
    turn.tell_listing(history_table(preview.taken_back.iter()), "There are no changes on record.");
    tell_kept_changes(turn, &preview.staying);
    let changes = preview.taken_back.iter().map(|change| change.number).collect();
    ask_to_revert(turn, Revert { account: user, changes })
}

fn ask_to_revert(turn: &mut Turn, revert: Revert) -> Outcome {
    turn.open(OpenQuestion::new("Take them back (y/n)? ", move |turn, answer| {
        if !is_yes(answer) {
            return turn.never_mind();
        }
        revert_now(turn, revert)
    }))
}

fn revert_now(turn: &mut Turn, revert: Revert) -> Outcome {
    let user = revert.account.clone();
    let reversion = revert.run(turn)?;
    confirm(turn, format!("reverted {} by {user}", text::count(reversion.taken_back.len(), "change")))?;
    tell_kept_changes(turn, &reversion.staying);
    Ok(())
}

fn tell_kept_changes(turn: &mut Turn, staying: &[StayingChange]) {
    for StayingChange { change, reason } in staying {
        turn.warn(format!("Change {} ({}) stays. {reason}", change.number, change.summary));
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
