//! What passes between a gateway and the loop for one connection.

use std::net::IpAddr;
use std::sync::Arc;
use std::task::{Context, Poll};

use door::{Abilities, Key, KeyHint, Mode, Screen, Size};
use engine::{Arrival, Engine, Facts, MapRoom, Prompt};
use text::{Block, Line, Style};
use world::{PersonId, Preferences};

use crate::Hall;
use crate::hall::Event;
use crate::mailbox::Mailbox;

pub(crate) type LinkId = u64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gateway {
    Telnet,
    Ssh,
    Web,
    /// The host's own terminal, which is never throttled.
    Local,
}

impl Gateway {
    pub const ALL: [Gateway; 4] = [Gateway::Telnet, Gateway::Ssh, Gateway::Web, Gateway::Local];

    pub fn name(self) -> &'static str {
        ["telnet", "ssh", "web", "local"][self as usize]
    }
}

/// Whether a client can show a door as a full screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Screens {
    Never,
    Always,
    /// It must be asked each time, with [`Update::ScreenWanted`].
    Ask,
}

/// What a client can do and wants. The player's [`Preferences`] override its abilities.
#[derive(Clone, Debug, PartialEq)]
pub struct Client {
    pub gateway: Gateway,
    pub address: Option<IpAddr>,
    /// False if a password can be read on its way here.
    pub private: bool,
    pub abilities: Abilities,
    pub size: Size,
    pub screens: Screens,
    pub can_prefill: bool,
    pub wants_facts: bool,
    /// How many rooms each way an [`Update::Map`] shows. It needs `wants_facts`.
    pub map_reach: Option<i32>,
}

impl Client {
    /// One that can only show lines of text.
    pub fn new(gateway: Gateway, address: Option<IpAddr>) -> Client {
        Client {
            gateway,
            address: address.map(|address| address.to_canonical()),
            private: true,
            abilities: Abilities { unicode: true, ..Abilities::default() },
            size: Size::STANDARD,
            screens: Screens::Never,
            can_prefill: false,
            wants_facts: false,
            map_reach: None,
        }
    }
}

#[derive(Clone, Default)]
pub struct Credentials {
    pub name: String,
    pub password: String,
    /// Sign up, and do not log in to an existing account.
    pub create: bool,
    pub invitation: String,
}

type Job = Box<dyn FnOnce(&mut Engine, PersonId) -> Result<serde_json::Value, String> + Send>;

/// These are carried out one at a time, in order.
pub enum Request {
    /// Starts the login by questions and answers.
    Greet,
    /// Answered by [`Update::Entered`] or [`Update::LoginFailed`].
    LogIn(Box<Credentials>),
    /// As `LogIn`, for someone whom the gateway has identified itself.
    Enter(Box<Arrival>),
    /// For the login, the game or a door in line mode. A fresh [`Update::Prompt`] follows it.
    Line(String),
    /// Stands for a line past [`crate::LONGEST_LINE`].
    TooLong,
    /// Cancels the open prompt, leaves a door, or quits.
    EndOfInput,
    /// For a door in screen mode.
    Key(Key),
    /// See [`Request::run`].
    Run { tag: u64, job: Job },
    /// Ends the connection as a lost one, once all before it has been answered.
    HangUp,
}

impl Request {
    /// Runs `job` for the connected player. Its [`Update::Reply`] follows whatever it printed, after the commit.
    pub fn run<T: serde::Serialize>(
        tag: u64,
        job: impl FnOnce(&mut Engine, PersonId) -> Result<T, String> + Send + 'static,
    ) -> Request {
        let job = move |engine: &mut Engine, player| {
            serde_json::to_value(job(engine, player)?).map_err(|error| error.to_string())
        };
        Request::Run { tag, job: Box::new(job) }
    }
}

#[derive(Clone, Debug)]
pub enum Update {
    Text(Arc<Block>),
    /// A `fresh` prompt asks for a new answer. Any other repeats the open one after some news.
    Prompt {
        prompt: Prompt,
        fresh: bool,
    },
    Entered {
        player: PersonId,
        user: String,
    },
    LoginFailed(String),
    /// On entry and on each change.
    Preferences(Preferences),
    /// On entry and on each change, for a client that wants them.
    Facts(Arc<Facts>),
    Map(Vec<MapRoom>),
    Download {
        name: String,
        content: String,
    },
    Reply {
        tag: u64,
        result: Result<serde_json::Value, String>,
    },
    /// To be answered with [`Link::answer_screen`].
    ScreenWanted,
    DoorOpened {
        title: String,
        mode: Mode,
    },
    /// A whole frame. A slow reader gets only the newest.
    Screen {
        screen: Box<Screen>,
        keys: Vec<KeyHint>,
    },
    Picture {
        png: Arc<[u8]>,
        alt: String,
    },
    Tone {
        hertz: u16,
        millis: u16,
    },
    DoorClosed,
    /// Nothing follows. The reason has been given as text.
    Closed,
}

impl Update {
    pub fn text(style: Style, text: impl Into<text::CompactString>) -> Update {
        Update::Text(Arc::new(Line::styled(style, text).into()))
    }
}

/// One connection to the loop. Dropping it is a lost connection.
pub struct Link {
    pub(crate) id: LinkId,
    pub(crate) gateway: Gateway,
    pub(crate) mailbox: Arc<Mailbox>,
    pub(crate) hall: Hall,
}

impl Link {
    pub fn hall(&self) -> &Hall {
        &self.hall
    }

    /// Never waits. Read no more from the client while [`Link::has_room`] is false.
    pub fn send(&self, request: Request) {
        self.mailbox.count_request();
        self.hall.post(Event::Request(self.id, request));
    }

    /// When this turns true again, [`Link::updates`] returns, perhaps with none.
    pub fn has_room(&self) -> bool {
        self.mailbox.has_room()
    }

    /// Waits for a batch, which is best sent in one write. It is safe to cancel. A gateway that is slow to ask loses
    /// whole messages past 256 KiB, and the player is told so.
    pub async fn updates(&self) -> Vec<Update> {
        std::future::poll_fn(|context| self.poll_updates(context)).await
    }

    pub(crate) fn poll_updates(&self, context: &mut Context) -> Poll<Vec<Update>> {
        self.mailbox.poll_take(context)
    }

    /// Takes effect at once. An open door is resized.
    pub fn describe(&self, client: Client) {
        let id = self.id;
        self.hall.then(move |hub| hub.describe(id, client));
    }

    pub fn answer_screen(&self, possible: bool) {
        let id = self.id;
        self.hall.then(move |hub| hub.start_door(id, possible));
    }

    /// Sends the facts, the map, the prompt and any door's screen again, for a client that has lost them.
    pub fn refresh(&self) {
        let id = self.id;
        self.hall.then(move |hub| hub.refresh(id));
    }
}

impl Drop for Link {
    fn drop(&mut self) {
        let id = self.id;
        self.hall.metrics().connections(self.gateway).subtract(1);
        self.hall.then(move |hub| hub.close(id, ""));
    }
}
