//! One telnet connection as a state machine: bytes and updates in, bytes and requests out.

use std::io::Write;
use std::time::{Duration, Instant};

use door::{Key, Mode};
use engine::{Prompt, PromptKind};
use flate2::Compression;
use flate2::write::ZlibEncoder;
use serde::{Deserialize, Serialize};
use text::Style;

use super::codec::*;
use super::foreign::FirstLine;
use super::options::*;
use super::reports::{self, Gmcp, Ports};
use super::terminal_type::TerminalReports;
use crate::console::{Display, Keyboard, LineReader, Terminal, encoding};
use crate::session::client::{Client, Screens};
use crate::session::loop_connection::LoopConnection;
use crate::session::request::{Control, Request};
use crate::session::update::Update;

/// How long the greeting waits for a client to say anything.
const GREETING_DELAY: Duration = Duration::from_millis(280);
/// How long it waits for each further answer about the terminal, once it is known that one will come.
const ANSWER_DELAY: Duration = Duration::from_secs(1);
/// How long a door waits for the client to agree to character mode.
const SCREEN_DELAY: Duration = Duration::from_millis(1500);
/// Some telnet commands cost far more to obey than to send, and no real client sends this many in a second.
const MOST_COMMANDS: u32 = 400;
/// The usual size of a write, in bytes. The buffer goes with each write, so that an idle player has none.
const USUAL_WRITE: usize = 1024;

pub(crate) struct Session {
    pub connection: LoopConnection,
    pub is_closed: bool,
    /// Whether the session is about to be handed over.
    pub is_leaving: bool,
    ports: Ports,
    state: State,
    compressor: Option<Box<ZlibEncoder<Vec<u8>>>>,
    /// Text not yet encoded, which comes after the bytes not yet compressed, which come after those for the wire.
    text: String,
    plain: Vec<u8>,
    wire: Vec<u8>,
    greeting_due: Option<Instant>,
    screen_due: Option<Instant>,
    /// When this second began, and the telnet commands in it.
    commands_since: (Instant, u32),
}

/// The part of a session that is passed on in an upgrade.
#[derive(Serialize, Deserialize)]
struct State {
    display: Display,
    decoder: Decoder,
    options: Options,
    reports: TerminalReports,
    #[serde(default)]
    first_line: FirstLine,
    lines: LineReader,
    keyboard: Keyboard,
    gmcp: Option<Box<Gmcp>>,
    speaks_telnet: bool,
    is_at_prompt: bool,
    hides_input: bool,
    is_greeted: bool,
    has_hung_up: bool,
}

impl Session {
    pub fn new(connection: LoopConnection, ports: Ports) -> Box<Session> {
        let mut opening = Vec::new();
        let state = State {
            display: Display::new(Terminal::PLAIN),
            decoder: Decoder::default(),
            options: Options::open(&mut opening),
            reports: TerminalReports::default(),
            first_line: FirstLine::watch(),
            lines: LineReader::default(),
            keyboard: Keyboard::default(),
            gmcp: None,
            speaks_telnet: false,
            is_at_prompt: false,
            hides_input: false,
            is_greeted: false,
            has_hung_up: false,
        };
        Box::new(Session { plain: opening, ..Session::with(connection, state, ports) })
    }

    fn with(connection: LoopConnection, state: State, ports: Ports) -> Session {
        Session {
            connection,
            is_closed: false,
            is_leaving: false,
            ports,
            compressor: None,
            text: String::new(),
            plain: Vec::new(),
            wire: Vec::new(),
            greeting_due: (!state.is_greeted).then(|| Instant::now() + GREETING_DELAY),
            screen_due: None,
            commands_since: (Instant::now(), 0),
            state,
        }
    }

    /// Resumes a session that an earlier program had.
    #[cfg(unix)]
    pub fn resume(connection: LoopConnection, saved: serde_json::Value, ports: Ports) -> std::io::Result<Box<Session>> {
        let mut session = Box::new(Session::with(connection, serde_json::from_value(saved)?, ports));
        session.compress(session.state.options.is_on(MCCP2));
        Ok(session)
    }

    pub async fn hand_over(self, socket: socket2::Socket) -> std::io::Result<()> {
        self.connection.hand_over(serde_json::to_value(self.state)?, Some(socket)).await;
        Ok(())
    }

    pub fn wants_input(&self) -> bool {
        !(self.state.has_hung_up || self.is_closed || self.is_leaving) && self.connection.has_room()
    }

    pub fn wake_at(&self) -> Option<Instant> {
        self.greeting_due.or(self.screen_due).or(self.state.keyboard.wake_at())
    }

    pub fn wake(&mut self) {
        self.greet();
        if self.screen_due.is_some() {
            self.answer_screen(false);
        }
        self.press(&[]);
    }

    pub fn hang_up(&mut self) {
        self.greet();
        if !self.state.lines.is_empty() {
            self.receive(b"\n");
        }
        self.state.has_hung_up = true;
        self.connection.send(Request::HangUp);
    }

    /// Returns what is ready to be sent.
    pub fn take_bytes(&mut self) -> Vec<u8> {
        self.move_to_wire();
        std::mem::take(&mut self.wire)
    }

