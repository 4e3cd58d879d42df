//! [`Engine`]: the few calls through which a host drives the rules.

mod accounts;
pub mod asks;
mod doors;
mod performing;
pub mod plays;
pub mod rehearsal;
pub mod reopening;
pub mod staging;
mod timers;
pub mod typing;

use language::Language;
use text::markup::{as_link_command, words_of_line};
use world::{Change, Millis, PersonId, Program, RecordReader, Registration, Rules, World};

use crate::actions::presence::{Arrival, after_input, enter, quit};
use crate::actions::versions::publish_waiting_games;
use crate::commands::answers::{is_new_command, passes_script_by};
use crate::commands::resolve::command_line;
use crate::outcome::{Outcome, Stop};
use crate::output::{Output, Prompt, PromptKind};
use crate::runtime::budget::Payer;
use crate::runtime::interpreter::SharedCaches;
use crate::runtime::long_work::{Computation, Computed, LONG_TEXT};
use crate::runtime::play::PlayContext;
use crate::runtime::session::SessionSettings;
use crate::runtime::{Hooks, Nobody, PANICKED, READ_ONLY, Runtime, Turn};
use crate::scripts;
use crate::scripts::lua::repeating::{follow_changes, start_all_repeats};
use crate::scripts::lua::reporting::log_unlogged;
use crate::scripts::mdl::running::run_unstored;
use crate::view::facts::{Facts, facts_of};
use crate::view::nearby::{MapRoom, map_around};

const HOOKS: Hooks = Hooks {
    run_label: scripts::mdl::running::run_program,
    veto: scripts::lua::running::veto,
    react: scripts::lua::running::react,
    perform: crate::commands::resolve::perform,
    description: scripts::lua::views::description,
    status: scripts::lua::views::status,
    is_dark: scripts::lua::views::is_dark,
    play_walks: staging::play_walks,
};

/// A world in play.
///
/// The host calls [`advance`](Engine::advance) with the time, then feeds in [`enter`](Engine::enter),
/// [`line`](Engine::line), [`end_of_input`](Engine::end_of_input) or [`disconnect`](Engine::disconnect). After that it
/// takes the [changes](Engine::take_changes) and the [output](Engine::take_output), and holds the output back until
/// the changes are on disk. Each of those calls is one transaction.
pub struct Engine {
    runtime: Runtime,
    plays: plays::Plays,
}

