//! Answering queries: those about the world, and those for one player.

use engine::Observation;
use serde_json::Value;
use tokio::sync::oneshot;
use world::{PersonId, Registration};

use super::EventLoop;
use super::state::Phase;
use crate::event_loop::query::{Answer, Keys, Query, Reply, Status};
use crate::session::request::PlayerQuery;
use crate::storage::journal::Delivery;

impl EventLoop {
    pub(super) fn answer_query(&mut self, query: Query, reply: oneshot::Sender<Answer>) {
        if query.only_reads() {
            _ = reply.send(self.run_query(query));
        } else if matches!(self.phase, Phase::HandedOver) {
            _ = reply.send(Err("The server was upgraded just then, so nothing was done. Please try again.".into()));
        } else {
            let answer = self.run_query(query);
            self.collect();
            self.outgoing.push(Delivery::Answer(reply, Box::new(answer)));
        }
    }

    fn run_query(&mut self, query: Query) -> Answer {
        let engine = &mut self.engine;
        Ok(match query {
            Query::Status => Reply::Status(Status {
                is_read_only: engine.is_read_only(),
                needs_invitation: engine.registration() != Registration::Open,
            }),
            Query::Keys { name } => Reply::Keys(engine.account(&name).map(|account| Keys {
                user: account.user.clone(),
                password_hash: account.password_hash.clone(),
                ssh_keys: account.ssh_keys.clone(),
            })),
            Query::CheckSignUp { name, invitation } => {
                Reply::SignUp { user: engine.check_new_name(&name)?, invited: engine.check_invitation(&invitation) }
            }
            Query::Who => Reply::Table(engine.who_is_playing()),
            Query::Users => Reply::Table(engine.users()),
            Query::Observe { player, text } => Reply::Observation(Observation::of(engine, player, text)),
            Query::Register { name, hash, invitation } => Reply::User(engine.register(&name, hash, &invitation)?),
            Query::AddUser { name, hash, manager } => Reply::User(engine.add_user(&name, hash, manager)?),
            Query::SetPassword { name, hash, asker } => {
                let user = engine.set_password_hash(&name, hash)?;
                self.password_changed(&user, asker);
                Reply::User(user)
            }
            Query::NewClaimCode => Reply::ClaimCode(engine.new_claim_code()),
            Query::PushArea { user, bundle, terms } => Reply::Pushed(engine.push_area(&user, &bundle, &terms)?),
            Query::Errand(caller, errand) => self.run_errand(&caller, errand)?,
            Query::Flush => {
                self.journal.hurry();
                Reply::Done
            }
        })
    }

    /// Sends on the engine's output, but for this player's text, which is given instead.
    fn collect_unseen_by(&mut self, player: PersonId) -> Vec<text::Block> {
        let mut unseen = Vec::new();
        for (listener, output) in self.engine.take_output() {
            match output {
                engine::Output::Text(block) if listener == player => unseen.push((*block).clone()),
                output => self.route(listener, output),
            }
        }
        self.players.get(&player).and_then(|state| state.connection()).into_iter().for_each(|id| self.touch(id));
        unseen
    }

    pub(super) fn run_player_query(&mut self, player: PersonId, query: PlayerQuery) -> Result<Value, String> {
        fn json(value: impl serde::Serialize) -> Result<Value, String> {
            serde_json::to_value(value).map_err(|error| error.to_string())
        }
        let engine = &mut self.engine;
        match query {
            PlayerQuery::Nothing => json(()),
            PlayerQuery::Completions(_) if self.players.get(&player).is_some_and(|state| state.door.is_some()) => {
                Ok(Value::Array(Vec::new()))
            }
            PlayerQuery::Completions(line) => json(engine.completions(player, text::cut(&line, 200))),
            PlayerQuery::Command(line) => {
                let outcome = engine.try_command(player, &line);
                json(outcome?)
            }
            PlayerQuery::FormTargets => json(engine.form_targets(player)),
            PlayerQuery::Form(target) => json(engine.form_of(player, &target)?),
            PlayerQuery::Sound(wanted) => json(self.switch_sound(player, wanted)?),
            PlayerQuery::History => json(engine.history_of(player)),
            // "room" and "exit north" mean wherever the player is now.
            PlayerQuery::SetField { room: Some(room), .. } | PlayerQuery::SaveForm { room: Some(room), .. }
                if room != engine.facts(player).room.id =>
            {
                Err("You have left that room. Go back to it, and what you wrote will be waiting.".into())
            }
            PlayerQuery::SetField { target, field, value, .. } => {
                json(engine.set_field(player, &target, &field, value)?)
            }
            PlayerQuery::SaveForm { target, fields, .. } => {
                let unsaved = engine.save_form(player, &target, fields).err();
                self.collect_unseen_by(player);
                unsaved.map_or(Ok(serde_json::json!({})), json)
            }
            PlayerQuery::Commands(lines) => {
                let outcome = engine.try_commands(player, &lines);
                self.collect_unseen_by(player);
                json(outcome?)
            }
            PlayerQuery::Delete(target) => {
                let outcome = engine.delete_target(player, &target);
                self.collect_unseen_by(player);
                json(outcome?)
            }
            PlayerQuery::HandOut { area, to } => json(engine.hand_out_area(player, &area, &to)?),
            PlayerQuery::KeepWalk { area, walk } => json(engine.keep_walk(player, &area, walk)?),
            PlayerQuery::ForgetWalk { area, id } => json(engine.forget_walk(player, &area, &id)?),
            PlayerQuery::Plan => json(engine.plan_around(player)),
            PlayerQuery::SearchHistory { words, before, of: None } => {
                json(engine.search_history(player, &words, before))
            }
            PlayerQuery::SearchHistory { words, before, of: Some(name) } => {
                json(engine.search_history_of(player, &name, &words, before)?)
            }
            PlayerQuery::Converse { command, answers } => {
                let outcome = engine.converse(player, &command, &answers);
                let printed = self.collect_unseen_by(player);
                json(outcome.map(|()| printed)?)
            }
            PlayerQuery::Wait(_) if self.clock.is_some() => Err("This world's clock is the real one.".into()),
            PlayerQuery::Wait(time) => {
                engine.advance(time.map_or(engine.ready_at(player), |time| engine.now() + time));
                json(())
            }
        }
    }
}
