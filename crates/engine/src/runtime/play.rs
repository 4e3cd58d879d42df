//! What a runtime has to know when its world is a play, and what the shared world knows of those who are in one.

use std::collections::BTreeMap;
use std::sync::Arc;

use world::{KeyedRecord, PersonId, Play, Rules, Version};

use super::interpreter::SharedCaches;
use super::{Runtime, Turn};

/// The boards of a game as all its plays have filled them, with the names that this play may see.
pub type GameBoards = BTreeMap<String, Vec<(String, f64)>>;

#[derive(Clone, Default)]
pub struct PlayContext {
    pub title: String,
    pub is_trial: bool,
    pub is_guests: bool,
    pub may_undo: bool,
    /// This is the character of the player who began the play, who alone may restart it before it has ended.
    pub leader: Option<PersonId>,
    /// How many moves can be taken back now.
    pub moves_to_undo: usize,
    pub boards: Arc<GameBoards>,
}

/// What a play cannot do for itself. The engine that holds the play does it when the step has ended.
#[derive(Clone, Debug, PartialEq)]
pub enum PlayRequest {
    Undo,
    Restart,
    Leave,
    /// This command belongs to the shared world, as a tell does.
    RunOutside(String),
    /// The game did not understand this line, and its author may learn that.
    ReportLine(String),
}

/// A frozen area whose walks are to be played.
#[derive(PartialEq)]
pub struct WalkJob {
    pub records: Vec<KeyedRecord>,
    pub rules: Rules,
}

#[derive(Clone, Debug, PartialEq, serde::Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct FailedWalk {
    pub id: String,
    pub failure: String,
}

impl Runtime {
    pub fn become_play(&mut self, context: PlayContext, caches: SharedCaches) {
        (self.play, self.interpreter.shared) = (Some(context), caches);
    }

    /// After an undo, this takes over the paused runs whose waits had begun before the move that was taken back.
    pub fn adopt_waiting_runs(&mut self, earlier: Runtime) {
        for (id, waiting) in earlier.interpreter.waiting.take() {
            self.interpreter.waiting.get_mut().insert(id, waiting);
            self.schedule_wait(id);
        }
    }

    pub fn take_steps_spent(&mut self) -> u32 {
        std::mem::take(&mut self.steps_spent)
    }

    /// Gives None in the shared world.
    pub fn play(&self) -> Option<&PlayContext> {
        self.play.as_ref()
    }

    pub fn play_mut(&mut self) -> &mut PlayContext {
        self.play.get_or_insert_default()
    }

    /// Whether a player's character waits in the shared world while they are in a play.
    pub fn is_away_in_play(&self, player: PersonId) -> bool {
        self.session_of(player).is_in_play
    }

    pub fn take_play_requests(&mut self) -> Vec<(PersonId, PlayRequest)> {
        std::mem::take(&mut self.outbox.play_requests)
    }

    /// A player in a play is shown as playing and is out of harm's way, as behind any other door.
    pub(super) fn match_session_to_play(&mut self, id: PersonId) {
        let version = self.world.current_play(id).map(|play| self.world.read::<Play>(play).version);
        let title = version.map(|version| self.world.read::<Version>(version).title.clone());
        let Some(session) = self.players.get_mut(&id).map(|player| &mut player.session) else { return };
        if std::mem::replace(&mut session.is_in_play, title.is_some()) || title.is_some() {
            session.settings.door = title;
        }
    }
}

impl Turn<'_> {
    pub fn request(&mut self, request: PlayRequest) {
        self.runtime.outbox.play_requests.push((self.actor, request));
    }
}
