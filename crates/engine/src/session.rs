//! What the engine remembers about a player only while they are in the world.

use crate::dialogue::Question;
use crate::prelude::*;
use crate::script::Task;

#[derive(Default)]
pub(crate) struct Session {
    /// When a character whose connection was lost will quit.
    pub lingers_until: Option<Millis>,
    pub administrator: bool,
    pub can_prefill: bool,
    pub address: Option<std::net::IpAddr>,
    /// Spares each line of speech a look at the account of every listener.
    pub ignores_someone: bool,
    pub switched_off: Privileges,
    pub brief: bool,
    pub debug: bool,
    pub found_exits: Vec<Direction>,
    pub last_command: String,
    /// The open prompts. The last is the one that a line answers.
    pub questions: Vec<Question>,
    pub activity: Option<Activity>,
    /// The title of the game being played.
    pub door: Option<String>,
    pub last_teller: Option<PersonId>,
    pub traced: Option<ProgramId>,

    pub entered_at: Millis,
    pub wakes_at: Option<Millis>,
    pub next_pulse: Millis,
    pub next_midnight: Millis,
    pub heals_next_pulse: bool,
    pub frozen_until: Millis,
    /// Script steps are paid for in time; this is how far they are paid.
    pub steps_paid_until: Millis,
    pub tasks: Vec<Task>,
    pub last_task_at: Millis,
}

/// Something that takes a player a while, and that others can see.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Activity {
    /// Such as "describing the room".
    pub doing: &'static str,
    pub shields: bool,
    pub announces_end: bool,
}

impl Activity {
    pub const fn shielded(doing: &'static str) -> Activity {
        Activity { doing, shields: true, announces_end: true }
    }

    pub const fn exposed(doing: &'static str) -> Activity {
        Activity { doing, shields: false, announces_end: true }
    }

    /// For a few questions whose result has a notice of its own.
    pub const fn brief(doing: &'static str) -> Activity {
        Activity { doing, shields: false, announces_end: false }
    }
}

impl Engine {
    /// What to show while waiting for the player's next line.
    pub fn prompt(&self, player: PersonId) -> Prompt {
        if let Some(question) = self.session_of(player).questions.last() {
            return question.prompt.clone();
        }
        let text = if self.world.body(player).is_hiding() { "(hiding) > " } else { "> " };
        Prompt { text: text.into(), kind: PromptKind::Command, prefill: None }
    }

    /// True from entry to quitting, through a lost connection too.
    pub fn is_playing(&self, player: PersonId) -> bool {
        self.sessions.contains_key(&player)
    }

    /// In id order.
    pub fn connected_players(&self) -> Vec<PersonId> {
        let mut players: Vec<PersonId> = self.sessions.keys().copied().filter(|id| self.is_connected(*id)).collect();
        players.sort();
        players
    }

    pub(crate) fn is_connected(&self, player: PersonId) -> bool {
        self.sessions.get(&player).is_some_and(|session| session.lingers_until.is_none())
    }

    pub(crate) fn session(&self) -> &Session {
        self.session_of(self.me)
    }

    pub(crate) fn session_of(&self, player: PersonId) -> &Session {
        self.sessions.get(&player).unwrap_or(&self.no_session)
    }

    pub(crate) fn session_mut(&mut self) -> &mut Session {
        self.session_mut_of(self.me)
    }

    /// Writes for someone who has no session are thrown away.
    pub(crate) fn session_mut_of(&mut self, player: PersonId) -> &mut Session {
        self.sessions.get_mut(&player).unwrap_or(&mut self.discarded_session)
    }

    /// Out of reach of blows, poofs and delayed scripts.
    pub(crate) fn is_shielded(&self, person: PersonId) -> bool {
        let session = self.session_of(person);
        session.activity.is_some_and(|activity| activity.shields)
            || session.door.is_some()
            || session.lingers_until.is_some()
            || self.wields(person, ObjectKind::MagicRing)
    }

    pub(crate) fn wields(&self, person: PersonId, kind: ObjectKind) -> bool {
        self.world.body(person).wielded.is_some_and(|object| self.world.object(object).kind == kind)
    }

    /// What a look shows someone to be doing.
    pub(crate) fn doing(&self, person: PersonId) -> Option<String> {
        let session = self.sessions.get(&person)?;
        match (&session.door, session.activity) {
            _ if session.lingers_until.is_some() => Some("lost in thought, waiting for a connection".to_string()),
            (Some(title), _) => Some(format!("playing {title}")),
            (None, activity) => activity.map(|activity| activity.doing.to_string()),
        }
    }

    pub(crate) fn after_input(&mut self) {
        self.update_activity();
        if !self.world.globals().open && self.session().questions.is_empty() && self.is_playing(self.me) {
            if self.has(Privileges::MANAGER) {
                self.hint("The world is shut down. Only managers can play.");
            } else {
                self.throw_out("The world has been shut down.");
            }
        }
    }

    /// The activity is that of the outermost open prompt that has one. Others are told when it changes.
    pub(crate) fn update_activity(&mut self) {
        let session = self.session();
        let (before, after) = (session.activity, session.questions.iter().find_map(|question| question.activity));
        if before == after {
            return;
        }
        self.session_mut().activity = after;
        if let Some(ended) = before.filter(|activity| activity.announces_end) {
            self.notice(format_args!("has finished {}.", ended.doing));
        }
        if let Some(begun) = after {
            self.notice(format_args!("starts {}.", begun.doing));
        }
    }

    /// A player's body is in the world exactly while there is a session. Loading or undoing changes can break that.
    pub(crate) fn match_session_to_body(&mut self, person: PersonId) {
        let present = self.world.body(person).slot.is_some() && !self.world.person(person).is_monster();
        if present && !self.is_playing(person) {
            self.sessions.insert(person, Session::default());
            self.linger(person);
            self.output.push((person, Output::Closed));
        } else if !present && self.is_playing(person) {
            self.end_session(person);
        }
    }

    pub(crate) fn linger(&mut self, player: PersonId) {
        let until = self.now + Millis::from(self.rules.linger_seconds) * 1000;
        let session = self.session_mut_of(player);
        (session.lingers_until, session.activity, session.door) = (Some(until), None, None);
        session.questions.clear();
        self.schedule(player);
    }

    pub(crate) fn end_session(&mut self, player: PersonId) {
        if let Some(time) = self.sessions.remove(&player).and_then(|session| session.wakes_at) {
            self.timers.remove(&(time, player));
        }
        self.minds.end_conversations(player);
        self.output.push((player, Output::Closed));
    }
}
