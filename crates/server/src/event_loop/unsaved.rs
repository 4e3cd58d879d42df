//! The words that the server holds for a player only in memory, and stores before it lets go of them.

use text::Block;
use world::PersonId;

use super::EventLoop;

impl EventLoop {
    /// Stores the text that the player was typing in an editor, to be shown to them at their next login.
    pub(super) fn store_draft(&mut self, player: PersonId) {
        let dialogue = self.players.get_mut(player).and_then(|state| state.dialogue.take());
        let draft = dialogue.map(|dialogue| dialogue.draft().join("\n")).unwrap_or_default();
        if !draft.trim().is_empty() {
            let notice = "Your editor was closed before you saved. This is what you had typed:";
            self.engine.leave_note(player, format!("{notice}\n{draft}"));
        }
    }

    /// Stores every draft, and the tells that wait for a player to leave a game, before the server stops.
    pub(super) fn store_unsaved_words(&mut self) {
        for player in self.players.iter().map(|(player, _)| player).collect::<Vec<_>>() {
            for message in self.players[player].missed.messages.iter().filter(|message| message.is_private) {
                if let Block::Line(line) = &*message.block {
                    self.engine.leave_note(player, line.text());
                }
            }
            self.store_draft(player);
        }
    }
}
