//! Logging in and signing up by questions and answers, for clients that only have lines.

use std::sync::Arc;

use engine::{Engine, Prompt, PromptKind, bare_password};
use text::{Block, Line, Style};
use world::{Preferences, Registration};

use super::state::Connections;
use crate::session::client::ConnectionId;
use crate::session::request::Credentials;
use crate::session::update::Update;
use crate::upgrade::saved::LoginStep;

impl LoginStep {
    pub(super) fn prompt(&self) -> Prompt {
        let (text, kind) = match self {
            LoginStep::Name => ("Name: ".into(), PromptKind::Question),
            LoginStep::Password(_) => ("Password: ".into(), PromptKind::Secret),
            LoginStep::NewName => ("Choose a name: ".into(), PromptKind::Question),
            LoginStep::WhetherNew(name) => {
                let name = text::capitalised(name);
                (
                    format!("Nobody here is called {name}. Make that character? (yes or no) ").into(),
                    PromptKind::Question,
                )
            }
            LoginStep::WhetherMeant(Credentials { name, password, .. }) => {
                let (name, words) = (text::capitalised(name), password.split_whitespace().count());
                let text = format!("Make {name}, with the other {words} words as the password? (yes or no) ");
                (text.into(), PromptKind::Question)
            }
            LoginStep::Invitation(_) => ("Invitation code: ".into(), PromptKind::Question),
            LoginStep::NewPassword(_) => ("Choose a password: ".into(), PromptKind::Secret),
            LoginStep::Again(_) => ("The same password again: ".into(), PromptKind::Secret),
        };
        Prompt { text, kind, prefill: None }
    }
}

fn first_word(text: &str) -> (&str, &str) {
    text.split_once(char::is_whitespace).map_or((text, ""), |(word, rest)| (word, rest.trim_start()))
}

/// Invitations and the claim code look like `k7mq-x2fd-9hrt`.
fn is_code(word: &str) -> bool {
    word.split('-').map(str::len).eq([4, 4, 4])
}

/// The conversation with one guest. It reads the world and writes to one connection.
pub(super) struct Greeting<'a> {
    engine: &'a Engine,
    connections: &'a mut Connections,
    id: ConnectionId,
    outcome: Outcome,
}

/// What the loop is to do after a guest's line.
pub(super) enum Outcome {
    KeepAsking,
    LogIn(Credentials),
    Quit,
}