    /// Returns where to write a telnet command so that it follows the text so far.
    fn commands(&mut self) -> &mut Vec<u8> {
        let bytes = encoding::encode(std::mem::take(&mut self.text), self.state.display.encoding());
        if self.plain.is_empty() && !bytes.contains(&IAC) {
            self.plain = bytes;
        } else {
            write_data(&bytes, &mut self.plain);
        }
        &mut self.plain
    }

    fn move_to_wire(&mut self) {
        let plain = std::mem::take(self.commands());
        match &mut self.compressor {
            _ if plain.is_empty() => {}
            Some(compressor) => {
                // Writing to memory cannot fail.
                _ = compressor.write_all(&plain).and_then(|()| compressor.flush());
                self.wire.append(compressor.get_mut());
            }
            None if self.wire.is_empty() => self.wire = plain,
            None => self.wire.extend(plain),
        }
    }

    fn compress(&mut self, on: bool) {
        if on {
            write_subnegotiation(MCCP2, &[], self.commands());
        }
        self.move_to_wire();
        let next = on.then(|| Box::new(ZlibEncoder::new(Vec::new(), Compression::fast())));
        if let Some(ended) = std::mem::replace(&mut self.compressor, next) {
            self.wire.extend(ended.finish().unwrap_or_default());
        }
    }

    fn ask(&mut self, option: u8, on: bool) {
        self.commands();
        self.state.options.ask(option, on, &mut self.plain);
        if !self.state.speaks_telnet {
            self.state.options.assume_agreement(option);
        }
    }

    fn greet(&mut self) {
        if self.greeting_due.take().is_some() {
            self.state.is_greeted = true;
            self.connection.send(Request::Greet);
        }
    }

    pub fn receive(&mut self, bytes: &[u8]) {
        for byte in bytes {
            match self.state.decoder.push(*byte) {
                None => {}
                Some(Event::Data(byte)) if self.state.first_line.is_foreign_with(byte) => {
                    self.show(Update::text(Style::Error, "This port is for telnet and MUD clients only."));
                    return self.show(Update::Closed);
                }
                Some(Event::Data(byte)) if self.state.display.is_full_screen() => self.press(&[byte]),
                Some(Event::Data(byte)) => self.type_byte(byte),
                Some(_) if self.is_flooding() => {
                    self.show(Update::text(Style::Error, "Your client sent too many telnet commands."));
                    return self.show(Update::Closed);
                }
                Some(command) => {
                    self.state.speaks_telnet = true;
                    self.commands();
                    self.handle_command(command);
                    self.describe();
                }
            }
        }
    }

    fn is_flooding(&mut self) -> bool {
        if self.commands_since.0.elapsed() > Duration::from_secs(1) {
            self.commands_since = (Instant::now(), 0);
        }
        self.commands_since.1 += 1;
        self.commands_since.1 > MOST_COMMANDS
    }

    fn press(&mut self, bytes: &[u8]) {
        for key in self.state.keyboard.feed(bytes) {
            if key == Key::Ctrl('l') {
                self.state.display.forget_screen();
                self.connection.control(Control::Refresh);
            }
            self.connection.send(Request::Key(key));
        }
    }

    fn type_byte(&mut self, byte: u8) {
        let encoding = self.state.display.encoding();
        let Some(request) = self.state.lines.push(byte, |line| encoding::decode(line, encoding)) else { return };
        self.greet();
        // The client has moved to a new line itself, unless it was told not to echo.
        self.state.is_at_prompt &= self.state.hides_input;
        self.leave_prompt();
        self.connection.send(request);
    }

    fn handle_command(&mut self, command: Event) {
        match command {
            Event::Negotiation(verb, option) => {
                if let Some(on) = self.state.options.receive(verb, option, &mut self.plain) {
                    self.switch(option, on);
                }
                if option == TTYPE && verb == WONT {
                    self.greet();
                }
                self.negotiate_screen();
            }
            Event::Subnegotiation(option, data) if self.state.options.is_on(option) => self.subnegotiate(option, &data),
            Event::Command(AYT) => self.show(Update::text(Style::Plain, "Yes, the world is still here.")),
            Event::Command(INTERRUPT) if self.state.display.is_full_screen() => {
                self.connection.send(Request::Key(Key::Ctrl('c')))
            }
            Event::Command(END_OF_FILE) => self.connection.send(Request::EndOfInput),
            _ => {}
        }
    }

    fn switch(&mut self, option: u8, on: bool) {
        tracing::debug!(option, on, "telnet option");
        match (option, on) {
            (TTYPE, true) => self.ask_terminal_name(),
            (CHARSET, true) => write_subnegotiation(CHARSET, b"\x01;UTF-8;ISO-8859-1;US-ASCII", &mut self.plain),
            (MSSP, true) => reports::write_mssp(&self.connection.handle, self.ports, &mut self.plain),
            (MCCP2, _) => self.compress(on),
            (GMCP, _) => self.state.gmcp = on.then(Box::default),
            _ => {}
        }
    }

