//! Taking exits, and teleporting.

use language::Message;
use world::{Exit, ExitId, ExitKind, ItemId, PersonId, Room, RoomId, Subject, Text, Thing, Visited, World};

use super::endings::finish_on_arrival;
use super::looking::look_around;
use super::placing::{must_stay_behind, send_back_bound, strip_off};
use super::start::{after_departure, before_arrival};
use super::triggers::{fire, fire_floor, fire_monsters, mention, react, veto};
use crate::outcome::{Outcome, Stop};
use crate::runtime::event::Event;
use crate::runtime::{Passage, Turn};
use crate::view::markup::Markup;
use crate::view::names::name_in_mdl;
use crate::view::nouns::{subject_noun, way_noun};
use crate::view::rights::need_to_enter;
use crate::view::wording::{always_worded, worded, written};

pub const NO_WAY: Message = message!("no-way");
/// A map remembers this many rooms.
const VISITED_LIMIT: usize = 5000;

/// Puts someone in a room, with no message and no label. Every way of moving ends here.
pub fn place_in<Actor>(turn: &mut Turn<Actor>, person: PersonId, room: RoomId) {
    let (from, is_monster) = (turn.world().body(person).room, turn.world().person(person).is_monster());
    // The room where a player quit may have been deleted since, or they may have been moved while away.
    let is_waking = turn.world().body(person).slot.is_none();
    before_arrival(turn, person, room);
    if is_waking || turn.world().room(from).area != turn.world().room(room).area {
        if !is_waking {
            after_departure(turn, person, turn.world().room(from).area);
        }
        let mut bound: Vec<ItemId> = turn.world().carried(person).collect();
        bound.retain(|item| must_stay_behind(turn.world(), *item, Some(room)));
        strip_off(turn, &bound);
        let left = send_back_bound(turn, turn.world().carried(person).collect(), from, Some(room));
        if !left.is_empty() {
            turn.tell_to(person, message!("stay-behind", items = left));
        }
    }
    let slot = turn.world().free_slot(room, is_monster);
    turn.edit_body(person, |body| (body.room, body.slot, body.is_removed) = (room, Some(slot), false));
    if let Some(session) = turn.session_mut_of(person) {
        session.settings.found_exits.clear();
    }
    turn.acting_as(person, |turn| turn.close_questions_from_elsewhere());
    let visited = turn.world().read::<Visited>(person);
    if !is_monster && !visited.has(room) && visited.rooms.len() < VISITED_LIMIT {
        turn.edit(person, |visited: &mut Visited| visited.add(room));
    }
}

pub fn unhide<Actor>(turn: &mut Turn<Actor>, person: PersonId) {
    turn.edit_body(person, |body| body.hiding = 0);
}

/// What scripts hear of a move, in order.
fn events_of_move(world: &World, from: RoomId, to: RoomId) -> Vec<Event> {
    let (old, new) = (world.room(from).area, world.room(to).area);
    let border = [Event::LeaveArea(old), Event::EnterArea(new)].into_iter().filter(|_| old != new);
    [Event::Leave(from)].into_iter().chain(border).chain([Event::Enter(to)]).collect()
}

/// Lets scripts hear that the actor has come from a room to this one.
pub fn react_to_move(turn: &mut Turn, from: RoomId) -> Outcome {
    events_of_move(turn.world(), from, turn.here()).into_iter().try_for_each(|event| react(turn, event))?;
    finish_on_arrival(turn)
}

fn lets_pass(turn: &mut Turn, id: ExitId) -> bool {
    let exit = turn.world().exit(id);
    match exit.effective_kind() {
        ExitKind::Closed | ExitKind::Accept => false,
        ExitKind::Open => true,
        ExitKind::Key | ExitKind::Secret => turn.world().holds(turn.me(), exit.key),
        ExitKind::NoKey => exit.key.is_none_or(|key| turn.world().copy_about(turn.me(), key).is_none()),
        ExitKind::Random => turn.roll() < 34,
        ExitKind::Timed => turn.is_odd_minute(),
    }
}

/// Tries an exit, as its kind and its door allow.
pub fn go(turn: &mut Turn, exit: ExitId) -> Outcome {
    let Some(to) = turn.world().destination(exit) else { return fail_to_pass(turn, exit) };
    if turn.world().exit_state(exit).closed {
        let thing = subject_noun(turn, Subject::Exit(exit));
        let lines = always_worded(
            turn.markup_here(),
            &turn.world().exit(exit).fail,
            Some(&turn.name()),
            turn.line(message!("is-closed", thing)),
        );
        mention(turn, &[Subject::Exit(exit)]);
        turn.tell_lines(lines);
        return Err(Stop::Failed);
    }
    if !lets_pass(turn, exit) {
        return fail_to_pass(turn, exit);
    }
    need_to_enter(turn, turn.me(), to)?;
    let events = [Event::Go(exit)].into_iter().chain(events_of_move(turn.world(), exit.room, to));
    events.collect::<Vec<_>>().iter().try_for_each(|event| veto(turn, event))?;
    pass(turn, exit)
}