impl<'a> Greeting<'a> {
    pub fn new(engine: &'a Engine, connections: &'a mut Connections, id: ConnectionId) -> Greeting<'a> {
        Greeting { engine, connections, id, outcome: Outcome::KeepAsking }
    }

    /// Explains the ways in, and asks for a name.
    pub fn begin(mut self) {
        self.explain_login();
        self.connections.prompt_afresh(self.id);
        if self.connections.get(self.id).is_some_and(|connection| !connection.client.is_encrypted) {
            self.say(Style::Hint, "This connection is not encrypted, so use a password that you use nowhere else.");
        }
        self.ask(LoginStep::Name);
    }

    pub fn answer(mut self, line: &str) -> Outcome {
        if let Some(question) = self.connections.guest(self.id).and_then(|guest| guest.question.clone()) {
            // A password typed here must equal the same one typed in the game, which sees only printable text.
            match self.next_question(question, &text::printable(line)) {
                Ok(next) => self.ask(next),
                Err(reason) => self.say(Style::Error, &reason),
            }
        }
        self.outcome
    }

    fn say(&mut self, style: Style, message: &str) {
        self.connections.say(self.id, style, message);
    }

    fn log_in(&mut self, credentials: Credentials) {
        self.outcome = Outcome::LogIn(credentials);
    }

    fn explain_login(&mut self) {
        let create = match self.engine.registration() {
            Registration::Open => "create NAME PASSWORD",
            Registration::Invitation | Registration::Closed => "create NAME PASSWORD INVITATION",
        };
        let typed = |line: Line, words| line.with(Style::Strong, words);
        let lines = [
            typed("Type your name to log in, or ".into(), "new").plain(" to make a character."),
            typed(typed("In one line: ".into(), "connect NAME PASSWORD").plain(", or "), create).plain("."),
            typed("If you use a screen reader, type ".into(), "screenreader").plain(" first."),
        ];
        lines.into_iter().for_each(|line| self.connections.send(self.id, Update::Text(Arc::new(Block::Line(line)))));
    }

    fn ask(&mut self, question: LoginStep) {
        if let Some(guest) = self.connections.guest(self.id) {
            guest.question = Some(question);
        }
    }

    /// After an error, the same question is asked again.
    fn next_question(&mut self, question: LoginStep, line: &str) -> Result<LoginStep, String> {
        let word = line.trim();
        Ok(match question {
            _ if word.is_empty() => LoginStep::Name,
            LoginStep::Name => return self.login_command(word),
            LoginStep::Password(name) => {
                self.log_in(Credentials { name: name.clone(), password: line.into(), ..Credentials::default() });
                LoginStep::Password(name)
            }
            LoginStep::NewName => self.begin_sign_up(self.free_name(word)?),
            LoginStep::WhetherNew(name) if "yes".starts_with(&word.to_lowercase()) => self.begin_sign_up(name),
            LoginStep::WhetherMeant(credentials) if "yes".starts_with(&word.to_lowercase()) => {
                self.log_in(credentials);
                LoginStep::Name
            }
            LoginStep::WhetherNew(_) | LoginStep::WhetherMeant(_) => LoginStep::Name,
            LoginStep::Invitation(name) => {
                LoginStep::NewPassword(Credentials { name, invitation: word.into(), ..Credentials::default() })
            }
            LoginStep::NewPassword(credentials) => {
                engine::check_password(line)?;
                LoginStep::Again(Credentials { password: line.into(), ..credentials })
            }
            LoginStep::Again(credentials) if bare_password(&credentials.password) != bare_password(line) => {
                self.say(Style::Error, "The two differ. Please try again.");
                LoginStep::NewPassword(credentials)
            }
            LoginStep::Again(credentials) => {
                self.log_in(Credentials { create: true, ..credentials });
                LoginStep::Name
            }
        })
    }

    /// Returns the name as it was typed, with its capitals.
    fn free_name(&self, typed: &str) -> Result<String, String> {
        self.engine.check_new_name(typed).map(|_| typed.into())
    }

    fn begin_sign_up(&self, name: String) -> LoginStep {
        match self.engine.registration() {
            Registration::Open => LoginStep::NewPassword(Credentials { name, ..Credentials::default() }),
            Registration::Invitation | Registration::Closed => LoginStep::Invitation(name),
        }
    }

    fn login_command(&mut self, line: &str) -> Result<LoginStep, String> {
        let (word, rest) = first_word(line);
        let (name, password) = first_word(rest);
        match (word.to_lowercase().as_str(), name, password) {
            ("connect", "", _) => {}
            ("create" | "new", "", _) => {
                if self.engine.registration() == Registration::Closed {
                    self.say(Style::Notice, "This world is not taking new players. An empty line goes back.");
                }
                return Ok(LoginStep::NewName);
            }
            ("create" | "new", _, "") => return Ok(self.begin_sign_up(self.free_name(name)?)),
            ("connect", _, "") => return Ok(LoginStep::Password(name.into())),
            ("connect", ..) => {
                self.log_in(Credentials { name: name.into(), password: password.into(), ..Credentials::default() });
            }
            ("create" | "new", ..) => {
                let is_open = self.engine.registration() == Registration::Open;
                let parts =
                    password.rsplit_once(' ').filter(|(_, last)| !is_open && !last.ends_with('"') || is_code(last));
                let (password, invitation) = parts.unwrap_or((password, ""));
                let password = password.trim_end();
                let is_ambiguous = password.contains(' ') && bare_password(password) == password;
                let credentials = Credentials {
                    name: name.into(),
                    password: password.into(),
                    invitation: invitation.into(),
                    create: true,
                };
                if is_ambiguous {
                    self.engine.check_new_name(name)?;
                    self.say(Style::Notice, "A name is one word. Quotes around a password show where it starts.");
                    return Ok(LoginStep::WhetherMeant(credentials));
                }
                self.log_in(credentials);
            }
            ("screenreader", ..) | ("screen", "reader", _) => self.switch_screen_reader(!line.ends_with("off")),
            ("help" | "?", ..) => self.explain_login(),
            ("quit", "", _) => self.outcome = Outcome::Quit,
            (_, "", _) if self.engine.account(word).is_some() => return Ok(LoginStep::Password(word.into())),
            (_, "", _) => return Ok(LoginStep::WhetherNew(self.free_name(word)?)),
            _ => return Err("A name is one word. Type help to see the ways in.".into()),
        }
        Ok(LoginStep::Name)
    }

    fn switch_screen_reader(&mut self, on: bool) {
        if let Some(guest) = self.connections.guest(self.id) {
            guest.screen_reader = Some(on);
        }
        self.connections
            .send(self.id, Update::Preferences(Preferences { screen_reader: Some(on), ..Preferences::default() }));
        self.say(Style::Plain, if on { "Screen reader mode is on." } else { "Screen reader mode is off." });
    }
}
