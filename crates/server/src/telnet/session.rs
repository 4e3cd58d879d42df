//! One telnet connection as a state machine: bytes and updates in, bytes and requests out.

use std::io::Write;
use std::time::{Duration, Instant};

use door::{Key, Mode};
use engine::{Prompt, PromptKind};
use flate2::Compression;
use flate2::write::ZlibEncoder;
use text::Style;
use world::Encoding;

use super::Ports;
use super::codec::*;
use super::options::*;
use super::reports::{self, Gmcp};
use crate::console::{Display, Keyboard, LineReader, Terminal, encoding};
use crate::{Client, Link, Request, Screens, Update};

/// How long the greeting waits to learn about the terminal.
const GREETING_DELAY: Duration = Duration::from_millis(150);
/// How long a door waits for the client to agree to character mode.
const SCREEN_DELAY: Duration = Duration::from_millis(1500);
const MOST_TERMINAL_NAMES: u8 = 4;
/// Some telnet commands cost far more to obey than to send, and no real client sends this many in a second.
const MOST_COMMANDS: u32 = 400;

pub struct Session {
    pub link: Link,
    pub is_closed: bool,
    client: Client,
    ports: Ports,
    display: Display,
    decoder: Decoder,
    options: Options,
    lines: LineReader,
    keyboard: Keyboard,
    gmcp: Option<Box<Gmcp>>,
    compressor: Option<Box<ZlibEncoder<Vec<u8>>>>,
    /// Text not yet encoded, which comes after the bytes not yet compressed, which come after those for the wire.
    text: String,
    plain: Vec<u8>,
    wire: Vec<u8>,
    speaks_telnet: bool,
    is_at_prompt: bool,
    hides_input: bool,
    greeting_due: Option<Instant>,
    screen_due: Option<Instant>,
    /// When this second began, and the telnet commands in it.
    commands_since: (Instant, u32),
    terminal_names: u8,
    last_terminal_name: Vec<u8>,
}

impl Session {
    pub fn new(link: Link, client: Client, ports: Ports) -> Session {
        let mut plain = Vec::new();
        Session {
            link,
            is_closed: false,
            client,
            ports,
            display: Display::new(Terminal::PLAIN),
            decoder: Decoder::default(),
            options: Options::open(&mut plain),
            lines: LineReader::default(),
            keyboard: Keyboard::default(),
            gmcp: None,
            compressor: None,
            text: String::new(),
            plain,
            wire: Vec::new(),
            speaks_telnet: false,
            is_at_prompt: false,
            hides_input: false,
            greeting_due: Some(Instant::now() + GREETING_DELAY),
            screen_due: None,
            commands_since: (Instant::now(), 0),
            terminal_names: 0,
            last_terminal_name: Vec::new(),
        }
    }

    pub fn wake_at(&self) -> Option<Instant> {
        self.greeting_due.or(self.screen_due).or(self.keyboard.wake_at())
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
        if !self.lines.is_empty() {
            self.receive(b"\n");
        }
        self.link.send(Request::HangUp);
    }

    /// What is ready to be sent.
    pub fn take_bytes(&mut self) -> Vec<u8> {
        self.seal();
        std::mem::take(&mut self.wire)
    }

    /// Where to write a telnet command so that it follows the text so far.
    fn commands(&mut self) -> &mut Vec<u8> {
        let bytes = encoding::encode(std::mem::take(&mut self.text), self.display.encoding());
        write_data(&bytes, &mut self.plain);
        &mut self.plain
    }

    fn seal(&mut self) {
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
        self.seal();
        let next = on.then(|| Box::new(ZlibEncoder::new(Vec::new(), Compression::fast())));
        if let Some(ended) = std::mem::replace(&mut self.compressor, next) {
            self.wire.extend(ended.finish().unwrap_or_default());
        }
    }

    fn ask(&mut self, option: u8, on: bool) {
        self.commands();
        self.options.ask(option, on, &mut self.plain);
        if !self.speaks_telnet {
            self.options.assume_agreement(option);
        }
    }

