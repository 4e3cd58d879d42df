//! Keeping passwords secret: none is asked for over a plain connection from the internet, and what is typed for a
//! question about a password never runs as a command.

use engine::PromptKind;
use text::Style;
use world::PersonId;

use super::EventLoop;
use crate::session::client::ConnectionId;
use crate::upgrade::saved::Interruption;

impl EventLoop {
    /// Returns what to tell the client, if no password may be taken from it.
    pub(super) fn refusal_of_secrets(&self, id: ConnectionId) -> Option<String> {
        let is_safe = self.connections.get(id)?.client.may_send_secrets(&self.settings);
        (!is_safe).then(|| self.handle.plain_connection_advice())
    }

    /// A player can be on such a connection after an upgrade or a reload, since neither turns anyone out.
    pub(super) fn close_secret_question_if_exposed(&mut self, id: ConnectionId, player: PersonId) {
        if let Some(refusal) = self.refusal_of_secrets(id)
            && self.engine.prompt(player).kind == PromptKind::Secret
        {
            self.engine.end_of_input(player);
            self.collect();
            self.connections.say(id, Style::Error, &refusal);
        }
    }

    /// A new login does not carry on with a password that another connection began. The player may still be typing
    /// it, so their lines stay hidden and unused until they send an empty one.
    pub(super) fn interrupt_secret_question(&mut self, id: ConnectionId, player: PersonId, client_was_at_one: bool) {
        let is_open = self.engine.prompt(player).kind == PromptKind::Secret;
        if is_open {
            self.engine.end_of_input(player);
            self.collect();
        }
        if let Some(state) = self.players.get_mut(player).filter(|_| is_open || client_was_at_one) {
            (state.interrupted, state.dialogue) = (Some(Interruption(PromptKind::Secret)), None);
            self.connections.say(
                id,
                Style::Notice,
                "The question about a password was closed when your connection ended.",
            );
        }
    }

    /// Takes a line that the client hid as it was typed. It is used only if a password is still being asked for.
    pub(super) fn take_secret_line(&mut self, id: ConnectionId, player: PersonId, line: String) {
        let prompt = self.connections.get(id).and_then(|connection| self.prompt_of(connection));
        if prompt.is_some_and(|prompt| prompt.kind == PromptKind::Secret) {
            self.run_line(id, player, Some(line));
        } else {
            self.connections.say(
                id,
                Style::Error,
                "That line was typed as a password, and none is asked for now. It was not used.",
            );
        }
    }
}