/// Questions that the runtime answers as they stand.
macro_rules! asking_the_runtime {
    ($($(#[$meta:meta])* fn $name:ident($($argument:ident: $type:ty),*) -> $answer:ty;)*) => {$(
        $(#[$meta])*
        pub fn $name(&self, $($argument: $type),*) -> $answer {
            self.runtime.$name($($argument),*)
        }
    )*};
}

impl Engine {
    /// Players who were in the world when it was last stored are there still, as after a lost connection.
    pub fn new(world: World, rules: Rules, seed: u64, now: Millis) -> Engine {
        // The others are compiled when they are first needed, which holds nobody up.
        let programs = world.all::<Program>().map(|(_, program)| &program.code);
        programs.filter(|code| code.size() > LONG_TEXT).for_each(mdl::Code::make_ready);
        let mut runtime = Runtime::new(world, rules, HOOKS, seed, now);
        start_all_repeats(&mut runtime);
        let mut engine = Engine { runtime, plays: Default::default() };
        engine.step_unasked(publish_waiting_games);
        engine
    }

    fn of_play(
        world: World,
        rules: Rules,
        seed: u64,
        now: Millis,
        caches: SharedCaches,
        context: PlayContext,
    ) -> Engine {
        let mut runtime = Runtime::new(world, rules, HOOKS, seed, now);
        runtime.become_play(context, caches);
        start_all_repeats(&mut runtime);
        Engine { runtime, plays: Default::default() }
    }

    asking_the_runtime! {
            fn world() -> &World;
            fn rules() -> &Rules;
            fn now() -> Millis;
            /// When [`Engine::advance`] next has something to do.
            fn next_deadline() -> Option<Millis>;
            fn connected_players() -> Vec<PersonId>;
            fn registration() -> Registration;
            fn is_read_only() -> bool;
    /// This rises with each step that changes more than bookkeeping.
    fn revision() -> u64;
            /// Whether the last step did nothing, because it [put off work](Engine::take_long_work).
            fn has_put_off_work() -> bool;
        }

    pub fn set_rules(&mut self, rules: Rules) {
        self.runtime.set_rules(rules);
        self.end_unplayable_plays();
    }

    /// Says where the server's page is, such as `https://hall.example.org`, so that links to games can be given whole.
    pub fn set_web_address(&mut self, address: String) {
        self.runtime.set_web_address(address);
    }

    /// Gives when the player may next act. Hold their lines back until then.
    pub fn ready_at(&self, player: PersonId) -> Millis {
        self.runtime.ready_at(player).max(self.ready_in_play_at(player).unwrap_or(Millis::MIN))
    }

    /// Gives what to show while waiting for the player's next line.
    pub fn prompt(&self, player: PersonId) -> Prompt {
        let (engine, player) = if self.is_typing_in_play(player) { self.scene_of(player) } else { (self, player) };
        engine.runtime.prompt(player)
    }

    /// This is true from entry to quitting, through a lost connection too.
    pub fn is_playing(&self, player: PersonId) -> bool {
        self.runtime.is_playing(player) || self.is_seated(player)
    }

    /// Gives how many steps have panicked and been rolled back.
    pub fn panics(&self) -> u64 {
        self.runtime.panics() + self.plays.panics
    }

    /// One transaction on a player's behalf.
    fn step<T>(&mut self, player: PersonId, action: impl FnOnce(&mut Turn) -> Outcome<T>) -> Result<T, String> {
        self.step_for(Some(player), |turn| turn.acting_as(player, action))
    }

    fn step_for<T>(
        &mut self,
        player: Option<PersonId>,
        action: impl FnOnce(&mut Turn<Nobody>) -> Outcome<T>,
    ) -> Result<T, String> {
        self.step_paid_by(player.map_or(Payer::Host, Payer::Player), action)
    }

    fn step_paid_by<T>(
        &mut self,
        payer: Payer,
        action: impl FnOnce(&mut Turn<Nobody>) -> Outcome<T>,
    ) -> Result<T, String> {
        let first_change = self.world().changes().len();
        let result = self.runtime.step(payer, action);
        follow_changes(&mut self.runtime, first_change);
        self.follow_plays(first_change);
        result
    }

    /// As [`Engine::step`], and the player is told what went wrong.
    fn input(&mut self, player: PersonId, action: impl FnOnce(&mut Turn) -> Outcome) {
        if !self.runtime.is_playing(player) {
            return;
        }
        let panics = self.runtime.panics();
        let failure = self.step(player, |turn| {
            let outcome = turn.all_or_nothing(action);
            turn.report(outcome);
            turn.show_script_question();
            after_input(turn);
            log_unlogged(&mut turn.without_actor());
            Ok(())
        });
        if failure.is_err() && !self.runtime.has_put_off_work() {
            let reason = if self.runtime.panics() > panics { PANICKED } else { READ_ONLY };
            self.step_unasked(|turn| {
                turn.acting_as(player, |turn| {
                    turn.close_all_questions();
                    turn.warn(reason);
                })
            });
        }
    }

    /// For what nobody has asked for, so that there is nobody to tell if it fails.
    fn step_unasked(&mut self, action: impl FnOnce(&mut Turn<Nobody>)) {
        let _ = self.step_for(None, |turn| {
            action(turn);
            Ok(())
        });
    }

    /// Brings a player in, or says why not. A character that is in the world already is taken over, and the host
    /// closes its other connection.
    pub fn enter(&mut self, arrival: &Arrival) -> Result<PersonId, String> {
        if let Some(pass) = &arrival.guest {
            return self.enter_as_guest(pass, arrival.address);
        }
        let player = self.step_for(self.world().character(&arrival.user), |turn| enter(turn, arrival))?;
        self.enter_play(player);
        Ok(player)
    }

    /// A typed line: a command, or the answer to the open prompt.
    pub fn line(&mut self, player: PersonId, line: &str) {
        if self.is_typing_in_play(player) {
            return self.line_in_play(player, line);
        }
        let typed = text::printable(line);
        let line = match self.prompt(player).kind {
            PromptKind::Secret => typed,
            PromptKind::Text => text::names::composed(&typed).into_owned().into(),
            _ if typed.is_ascii() => typed,
            _ => text::names::as_command(&typed).into_owned().into(),
        };
        self.input(player, |turn| {
            let link = as_link_command(&line);
            // A link may answer a script's question, as a line of play does. It never answers a menu or an editor.
            require!(link.is_none() || !turn.is_asked_by_the_game(player), message!("answer-first"));
            let answer = words_of_line(&line);
            if is_new_command(turn, answer) {
                turn.close_question()?;
            }
            match (!passes_script_by(turn, answer)).then(|| turn.answer(Some(answer))).flatten() {
                Some(Err(Stop::NotAnAnswer)) if turn.is_being_asked(player) => turn.never_mind(),
                None | Some(Err(Stop::NotAnAnswer)) => command_line(turn, &line),
                Some(outcome) => outcome,
            }
        });
    }

    /// Whether a line that is typed at the open question would be a command instead of its answer.
    fn passes_script_by(&mut self, player: PersonId, line: &str) -> bool {
        self.runtime.ask_as(player, |turn| passes_script_by(turn, words_of_line(line)))
    }

    /// Cancels the open prompt, or quits at the main one.
    pub fn end_of_input(&mut self, player: PersonId) {
        let (scene, character) = self.scene_of(player);
        if self.is_typing_in_play(player) && scene.runtime.is_being_asked(character) {
            return self.act_in_play(player, Engine::end_of_input);
        } else if self.is_guest(player) {
            return self.log_guest_out(player);
        }
        self.input(player, |turn| {
            turn.answer(None).unwrap_or_else(|| {
                quit(turn);
                Ok(())
            })
        });
    }

    /// Quits, whatever is open.
    pub fn log_out(&mut self, player: PersonId) {
        if self.is_guest(player) {
            return self.log_guest_out(player);
        }
        self.input(player, |turn| {
            turn.close_all_questions();
            quit(turn);
            Ok(())
        });
    }

    /// A lost connection is not a quit: the character stays for a while, with all that it carries.
    pub fn disconnect(&mut self, player: PersonId) {
        self.disconnect_from_play(player);
        if self.runtime.is_connected(player) {
            self.step_unasked(|turn| {
                turn.acting_as(player, |turn| {
                    turn.linger();
                    turn.show_deed(message!("connection-lost"));
                })
            });
        }
    }

    pub fn session_settings(&self, player: PersonId) -> SessionSettings {
        self.runtime.session_of(player).settings.clone()
    }

    pub fn restore_session_settings(&mut self, player: PersonId, settings: SessionSettings) {
        self.step_unasked(|turn| {
            turn.session_mut_of(player).into_iter().for_each(|session| session.settings = settings.clone())
        });
    }

    /// A message from the host to one player.
    pub fn notify(&mut self, player: PersonId, message: &str) {
        if self.is_playing(player) {
            self.step_unasked(|turn| turn.send_notice(player, message));
        }
    }

    /// A message to everyone who is playing.
    pub fn announce(&mut self, message: impl Into<language::Value>) {
        self.step_unasked(|turn| turn.announce(message));
    }

    pub fn take_changes(&mut self) -> Vec<Change> {
        self.runtime.take_changes()
    }

    /// Offers to do long work for the next input on another thread. `results` are of the work that it has put off already.
    pub fn offer_long_work(&mut self, results: Vec<Computed>) {
        self.runtime.offer_long_work(LONG_TEXT, results);
    }

    /// As [`Engine::offer_long_work`], for work of any length. Tests use it to take that path with small inputs.
    pub fn offer_all_work(&mut self, results: Vec<Computed>) {
        self.runtime.offer_long_work(0, results);
    }

    /// Gives the work that the last input put off. If there is any, the input has done nothing and is to be given again.
    pub fn take_long_work(&mut self) -> Vec<Computation> {
        self.runtime.take_long_work()
    }

    /// A world that was loaded without the records that stay on the disk needs this.
    pub fn set_reader(&mut self, reader: impl RecordReader + 'static) {
        self.runtime.set_reader(Box::new(reader));
    }

    /// Lets go of the records that the reader can read again, but for those in changes that the host still holds.
    pub fn unload_stored(&mut self) {
        self.runtime.unload_stored();
    }

    pub fn take_output(&mut self) -> Vec<(PersonId, Output)> {
        self.runtime.take_output()
    }

    /// Takes back changes that could not be stored, given oldest first, with any not yet taken. The host must drop
    /// the output that waited for them. Until [`Engine::storage_works`], whatever would change the world is refused.
    pub fn storage_failed(&mut self, unstored: Vec<Change>) {
        self.runtime.storage_failed(unstored);
        start_all_repeats(&mut self.runtime);
        self.reload_plays();
        self.announce(message!("server-storage-failed"));
    }

    pub fn storage_works(&mut self) {
        if self.runtime.storage_works() {
            self.announce(message!("server-storage-works"));
        }
    }

    pub fn facts(&self, player: PersonId) -> Facts {
        let (engine, player) = self.scene_of(player);
        let mut facts = facts_of(&engine.runtime, player);
        facts.room.sound.take_if(|hash| self.world().is_media_removed(hash));
        facts
    }

    pub fn language_of(&self, player: PersonId) -> Language {
        let (engine, player) = self.scene_of(player);
        engine.runtime.language_of(player)
    }

    pub fn map_around(&self, player: PersonId, reach: i32) -> Vec<MapRoom> {
        let (engine, player) = self.scene_of(player);
        map_around(&engine.runtime, player, reach)
    }

    /// Runs MDL that is stored nowhere, as the player's own unprivileged hook, and gives its value.
    pub fn run_code(&mut self, player: PersonId, code: &mdl::Code, label: &str) -> Result<mdl::Outcome, String> {
        self.step(player, |turn| Ok(run_unstored(turn, code, label)?.0))
    }
}
