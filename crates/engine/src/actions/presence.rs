//! Entering and leaving the world.

use jiff::civil::Weekday;
use language::Value;
use world::{AreaId, Letter, Millis, Penalty, PersonId, Privileges, Report, Room, RoomId, Seen, Thing};

use super::accounts::new_character;
use super::guests::GuestPass;
use super::looking::{look_around, show_room};
use super::moving::place_in;
use super::placing::drop_delayed_calls;
use super::plays::{mention_invitations, step_out};
use super::quitting::{leave_belongings, offer_ways_out_of_the_dark};
use super::speaking::deliver_inbox;
use super::start::after_departure;
use super::triggers::{fire, fire_floor, fire_monsters, react};
use crate::outcome::Outcome;
use crate::runtime::event::Event;
use crate::runtime::{Nobody, Passage, Runtime, SECOND, Turn};
use crate::view::consent::{is_fighting_free, opponents_of};
use crate::view::markup::Markup;
use crate::view::rights::may_enter;
use crate::view::sanctions::{sanction_on, terms};
use crate::view::wording::written;

/// No blow makes its player wait longer than this.
const LONGEST_FREEZE: Millis = 5 * SECOND;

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
    /// The host is only putting the player back after an upgrade, and nobody will read what they are told.
    pub is_restored: bool,
    /// A guest has no account, and goes straight into the play that this leads to.
    pub guest: Option<GuestPass>,
}

impl Arrival {
    pub fn new(user: &str) -> Arrival {
        Arrival { user: user.to_string(), ..Arrival::default() }
    }
}

pub fn enter(turn: &mut Turn<Nobody>, arrival: &Arrival) -> Outcome<PersonId> {
    require!(
        turn.world().globals().valid,
        "This world is marked as damaged. Its host can mend it with `greathall world fix`."
    );
    let administrator = arrival.administrator || turn.is_administrator_id(&arrival.user);
    let known = turn.world().character(&arrival.user);
    let player = known.unwrap_or_else(|| new_character(turn, &arrival.user, administrator));
    turn.acting_as(player, |turn| {
        if !administrator {
            check_admission(turn)?;
        }
        let (returning, ignores_someone) = (turn.is_playing(player), !turn.account_of(player).ignoring.is_empty());
        let debug = arrival.debug && (administrator || turn.rules().debug_for_all);
        let session = turn.begin_session();
        (session.address, session.ignores_someone, session.settings.debug) = (arrival.address, ignores_someone, debug);
        (session.administrator, session.can_prefill) = (administrator, arrival.can_prefill);
        let outcome = if returning { resume(turn) } else { arrive(turn) };
        if !arrival.is_restored {
            deliver_inbox(turn);
        }
        turn.report(outcome);
        Ok(player)
    })
}

pub fn check_admission(turn: &Turn) -> Outcome {
    if let Some(ban) = sanction_on(turn, Penalty::Ban, turn.user()) {
        refuse!("This account is banned {}.", terms(turn, ban));
    }
    if turn.has(Privileges::MANAGER) {
        return Ok(());
    }
    if is_closed_hour(turn) && !turn.is_playing(turn.me()) {
        require!(turn.rules().closed_message.is_empty(), "{}", turn.rules().closed_message.join("\n"));
        refuse!("The world is closed at this hour. Please come back later.");
    }
    require!(turn.world().globals().open, "The world is shut down for now. Please come back later.");
    Ok(())
}

fn is_closed_hour(runtime: &Runtime) -> bool {
    let time = runtime.local_time().civil();
    let working_day = !matches!(time.weekday(), Weekday::Saturday | Weekday::Sunday);
    let open = |hours: &String| hours.chars().count() == 24 && hours.chars().nth(time.hour() as usize) == Some('+');
    working_day && !runtime.rules().playtime.as_ref().is_none_or(open)
}

fn arrive(turn: &mut Turn) -> Outcome {
    turn.start_clocks();
    let frozen_until = turn.world().read::<Seen>(turn.me()).frozen_until.min(turn.now() + LONGEST_FREEZE);
    turn.session_mut()?.settings.frozen_until = frozen_until;
    let is_open = |room: &RoomId| turn.world().has::<Room>(*room) && may_enter(turn, turn.me(), *room);
    let first_room =
        Some(RoomId::START).filter(is_open).or(turn.world().entrance_of(AreaId::SYSTEM)).unwrap_or(RoomId::START);
    let (me, room) = (turn.me(), Some(turn.here()).filter(is_open).unwrap_or(first_room));
    place_in(turn, me, room);
    if turn.play().is_some() {
        let (others, news) = (turn.playing(), message!("joined-game", name = turn.name()));
        others.into_iter().filter(|other| *other != me).for_each(|other| turn.notify(other, &news));
    } else {
        welcome(turn);
    }

    let looked = look_around(turn);
    offer_ways_out_of_the_dark(turn);
    looked.and(fire(turn, Thing::Global, "start", &[]))?;
    fire(turn, Thing::Room(room), "start", &[])?;
    fire_monsters(turn, "enter", &[])?;
    fire_floor(turn, "start", &[])?;
    react(turn, Event::EnterArea(turn.room().area))?;
    react(turn, Event::Enter(room))
}