    fn greet(&mut self) {
        if self.greeting_due.take().is_some() {
            self.link.send(Request::Greet);
        }
    }

    pub fn receive(&mut self, bytes: &[u8]) {
        for byte in bytes {
            match self.decoder.push(*byte) {
                None => {}
                Some(Event::Data(byte)) if self.display.is_full_screen() => self.press(&[byte]),
                Some(Event::Data(byte)) => self.type_byte(byte),
                Some(_) if self.is_flooding() => {
                    self.show(Update::text(Style::Error, "Your client sent too many telnet commands."));
                    return self.show(Update::Closed);
                }
                Some(command) => {
                    self.speaks_telnet = true;
                    self.commands();
                    self.obey(command);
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
        for key in self.keyboard.feed(bytes) {
            if key == Key::Ctrl('l') {
                self.display.forget_screen();
                self.link.refresh();
            }
            self.link.send(Request::Key(key));
        }
    }

    fn type_byte(&mut self, byte: u8) {
        let encoding = self.display.encoding();
        let Some(request) = self.lines.push(byte, |line| encoding::decode(line, encoding)) else { return };
        self.greet();
        // The client has moved to a new line itself, unless it was told not to echo.
        self.is_at_prompt &= self.hides_input;
        self.leave_prompt();
        self.link.send(request);
    }

    fn obey(&mut self, command: Event) {
        match command {
            Event::Negotiation(verb, option) => {
                if let Some(on) = self.options.receive(verb, option, &mut self.plain) {
                    self.switch(option, on);
                }
                if option == TTYPE && verb == WONT {
                    self.greet();
                }
                self.negotiate_screen();
            }
            Event::Subnegotiation(option, data) if self.options.is_on(option) => self.subnegotiate(option, &data),
            Event::Command(AYT) => self.show(Update::text(Style::Plain, "Yes, the world is still here.")),
            Event::Command(INTERRUPT) if self.display.is_full_screen() => self.link.send(Request::Key(Key::Ctrl('c'))),
            Event::Command(END_OF_FILE) => self.link.send(Request::EndOfInput),
            _ => {}
        }
    }

    fn switch(&mut self, option: u8, on: bool) {
        tracing::debug!(option, on, "telnet option");
        match (option, on) {
            (TTYPE, true) => write_subnegotiation(TTYPE, &[1], &mut self.plain),
            (CHARSET, true) => write_subnegotiation(CHARSET, b"\x01;UTF-8;ISO-8859-1;US-ASCII", &mut self.plain),
            (MSSP, true) => reports::write_mssp(self.link.hall(), self.ports, &mut self.plain),
            (MCCP2, _) => self.compress(on),
            (GMCP, _) => self.gmcp = on.then(Box::default),
            _ => {}
        }
    }

    fn subnegotiate(&mut self, option: u8, data: &[u8]) {
        match (option, data) {
            (NAWS, &[a, b, c, d]) => {
                self.display.terminal.resize(u16::from_be_bytes([a, b]), u16::from_be_bytes([c, d]));
            }
            (TTYPE, [0, name @ ..]) if self.terminal_names < MOST_TERMINAL_NAMES => self.learn_terminal(name),
            // The client makes a request of its own, which ours overrules.
            (CHARSET, [1, ..]) => write_subnegotiation(CHARSET, &[3], &mut self.plain),
            (CHARSET, [2, name @ ..]) => {
                self.display.terminal.encoding = match &name.trim_ascii().to_ascii_uppercase()[..] {
                    b"ISO-8859-1" => Encoding::Latin1,
                    b"US-ASCII" | b"ASCII" => Encoding::Ascii,
                    _ => Encoding::Utf8,
                };
            }
            (GMCP, _) if self.gmcp.as_mut().is_some_and(|gmcp| gmcp.receive(data, &mut self.plain)) => {
                self.link.refresh();
            }
            _ => {}
        }
    }

    /// A client gives its name, its terminal and its MTTS bits in turn, and then repeats itself.
    fn learn_terminal(&mut self, name: &[u8]) {
        let (terminal, text) = (&mut self.display.terminal, String::from_utf8_lossy(name).to_uppercase());
        let is_repeated = name == self.last_terminal_name;
        match text.strip_prefix("MTTS ").and_then(|bits| bits.trim().parse::<u32>().ok()) {
            Some(bits) => {
                let has = |bit: u32| bits & bit != 0;
                (terminal.colour, terminal.ansi) = (has(1), has(2));
                (terminal.screen_reader, terminal.true_colour) = (has(64), has(256));
            }
            None => terminal.recognise(&text),
        }
        self.terminal_names += 1;
        if is_repeated || self.terminal_names == MOST_TERMINAL_NAMES {
            (self.terminal_names, self.last_terminal_name) = (MOST_TERMINAL_NAMES, Vec::new());
            self.describe();
            self.greet();
        } else {
            self.last_terminal_name = name.into();
            write_subnegotiation(TTYPE, &[1], &mut self.plain);
        }
    }

    /// Tells the loop what has been learnt about the client.
    fn describe(&mut self) {
        let mut client = Client { wants_facts: self.gmcp.is_some(), ..self.client.clone() };
        self.display.terminal.describe(&mut client);
        client.screens = if self.display.terminal.ansi { Screens::Ask } else { Screens::Never };
        if client != self.client {
            self.client = client.clone();
            self.link.describe(client);
        }
    }

    /// SGA is asked for first, so that a client which refuses it never has its echo switched.
    fn negotiate_screen(&mut self) {
        if self.screen_due.is_none() || self.options.is_pending(SGA) || self.options.is_pending(ECHO) {
            return;
        }
        if self.options.is_on(SGA) && !self.hides_input {
            self.hide_input(true);
        } else {
            self.answer_screen(self.options.is_on(SGA) && self.options.is_on(ECHO));
        }
    }

    fn answer_screen(&mut self, possible: bool) {
        self.screen_due = None;
        self.link.answer_screen(possible);
    }

    fn hide_input(&mut self, hide: bool) {
        if std::mem::replace(&mut self.hides_input, hide) != hide {
            self.ask(ECHO, hide);
        }
    }

    fn leave_prompt(&mut self) {
        if std::mem::take(&mut self.is_at_prompt) {
            self.text.push_str("\r\n");
        }
    }

    pub fn show(&mut self, update: Update) {
        if Display::needs_own_line(&update) {
            self.leave_prompt();
        }
        match &update {
            Update::Prompt { prompt, fresh } if *fresh || !self.is_at_prompt => self.prompt(prompt),
            Update::Entered { .. } => self.hide_input(false),
            Update::Facts(facts) => {
                self.commands();
                self.gmcp.iter_mut().for_each(|gmcp| gmcp.report(facts, &mut self.plain));
            }
            Update::ScreenWanted => {
                self.screen_due = Some(Instant::now() + SCREEN_DELAY);
                self.ask(SGA, true);
                self.negotiate_screen();
            }
            Update::DoorOpened { mode: Mode::Line, .. } | Update::DoorClosed => {
                (self.screen_due, self.keyboard) = (None, Keyboard::default());
                self.hide_input(false);
                self.ask(SGA, false);
            }
            Update::Closed => self.is_closed = true,
            _ => {}
        }
        self.display.show(update, &mut self.text);
        if self.is_closed {
            self.hide_input(false);
            if self.gmcp.is_some() {
                reports::write_gmcp("Core.Goodbye", None, self.commands());
            }
            self.compress(false);
        }
    }

    fn prompt(&mut self, prompt: &Prompt) {
        self.leave_prompt();
        self.hide_input(prompt.kind == PromptKind::Secret);
        self.display.renderer().span(Style::Plain, &prompt.text, &mut self.text);
        self.is_at_prompt = !prompt.text.is_empty();
        let mark = match self.display.preferences.prompt_marks {
            Some(false) => return,
            _ if self.options.is_on(EOR) => END_OF_RECORD,
            chosen if (self.speaks_telnet || chosen.is_some()) && !self.options.is_on(SGA) => GA,
            _ => return,
        };
        self.commands().extend([IAC, mark]);
    }
}
