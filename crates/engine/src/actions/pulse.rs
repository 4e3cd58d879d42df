//! What happens to a player every 81 seconds.

use language::Message;
use text::Line;
use world::{ObjectKind, PersonId, Room, RoomId, Thing};

use super::levels::heal;
use super::moving::{pass, teleport, unhide};
use crate::outcome::Outcome;
use crate::runtime::Turn;
use crate::view::consent::{Cause, Harm, may_harm};
use crate::view::markup::Markup;
use crate::view::people::{condition, is_shielded, wields};
use crate::view::rights::may_enter;
use crate::view::wording::{always_worded, worded};

const FIRST_NOISES: [Message; 3] = [message!("noise-drip"), message!("noise-draught"), message!("noise-door")];
const SECOND_NOISES: [Message; 3] = [message!("noise-ears"), message!("noise-forgotten"), message!("noise-shadow")];
const MIDNIGHT: [Message; 2] = [message!("midnight-bell"), message!("midnight-new-day")];

pub fn pulse(turn: &mut Turn) -> Outcome {
    if turn.roll() <= 2 {
        make_room_noise(turn);
    }
    turn.session_mut()?.heals_next_pulse ^= true;
    if !turn.session().heals_next_pulse {
        heal_with_time(turn);
    }
    let fell = try_trapdoor(turn);
    turn.report(fell);
    try_teleport_ring(turn)
}

pub fn strike_midnight(turn: &mut Turn) {
    let announcement = turn.pick(&MIDNIGHT);
    turn.tell(announcement);
}

pub fn first_room_noise(turn: &mut Turn) -> Vec<Line> {
    let built_in = turn.pick(&FIRST_NOISES);
    always_worded(turn.markup_here(), &turn.room().noise, None, turn.line(built_in))
}

fn make_room_noise(turn: &mut Turn) {
    let here = turn.here();
    // Every player in a crowd has a pulse, so only the one whose pulse it is hears the noise.
    let audience: Vec<PersonId> =
        if turn.is_crowded(here) { vec![turn.me()] } else { turn.world().occupants(here).collect() };
    let roll = turn.roll();
    let (first, built_in) = (first_room_noise(turn), turn.pick(&SECOND_NOISES));
    for listener in audience {
        let lines = match roll {
            0..=40 => first.clone(),
            41..=60 => always_worded(
                turn.markup_here(),
                &turn.room().noise2,
                Some(&turn.name_of(listener)),
                turn.line(&built_in),
            ),
            _ => return,
        };
        lines.into_iter().for_each(|line| turn.tell_to(listener, line));
    }
}

fn heal_with_time(turn: &mut Turn) {
    let good = turn.level_of(turn.me()).good_health();
    if turn.body().health < good {
        let ring = if wields(turn, turn.me(), ObjectKind::HealthRing) { good / 5 } else { 0 };
        heal(turn, turn.me(), good / 10 + 1 + ring);
        turn.tell(message!("feel-better", condition = condition(turn, turn.me())));
    }
}

fn try_trapdoor(turn: &mut Turn) -> Outcome {
    let room = turn.room();
    let (chance, Some(direction)) = (room.trap_chance, room.trapdoor) else { return Ok(()) };
    let exempt =
        turn.world().holds(turn.me(), room.magic) || is_shielded(turn, turn.me()) || turn.session().activity.is_some();
    if exempt || chance <= 0 || turn.roll() > chance {
        return Ok(());
    }
    let exit = turn.here().exit(direction);
    let may_fall_to = |to: RoomId| {
        let (me, stays_in_area) = (turn.me(), turn.world().room(to).area == turn.room().area);
        let may_be_moved = may_harm(turn, Cause::met_by(me, Thing::Room(exit.room)), Harm::Move, me);
        may_enter(turn, me, to) && (stays_in_area || may_be_moved)
    };
    if !turn.world().destination(exit).is_none_or(may_fall_to) {
        return Ok(());
    }
    unhide(turn, turn.me());
    pass(turn, exit)
}

fn try_teleport_ring(turn: &mut Turn) -> Outcome {
    let Some(ring) = turn
        .world()
        .wielded(turn.me())
        .filter(|_| wields(turn, turn.me(), ObjectKind::TeleportRing) && !is_shielded(turn, turn.me()))
    else {
        return Ok(());
    };
    if !may_harm(turn, Cause::met_by(turn.me(), Thing::Object(turn.world().item(ring).object)), Harm::Move, turn.me()) {
        return Ok(());
    }
    let passed_over = (0..).take_while(|_| turn.roll() >= 30).count();
    let Some(room) = turn
        .world()
        .all::<Room>()
        .nth_back(passed_over)
        .map(|(id, _)| id)
        .filter(|room| *room != turn.here() && may_enter(turn, turn.me(), *room))
    else {
        return Ok(());
    };
    turn.tell_lines(worded(
        Markup::of_area(turn, turn.world().object_of(ring).area),
        &turn.world().object_of(ring).extra1,
        None,
        turn.line(message!("ring-teleports")),
    ));
    teleport(turn, room)
}