pub fn fail_to_pass(turn: &mut Turn, id: ExitId) -> Outcome {
    let exit = turn.world().exit(id);
    let lines = match (&exit.fail, exit.kind) {
        (Text::Default, ExitKind::Accept) => vec![turn.line(message!("way-unbuilt"))],
        (Text::Default, ExitKind::Secret) => vec![turn.line(message!("way-needs-power"))],
        (Text::Default, _) => always_worded(turn.markup_here(), &turn.room().exit_fail, None, turn.line(NO_WAY)),
        (fail, _) => written(turn.markup_here(), fail, Some(&turn.name())),
    };
    turn.tell_lines(lines);
    turn.show_deed(message!("go-fails", way = way_noun(turn.world(), id)));
    Err(Stop::Failed)
}

/// Goes through an exit, whatever its kind.
pub fn pass(turn: &mut Turn, id: ExitId) -> Outcome {
    let (from, exit) = (turn.here(), turn.world().share::<Exit>(id));
    let Some(to) = turn.world().destination(id).filter(|to| turn.world().has::<Room>(*to)) else {
        return fail_to_pass(turn, id);
    };
    need_to_enter(turn, turn.me(), to)?;
    let key = name_in_mdl(turn.world(), Thing::Room(to), turn.room().area);
    let target = [("target", key.as_str())];
    fire(turn, Thing::Room(from), "leave", &target)?;
    fire_monsters(turn, "leave", &target)?;
    fire_floor(turn, "leave", &target)?;
    turn.tell_lines(written(turn.markup_here(), &exit.success, Some(&turn.name())));

    let (world, name, there) = (turn.world(), turn.seen_name(), turn.language_in(to));
    let going = worded(
        turn.markup_here(),
        &exit.go_in,
        Some(&name),
        turn.line(message!("goes", name, way = way_noun(world, id))),
    );
    let coming = match exit.far_end().filter(|far| far.room == to) {
        Some(far) => worded(
            Markup::of(turn, Thing::Room(to)),
            &world.exit(far).come_out,
            Some(&name),
            there.line(message!("arrives-from", name, way = way_noun(world, far))),
        ),
        None => vec![there.line(message!("arrives", name))],
    };
    turn.tell_passage(from, Passage::Leaving, going);
    turn.tell_passage(to, Passage::Arriving, coming);
    if to != from {
        place_in(turn, turn.me(), to);
        fire(turn, Thing::Room(from), "escaped", &[])?;
    }
    if exit.autolook && turn.is_playing(turn.me()) {
        look_around(turn)?;
    }
    fire(turn, Thing::Room(to), "enter", &[])?;
    fire_monsters(turn, "enter", &[])?;
    fire_floor(turn, "enter", &[])?;
    react(turn, Event::Go(id))?;
    react_to_move(turn, from)
}

/// No script can refuse it: a visitor must always be able to leave.
pub fn teleport(turn: &mut Turn, to: RoomId) -> Outcome {
    need_to_enter(turn, turn.me(), to)?;
    let first_room = turn.here();
    let key = name_in_mdl(turn.world(), Thing::Room(to), turn.room().area);
    let target = [("target", key.as_str())];
    // If one of these moves the player, the poof still happens, from there.
    let _ =
        fire(turn, Thing::Room(first_room), "poof out", &target).and_then(|()| fire_monsters(turn, "leave", &target));

    tell_poof(turn, Passage::Leaving, message!("vanishes"));
    if to != turn.here() {
        place_in(turn, turn.me(), to);
    }
    tell_poof(turn, Passage::Arriving, message!("appears"));
    fire(turn, Thing::Room(first_room), "escaped", &[])?;
    look_around(turn)?;
    fire(turn, Thing::Room(to), "poof in", &[])?;
    fire_monsters(turn, "enter", &[])?;
    react_to_move(turn, first_room)
}

fn tell_poof(turn: &mut Turn, passage: Passage, deed: Message) {
    if !turn.body().is_hiding() {
        return turn.tell_passage(turn.here(), passage, vec![turn.line(deed.with("name", turn.seen_noun()))]);
    }
    for observer in turn.world().occupants(turn.here()).filter(|person| *person != turn.me()).collect::<Vec<_>>() {
        if turn.roll() > 50 {
            turn.tell_to(observer, message!("hider-vanishes"));
        }
    }
}

/// As a script moves someone: with no word to anyone else. A player looks around.
pub fn transport(turn: &mut Turn, to: RoomId) -> Outcome {
    let from = turn.here();
    if from == to || turn.is_away_in_play(turn.me()) {
        return Ok(());
    }
    need_to_enter(turn, turn.me(), to)?;
    place_in(turn, turn.me(), to);
    if turn.is_playing(turn.me()) {
        unhide(turn, turn.me());
        look_around(turn)?;
    }
    react_to_move(turn, from)
}