fn welcome(turn: &mut Turn) {
    let room = turn.here();
    turn.tell_passage(room, Passage::Arriving, vec![turn.line(message!("steps-in", name = turn.name()))]);
    match turn.world().read::<Seen>(turn.me()).last_played {
        Some(time) => turn.hint(message!("welcome-back", name = turn.name(), time = time.to_string())),
        None => turn.hint(message!("welcome", name = turn.name())),
    }
    mark_played(turn, turn.me());
    let globals = turn.world().globals();
    let is_new = room == RoomId::START && turn.person().experience == 0;
    turn.tell_lines(written(
        Markup::of(turn, world::Thing::Global),
        if is_new { &globals.new_player } else { &globals.welcome },
        None,
    ));
    mention_waiting_mail(turn);
    mention_duels(turn);
    mention_invitations(turn);
}

/// An editor, a menu or a game that was open is open still.
fn resume(turn: &mut Turn) -> Outcome {
    if turn.session_mut()?.lingers_until.take().is_some() {
        turn.start_clocks();
        turn.show_deed(message!("is-back"));
    }
    let name = turn.name();
    if std::mem::take(&mut turn.session_mut()?.is_from_before_restart) {
        turn.hint(message!("server-restarted", name));
    } else {
        turn.hint(message!("carry-on", name));
    }
    mention_waiting_mail(turn);
    if !turn.is_away_in_play(turn.me()) {
        show_room(turn);
    }
    Ok(())
}

fn mention_waiting_mail(turn: &mut Turn) {
    let unread = turn.world().letters_to(turn.me()).filter(|letter| !turn.world().read::<Letter>(*letter).read).count();
    if unread > 0 {
        turn.hint(message!("server-new-letters", count = unread, command = Value::command("@mail")));
    }
    let reports = turn.world().count::<Report>();
    if reports > 0 && turn.has(Privileges::MANAGER) {
        turn.suggest(&format!("Players have left {}. To read: ", text::count(reports, "report")), "@reports");
    }
}

fn mention_duels(turn: &mut Turn) {
    let opponents = opponents_of(turn, turn.me());
    if !opponents.is_empty() && !is_fighting_free(turn) {
        turn.hint(message!("server-duels-stand", opponents, command = Value::command("@duel off")));
    }
}

pub fn quit(turn: &mut Turn) {
    // Someone who quits from inside a play has been reading its language.
    let farewell = turn.line(message!("farewell"));
    step_out(turn);
    // A script may move the player, and that never stops a quit.
    let _ = fire_monsters(turn, "leave", &[("target", "")]);
    let _ = fire(turn, Thing::Global, "quit", &[]);
    let _ = react(turn, Event::Leave(turn.here()));
    let _ = react(turn, Event::LeaveArea(turn.room().area));
    let me = turn.me();
    let (fell, name) = (leave_belongings(turn), turn.name());
    let news = if fell { message!("leaves-world-dropping", name) } else { message!("leaves-world", name) };
    turn.tell_passage(turn.here(), Passage::Leaving, vec![turn.line(news)]);
    turn.tell(farewell);
    turn.edit_body(me, |body| (body.slot, body.hiding) = (None, 0));
    after_departure(turn, me, turn.room().area);
    drop_delayed_calls(turn);
    mark_played(turn, me);
    turn.end_session();
}

pub fn throw_out(turn: &mut Turn, reason: impl Into<Value>) {
    turn.notify(turn.me(), reason);
    quit(turn);
}

pub fn mark_played<Actor>(turn: &mut Turn<Actor>, person: PersonId) {
    let frozen_until = Some(turn.session_of(person).settings.frozen_until).filter(|until| *until > turn.now());
    turn.put(person, Seen { last_played: Some(turn.local_time()), frozen_until: frozen_until.unwrap_or_default() });
}

/// What follows each line that a player types.
pub fn after_input(turn: &mut Turn) {
    turn.update_activity();
    if !turn.world().globals().open && !turn.is_being_asked(turn.me()) && turn.is_playing(turn.me()) {
        if turn.has(Privileges::MANAGER) {
            turn.hint("The world is shut down. Only managers can play.");
        } else {
            throw_out(turn, message!("server-shut-down"));
        }
    }
}
