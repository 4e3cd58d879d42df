//! Whether the loop is playing, pausing for an upgrade, or ending.

use std::time::Instant;

use tokio::sync::oneshot;

use crate::event_loop::event::Event;
use crate::upgrade::saved::SavedLoop;

pub(crate) enum Phase {
    Running,
    /// Everyone has been turned out.
    Stopping,
    /// Nothing new is begun, and what has begun is finished and stored.
    Pausing {
        reply: oneshot::Sender<Result<SavedLoop, String>>,
        since: Instant,
    },
    /// The world file is given up, so nothing may change.
    Paused,
    /// This is like `Paused`, but the successor has taken over for good.
    HandedOver,
    Done,
}

impl Phase {
    pub fn is_playing(&self) -> bool {
        matches!(self, Phase::Running | Phase::Stopping)
    }

    /// Whether the event could change the world when that cannot be stored.
    pub fn defers(&self, event: &Event) -> bool {
        matches!(self, Phase::Paused | Phase::HandedOver)
            && match event {
                Event::Call(call) => matches!(self, Phase::Paused) && !call.only_reads(),
                Event::Control(..) | Event::Disconnect(_) | Event::JobDone(_) | Event::Reloaded(_) => true,
                _ => false,
            }
    }
}
