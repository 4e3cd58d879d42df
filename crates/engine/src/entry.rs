//! Entering and leaving the world.

use jiff::civil::Weekday;

use crate::prelude::*;

pub(crate) const ADMINISTRATOR_NAME: &str = "Monster Manager";

pub(crate) const COMMANDS: &[Command] = &[Command::new(&["quit"], "", Engine::quit)
    .also(&["logout"])
    .help("Leave the game. What you carry falls to the floor; your character is kept.", "quit")];

/// Someone whom the host has identified.
#[derive(Clone, Debug, Default)]
pub struct Arrival {
    /// The exact account id. Its character is made on first entry.
    pub user: String,
    /// Play as the administrator, whatever the settings say.
    pub administrator: bool,
    /// Whether the client can put text in the input line for editing.
    pub can_prefill: bool,
    /// Start with `debug` on, if that is allowed.
    pub debug: bool,
    /// For bans, and for managers to see. None for the host's own terminal.
    pub address: Option<std::net::IpAddr>,
}

impl Arrival {
    pub fn new(user: &str) -> Arrival {
        Arrival { user: user.to_string(), ..Arrival::default() }
    }
}

impl Engine {
    /// Brings a player in, or says why not. A character that is in the world already is taken over, and the host
    /// closes its other connection.
    pub fn enter(&mut self, arrival: &Arrival) -> Result<PersonId, String> {
        self.host_step(|engine| {
            require!(
                engine.world.globals().valid,
                "This world is marked as damaged. Its host can mend it with `greathall world fix`."
            );
            let administrator = arrival.administrator || engine.is_administrator_id(&arrival.user);
            let known = engine.world.character(&arrival.user);
            engine.me = known.unwrap_or_else(|| engine.new_character(&arrival.user, administrator));
            if !administrator {
                engine.check_admission()?;
            }
            let returning = engine.is_playing(engine.me);
            let ignores_someone = !engine.account_of(engine.me).ignoring.is_empty();
            let session = engine.sessions.entry(engine.me).or_default();
            (session.address, session.ignores_someone) = (arrival.address, ignores_someone);
            (session.administrator, session.can_prefill) = (administrator, arrival.can_prefill);
            session.debug = arrival.debug && (administrator || engine.rules.debug_for_all);
            if returning {
                engine.resume();
            } else {
                let outcome = engine.arrive();
                engine.report(outcome);
            }
            Ok(engine.me)
        })
    }

    /// A lost connection is not a quit: the character stays for a while, with all that it carries.
    pub fn disconnect(&mut self, player: PersonId) {
        if self.is_connected(player) {
            self.linger(player);
            self.acting_as(player, |engine| engine.notice("has lost their connection."));
        }
    }

    fn check_admission(&self) -> Outcome {
        if let Some(ban) = self.account_ban(self.user()) {
            return Err(Stop::Refused(ban));
        }
        if self.has(Privileges::MANAGER) {
            return Ok(());
        }
        if self.is_closed_hour() && !self.is_playing(self.me) {
            require!(self.rules.closed_message.is_empty(), "{}", self.rules.closed_message.join("\n"));
            refuse!("The world is closed at this hour. Please come back later.");
        }
        require!(self.world.globals().open, "The world is shut down for now. Please come back later.");
        Ok(())
    }

    fn is_closed_hour(&self) -> bool {
        let time = self.local_time().civil();
        let working_day = !matches!(time.weekday(), Weekday::Saturday | Weekday::Sunday);
        let open = |hours: &String| hours.chars().count() == 24 && hours.chars().nth(time.hour() as usize) == Some('+');
        working_day && !self.rules.playtime.as_ref().is_none_or(open)
    }

    pub(crate) fn new_character(&mut self, user: &str, administrator: bool) -> PersonId {
        let own_name = text::capitalised(&bare_id(user));
        let numbered = |number: u32| {
            let suffix = format!("_{number}");
            format!("{}{suffix}", text::cut(&own_name, NAME_LIMIT - suffix.len()))
        };
        let title = administrator.then(|| ADMINISTRATOR_NAME.to_string());
        let mut names = title.into_iter().chain([own_name.clone()]).chain((1..).map(numbered));
        let name = names.find(|name| self.world.find_person(name).is_none()).unwrap_or_default();
        let (experience, privileges) = if administrator { (i32::MAX, Privileges::ALL) } else { (0, Privileges::NONE) };
        let (user, room_quota) = (Some(user.to_string()), self.rules.quotas.rooms);
        let person = self.world.add(Person { name, user, experience, privileges, room_quota, ..Person::default() });
        self.world.put(person, Body { health: self.rules.level(experience).good_health(), ..Body::default() });
        person
    }

    fn arrive(&mut self) -> Outcome {
        self.start_clocks();
        let room = Some(self.here()).filter(|room| self.world.has::<Room>(*room)).unwrap_or(RoomId::START);
        self.place_in(self.me, room);
        self.tell_passage(room, Passage::Arriving, vec![format!("{} steps into the world.", self.name()).into()]);
        match self.world.read::<Seen>(self.me).last_played {
            Some(time) => self.hint(format!("Welcome back, {}. You last played on {time}.", self.name())),
            None => self.hint(format!("Welcome, {}. Type help whenever you need it.", self.name())),
        }
        self.mark_played(self.me);
        let globals = self.world.globals();
        let is_new = room == RoomId::START && self.person().experience == 0;
        self.tell_lines(written(if is_new { &globals.new_player } else { &globals.welcome }, None));
        self.mention_waiting_mail();

        let looked = self.look_around();
        looked.and(self.fire(Thing::Global, "start", &[]))?;
        self.fire(Thing::Room(room), "start", &[])?;
        self.fire_monsters("enter", &[])?;
        self.fire_floor("start", &[])
    }

    fn resume(&mut self) {
        let session = self.session_mut();
        let was_lost = session.lingers_until.take().is_some();
        (session.activity, session.door) = (None, None);
        session.questions.clear();
        if was_lost {
            self.start_clocks();
            self.notice("is back.");
        }
        self.hint(format!("Welcome back, {}. You carry on where you were.", self.name()));
        self.mention_waiting_mail();
        self.show_room();
    }

    pub(crate) fn quit(&mut self, _: &str) -> Outcome {
        // A script may move the player, and that never stops a quit.
        let _ = self.fire_monsters("leave", &[("target", "")]);
        let _ = self.fire(Thing::Global, "quit", &[]);
        let fell = if self.drop_everything(self.me) { ", and their belongings fall to the floor" } else { "" };
        self.tell_passage(
            self.here(),
            Passage::Leaving,
            vec![format!("{} leaves the world{fell}.", self.name()).into()],
        );
        self.tell("Farewell. Your character will be here when you return.");
        self.edit_body(self.me, |body| (body.slot, body.hiding) = (None, 0));
        self.mark_played(self.me);
        self.end_session(self.me);
        Ok(())
    }

    pub(crate) fn throw_out(&mut self, reason: &str) {
        self.notify(self.me, reason);
        let outcome = self.quit("");
        self.report(outcome);
    }

    pub(crate) fn mark_played(&mut self, person: PersonId) {
        self.world.put(person, Seen { last_played: Some(self.local_time()) });
    }
}