    fn subnegotiate(&mut self, option: u8, data: &[u8]) {
        match (option, data) {
            (NAWS, &[a, b, c, d]) => {
                self.state.display.terminal.resize(u16::from_be_bytes([a, b]), u16::from_be_bytes([c, d]));
            }
            (TTYPE, [0, name @ ..]) if self.state.reports.wants_names() => self.learn_terminal(name),
            // The client makes a request of its own, which ours overrules.
            (CHARSET, [1, ..]) => write_subnegotiation(CHARSET, &[3], &mut self.plain),
            (CHARSET, [2, name @ ..]) => self.state.reports.learn_charset(Some(name), &mut self.state.display.terminal),
            (CHARSET, [3, ..]) => self.state.reports.learn_charset(None, &mut self.state.display.terminal),
            (GMCP, _) if self.state.gmcp.as_mut().is_some_and(|gmcp| gmcp.receive(data, &mut self.plain)) => {
                self.connection.control(Control::Refresh);
            }
            _ => {}
        }
    }

    fn ask_terminal_name(&mut self) {
        write_subnegotiation(TTYPE, &[1], &mut self.plain);
        // Each answer takes a round trip, and the last may ask for a screen reader's greeting.
        self.greeting_due = self.greeting_due.map(|_| Instant::now() + ANSWER_DELAY);
    }

    fn learn_terminal(&mut self, name: &[u8]) {
        self.state.reports.learn_name(name, &mut self.state.display.terminal);
        if self.state.reports.wants_names() {
            return self.ask_terminal_name();
        }
        self.describe();
        self.greet();
    }

    /// Tells the loop what has been learnt about the client.
    fn describe(&mut self) {
        let mut client = Client { wants_facts: self.state.gmcp.is_some(), ..self.connection.client().clone() };
        self.state.display.terminal.describe(&mut client);
        client.screens = if self.state.display.terminal.ansi { Screens::Ask } else { Screens::Never };
        self.connection.describe(client);
    }

    /// SGA is asked for first, so that a client which refuses it never has its echo switched.
    fn negotiate_screen(&mut self) {
        if self.screen_due.is_none() || self.state.options.is_pending(SGA) || self.state.options.is_pending(ECHO) {
            return;
        }
        if self.state.options.is_on(SGA) && !self.state.hides_input {
            self.hide_input(true);
        } else {
            self.answer_screen(self.state.options.is_on(SGA) && self.state.options.is_on(ECHO));
        }
    }

    fn answer_screen(&mut self, possible: bool) {
        self.screen_due = None;
        self.connection.control(Control::Screen { possible });
    }

    fn hide_input(&mut self, hide: bool) {
        if std::mem::replace(&mut self.state.hides_input, hide) != hide {
            self.ask(ECHO, hide);
        }
    }

    fn leave_prompt(&mut self) {
        if std::mem::take(&mut self.state.is_at_prompt) {
            self.text.push_str("\r\n");
        }
    }

    pub fn show(&mut self, update: Update) {
        if self.text.capacity() == 0 {
            self.text.reserve(USUAL_WRITE);
        }
        if Display::needs_own_line(&update) {
            self.leave_prompt();
        }
        match &update {
            Update::Prompt { prompt, fresh } if *fresh || !self.state.is_at_prompt => self.prompt(prompt),
            Update::Entered { .. } => self.hide_input(false),
            Update::Facts(facts) => {
                self.commands();
                self.state.gmcp.iter_mut().for_each(|gmcp| gmcp.report(facts, &mut self.plain));
            }
            Update::ScreenWanted => {
                self.screen_due = Some(Instant::now() + SCREEN_DELAY);
                self.ask(SGA, true);
                self.negotiate_screen();
            }
            Update::DoorOpened { mode: Mode::Line, .. } | Update::DoorClosed => {
                (self.screen_due, self.state.keyboard) = (None, Keyboard::default());
                self.hide_input(false);
                self.ask(SGA, false);
            }
            Update::Closed => self.is_closed = true,
            Update::HandOver => {
                // A compressed stream cannot be passed on, so the successor starts another.
                self.compress(false);
                self.is_leaving = true;
            }
            _ => {}
        }
        self.state.display.show(update, &mut self.text);
        if self.is_closed {
            self.hide_input(false);
            if self.state.gmcp.is_some() {
                reports::write_gmcp("Core.Goodbye", None, self.commands());
            }
            self.compress(false);
        }
    }

    fn prompt(&mut self, prompt: &Prompt) {
        self.leave_prompt();
        self.hide_input(prompt.kind == PromptKind::Secret);
        self.state.display.renderer().span(Style::Plain, &prompt.text, &mut self.text);
        self.state.is_at_prompt = !prompt.text.is_empty();
        let mark = match self.state.display.preferences.prompt_marks {
            Some(false) => return,
            _ if self.state.options.is_on(EOR) => END_OF_RECORD,
            chosen if (self.state.speaks_telnet || chosen.is_some()) && !self.state.options.is_on(SGA) => GA,
            _ => return,
        };
        self.commands().extend([IAC, mark]);
    }
}
