//! A manager takes back one person's changes, and leaves everyone else's.

use crate::clock::parse_duration;
use crate::prelude::*;

pub(crate) const COMMANDS: &[Command] = &[Command::added(&["revert"], "PLAYER since TIME", Engine::revert).for_managers().help(
    "Take back one player's building since a time, after a preview. TIME is how long ago (30m, 2h, 7d), a date or a date and time.",
    "@revert vandal since 2h",
)];

impl Engine {
    fn revert(&mut self, argument: &str) -> Outcome {
        let (name, time) = argument
            .rsplit_once(" since ")
            .ok_or_else(|| refusal!("Say whose changes and since when, as in: @revert vandal since 2h"))?;
        let (user, since) = (self.user_named(name.trim())?, self.time_named(time.trim())?);
        let is_due = |id: &EditId| {
            self.world.get::<Edit>(*id).is_some_and(|edit| edit.time >= since && edit.undone_by.is_none())
        };
        let edits: Vec<EditId> = self.world.edits_by(&user).rev().filter(is_due).collect();
        require!(!edits.is_empty(), "{user} has made no changes since {}.", self.to_local(since));

        let (change_mark, output_mark) = (self.world.changes().len(), self.output.len());
        let tasks: Vec<_> =
            self.sessions.iter_mut().map(|(player, session)| (*player, std::mem::take(&mut session.tasks))).collect();
        let obstacles = self.take_back_all(&edits);
        self.world.roll_back(change_mark);
        self.output.truncate(output_mark);
        tasks.into_iter().for_each(|(player, tasks)| self.session_mut_of(player).tasks = tasks);

        let possible: Vec<EditId> =
            edits.iter().copied().filter(|id| obstacles.iter().all(|(blocked, _)| blocked != id)).collect();
        self.heading(format!("This would take back {} by {user}:", text::count(possible.len(), "change")));
        self.list_edits(possible.into_iter());
        self.tell_obstacles(&obstacles);
        self.open(Question::new("Take them back (y/n)? ", move |engine, answer| {
            if is_yes(answer) { engine.revert_now(&user, &edits) } else { engine.never_mind() }
        }))
    }

    /// The revert is a change of the manager's own, so it can be undone in its turn.
    fn revert_now(&mut self, user: &str, edits: &[EditId]) -> Outcome {
        self.need(Privileges::MANAGER)?;
        let mark = self.world.changes().len();
        let standing: Vec<EditId> = edits
            .iter()
            .copied()
            .filter(|id| self.world.get::<Edit>(*id).is_some_and(|edit| edit.undone_by.is_none()))
            .collect();
        let obstacles = self.take_back_all(&standing);
        let summary = format!("reverted {} by {user}", text::count(standing.len() - obstacles.len(), "change"));
        self.record_edit(summary.clone(), None, &self.world.net_changes(mark));
        self.audit(&summary);
        self.tell(format!("You have {summary}."));
        self.tell_obstacles(&obstacles);
        Ok(())
    }

    /// Gives the changes that could not be taken back, with the reasons.
    fn take_back_all(&mut self, edits: &[EditId]) -> Vec<(EditId, String)> {
        edits.iter().filter_map(|id| self.take_back(*id).err().map(|stop| (*id, stop.message()))).collect()
    }

    fn tell_obstacles(&mut self, obstacles: &[(EditId, String)]) {
        for (id, reason) in obstacles {
            self.warn(format!("Change {} ({}) stays. {reason}", id.0, self.world.read::<Edit>(*id).summary));
        }
    }

    fn time_named(&self, typed: &str) -> Outcome<UnixTime> {
        let ago = parse_duration(typed.trim_end_matches("ago").trim()).map(|seconds| self.unix_time() - seconds);
        let today = self.local_time().civil().date();
        let on_the_clock = match typed {
            "today" => Some(today.into()),
            "yesterday" => today.yesterday().ok().map(Into::into),
            _ => typed
                .parse::<jiff::civil::DateTime>()
                .or_else(|_| typed.parse().map(|time| today.to_datetime(time)))
                .ok(),
        };
        let dated = on_the_clock.and_then(LocalTime::from_civil).map(|time| time.0 - i64::from(self.utc_offset));
        ago.or(dated)
            .ok_or_else(|| refusal!("Give a time such as 30m, 2h, 7d, today, 14:30, 2031-05-17 or 2031-05-17 14:30."))
    }
}
